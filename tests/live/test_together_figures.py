"""What the teacher sees of the questions on another's turn."""

from gettext import NullTranslations

from classroom.learning.conditions import Conditions
from classroom.learning.shares import Share
from classroom.live.templatetags.evidence import answer_picture
from games.counts import count
from games.moves import Fit, Nearest
from games.needing_help import concerns, reasons_to_help
from games.presets import preset
from games.tasks import FitAnswer, NearestAnswer, PlaceAnswer
from games.tasks.place import PLACE
from tests.live.lesson import Lesson, wait
from tests.live.test_dashboard import words
from tests.live.test_wall import faces
from tests.reports.reading import read, sheet

ROW = (None, 20, None, 40)
FITTED, MISSED = FitAnswer(ROW, 31, 2), FitAnswer(ROW, 31, None)
NOWHERE, FORCED = FitAnswer(ROW, 50, None), FitAnswer(ROW, 50, 2)


def test_a_child_who_always_says_nowhere_has_placed_nothing():
    counts = count([MISSED, NOWHERE] * 5)
    assert Share.of(counts, PLACE) == (0, 5)
    [reason] = reasons_to_help(counts, NullTranslations())
    assert reason.text == "5 of 5 cards placed wrongly"


def test_fits_join_the_placings_but_do_not_hide_discards():
    counts = count([PlaceAnswer(ROW, 31, 2), FORCED, NOWHERE, *[FITTED] * 9], signs=["discard"] * 4)
    assert Share.of(counts, PLACE) == (10, 11)
    assert (counts.nowheres_right, counts.nowheres) == (1, 2)
    assert concerns(counts).discards == (4, 5)


def test_placing_is_not_compared_across_the_rule_but_sums_are():
    def levels(game):
        return {Conditions.of(preset(game, "starter", 4, on), 4) for on in (False, True)}

    assert [len(levels(game)) for game in ("switch", "cento", "hundred")] == [2, 1, 1]


def test_the_wall_shows_only_the_card_picked_of_a_hand_still_held():
    answer = NearestAnswer((12, 39, 52, 74), 47, 39)
    assert faces(answer_picture(answer)) == [12, 39, 52, 74, 39, 52]
    assert "39 is 8 away, and 52 only 5." in answer_picture(answer)
    for revealed in (False, True):
        on_wall = answer_picture(answer, whole_hand=False, revealed=revealed)
        assert (faces(on_wall), "52" in on_wall) == ([39], False)


def test_a_wrong_nowhere_is_drawn_with_its_row_and_the_place_that_it_had():
    assert (
        words(answer_picture(MISSED)) == "Where would 31 go? Row 20 40 Said nowhere Right 20 31 40"
    )


def test_the_column_shows_only_with_the_rule_or_its_answers(teacher_client, school_class):
    def shown(lesson):
        return (
            "Closest found" in teacher_client.get(f"/sessions/{lesson.session.pk}/dashboard/").text
        )

    assert not shown(Lesson(school_class).start())
    lesson = Lesson(school_class, options={"together": True}).start()
    assert shown(lesson)
    lesson.play_until("nearest").move()
    change = {"game": "cento", "preset": "short", "table_size": 4, "when": "now"}
    teacher_client.post(f"/sessions/{lesson.session.pk}/game/", change)
    assert not lesson.games.get(current=True).setup.options.together
    assert shown(lesson)


def test_a_wrong_closest_card_reaches_the_report_the_note_and_the_exports(
    teacher_client, school_class
):
    child = Lesson(school_class, options={"together": True}).start().play_until("nearest")
    board = child.view.board
    child.move(Nearest(max(board.hand, key=lambda card: abs(card - board.drawn.card))))
    assert "closest, on another" in read(teacher_client, "student", child.student).text
    note = read(teacher_client, "note", child.student).text
    assert "Finding the closest number: 0 of 1" in words(note)
    last = sheet(teacher_client, school_class, "attempts")[-1]
    assert (last["Skill"], last["Right"]) == ("Judge which number is closest", "0")
    rows = {row["Student"]: row for row in sheet(teacher_client, school_class, "summaries")}
    row = rows[child.student.name]
    assert (row["Closest cards to find"], row["Closest cards found"]) == ("1", "0")
    assert list(row).index("Closest cards to find") > list(row).index("Also needs help")


def test_stepping_through_tells_an_answer_from_a_question_that_lapsed(teacher_client, school_class):
    lesson = Lesson(school_class, "switch", {"together": True}).start()

    def latest():
        game = lesson.games.get()
        return words(teacher_client.get(f"/games/{game.pk}/?move={game.moves.count()}").text)

    lesson.play_until("fit").move(Fit(None))
    assert "would go nowhere in their row. On another" in latest()
    lesson.asked("place")[0].move()
    assert "Takes effect when all have answered" in latest()
    while len(lesson.asked("fit")) > 1 or lesson.asked("fit")[0].view.feedback:
        max(lesson.asked("fit"), key=lambda tablet: bool(tablet.view.feedback)).move()
    [slow] = lesson.asked("fit")
    wait(25)
    assert f"The question for {slow.student.name} lapsed." in latest()
    assert "by the clock" not in latest()
