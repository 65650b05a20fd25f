"""What every game is: an immutable state and a few pure functions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.cards import Card
from games.chance import Shuffler
from games.errors import BadSetup, Illegal, gettext_noop
from games.findings import Attempt, Finding, credited
from games.moves import Move, Mover, move_name
from games.options import Options
from games.tasks import TASKS, Answer, Feedback, Row, SortAnswer
from games.tasks.base import Task
from games.together import Step

T = TypeVar("T")
Ranks = tuple[int | None, ...]


class State(Struct, frozen=True, kw_only=True):
    active: int
    """The seat whose turn it is."""
    turns: tuple[int, ...]
    """How many turns each seat has finished."""
    feedback: tuple[Feedback | None, ...]
    ranks: Ranks
    step: Step | None = None

    tells_right: ClassVar[bool] = True
    """Whether a child learns which of their answers were right."""

    def helps(self, seat: int) -> bool:
        """Whether the seat's question comes with help, so that its answer counts as hinted."""
        return False

    def is_extra(self, seat: int | None) -> bool:
        """Whether the seat has a question on another's turn."""
        return self.step is not None and seat != self.active and seat in self.step.asked

    @property
    def seats(self) -> range:
        return range(len(self.ranks))

    @property
    def finished(self) -> bool:
        return None not in self.ranks


class View(Struct, frozen=True, kw_only=True):
    """What one seat may see. `seat` is None for someone who only watches."""

    seat: int | None
    asked: str | None
    """What this seat must do now."""
    waiting: tuple[int, ...]
    active: int
    turn: int
    finished: bool
    ranks: Ranks
    scores: tuple[int, ...]
    feedback: Feedback | None
    board: Any
    """The game's own part."""
    extra: bool = False
    """What is asked is a question on another's turn."""
    handed_in: Move | None = None
    """This seat's answer, while the others still answer."""


S = TypeVar("S", bound=State)


class Outcome(NamedTuple, Generic[S]):
    state: S
    findings: tuple[Finding, ...] = ()


class Rules(ABC, Generic[S]):
    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    """One sentence for a teacher: what the children do, and what they practise."""
    score_name: ClassVar[str]
    sample: ClassVar[tuple[str, ...]] = ()
    """A few card faces, by which a child who cannot read knows the game."""
    players: ClassVar[range] = range(2, 11)
    alone: ClassVar[bool] = False
    """Whether one child answers questions, with no table around them."""
    option_names: ClassVar[tuple[str, ...]]
    """Its own house rules. Every game also takes `together`."""
    state_type: type[S]
    answers: ClassVar[Mapping[str, tuple[type, ...]]]
    """For each thing that a seat can be asked, the moves that answer it."""
    draws_from_hands: ClassVar[bool] = False
    """Whether players pick from each other's hands, which a screen can show from either side."""
    spare_cards: ClassVar[int] = 0
    """How many cards a preset's deal must leave over."""

    @property
    def tasks(self) -> list[type[Task]]:
        return [TASKS[asked] for asked in self.answers if asked in TASKS]

    def check(self, players: int, options: Options) -> None:
        """Raise BadSetup, with the cause, unless a game can be dealt."""
        if players not in self.players:
            raise BadSetup(
                gettext_noop("This game is for %(fewest)s to %(most)s players, not %(players)s."),
                fewest=self.players[0],
                most=self.players[-1],
                players=players,
            )
        for name in options.chosen():
            if name not in (*self.option_names, "together"):
                raise BadSetup(gettext_noop("This game has no option “%(name)s”."), name=name)
        options.check_limits()
        self._check_deal(players, self.settle(players, options))

    def start(self, players: int, first: int, options: Options, shuffle: Shuffler) -> S:
        self.check(players, options)
        if first not in range(players):
            raise BadSetup(gettext_noop("There is no seat %(seat)s to start."), seat=first)
        return self._start(players, first, self.settle(players, options), shuffle)

    def apply(self, state: S, mover: Mover, move: Move, shuffle: Shuffler) -> Outcome[S]:
        """Make a right or wrong move, or raise Illegal."""
        if mover.seat not in state.seats:
            raise Illegal(gettext_noop("There is no seat %(seat)s."), seat=mover.seat)
        if state.finished:
            raise Illegal(gettext_noop("The game is over."))
        asked = self.asked(state).get(mover.seat)
        if asked is None:
            raise Illegal(gettext_noop("It is not your turn."))
        if not isinstance(move, self.answers[asked]):
            raise Illegal(gettext_noop("You cannot “%(move)s” now."), move=move_name(move))
        extra = state.is_extra(mover.seat)
        outcome = (self._answer_extra if extra else self._apply)(state, mover.seat, move, shuffle)
        return Outcome(outcome.state, credited(mover, outcome.findings, extra=extra))

    def _answer_extra(self, state: S, seat: int, move: Move, shuffle: Shuffler) -> Outcome[S]:
        state, findings, again = judge(state, seat, self._extra_answer(state, seat, move))
        outcome = Outcome(state, findings)
        return outcome if again else self._hand_in(outcome, seat, move, shuffle)

    def _hand_in(self, judged: Outcome[S], seat: int, move: Move, shuffle: Shuffler) -> Outcome[S]:
        """The active seat's move takes effect with the last answer, which may be its own."""
        state, findings = judged
        if state.step:
            step = state.step.after(seat, move)
            if step.asked:
                return Outcome(replace(state, step=step), findings)
            state, move = replace(state, step=None), step.handed_in[state.active]
        state, more = self._take_effect(state, move, shuffle)
        return Outcome(state, findings + more)

    def view(self, state: S, seat: int | None) -> View:
        asked = self.asked(state)
        return View(
            seat=seat,
            asked=None if seat is None else asked.get(seat),
            waiting=tuple(sorted(asked)),
            active=state.active,
            turn=sum(state.turns) + 1,
            finished=state.finished,
            ranks=state.ranks,
            scores=self.scores(state),
            feedback=None if seat is None else state.feedback[seat],
            board=self._board(state, seat),
            extra=state.is_extra(seat),
            handed_in=state.step.handed_in.get(seat) if state.step and seat is not None else None,
        )

    @abstractmethod
    def settle(self, players: int, options: Options) -> Options:
        """Fill in the printed value of each option that was left out."""

    @abstractmethod
    def starter_options(self, players: int) -> Options:
        """The Starter preset: few cards and small numbers."""

    @abstractmethod
    def short_options(self, players: int) -> Options:
        """The Short preset: about ten minutes, in which nobody is out for long."""

    def short_together_options(self, players: int) -> Options:
        """The Short preset's sizes when everyone answers."""
        return self.short_options(players)

    @abstractmethod
    def asked(self, state: S) -> Mapping[int, str]:
        """The seats that must act now, and what each must do."""

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]: ...

    @abstractmethod
    def progress(self, state: S) -> float:
        """Roughly how far the game has come, from 0 to 1, judged by what everyone can see."""

    @abstractmethod
    def _check_deal(self, players: int, options: Options) -> None: ...

    @abstractmethod
    def _start(self, players: int, first: int, options: Options, shuffle: Shuffler) -> S: ...

    @abstractmethod
    def _apply(self, state: S, seat: int, move: Move, shuffle: Shuffler) -> Outcome[S]: ...

    @abstractmethod
    def _board(self, state: S, seat: int | None) -> Struct:
        """Build it from what `seat` may see, never by deleting from the state."""

    def _extra_answer(self, state: S, seat: int, move: Move) -> Answer:
        """For a game that calls `ask_everyone`: the answer to judge, or Illegal."""
        raise NotImplementedError

    def _take_effect(self, state: S, move: Move, shuffle: Shuffler) -> Outcome[S]:
        """For a game that calls `_hand_in`: carry out the active seat's move."""
        raise NotImplementedError


