import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from classroom.hosting.addresses import Listening
from classroom.live.dashboard.board import Board
from classroom.live.lesson import presence, sessions
from classroom.live.models import Attempt
from classroom.live.templatetags.evidence import answer_picture
from games.counts import Counts
from games.moves import Claim, Say, Sort
from games.needing_help import reasons_to_help
from games.records import read_record, replay
from games.registry import GAMES
from games.setups import Setup
from games.simulated import Child
from games.tasks import ClaimAnswer, PlaceAnswer, SayAnswer, SortAnswer
from tests.factories import NAMES, make_class
from tests.live.lesson import Lesson
from tests.live.test_moves import SMALL


def words(html):
    return " ".join(re.sub(r"<[^>]+>", " ", html).split())


def sort_backwards(tablet):
    cards = tuple(sorted(tablet.view.board.loose, reverse=True))
    tablet.move(Sort(cards))
    return cards


def test_a_child_who_always_says_none_has_found_nothing(school_class):
    lesson = Lesson(school_class).start()
    child, there_to_find = lesson.tablets[0], []

    def answer(tablet):
        board = tablet.view.board
        if tablet is child and tablet.view.asked == "claim":
            low, high = sorted((board.drawn.card, board.played))
            there_to_find.extend(card for card in board.hand if low < card < high)
            return tablet.move(Claim(()))
        return tablet.move()

    lesson.play_out(answer)
    figures = Board.read(lesson.session.pk).rows[0].counts
    assert (figures.cards_found, figures.cards_to_find) == (0, len(there_to_find))
    assert figures.claims > 0 == figures.wrong_cards


def test_a_total_that_needs_no_arithmetic_is_no_sum(school_class):
    lesson = Lesson(school_class, "hundred", {"chips": 2}).start()
    sums = []

    def answer(tablet):
        board = tablet.view.board
        if board.played:
            effect = board.effects[board.played.card]
            subtracts = effect.kind == "subtract" and board.total >= effect.amount
            sums.append(effect.kind in ("add", "double") or subtracts)
        tablet.move()

    lesson.play_out(answer)
    figures = [child.counts for child in Board.read(lesson.session.pk).rows]
    assert (
        sum(f.all_sums for f in figures)
        == sum(f.all_sums_right for f in figures)
        == sum(sums)
        < len(sums)
    )


@pytest.mark.parametrize(
    ("figures", "reasons"),
    [
        (Counts(attempts=1, mistakes=1, sorts=1), []),
        (Counts(attempts=1, mistakes=1, claims=1, claims_inside=1, cards_to_find=4), []),
        (Counts(attempts=20, mistakes=2, sorts=10, sorts_right=8), []),
        (Counts(attempts=3, mistakes=2, sorts=3, sorts_right=1), ["2 of 3 sorts wrong"]),
        (
            Counts(
                attempts=9, mistakes=3, claims=9, claims_inside=9, cards_to_find=5, cards_found=1
            ),
            ["Missed 4 of 5 cards in range"],
        ),
        (Counts(attempts=9, mistakes=3), ["3 mistakes in 9 tasks"]),
        (Counts(hints=3), ["Asked for 3 hints"]),
        (Counts(timeouts=2), ["Ran out of time 2 times"]),
        (Counts(discards=5, placings=1, placings_right=1), ["Discarded 5 cards that had a place"]),
    ],
)
def test_needing_help_always_has_its_reason(figures, reasons):
    assert [reason.text for reason in reasons_to_help(figures, translation)] == reasons


def test_a_child_who_asks_for_the_teacher_comes_first(school_class):
    lesson = Lesson(school_class).start()
    for _ in range(2):
        sort_backwards(lesson.tablets[0])
        sessions.change_rules(lesson.session, lesson.session.setup, now=True)
    presence.raise_hand(lesson.session.pk, lesson.tablets[3].key, True)
    assert [child.player.name for child in Board.read(lesson.session.pk).needing_help] == [
        "Dora",
        "Ada",
    ]


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (SortAnswer((), (28, 71, 9), (71, 28, 90)), "Laid 71 28 90 Right 28 71 90 71 before 28"),
        (
            ClaimAnswer((12, 35, 41, 62), 30, 50, (35, 62)),
            "Between 30 and 50 Held 12 35 41 62 Picked 35 62 Right 35 41"
            " Outside the range: 62. Missed: 41.",
        ),
        (
            PlaceAnswer((None, 20, None), 34, 0),
            "Placed 34 20 Right 20 34 34 is on the wrong side of 20.",
        ),
        (SayAnswer(47, "6H", None, 43), "6♥ 47 + 6 Said 43 Right 53"),
    ],
)
def test_a_mistake_is_drawn_beside_the_right_answer(answer, text):
    assert words(answer_picture(answer)) == text


