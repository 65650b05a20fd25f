"""Ada plays the printed deck and then decimals, Ben only the printed deck, Cem only fractions."""

import io
import zipfile
from random import Random

import msgspec
import pytest
from django.urls import reverse

from classroom.learning.selection import Selection
from classroom.live.archive import save_record
from classroom.live.lesson.seating import Group
from classroom.live.models import Player, Session, Table
from classroom.reports.children import children
from classroom.reports.models import Dismissal
from games.cards import value
from games.decks import DECKS
from games.options import Options
from games.patterns import Pattern
from games.records import FORMAT, Record
from games.setups import Setup
from games.simulated import Child, play_game
from tests.reports.reading import download, read, sheet
from tests.reports.script import cento, hundred, store, week
from tests.reports.test_with_support import with_support

HANDS = {
    "thousand": [89, 120, 407, 9, 100, 900],
    "ten-thousand": [985, 4070, 4700, 9, 1000, 10_000],
    "negative": [-7, -3, 0, -20, -5, 8],
    "decimals": ["0.45", "0.5", "1.75", "0.25", "0.475", "2.5"],
    "fractions": ["2/7", "3/7", "3/4", "1/4", "2/5", "7/8"],
    "per-cento": ["0.3", "1/2", "75%", "25%", "0.4", "9/10"],
}


def game(deck, careful=False):
    """Seat 0 swaps its first two cards, and plays its largest on seat 1's smallest. Seat 1 finds
    its middle card in that range."""
    a, b, c, low, inside, high = top = HANDS[deck]
    taken = set(map(value, top))
    rest = [card for card in DECKS[deck].draw(Random(0)) if value(card) not in taken]
    moves = [
        *([] if careful else [{"seat": 0, "move": "sort", "cards": [b, a, c]}]),
        {"seat": 0, "move": "sort", "cards": [a, b, c]},
        {"seat": 1, "move": "sort", "cards": [low, inside, high]},
        {"seat": 0, "move": "draw", "from": 1, "position": 0},
        {"seat": 0, "move": "play", "card": c},
        {"seat": 1, "move": "claim", "cards": [inside]},
    ]
    return Record(
        format=FORMAT,
        game="cento",
        players=["A", "B"],
        first=0,
        options=Options(hand_size=3, deck=deck),
        shuffles=[[*top, *rest][: DECKS[deck].size]],
        moves=moves,
    )


def following(pattern, deck, games=6):
    cast = {"A": Child((pattern,), habit=1, slip=0), "B": Child(slip=0)}
    setup, random = Setup("between", Options(hand_size=8, rounds=1, deck=deck)), Random(0)
    return [play_game(setup, cast, random) for _ in range(games)]


@pytest.fixture
def cem(school_class):
    return school_class.students.get(name="Cem")


@pytest.fixture
def mixed(ada, ben, cem):
    store([ada, ben], [cento(careful=True)] * 6 + [hundred()], week(0))
    store([cem], [game("fractions")] * 3, week(0, days=1))
    store([ada], [game("decimals", careful=True)] * 5, week(1))


def test_a_class_with_only_the_printed_deck_hears_nothing_of_decks(teacher_client, history, ada):
    pages = {"class": ada.school_class, "student": ada, "note": ada, "session": history.first}
    for name, owner in pages.items():
        page = read(teacher_client, name, owner)
        assert "Numbers to 100" not in page.text
        assert not [link for link in page.links if "deck" in link]


@pytest.mark.usefixtures("mixed")
def test_the_figures_are_for_one_deck_and_link_to_the_others(teacher_client, school_class):
    page = read(teacher_client, "class", school_class, kind="lesson", deck="decimals")
    assert page["decks"].texts("a") == [
        "Numbers to 100 2 children",
        "Decimals 1 child",
        "Fractions 1 child",
    ]
    assert page["decks"].links[0] == "?kind=lesson&deck=printed#decks"
    for panel in ("skills", "trends", "swaps", "choices"):
        assert page[panel].texts("h2")[0].endswith("Decimals")
    assert [row[:2] for row in page["skills"].rows] == [
        ["Ada", "100% 5 of 5 about 3 cards"],
        ["Ben", "Played with: Numbers to 100"],
        ["Cem", "Played with: Fractions"],
        ["Dora", "–"],
        ["All with this deck", "100% 5 of 5 about 3 cards"],
    ]
    assert page["trend-order"].texts("li") == ["Cento, 3 cards (Decimals)"]
    printed = read(teacher_client, "class", school_class, deck="printed")
    assert printed["skills"].rows[0][1] == "100% 6 of 6 about 3 cards"
    assert "Add and subtract" in printed["skills"].text
    assert "Add and subtract" not in page["skills"].text