def ask_everyone(state: S, own: str, extra: str, seats: Iterable[int]) -> S:
    """Ask the active seat for its `own` move, and the other `seats` the `extra` question."""
    others = {seat: extra for seat in seats if seat != state.active}
    return replace(state, step=Step({state.active: own, **others})) if others else state


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], index: int) -> tuple[T, ...]:
    return (*items[:index], *items[index + 1 :])


def next_seat(state: State, seat: int, step: int = 1) -> int:
    """The next seat that is still in, going clockwise, or the other way with a step of -1."""
    count = len(state.seats)
    around = ((seat + step * distance) % count for distance in range(1, count + 1))
    return next(other for other in around if state.ranks[other] is None)


def count_turn(state: S) -> S:
    return replace(state, turns=put(state.turns, state.active, state.turns[state.active] + 1))


def rank_rest(ranks: Ranks, key: Callable[[int], int], best: int = 1) -> Ranks:
    """Rank the seats that have no rank, lowest key first from `best`. Ties share, and skip."""
    keys = [key(seat) for seat, rank in enumerate(ranks) if rank is None]
    return tuple(
        best + sum(other < key(seat) for other in keys) if rank is None else rank
        for seat, rank in enumerate(ranks)
    )


class Try(NamedTuple, Generic[S]):
    state: S
    findings: tuple[Finding, ...]
    again: bool
    """Whether the seat gets another try, so that play does not go on yet."""


def judge(state: S, seat: int, answer: Answer, *, accepted: bool = False) -> Try[S]:
    """Apply the two tries of every task. An `accepted` answer stands even if it is not right."""
    first = not on_second_try(state, seat)
    again = first and not answer.right and not accepted
    feedback = None if answer.right else Feedback.on(answer, final=not again)
    state = replace(state, feedback=put(state.feedback, seat, feedback))
    return Try(state, (Attempt(seat, answer),) if first else (), again)


def on_second_try(state: State, seat: int) -> bool:
    feedback = state.feedback[seat]
    return feedback is not None and not feedback.final


def clear_feedback(state: S, seat: int) -> S:
    return replace(state, feedback=put(state.feedback, seat, None))


def check_held(cards: Sequence[Card], hand: Sequence[Card]) -> None:
    for index, card in enumerate(cards):
        if card not in hand:
            raise Illegal(gettext_noop("You do not hold the card %(card)s."), card=card)
        if card in cards[:index]:
            raise Illegal(gettext_noop("The card %(card)s is named twice."), card=card)


def check_position(row: Row, position: int) -> None:
    if position not in range(len(row)):
        raise Illegal(gettext_noop("There is no card at position %(position)s."), position=position)


def check_face_down(row: Row, position: int) -> None:
    check_position(row, position)
    if row[position] is not None:
        raise Illegal(gettext_noop("That card is face up. Choose a face-down card."))


def sort_answer(
    held: tuple[Card, ...], loose: tuple[Card, ...], laid: tuple[Card, ...]
) -> SortAnswer:
    check_held(laid, held + loose)
    if len(laid) < len(held + loose):
        raise Illegal(gettext_noop("A sort must hold all your cards."))
    return SortAnswer(held, loose, laid)
