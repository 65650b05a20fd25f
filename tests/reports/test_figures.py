"""Every figure for the scripted history, counted by eye from the games in script.py.

Ada: 5 careless, 7 careful and 1 helped game of Cento; 8 of One Hundred; 2 of Switch.
"""

import pytest

from tests.reports.reading import read, sheet
from tests.reports.script import cento, store, week

pytestmark = pytest.mark.usefixtures("history")

ADA = [
    "64% 9 of 14 about 3 cards",
    "not enough yet 0 of 0 ▼ 5 wrong cards",
    "not enough yet 2 of 2",
    "100% 8 of 8",
    "–",
    "0% 0 of 13",
    "1 hint, 1 time-out, 2 discards",
]
BEN = [
    "100% 15 of 15 about 3 cards",
    "▼ 0% 0 of 13 0 wrong cards",
    "not enough yet 0 of 2",
    "100% 8 of 8",
    "▼ 0% 0 of 8",
    "100% 13 of 13",
    "–",
]
CENTO = "Cento, 3 cards from 1–100"
SWITCH = "Cento Switch, 3 cards from 1–50"


def test_class_by_skill(teacher_client, school_class):
    assert read(teacher_client, "class", school_class)["skills"].rows == [
        ["Ada", *ADA],
        ["Ben", *BEN],
        ["Cem", *"–" * 7],
        ["Dora", *"–" * 7],
        [
            "Whole class",
            "83% 24 of 29 about 3 cards",
            "▼ 0% 0 of 13 5 wrong cards",
            "not enough yet 2 of 4",
            "100% 16 of 16",
            "▼ 0% 0 of 8",
            "50% 13 of 26",
            "1 hint, 1 time-out, 2 discards",
        ],
    ]


def test_class_help_swaps_and_choices(teacher_client, school_class):
    page = read(teacher_client, "class", school_class)
    assert "Play from 2 Mar 2026 to 10 Mar 2026" in page.text
    assert "includes practice" in page.text
    assert "2 of 4 children" in page["help"].text
    assert "May be: Dropping the carried ten Ben" in page["help"].text
    assert "Ben Lately: Found 0 of 13 cards that were inside a range. Put" in page["help"].text
    assert page["help"].texts("dd")[-1] == "Cem Dora"
    assert "Ben in 8 of 8 tasks where it could show" in page["no-carry"].text
    assert "No kind of pair stands out from chance" in page["swaps"].text
    assert "36 wide on average. The closest card would have made them 14" in page["choices"].text
    assert page["choices"].texts("g") == [
        "Closest card 13 of 26",
        "Up to 10 wider 0 of 26",
        "More than 10 wider 13 of 26",
    ]


def test_class_trends(teacher_client, school_class):
    page = read(teacher_client, "class", school_class)
    assert page["trend-order"].rows == [
        [CENTO],
        ["2 Mar", "58% 7 of 12 about 3 cards"],
        ["9 Mar", "100% 13 of 13 about 3 cards"],
        [SWITCH],
        ["9 Mar", "not enough yet 4 of 4 about 2 cards"],
    ]
    assert "↑ Better" in page["trend-order"].text
    assert "58% (7 of 12) in the earlier weeks, then 100% (13 of 13)" in page["trend-order"].text
    # 100% is at a height of 10 and 0% at 120. Switch has too few tries for a point.
    assert next(page["trend-order"].all("polyline")).attributes["points"] == "72,57 312,10 "
    assert page["trend-order"].texts("li") == [CENTO]
    assert page["trend-find"].rows[1:] == [
        ["2 Mar", "0% 0 of 6 5 wrong cards"],
        ["9 Mar", "0% 0 of 7 0 wrong cards"],
    ]
    assert "No clear change" in page["trend-find"].text
    assert "then 0% (0 of 7). Wrong cards: 5, then 0." in page["trend-find"].text
    assert page["trend-place"].rows == [[SWITCH], ["9 Mar", "not enough yet 2 of 4"]]
    assert page["trend-add"].rows == [["One Hundred"], ["2 Mar", "100% 16 of 16"]]
    assert page["trend-cross"].rows == [["One Hundred"], ["2 Mar", "0% 0 of 8"]]
    assert "Not enough yet to compare" in page["trend-cross"].text
    assert page["trend-closest"].rows[1:] == [["2 Mar", "50% 6 of 12"], ["9 Mar", "50% 7 of 14"]]