@pytest.mark.usefixtures("mixed")
@pytest.mark.parametrize("deck", ["", "printed", "fractions", "negative", "no such deck"])
def test_who_needs_help_is_the_same_whichever_deck_is_shown(teacher_client, school_class, deck):
    needs = read(teacher_client, "class", school_class, deck=deck)["help"]
    assert "Cem Lately: Put 0 of 3 hands in the right order. Fractions" in needs.text
    assert "Ben Lately: Found 0 of 6 cards that were inside a range. Numbers to 100" in needs.text


def test_a_report_opens_on_the_deck_that_most_played_last(teacher_client, ada, ben, cem):
    store([ada, ben], [cento()] * 9 + [game("fractions")])
    store([cem], [game("negative")] * 9, week(1), kind="practice")
    assert read(teacher_client, "class", ada.school_class)["skills"].texts("h2") == [
        "Children by skill Fractions"
    ]


def test_a_count_covers_only_the_decks_that_tested_the_pattern(teacher_client, ada):
    harder = following(Pattern.FIRST_DIGIT, "thousand")
    easier = [*following(Pattern.NO_CARRY, None, 3), game("fractions", careful=True)]
    store([ada], [*harder[:3], *easier, *harder[3:]])
    [found] = children([ada], Selection())[0].history.patterns
    assert (found.games, found.by_deck) == (6, {DECKS["thousand"]: found.seen})


def test_a_pattern_seen_with_two_decks_has_a_count_for_each(teacher_client, ada):
    store([ada], following(Pattern.DESCENDING, "decimals", 5))
    store([ada], following(Pattern.DESCENDING, "negative", 3), week(2))
    text = read(teacher_client, "student", ada)["descending"].text
    assert "it showed in 5 of 5 tasks where it could." in text
    assert "Counted in the last 5 games with this deck." in text
    assert "With the deck “Negative numbers”: 3 of 3." in text
    assert "In all the play" not in text


def test_the_tasks_that_cleared_a_pattern_are_counted_by_deck(teacher_client, ada):
    store([ada], following(Pattern.DESCENDING, "decimals", 5))
    store([ada], [game("decimals", careful=True)] * 4, week(1))
    store([ada], [game("fractions", careful=True)] * 7, week(2))
    text = read(teacher_client, "student", ada)["descending"].text
    assert "Since then: 0 of 4. Since then, with the deck “Fractions”: 0 of 7." in text


def test_tasks_done_with_support_are_counted_for_the_patterns_deck_alone(teacher_client, ada):
    store([ada], following(Pattern.DESCENDING, "decimals", 5))
    store([ada], with_support([game("decimals", careful=True)] * 4), week(1))
    store([ada], with_support([game("fractions", careful=True)] * 5), week(2))
    text = read(teacher_client, "student", ada)["descending"].text
    assert "That leaves out 4 tasks done with support" in text


def test_good_play_with_one_deck_does_not_hide_trouble_with_another(teacher_client, ada):
    store([ada], [game("fractions")] * 3 + [cento(careful=True)] * 8)
    assert read(teacher_client, "student", ada)["skills"].texts("h2") == ["Skills Fractions"]
    page = read(teacher_client, "student", ada, deck="printed")
    assert page["skills"].texts("h2") == ["Skills Numbers to 100"]
    assert "Put 0 of 3 hands in the right order. Fractions" in page["worries"].text
    assert len(page["ranges"].links) == 8
    assert len(read(teacher_client, "student", ada, deck="fractions")["ranges"].links) == 3
    assert "Cento (Fractions), Cento" in page["sessions"].text


