"""Cento Switch: turn a row of face-down cards into face-up cards that rise."""

from collections.abc import Mapping
from itertools import groupby
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from games.cards import Card
from games.chance import Shuffler, deal, shuffled
from games.errors import Illegal, gettext_noop
from games.findings import Sign
from games.moves import Discard, Fit, Move, Place, Shift, Sort, Spread, Take
from games.options import Options, check_deal, deck_of, small_deck
from games.rules import (
    Outcome,
    Rules,
    State,
    ask_everyone,
    check_face_down,
    check_position,
    clear_feedback,
    count_turn,
    judge,
    next_seat,
    on_second_try,
    put,
    rank_rest,
    sort_answer,
    without,
)
from games.scoring import Rounds
from games.tasks import FitAnswer, PlaceAnswer, Row, places

FULL_ROW_POINTS = 15
Stage = Literal["sort", "spread", "ready"]


class Slot(Struct, frozen=True, array_like=True):
    card: Card
    face_up: bool


class PastTurn(Struct, frozen=True, omit_defaults=True):
    seat: int
    did: Literal["place", "discard", "shift"]
    card: Card | None = None
    position: int | None = None
    to: int | None = None
    extra_turn: bool = False


class SwitchState(State, frozen=True, kw_only=True):
    options: Options
    rounds: Rounds
    rows: tuple[tuple[Slot, ...], ...] = ()
    """Until a seat has spread, its pair comes first and its face-down cards follow."""
    stages: tuple[Stage, ...] = ()
    pile: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    taken: Card | None = None
    taken_openly: bool = False
    past: PastTurn | None = None
    scored_rows: tuple[Row, ...] | None = None

    def row(self, seat: int) -> Row:
        return tuple(slot.card if slot.face_up else None for slot in self.rows[seat])


class SwitchBoard(Struct, frozen=True):
    options: Options
    rows: tuple[Row | None, ...]
    """None for another seat that is still setting up, whose pair would show a wrong sort."""
    pile: int
    discards: tuple[Card, ...]
    holding: bool
    taken: Card | None
    """The card that the active player holds, for those who may see it."""
    past: PastTurn | None
    rounds: Rounds
    scored_rows: tuple[Row, ...] | None
    """The rows as they stood when the last round ended."""


def longest_run(row: Row) -> int:
    runs = groupby(row, key=lambda card: card is not None)
    return max((len(list(cards)) for face_up, cards in runs if face_up), default=0)


def earns_extra_turn(row: Row, card: Card, position: int) -> bool:
    beside = row[max(0, position - 1) : position + 2]
    return isinstance(card, int) and (card - 1 in beside or card + 1 in beside)


