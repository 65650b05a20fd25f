"""The check-up and the workout: one seat answers questions, one after another.

The rules choose no question. Like shuffles, questions come from a source that is passed in:
`games.learner.asking` chooses them, and a record repeats them.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.chance import RecordedShuffler, Shuffler
from games.errors import BadSetup, gettext_noop
from games.findings import Attempt
from games.moves import Claim, Fit, Move, Mover, Nearest, Say, Sort
from games.options import Options
from games.playing_cards import Effect, effect
from games.questions import Question, SayQuestion, read_question
from games.rules import Outcome, Rules, State, View, count_turn, judge
from games.tasks import Answer, SayAnswer

Help = Literal["blocks", "line"]
"""`blocks` is the deck's picture on each card, and `line` a number line."""


class Posed(Struct, frozen=True, omit_defaults=True):
    """A question, and how it is put."""

    question: Question
    help: Help | None = None
    example: Question | None = None
    """A workout's worked example, which the child taps through first."""
    left: int = 0
    """How many questions may follow this one, at most."""


class Answered(Struct, frozen=True, omit_defaults=True):
    """A question and its first try."""

    posed: Posed
    answer: Answer
    own: bool = True
    """False if a bot, the clock or the teacher answered."""
    hinted: bool = False

    @property
    def unaided(self) -> bool:
        return self.own and not self.hinted


class QuestionSource(ABC):
    @abstractmethod
    def question(self, game: str, options: Options, answered: Sequence[Answered]) -> Posed | None:
        """What to ask next, or None at the end."""


class RecordedQuestions(RecordedShuffler, QuestionSource):
    def __init__(self, questions: Sequence[Any]) -> None:
        super().__init__(())
        self._questions = [read_question(data, n) for n, data in enumerate(questions, start=1)]

    def question(self, game: str, options: Options, answered: Sequence[Answered]) -> Posed | None:
        left = len(self._questions) - len(answered)
        return Posed(self._questions[len(answered)], left=left - 1) if left else None


class AloneState(State, frozen=True, kw_only=True):
    options: Options
    posed: Posed | None
    """None at the end."""
    answered: tuple[Answered, ...] = ()
    """With the question on show, once it has had a first try."""

    @property
    def questions(self) -> list[Question]:
        """All that have been asked."""
        settled = [one.posed.question for one in self.answered[: self.turns[0]]]
        return [*settled, self.posed.question] if self.posed else settled

    def helps(self, seat: int) -> bool:
        return self.posed is not None and self.posed.help is not None


class CheckupState(AloneState, frozen=True, kw_only=True):
    tells_right = False


class AloneBoard(Struct, frozen=True):
    options: Options
    question: Question | None
    help: Help | None
    example: Question | None
    answered: int
    most: int
    """There will be no more questions than this in all."""
    effects: dict[str, Effect]
    """For each playing card in the view."""


A = TypeVar("A", bound=AloneState)


class Alone(Rules[A]):
    players = range(1, 2)
    alone = True
    score_name = gettext_noop("Right first time")
    answers = {
        "sort": (Sort,),
        "claim": (Claim,),
        "nearest": (Nearest,),
        "fit": (Fit,),
        "say": (Say,),
    }

    def check(self, players: int, options: Options) -> None:
        if players != 1:
            raise BadSetup(
                gettext_noop("This is for one player, not %(players)s."), players=players
            )
        super().check(players, options)

    def apply(self, state: A, mover: Mover, move: Move, shuffle: Shuffler) -> Outcome[A]:
        tried, findings = super().apply(state, mover, move, shuffle)
        if len(tried.answered) > len(state.answered):
            first = replace(tried.answered[-1], own=mover.by is None, hinted=mover.hinted)
            tried = replace(tried, answered=(*state.answered, first))
        if tried.turns != state.turns:
            tried = self._pose(tried, shuffle)
        # Help is part of a workout, so it is no sign of a struggle.
        return Outcome(tried, tuple(found for found in findings if isinstance(found, Attempt)))

    def settle(self, players: int, options: Options) -> Options:
        return replace(options, together=False)

    def starter_options(self, players: int) -> Options:
        return Options()

    def short_options(self, players: int) -> Options:
        return Options()

    def asked(self, state: A) -> Mapping[int, str]:
        return {0: state.posed.question.task} if state.posed else {}

    def scores(self, state: A) -> tuple[int, ...]:
        return (sum(one.unaided and one.answer.right for one in state.answered),)

    def progress(self, state: A) -> float:
        return state.turns[0] / _most(state) if state.posed else 1

    def _check_deal(self, players: int, options: Options) -> None:
        """There is no deal."""

    def _start(self, players: int, first: int, options: Options, shuffle: Shuffler) -> A:
        state = self.state_type(
            active=0, turns=(0,), feedback=(None,), ranks=(None,), options=options, posed=None
        )
        return self._pose(state, shuffle)

    def _apply(self, state: A, seat: int, move: Move, shuffle: Shuffler) -> Outcome[A]:
        assert state.posed
        answer = state.posed.question.answer(move)
        answered = state.answered
        if len(answered) == state.turns[0]:
            answered = (*answered, Answered(state.posed, answer))
        if state.tells_right:
            state, findings, again = judge(state, seat, answer)
        else:
            findings, again = (Attempt(seat, answer),), False
        state = replace(state if again else count_turn(state), answered=answered)
        beyond_them = isinstance(answer, SayAnswer) and answer.below_zero
        return Outcome(state, () if beyond_them else findings)

    def _pose(self, state: A, source: Shuffler) -> A:
        if not isinstance(source, QuestionSource):
            raise TypeError("Playing alone needs a source of questions, such as `Asker`.")
        posed = source.question(self.key, state.options, state.answered)
        return replace(state, posed=posed, ranks=(None if posed else 1,))

    def _board(self, state: A, seat: int | None) -> AloneBoard:
        posed, feedback = state.posed, state.feedback[0]
        shown = [*((posed.question, posed.example) if posed else ()), feedback and feedback.answer]
        sums = [it.card for it in shown if isinstance(it, SayQuestion | SayAnswer)]
        return AloneBoard(
            options=state.options,
            question=posed.question if posed else None,
            help=posed.help if posed else None,
            example=posed.example if posed else None,
            answered=state.turns[0],
            most=_most(state),
            effects={card: effect(card) for card in sums},
        )


class Checkup(Alone[CheckupState]):
    key = "checkup"
    name = gettext_noop("Check-up")
    summary = gettext_noop(
        "About seven minutes alone. It finds each child's level, and how they think."
    )
    sample = ("3", "?", "40")
    option_names = ("deck",)
    state_type = CheckupState

    def view(self, state: CheckupState, seat: int | None) -> View:
        """The score would tell the child which answers were right."""
        view = super().view(state, seat)
        return view if seat is None else replace(view, scores=(0,))


class Workout(Alone[AloneState]):
    key = "workout"
    name = gettext_noop("Workout")
    summary = gettext_noop(
        "Five minutes alone: a worked example, questions with pictures, and then some without."
    )
    sample = ("12", "21", "★")
    option_names = ("aim", "deck")
    state_type = AloneState


def _most(state: AloneState) -> int:
    return state.turns[0] + (1 + state.posed.left if state.posed else 0)
