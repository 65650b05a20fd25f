"""Turning what the rules found in a game's moves into rows."""

from collections.abc import Iterable, Sequence

import msgspec

from classroom.live import models
from classroom.live.play.sql import close_range, insert
from games.findings import Attempt, Finding, RangeChoice, RangeClosed, Sign
from games.tasks import Answer, ClaimAnswer, SayAnswer, task_name


class FindingRows:
    def __init__(self, game_id: int, players: Sequence[int | None]) -> None:
        self._game_id = game_id
        self.players = players
        """The id of each seat's player, or None, for the moves that are added next."""
        self._attempts: list[models.Attempt] = []
        self._ranges: dict[int, models.RangeChoice] = {}
        self._signs: list[models.Sign] = []
        self._closed: list[RangeClosed] = []

    def add(self, move: models.Move, findings: Iterable[Finding]) -> None:
        for found in findings:
            if isinstance(found, RangeClosed):
                self._close(found)
            elif (player_id := self.players[found.seat]) is not None:
                self._keep(found, move, player_id)

    def save(self) -> None:
        insert([*self._attempts, *self._ranges.values(), *self._signs])
        for closed in self._closed:
            close_range(self._game_id, closed.turn, closed.given)

    def _close(self, closed: RangeClosed) -> None:
        if closed.turn in self._ranges:
            self._ranges[closed.turn].given = closed.given
        else:
            self._closed.append(closed)

    def _keep(self, found: Attempt | RangeChoice | Sign, move: models.Move, player_id: int) -> None:
        row: models.Attempt | models.RangeChoice | models.Sign
        if isinstance(found, Attempt):
            row = _attempt_row(found.answer, move.took_ms)
            self._attempts.append(row)
        elif isinstance(found, Sign):
            row = models.Sign(kind=found.kind)
            self._signs.append(row)
        elif found.unaided:
            row = self._ranges[found.turn] = _range_row(found)
        else:
            return
        row.player_id, row.game_id = player_id, self._game_id
        row.move_number, row.at = move.number, move.at


def _attempt_row(answer: Answer, took_ms: int) -> models.Attempt:
    row = models.Attempt(
        task=task_name(answer),
        answer_data=msgspec.to_builtins(answer),
        right=answer.right,
        took_ms=took_ms,
        arithmetic=isinstance(answer, SayAnswer) and answer.is_arithmetic,
    )
    if isinstance(answer, ClaimAnswer):
        row.cards_to_find = len(answer.solution)
        row.cards_found = len(answer.found)
        row.wrong_cards = len(answer.outside)
    return row


def _range_row(choice: RangeChoice) -> models.RangeChoice:
    return models.RangeChoice(
        turn=choice.turn,
        drawn=choice.drawn,
        played=choice.played,
        closest=choice.closest,
        width=choice.width,
        narrowest=choice.narrowest,
        hand_size=len(choice.hand),
    )