def test_child(teacher_client, ada, ben):
    page = read(teacher_client, "student", ada)
    assert page["skills"].texts("dd") == [figure for figure in ADA if figure != "–"]
    assert "17% (1 of 6) in the earlier weeks, then 100% (6 of 6)" in page["trend-order"].text
    assert "No kind of pair stands out from chance" in page["swaps"].text
    assert "60 wide on average. The closest card would have made them 17" in page["choices"].text
    assert len(page["ranges"].links) == 13
    assert page["sessions"].texts("li") == [
        "13 Mar 2026 10 a.m. Cento in a pair that did not take turns: not counted",
        "12 Mar 2026 10 a.m. Cento left out Undo",
        "10 Mar 2026 10 a.m. Cento Switch practice Leave out",
        "9 Mar 2026 10 a.m. Cento Leave out",
        "4 Mar 2026 10 a.m. One Hundred Leave out",
        "2 Mar 2026 10 a.m. Cento Leave out",
    ]
    page = read(teacher_client, "student", ben)
    assert page["skills"].texts("dd") == BEN
    assert "Up to 4 Mar 2026, it showed in 8 of 8 tasks" in page["no-carry"].text
    assert len(page["no-carry"].links) == 8


def test_session_against_earlier_lessons(teacher_client, history):
    page = read(teacher_client, "session", history.second)
    assert page["facts"].text == "Lesson · 2 children · 7 of 7 games finished"
    assert page["earlier"].rows == [
        [CENTO],
        ["Order numbers ↑ Better", "58% 7 of 12 about 3 cards", "100% 13 of 13 about 3 cards"],
        [
            "Find numbers between two others No clear change",
            "0% 0 of 6 5 wrong cards",
            "0% 0 of 7 0 wrong cards",
        ],
        ["Judge which number is closest No clear change", "50% 6 of 12", "50% 7 of 14"],
    ]
    assert [row[:-1] for row in page["skills"].rows] == [
        [
            "Ada",
            "100% 6 of 6 about 3 cards",
            "not enough yet 0 of 0 0 wrong cards",
            "0% 0 of 7",
            "1 hint, 1 time-out",
        ],
        ["Ben", "100% 7 of 7 about 3 cards", "▼ 0% 0 of 7 0 wrong cards", "100% 7 of 7", "–"],
        [
            "Everyone",
            "100% 13 of 13 about 3 cards",
            "▼ 0% 0 of 7 0 wrong cards",
            "50% 7 of 14",
            "1 hint, 1 time-out",
        ],
    ]


def test_session_with_nothing_earlier(teacher_client, history):
    page = read(teacher_client, "session", history.sums)
    assert page["facts"].text == "Lesson · 2 children · 0 of 8 games finished"
    assert page["help"].texts("li") == ["Ben Got 0 of 8 totals right that crossed a ten."]
    assert [row[1:] for row in page["earlier"].rows[1:]] == [
        ["Too little to compare", "100% 16 of 16"],
        ["Too little to compare", "0% 0 of 8"],
    ]


def test_note(teacher_client, ada, ben):
    assert read(teacher_client, "note", ben)[f"note-{ben.pk}"].texts("b")[:5] == [
        "15 of 15",
        "0 of 13",
        "0 of 2",
        "8 of 8",
        "0 of 8",
    ]
    note = read(teacher_client, "note", ada)
    assert "5 picked by mistake" in note.text
    assert "1 more answer came after a hint" in note.text
    assert "Ben" not in note.text


def test_summaries_export(teacher_client, school_class):
    rows = [list(row.values()) for row in sheet(teacher_client, school_class, "summaries")]
    assert [" ".join(row[1:25]) for row in rows] == [
        "Ada Fox 23 2 14 9 40 12 0 0 5 2 2 8 8 0 0 13 0 1 1 2 60 17",
        "Ben Fox 23 2 15 15 43 13 13 0 0 2 0 8 8 8 0 13 13 0 0 0 11 11",
        "Cem Fox " + "0 " * 20 + " ",
        "Dora Fox " + "0 " * 20 + " ",
    ]
    assert rows[1][25:29] == [
        "Dropping the carried ten",
        "",
        "",
        "Found 0 of 13 cards that were inside a range. Put 0 of 2 cards in a right place.",
    ]
    assert set(rows[1][29:-2]) == {"0"}
    assert [row[-2] for row in rows] == ["Numbers to 100", "Numbers to 100", "", ""]