class Switch(Rules[SwitchState]):
    key = "switch"
    name = gettext_noop("Cento Switch")
    summary = gettext_noop(
        "Children build a row of numbers from smallest to largest, "
        "judging where each new card belongs."
    )
    score_name = gettext_noop("Points")
    sample = ("8", "⇄", "25")
    option_names = ("hand_size", "highest", "target", "rounds", "deck")
    spare_cards = 5
    state_type = SwitchState
    answers: ClassVar = {
        "sort": (Sort,),
        "spread": (Spread,),
        "take": (Take, Shift),
        "place": (Place, Discard),
        "fit": (Fit,),
    }

    def settle(self, players: int, options: Options) -> Options:
        printed = {2: 50, 3: 50, 4: 70}.get(players, 100)
        return replace(
            options,
            hand_size=options.hand_size or (9 if players == 10 else 10),
            highest=None if options.deck else options.highest or printed,
            target=options.target or 50,
        )

    def starter_options(self, players: int) -> Options:
        return Options(hand_size=5, highest=small_deck(players * 5 + self.spare_cards), rounds=1)

    def short_options(self, players: int) -> Options:
        row = {2: 8, 3: 10, 4: 9, 5: 8, 6: 8, 7: 7, 8: 7}.get(players, 6)
        return Options(hand_size=row, rounds=2 if players == 2 else 1)

    def asked(self, state: SwitchState) -> Mapping[int, str]:
        if state.finished:
            return {}
        if state.step:
            return state.step.asked
        setting_up = {seat: stage for seat, stage in enumerate(state.stages) if stage != "ready"}
        return setting_up or {state.active: "take" if state.taken is None else "place"}

    def scores(self, state: SwitchState) -> tuple[int, ...]:
        return state.rounds.totals

    def progress(self, state: SwitchState) -> float:
        done = state.rounds.progress(state.options)
        if state.finished:
            return done
        placed = max(sum(slot.face_up for slot in row) - 2 for row in state.rows)
        share = 1 / (state.options.rounds or 1 + (state.options.target or 0) // FULL_ROW_POINTS)
        return done + min(share, 1 - done) * placed / (len(state.rows[0]) - 2)

    def _check_deal(self, players: int, options: Options) -> None:
        check_deal(players, options, spare=1)

    def _start(self, players: int, first: int, options: Options, shuffle: Shuffler) -> SwitchState:
        nobody, zeros = (None,) * players, (0,) * players
        rounds = Rounds(first, zeros)
        empty = SwitchState(
            options=options, active=first, turns=zeros, feedback=nobody, ranks=nobody, rounds=rounds
        )
        return self._deal(empty, shuffle)

    def _deal(self, state: SwitchState, shuffle: Shuffler) -> SwitchState:
        deck = shuffled(deck_of(state.options), shuffle)
        blocks, pile = deal(deck, len(state.seats), state.options.hand_size or 0)
        rows = tuple(
            tuple(Slot(card, index < 2) for index, card in enumerate(block)) for block in blocks
        )
        return replace(state, rows=rows, pile=pile, discards=(), stages=("sort",) * len(rows))

    def _apply(
        self, state: SwitchState, seat: int, move: Move, shuffle: Shuffler
    ) -> Outcome[SwitchState]:
        match move:
            case Sort():
                return self._sort(state, seat, move)
            case Place():
                return self._place(state, seat, move, shuffle)
            case Spread():
                return Outcome(self._spread(clear_feedback(state, seat), seat, move))
            case Take():
                return Outcome(self._show(self._take(clear_feedback(state, seat), move)))
            case Shift():
                return Outcome(self._shift(clear_feedback(state, seat), seat, move))
            case _:
                assert state.taken is not None
                unseen = places(state.row(seat), state.taken) and not on_second_try(state, seat)
                signs = (Sign(seat, "discard"),) if unseen else ()
                outcome = Outcome(clear_feedback(state, seat), signs)
                return self._hand_in(outcome, seat, move, shuffle)

    def _sort(self, state: SwitchState, seat: int, move: Sort) -> Outcome[SwitchState]:
        one, other, *hidden = state.rows[seat]
        answer = sort_answer((), (one.card, other.card), move.cards)
        state, findings, again = judge(state, seat, answer)
        if not again:
            row = (*(Slot(card, True) for card in answer.solution), *hidden)
            stages = put(state.stages, seat, "spread")
            state = replace(state, rows=put(state.rows, seat, row), stages=stages)
        return Outcome(state, findings)

    def _spread(self, state: SwitchState, seat: int, move: Spread) -> SwitchState:
        low, high, *hidden = state.rows[seat]
        if min(move.gaps) < 0 or sum(move.gaps) != len(hidden):
            raise Illegal(
                gettext_noop("Spread exactly your %(count)s face-down cards."), count=len(hidden)
            )
        left, middle = move.gaps[0], move.gaps[0] + move.gaps[1]
        row = (*hidden[:left], low, *hidden[left:middle], high, *hidden[middle:])
        stages = put(state.stages, seat, "ready")
        return replace(state, rows=put(state.rows, seat, row), stages=stages)

    def _take(self, state: SwitchState, move: Take) -> SwitchState:
        if move.card is None:
            if not state.pile:
                raise Illegal(gettext_noop("The pile is empty."))
            return replace(state, taken=state.pile[0], taken_openly=False, pile=state.pile[1:])
        if move.card not in state.discards:
            raise Illegal(gettext_noop("The card %(card)s is not a discard."), card=move.card)
        discards = without(state.discards, state.discards.index(move.card))
        return replace(state, taken=move.card, taken_openly=True, discards=discards)

    def _show(self, state: SwitchState) -> SwitchState:
        if not state.options.together:
            return state
        return ask_everyone(replace(state, taken_openly=True), "place", "fit", state.seats)

    def _extra_answer(self, state: SwitchState, seat: int, move: Move) -> FitAnswer:
        assert state.taken is not None
        assert isinstance(move, Fit)
        if move.position is not None:
            check_face_down(state.row(seat), move.position)
        return FitAnswer(state.row(seat), state.taken, move.position)

    def _place(
        self, state: SwitchState, seat: int, move: Place, shuffle: Shuffler
    ) -> Outcome[SwitchState]:
        assert state.taken is not None
        check_face_down(state.row(seat), move.position)
        answer = PlaceAnswer(state.row(seat), state.taken, move.position)
        state, findings, again = judge(state, seat, answer)
        outcome = Outcome(state, findings)
        if again:
            return outcome
        return self._hand_in(outcome, seat, move if answer.right else Discard(), shuffle)

    def _take_effect(
        self, state: SwitchState, move: Move, shuffle: Shuffler
    ) -> Outcome[SwitchState]:
        assert state.taken is not None
        if not isinstance(move, Place):
            return Outcome(self._discard(state))
        seat, card, row = state.active, state.taken, state.row(state.active)
        full = row.count(None) == 1
        extra_turn = earns_extra_turn(row, card, move.position) and not full
        state = replace(
            state,
            rows=put(state.rows, seat, put(state.rows[seat], move.position, Slot(card, True))),
            pile=(*state.pile, state.rows[seat][move.position].card),
        )
        state = _end_turn(state, PastTurn(seat, "place", card, move.position, None, extra_turn))
        return Outcome(self._end_round(state, shuffle) if full else state)

    def _discard(self, state: SwitchState) -> SwitchState:
        assert state.taken is not None
        past = PastTurn(state.active, "discard", state.taken)
        return _end_turn(replace(state, discards=(*state.discards, state.taken)), past)

    def _shift(self, state: SwitchState, seat: int, move: Shift) -> SwitchState:
        check_face_down(state.row(seat), move.position)
        check_position(state.row(seat), move.to)
        if move.to == move.position:
            raise Illegal(gettext_noop("That card is already there."))
        rest = without(state.rows[seat], move.position)
        row = (*rest[: move.to], state.rows[seat][move.position], *rest[move.to :])
        past = PastTurn(seat, "shift", position=move.position, to=move.to)
        return _end_turn(replace(state, rows=put(state.rows, seat, row)), past)

    def _end_round(self, state: SwitchState, shuffle: Shuffler) -> SwitchState:
        rows = tuple(state.row(seat) for seat in state.seats)
        points = tuple(longest_run(row) if None in row else FULL_ROW_POINTS for row in rows)
        rounds = state.rounds.add(points, starter=next_seat(state, state.rounds.starter))
        state = replace(state, rounds=rounds, scored_rows=rows)
        if rounds.are_over(state.options):
            return replace(state, ranks=rank_rest(state.ranks, lambda seat: -rounds.totals[seat]))
        return self._deal(replace(state, active=rounds.starter), shuffle)

    def _board(self, state: SwitchState, seat: int | None) -> SwitchBoard:
        return SwitchBoard(
            options=state.options,
            rows=tuple(
                state.row(owner) if owner == seat or stage == "ready" else None
                for owner, stage in enumerate(state.stages)
            ),
            pile=len(state.pile),
            discards=state.discards,
            holding=state.taken is not None,
            taken=state.taken if state.taken_openly or seat == state.active else None,
            past=state.past,
            rounds=state.rounds,
            scored_rows=state.scored_rows,
        )


def _end_turn(state: SwitchState, past: PastTurn) -> SwitchState:
    active = state.active if past.extra_turn else next_seat(state, state.active)
    return replace(count_turn(state), active=active, past=past, taken=None, taken_openly=False)