def test_trouble_with_a_deck_that_was_left_long_ago_is_not_lately(teacher_client, ada):
    store([ada], [game("fractions")] * 3)
    for number in (1, 2, 3):
        store([ada], [game("decimals", careful=True)] * 4, week(number))
    assert "Needs help lately" not in read(teacher_client, "student", ada).text


def test_a_pattern_explains_only_the_deck_it_was_seen_with(teacher_client, school_class, ada):
    store([ada], [game("negative")] * 3 + following(Pattern.LONGER_IS_LARGER, "decimals"))
    page = read(teacher_client, "class", school_class, deck="negative")
    assert page["longer-is-larger"].texts("h3")[0].endswith("Decimals")
    assert page["help"].text.count("Lately:") == 1
    assert "Put 0 of 3 hands in the right order. Negative numbers" in page["help"].text
    rows = sheet(teacher_client, school_class, "summaries")[:2]
    assert [(row["Deck"], bool(row["May be"])) for row in rows] == [
        ("Negative numbers", False),
        ("Decimals", True),
    ]
    swaps = read(teacher_client, "student", ada, deck="decimals")["swaps"]
    assert swaps.texts("b") == ["The same whole part, and the longer decimal is the smaller"]


def test_the_next_lesson_has_the_deck_where_the_pattern_was_seen(teacher_client, school_class, ada):
    store([ada], following(Pattern.FIRST_DIGIT, "ten-thousand"))
    [form] = read(teacher_client, "class", school_class)["next-lesson"].all("form")
    fields = {it.attributes["name"]: it.attributes["value"] for it in form.all("input")}
    teacher_client.post(form.attributes["action"], fields)
    [group] = Session.objects.get(ended_at=None).groups
    assert msgspec.convert(group, Group).setup.deck.key == "ten-thousand"


def test_a_pattern_has_a_group_for_each_deck_and_a_count_for_each(teacher_client, ada, ben):
    store(
        [ada], following(Pattern.DESCENDING, None, 2) + following(Pattern.DESCENDING, "thousand", 4)
    )
    store([ben], following(Pattern.DESCENDING, None))
    page = read(teacher_client, "class", ada.school_class)
    assert page["next-lesson"].text.count("May be: Sorting from largest to smallest (") == 2
    assert "Numbers to 1,000 Ada in 4 of 4 tasks" in page["descending"].text
    assert "With the deck “Numbers to 100”: 2 of 2." in page["descending"].text
    assert "Ben" in page["descending-printed"].text
    assert "Ben" not in page["descending"].text


def test_every_pattern_can_be_dismissed():
    assert max(map(len, Pattern)) <= Dismissal._meta.get_field("pattern").max_length


@pytest.mark.parametrize(
    ("deck", "width", "narrowest", "near"),
    [
        ("thousand", "397", "79", "100"),
        ("ten-thousand", "4690", "975", "1000"),
        ("negative", "19", "12", "10"),
        ("decimals", "1.5", "0.2", "1"),
        ("fractions", "0.5", "0.036", "0.1"),
        ("per-cento", "0.5", "0.05", "0.1"),
    ],
)
def test_ranges_are_told_in_the_decks_terms(teacher_client, ada, deck, width, narrowest, near):
    store([ada], [game(deck)] * 2)
    choices = read(teacher_client, "student", ada)["choices"]
    assert f"were {width} wide on average" in choices.text
    assert f"made them {narrowest} wide" in choices.text
    assert choices.texts("g")[1] == f"Up to {near} wider {2 if deck == 'negative' else 0} of 2"