def test_the_wall_shows_no_mistake_until_asked_and_then_no_name(school_class, teacher_client):
    lesson = Lesson(school_class).start()
    cards = sort_backwards(lesson.tablets[0])
    wall = f"/sessions/{lesson.session.pk}/"
    assert 'class="face' not in teacher_client.get(wall).text

    teacher_client.post(f"{wall}show/mistake/{Attempt.objects.get().pk}/")
    page = words(teacher_client.get(wall).text)
    assert f"Laid {cards[0]} {cards[1]} Right" in page, "the hand is still in play"
    assert "Ada" not in page
    sessions.end(lesson.session)
    assert 'class="face' not in teacher_client.get(wall).text
    teacher_client.post(f"{wall}show/mistake/{Attempt.objects.get().pk}/")
    assert " ".join(map(str, cards)) in words(teacher_client.get(wall).text)


def test_the_hundred_square_is_kept_between_lessons(school_class, teacher_client):
    for right in (3, 2):
        lesson = Lesson(school_class).start()
        for tablet in lesson.tablets[:right]:
            tablet.move()
        sort_backwards(lesson.tablets[3])
    assert "5 of 100 filled" in teacher_client.get(f"/sessions/{lesson.session.pk}/").text


def test_the_lobby_never_offers_localhost(school_class, teacher_client, monkeypatch):
    path = f"/sessions/{Lesson(school_class).session.pk}/"
    monkeypatch.setattr("classroom.hosting.addresses.network_addresses", lambda: ["192.0.2.7"])
    assert "192.0.2.7:8000" in teacher_client.get(path, HTTP_HOST="localhost:8000").text
    assert teacher_client.get(f"{path}qr.svg", HTTP_HOST="localhost:8000").text.count("<svg") == 1

    monkeypatch.setattr(Listening, "host", "127.0.0.1")
    page = teacher_client.get(path, HTTP_HOST="localhost:8000").text
    assert ("Tablets cannot reach" in page, "qr.svg" in page) == (True, False)


def test_names_stay_text(teacher, teacher_client):
    lesson = Lesson(make_class(teacher, ["<img src=x>", "Ben"]))
    path = f"/sessions/{lesson.session.pk}/"
    pages = [teacher_client.get(path), teacher_client.get(f"{path}seats/")]
    sort_backwards(lesson.start().tablets[0])
    pages.append(teacher_client.get(f"{path}dashboard/"))
    pages.append(teacher_client.get(f"/games/{lesson.games.get().pk}/?move=1"))
    assert all("&lt;img src=x&gt;" in p.text and "<img src=x>" not in p.text for p in pages)


def test_a_program_can_fetch_the_live_area_alone(school_class, teacher_client):
    lesson = Lesson(school_class).start()
    path = f"/sessions/{lesson.session.pk}/dashboard/"
    sort_backwards(lesson.tablets[0])
    area = teacher_client.get(path, headers={"X-Live": "yes"}).text
    assert (area.count("finding mistake"), "<html" in area) == (1, False)
    assert area in teacher_client.get(path).text


def test_the_dashboards_queries_do_not_grow_with_the_class(teacher, teacher_client):
    counts = []
    for names in (NAMES[:4], NAMES * 3):
        lesson = Lesson(make_class(teacher, names)).start()
        for tablet in lesson.tablets:
            sort_backwards(tablet)
        with CaptureQueriesContext(connection) as queries:
            teacher_client.get(f"/sessions/{lesson.session.pk}/dashboard/")
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.mark.parametrize("game", GAMES)
def test_any_game_can_be_stepped_through_and_downloaded(school_class, teacher_client, game):
    lesson = Lesson(school_class, game, SMALL[game]).start()
    lesson.play_out(lambda it: it.move(Child(slip=0.5).move(game, it.view, it.random)))
    path = f"/games/{lesson.games.get().pk}/"
    record = read_record(teacher_client.get(f"{path}record.json").content)
    mistakes = sum(replay(record).mistakes)

    pages = [teacher_client.get(path, {"move": n}).text for n in range(len(record.moves) + 1)]
    assert sum(">Mistake<" in page for page in pages) == mistakes
    assert all('class="face' in page for page in pages)
    summary = teacher_client.get(f"/sessions/{lesson.session.pk}/dashboard/").text
    assert summary.count("finding mistake") == mistakes


def test_two_children_of_one_name_stay_two_in_a_record(teacher, teacher_client):
    school_class = make_class(teacher, ["Sam", "Sam"])
    school_class.students.filter(pk=school_class.students.first().pk).update(emblem="🐼")
    game = Lesson(school_class).start().games.get()
    record = json.loads(teacher_client.get(f"/games/{game.pk}/record.json").content)
    assert sorted(record["players"]) == ["Sam 🐼", "Sam 🦊"]


def test_an_absurd_total_is_drawn_like_any_other(school_class, teacher_client):
    lesson = Lesson(school_class, "hundred").start()
    lesson.play_until("say").move(Say(-999_999_999))
    assert teacher_client.get(f"/games/{lesson.games.get().pk}/?move=2").status_code == 200


def test_a_session_of_several_games_is_named_after_them_all(school_class, teacher_client):
    lesson = Lesson(school_class).start()
    sessions.change_rules(lesson.session, Setup("hundred"), now=True)
    sessions.end(lesson.session)
    for path in (f"/sessions/{lesson.session.pk}/dashboard/", f"/classes/{school_class.pk}/"):
        assert "Cento, One Hundred" in teacher_client.get(path).text