def test_attempts_export(teacher_client, school_class):
    rows = sheet(teacher_client, school_class, "attempts")
    assert len(rows) == (12 * 2 + 8 * 2 + 2 * 2) + (13 * 2 + 8 * 2 + 2 * 2)
    assert list(rows[0].values())[:6] == [
        "Robins",
        "Ada",
        "Fox",
        "2026-03-02 10:00:04",
        "Lesson",
        "Cento",
    ]
    find, add = "Find numbers between two others", "Add and subtract, not crossing a ten"
    assert {row.pop("With support") for row in rows} == {"0"}
    assert {row.pop("Deck") for row in rows} == {"Numbers to 100"}
    assert {"|".join([row["Student"], *list(row.values())[8:]]) for row in rows} == {
        "Ada|Order numbers|50 · 71 · 28|71 · 28 · 50|28 · 50 · 71|0|4000||||71 · 28",
        "Ada|Order numbers|50 · 71 · 28|28 · 50 · 71|28 · 50 · 71|1|4000||||",
        "Ben|Order numbers|80 · 10 · 40|10 · 40 · 80|10 · 40 · 80|1|4000||||",
        "Ada|Order numbers|10 · 30|10 · 30|10 · 30|1|4000||||",
        "Ben|Order numbers|20 · 40|20 · 40|20 · 40|1|4000||||",
        f"Ben|{find}|10–71: 40 · 80||40|0|4000|1|0|0|",
        f"Ada|{find}|28–40: 50|50||0|4000|0|0|1|",
        f"Ada|{find}|28–40: 50|||1|4000|0|0|0|",
        f"Ada|{add}|0 + 7|7|7|1|4000||||",
        f"Ben|{add}|100 − 10|90|90|1|4000||||",
        "Ben|Add and subtract, crossing a ten|7 + 6|3|13|0|4000||||",
        "Ada|No arithmetic: not counted|13 · 10S|100|100|1|4000||||",
        "Ada|Place a number in a sequence|15: 10 · ▢ · 30|2|2|1|4000||||",
        "Ben|Place a number in a sequence|45: 20 · ▢ · 40|2||0|4000||||",
    }


def test_ranges_export(teacher_client, school_class):
    rows = sheet(teacher_client, school_class, "ranges")
    assert {row.pop("With support") for row in rows} == {"0"}
    assert {row.pop("Deck") for row in rows} == {"Numbers to 100"}
    assert [" ".join([row["Student"], *list(row.values())[8:]]) for row in rows] == [
        "Ada 10 71 28 60 17 0 3 1",
        "Ben 28 40 40 11 11 0 2 1",
        "Ada 80 50 50 29 29 0 1 0",
    ] * 13


@pytest.mark.parametrize(
    ("filters", "sorts", "attempts"),
    [
        ({"kind": "practice"}, "2", 8),
        ({"kind": "lesson"}, "12", 82),
        ({"game": "hundred"}, "0", 32),
        ({"until": "2026-03-02"}, "6", 24),
        ({"since": "2026-03-09", "until": "2026-03-09"}, "6", 26),
        ({"since": "2026-03-11"}, "0", 0),
    ],
)
def test_filters(teacher_client, school_class, filters, sorts, attempts):
    assert sheet(teacher_client, school_class, "summaries", **filters)[0]["Hands to order"] == sorts
    assert len(sheet(teacher_client, school_class, "attempts", **filters)) == attempts


def test_a_day_is_the_teachers_own(teacher_client, school_class, ada):
    assert "Play from 2 Mar" in read(teacher_client, "student", ada).text
    teacher_client.cookies["time_zone"] = "Pacific/Pago_Pago"
    page = read(teacher_client, "student", ada, until="2026-03-01")
    assert "Play on 1 Mar 2026" in page.text
    assert page["trend-order"].rows[1] == ["23 Feb", "17% 1 of 6 about 3 cards"]


def test_easier_rules_are_not_progress(teacher_client, school_class):
    dora = school_class.students.get(name="Dora")
    store([dora], [cento()] * 8, week(0))
    store([dora], [cento()] * 8, week(1))
    easier = store([dora], [cento(careful=True, highest=80)] * 20, week(2))
    trend = read(teacher_client, "student", dora)["trend-order"]
    assert trend.texts("li") == ["Cento, 3 cards from 1–80", CENTO]
    assert "0% (0 of 8) in the earlier weeks, then 0% (0 of 8)" in trend.text
    assert "Better" not in trend.text + read(teacher_client, "session", easier).text


def test_a_weak_child_leaving_the_rules_is_not_the_classs_progress(teacher_client, school_class):
    cem, dora = school_class.students.filter(name__in=["Cem", "Dora"])
    store([cem], [cento(careful=True)] * 6, week(4))
    store([dora], [cento()] * 9, week(4))
    store([cem], [cento(careful=True)] * 6, week(5))
    trend = read(teacher_client, "class", school_class, since="2026-03-20")["trend-order"]
    assert "100% (6 of 6) in the earlier weeks, then 100% (6 of 6)" in trend.text
