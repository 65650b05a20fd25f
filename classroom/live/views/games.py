"""Looking back at a game: move by move, or as a record."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from classroom.live.access import game_for
from classroom.live.archive import record_of
from classroom.live.lesson.stretches import players_by_move
from classroom.live.models import Game, Player
from classroom.live.play.narration import describe, describe_lapse
from games.alone import AloneState, Checkup
from games.decks import deck_named
from games.findings import Attempt, RangeChoice
from games.patterns.with_support import was_supported
from games.records import Step, steps
from games.rules import View
from games.tasks import Answer


class SeatRow(NamedTuple):
    name: str
    view: View
    score: int
    rank: int | None


def step_through(request: HttpRequest, game_id: int) -> HttpResponse:
    game = game_for(request, game_id)
    record = record_of(game)
    rules, played = record.rules, list(steps(record))
    asked = request.GET.get("move", "")
    # Alone, there is no deal to look at.
    first = min(int(rules.alone), len(played) - 1)
    number = int(asked) if asked.isdecimal() and len(asked) < 9 else 0
    number = min(max(number, first), len(played) - 1)
    step = played[number]
    mistakes = [one.number for one in played if _is_mistake(one)]
    views = [rules.view(step.state, seat) for seat in step.state.seats]
    one_childs = game.key == Checkup.key
    names = record.players if one_childs else _names_at(game, number, record.players)
    made = record.moves[number - 1] if number else {}
    who = step.mover and (made.get("answerer", names[step.mover.seat]) or _("Someone"))
    mover = step.mover
    extra = mover and played[number - 1].state.is_extra(mover.seat)
    context = {
        "game": game,
        "session": game.table.session,
        "rules": rules,
        "deck": deck_named(game.deck),
        "step": step,
        "first": first,
        "answer": _answer_alone(played[number - 1], step),
        "last": len(played) - 1,
        "sentence": who and step.move and describe(step.move, who, names),
        "lapse": who and mover and extra and mover.by == "clock" and describe_lapse(who),
        "extra": extra,
        "waits": mover and views[mover.seat].handed_in is not None,
        "supported": was_supported(made),
        "feedback": step.mover and step.state.feedback[step.mover.seat],
        "mistake": _is_mistake(step),
        "range": next((f for f in step.findings if isinstance(f, RangeChoice)), None),
        "next_mistake": next((later for later in mistakes if later > number), None),
        "seats": list(map(SeatRow, names, views, views[0].scores, step.state.ranks)),
        "board": views[step.state.active].board,
        "drawing": [f"games/{rules.key}.html", "games/any.html"],
    }
    return render(request, "live/game.html", context)


def download(request: HttpRequest, game_id: int) -> HttpResponse:
    game = game_for(request, game_id)
    name = f"{game.key}-{game.started_at:%Y-%m-%d}-{game.pk}.json"
    return HttpResponse(
        msgspec.json.encode(record_of(game)),
        "application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _names_at(game: Game, move_number: int, last_names: Sequence[str]) -> list[str]:
    """A record has one name for each seat, but a seat can change hands during a game."""
    players_at = players_by_move(game)
    then, last = players_at(move_number), players_at(sys.maxsize)
    known = Player.objects.select_related("student", "partner").in_bulk([*filter(None, then)])
    return [
        name if player == holder else known[player].name if player in known else _("Someone")
        for name, player, holder in zip(last_names, then, last, strict=True)
    ]


def _answer_alone(before: Step, step: Step) -> Answer | None:
    """With no table to show the question, it is drawn with every answer, right or wrong."""
    posed = before.state.posed if isinstance(before.state, AloneState) else None
    return posed.question.answer(step.move) if posed and step.move else None


def _is_mistake(step: Step) -> bool:
    return any(isinstance(found, Attempt) and not found.answer.right for found in step.findings)
