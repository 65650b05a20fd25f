"""Lists as teachers type them, with more in them than names."""

import pytest

from tests.rosters.lists import names_in, reading_of

CLASS = ["Ada Moss", "Ben Okafor", "Cem Kaya"]
KOREAN = ["김하늘", "이바다", "박나무", "최구름"]


def lines(shape, children=CLASS):
    months = ("March", "Sept", "May", "Jan")
    return "\n".join(
        shape.format(name=name, n=n + 1, month=months[n]) for n, name in enumerate(children)
    )


@pytest.mark.parametrize(
    "shape",
    [
        *("{n} 4{n} {name}", "{n}. 4{n} {name}", "3 2 {n} {name}", "{name} {month} {n}, 2018"),
        *("{name} Bus {n}", "{name} £{n}.50", "{name} 9{n} wpm", "{name} 1{n} doğru 2 yanlış"),
        *("{name} {n} 우수", "{name}*", "{name} (captain)", "{name} (Sözcü)"),
        *("{name} (mum is TA)", "{name} (1:1 TA)"),
    ],
)
def test_what_stands_round_every_name_is_dropped(shape):
    reading = reading_of(lines(shape))
    assert (reading.names, reading.doubts) == (CLASS, [])


@pytest.mark.parametrize(
    "children",
    [
        ["Ada Moss", "Ben Moss", "Cem Moss"],
        ["Ada Rose May", "Ben Okafor", "Ali Can Kasım"],
        ["Ada May", "Ben March"],
    ],
)
def test_a_surname_before_a_number_is_not_its_caption(children):
    assert names_in(lines("{name} 1{n}", children)) == children


def test_a_second_child_after_a_number_is_not_dropped():
    reading = reading_of("Ada Moss 12 Ben Okafor 13\nCem Kaya 14 Dora Lind 15")
    assert "Ben Okafor" in reading.names[0]
    assert reading.doubts


@pytest.mark.parametrize(
    "headings", ["LA,HA", "Below Level,On Level", "High,Low", "AM,PM", "Partner A,Partner B"]
)
def test_columns_by_level_or_turn(headings):
    assert names_in(f"{headings}\nAda,Cem\nBen,Dora") == ["Ada", "Ben", "Cem", "Dora"]


def test_two_columns_of_whole_korean_names_are_never_joined():
    body = "{},{}\n{},{}".format(*KOREAN)
    assert sorted(names_in(f"청군,백군\n{body}")) == sorted(KOREAN)
    assert reading_of(f"사랑,희망\n{body}").choice.columns is None


def test_numbered_children_in_a_tables_line():
    assert names_in("1모둠 - 1번 {}, 2번 {}\n2모둠 - 3번 {}, 4번 {}".format(*KOREAN)) == KOREAN
    assert names_in("Table 1: 12 Ada, 45 Ben\nTable 2: 7 Cem, 9 Eli") == [
        "Ada",
        "Ben",
        "Cem",
        "Eli",
    ]


@pytest.mark.parametrize(
    ("last", "more"),
    [("Absent: Fay", ["Fay"]), ("Absent: Ben", []), ("Absent: none", []), ("* = reads well", [])],
)
def test_a_last_line_under_the_tables(last, more):
    tables = "Table 1: Ada, Ben\nTable 2: Cem, Eli"
    assert names_in(f"{tables}\n{last}") == ["Ada", "Ben", "Cem", "Eli", *more]


@pytest.mark.parametrize("note", ["quiet and withdrawn", "last day 10/3", "WD", "home educated"])
def test_a_note_that_may_mean_leaving_keeps_the_child_with_a_doubt(note):
    reading = reading_of(f"Name,Notes\nAda Moss,\nBen Okafor,{note}\nCem Kaya,")
    assert reading.names == CLASS
    assert "Ben Okafor" in reading.doubts[0]


def test_a_class_job_makes_nobody_an_adult():
    jobs = "Name,Class job\nAda Moss,Librarian\nBen Okafor,Teacher's assistant\nCem Kaya,Door"
    assert names_in(jobs) == CLASS


def test_a_leaver_is_found_far_down_a_long_list():
    rows = [f"Ada Moss,{n},place {n % 30}" for n in range(150)] + ["Ben Okafor,150,left school"]
    assert "Ben Okafor" not in names_in("\n".join(["Name,ID,Info", *rows]))