def test_a_session_with_two_decks_has_a_total_for_each(teacher_client, school_class, ada, ben, cem):
    store([ada], [cento()] * 6, week(0))
    session = store([ada], [game("decimals", careful=True)] * 6, week(1))
    table = Table.objects.create(session=session, number=2)
    seated = [Player.objects.create(session=session, student=ben), None]
    for _ in range(2):
        save_record(table, seated, game("fractions"), week(1))
    Player.objects.create(session=session, student=cem)
    page = read(teacher_client, "session", session)
    assert [row[:2] for row in page["skills"].rows] == [
        ["Decimals"],
        ["Ada", "100% 6 of 6 about 3 cards"],
        ["All with this deck", "100% 6 of 6 about 3 cards"],
        ["Fractions"],
        ["Ben", "not enough yet 0 of 2 about 3 cards"],
        ["All with this deck", "not enough yet 0 of 2 about 3 cards"],
        ["No answers that count"],
        ["Cem", "–"],
    ]
    assert page["help"].texts("li") == ["Ben Put 0 of 2 hands in the right order. Fractions"]
    assert "3 children" in page["facts"].text
    assert "Better" not in page["earlier"].text
    assert "were 1.5 wide" in page["choices-decimals"].text


def test_a_note_has_the_latest_two_decks_apart(teacher_client, ada):
    store([ada], [cento(), game("negative"), *[game("decimals", careful=True)] * 2])
    note = read(teacher_client, "note", ada)[f"note-{ada.pk}"]
    assert note.texts("h4") == ["Decimals", "Negative numbers"]
    assert note.texts("b") == ["2 of 2", "0 of 1"]
    assert "add them up" not in note.text
    assert "Also played earlier: Numbers to 100" in note.text
    assert "a number between 0 and 10, such as 0.45" in note.text


@pytest.mark.usefixtures("mixed")
def test_summaries_have_a_row_for_each_deck(teacher_client, school_class):
    rows = sheet(teacher_client, school_class, "summaries")
    assert list(rows[0])[-2:] == ["Deck", "Level"]
    assert [(row["Student"], row["Games"], row["Average width"], row["Deck"]) for row in rows] == [
        ("Ada", "7", "60", "Numbers to 100"),
        ("Ada", "5", "1.50000", "Decimals"),
        ("Ben", "7", "11", "Numbers to 100"),
        ("Cem", "3", "0.50000", "Fractions"),
        ("Dora", "0", "", ""),
    ]


@pytest.mark.parametrize(
    ("deck", "claim", "turn"),
    [
        ("negative", ["−20 … 0: −5 · 8", "-5"], ["-20", "0", "-7", "19"]),
        (
            "decimals",
            ["0.25–1.75: 0.475 · 2.5", "“0.475”"],
            ["“0.25”", "“1.75”", "“0.45”", "1.50000"],
        ),
        ("fractions", ["1/4–3/4: 2/5 · 7/8", "“2/5”"], ["“1/4”", "“3/4”", "“2/7”", "0.50000"]),
        ("per-cento", ["25%–75%: 0.4 · 9/10", "“0.4”"], ["“25%”", "“75%”", "“0.3”", "0.50000"]),
    ],
)
def test_no_card_in_a_csv_file_can_be_misread(
    teacher_client, school_class, ada, ben, deck, claim, turn
):
    store([ada, ben], [game(deck)])
    attempts = sheet(teacher_client, school_class, "attempts")
    assert [attempts[-1]["Shown"], attempts[-1]["Answered"]] == claim
    assert not [cell for row in attempts for cell in row.values() if cell.startswith("'")]
    [row] = sheet(teacher_client, school_class, "ranges")
    assert list(row.values())[8:12] == turn
    assert row["Deck"] == attempts[0]["Deck"] == DECKS[deck].name


def test_turkish_with_semicolons_has_decimal_commas(teacher_client, school_class, ada):
    store([ada], [game("per-cento")])
    school_class.language = "tr"
    school_class.save()
    url = reverse("reports:export_semicolons", args=[school_class.pk, "ranges"])
    assert ";“%25”;“%75”;“0,3”;0,50000;0,05000;" in teacher_client.get(url).content.decode()


def test_in_a_workbook_a_fraction_is_text_and_a_negative_a_number(teacher_client, ada):
    store([ada], [game("fractions"), game("negative")])
    content = download(teacher_client, ada.school_class, "ranges", "xlsx").content
    with zipfile.ZipFile(io.BytesIO(content)) as book:
        assert b"<t>3/4</t>" in book.read("xl/sharedStrings.xml")
        assert b'<c r="I3"><v>-20</v>' in book.read("xl/worksheets/sheet1.xml")
