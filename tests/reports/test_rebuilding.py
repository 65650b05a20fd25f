"""Findings made again from the moves, games played in stretches, and games in a newer format."""

from urllib.parse import unquote

import pytest
from django.urls import reverse

from classroom.live.archive import rebuild_findings
from classroom.live.models import Attempt, Game, Handover, Move, RangeChoice, Sign
from classroom.live.play.game_format import NewerFormat
from games.patterns import Pattern, answers_by_seat, combine, summarise
from tests.reports.reading import download, read, sheet
from tests.reports.script import cento, simulated, store


def summary(client, school_class):
    return sheet(client, school_class, "summaries")[0]


def hand_over(game, after_move, **fields):
    """Seat 0's first moves become an earlier stretch's."""
    seat = game.seats.first()
    earlier = game.table.session.players.create(student=seat.player.student, removed=True, **fields)
    Handover.objects.create(game=game, seat=0, after_move=after_move, player=earlier)
    rebuild_findings(game)
    return earlier


def test_a_rebuild_mends_the_findings_and_the_reports(teacher_client, school_class, ada):
    store([ada], [cento(), cento(helped=True)])
    right = summary(teacher_client, school_class)
    for model in (Attempt, RangeChoice, Sign):
        model.objects.all().delete()
    for game in Game.objects.all():
        rebuild_findings(game)
    assert (Attempt.objects.count(), RangeChoice.objects.count(), Sign.objects.count()) == (2, 4, 2)
    assert summary(teacher_client, school_class) == right


def test_a_report_that_was_opened_before_a_rebuild_follows_it(teacher_client, school_class, ada):
    store([ada], [cento()])
    Attempt.objects.filter(task="sort").delete()
    assert summary(teacher_client, school_class)["Hands to order"] == "0"
    rebuild_findings(Game.objects.get())
    assert summary(teacher_client, school_class)["Hands to order"] == "1"


def test_a_rebuild_keeps_each_answer_with_its_stretch(ada):
    session = store([ada], [cento()])
    earlier = hand_over(Game.objects.get(), after_move=1)
    assert dict(Attempt.objects.values_list("task", "player")) == {
        "sort": earlier.pk,
        "claim": session.players.first().pk,
    }


def test_a_game_in_two_stretches_is_one_game(teacher_client, school_class, ada):
    store([ada], simulated(Pattern.ONE_BOUND, games=12), kind="practice")
    whole = summary(teacher_client, school_class), read(teacher_client, "student", ada)["one-bound"]
    for game in Game.objects.all():
        hand_over(game, game.moves.count() // 2)
    assert Attempt.objects.values("player", "game").distinct().count() > 12
    assert summary(teacher_client, school_class) == whole[0]
    assert read(teacher_client, "student", ada)["one-bound"].text == whole[1].text


def test_the_parts_of_a_game_combine_to_its_summary():
    answers, _other = answers_by_seat(simulated(Pattern.ONE_BOUND, games=1)[0])
    whole, joined = summarise(answers), combine([summarise(answers[:2]), summarise(answers[2:])])
    assert (joined.attempts, joined.tallies) == (whole.attempts, whole.tallies)


@pytest.mark.parametrize("opened_before", [False, True])
def test_a_newer_game_is_left_out_of_reports_that_say_so(
    teacher_client, school_class, ada, opened_before
):
    session = store([ada], [cento(), cento()])
    if opened_before:
        summary(teacher_client, school_class)
    newer = Game.objects.last()
    Game.objects.filter(pk=newer.pk).update(format=2, key="unknown", setup_data=[])
    newer.attempts.update(answer_data={"task": "unknown"})
    owners = {"class": school_class, "student": ada, "session": session, "notes": school_class}
    for name, owner in owners.items():
        assert "1 game was stored by a newer" in read(teacher_client, name, owner)["unread"].text
    assert summary(teacher_client, school_class)["Games"] == "1"
    for table in ("attempts", "ranges"):
        assert len(sheet(teacher_client, school_class, table)) == 2
    name = download(teacher_client, school_class, "attempts", "csv")["Content-Disposition"]
    assert "Without 1 game in a newer format" in unquote(name)


def test_a_newer_game_is_neither_replayed_nor_rebuilt(teacher_client, ada):
    store([ada], [cento()])
    Game.objects.update(format=2)
    Move.objects.update(data=[])
    game = Game.objects.get()
    path = reverse("live:game", args=[game.pk])
    for address in (path, f"{path}record.json"):
        response = teacher_client.get(address)
        assert response.status_code == 403
        assert "stored by a newer Hundredfold, in format 2" in response.text
    with pytest.raises(NewerFormat):
        rebuild_findings(game)
    assert game.attempts.count() == 2
