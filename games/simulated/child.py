"""A simulated child, who sees no more than a real one does."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from games.alone import AloneBoard
from games.bots import Level as Skill
from games.bots import choose
from games.cards import Card, in_order
from games.cento import CentoBoard
from games.hundred import HundredBoard
from games.learner.levels import Level
from games.moves import Claim, Fit, Move, Nearest, Place, Play, Say, Sort
from games.patterns import Pattern
from games.playing_cards import LIMIT
from games.questions import Question
from games.rules import View
from games.simulated import guesses, habits, slips
from games.simulated.manners import Manner
from games.simulated.slips import Slipping
from games.switch import SwitchBoard
from games.tasks import ClaimAnswer, FitAnswer, NearestAnswer, Row, SayAnswer, SortAnswer

T = TypeVar("T")


class Child(Struct, frozen=True, omit_defaults=True):
    patterns: tuple[Pattern, ...] = ()
    habit: float = 0.6
    """How often each pattern is followed on a task where it applies."""
    slip: float = 0.1
    """How often a task gets a slip, on top of whatever the child meant."""
    skill: Skill = "gentle"
    """How well they make the choices that are not tasks, such as ranges."""
    saves_cards: bool = True
    """In One Hundred, whether they play plain numbers while they can, and save the rest."""
    manner: Manner = Manner()
    slipping: Slipping = Slipping()
    level: Level | None = None
    """They are secure with the numbers of the levels below it. With None, with every number."""
    guess: float = 0.8
    """How often a task is guessed when it has a number that they are not secure with."""

    def move(self, game: str, view: View, random: Random) -> Move:
        """A legal move for the seat that `view` asks to act."""
        right = choose(game, self.skill, view, random)
        if view.feedback and not view.feedback.final and random.random() >= self.slip:
            # Shown why the first try was wrong, a child mostly gets the second right.
            return right
        board = view.board
        if isinstance(board, AloneBoard) and board.question:
            return self.answer(board.question, random)
        if isinstance(right, Sort):
            held = board.hand if isinstance(board, CentoBoard) else ()
            loose = board.loose if held else right.cards
            return self._sort(SortAnswer(held, loose, right.cards), random)
        if isinstance(right, Claim):
            low, high = in_order((board.drawn.card, board.played))
            return self._claim(ClaimAnswer(board.hand, low, high, right.cards), random)
        if isinstance(right, Say):
            played = board.played
            return self._say(SayAnswer(board.total, played.card, played.value, right.total), random)
        if isinstance(right, Nearest):
            return self._nearest(board.hand, board.drawn.card, right.card, random)
        if isinstance(right, Fit) and view.seat is not None:
            return self._fit(board.rows[view.seat], board.taken, random) or right
        if isinstance(board, HundredBoard) and self.saves_cards:
            return _saving_cards(board, random) or right
        if view.asked == "place" and view.seat is not None:
            return self._place(board, view.seat, random) or right
        return right

    def answer(self, question: Question, random: Random) -> Move:
        """A first try at a question of a check-up or a workout."""
        right = question.right_move()
        match question.answer(right):
            case SortAnswer() as task:
                return self._sort(task, random)
            case ClaimAnswer() as task:
                return self._claim(task, random)
            case SayAnswer() as task:
                return self._say(task, random)
            case NearestAnswer(hand, drawn, card):
                return self._nearest(hand, drawn, card, random)
            case FitAnswer(row, card):
                return self._fit(row, card, random) or right

    def _guesses(self, shown: Iterable[Card | None], random: Random) -> bool:
        return guesses.beyond(self.level, shown) and random.random() < self.guess

    def _follow(self, act: Callable[[Pattern], T | None], random: Random) -> T | None:
        """What the first pattern to take hold makes of the task, if any does."""
        for pattern in random.sample(self.patterns, len(self.patterns)):
            if random.random() < self.habit and (answer := act(pattern)) is not None:
                return answer
        return None

    def _sort(self, task: SortAnswer, random: Random) -> Sort:
        if self._guesses(task.laid, random):
            return Sort(guesses.sort(task.held, task.loose, random))
        cards = self._follow(lambda p: habits.sort(p, self.manner, task, random), random)
        cards = cards or task.laid
        if random.random() < self.slip:
            cards = slips.sort(random.choice(self.slipping.sorts), cards, random)
        return Sort(cards)

    def _claim(self, task: ClaimAnswer, random: Random) -> Claim:
        if self._guesses((*task.hand, task.low, task.high), random):
            return Claim(guesses.claim(task.hand, random))
        cards = self._follow(lambda p: habits.claim(p, self.manner, task, random), random)
        meant = task if cards is None else replace(task, picked=cards)
        if random.random() < self.slip:
            return Claim(slips.claim(random.choice(self.slipping.claims), meant, random))
        return Claim(meant.picked)

    def _say(self, task: SayAnswer, random: Random) -> Say:
        if self._guesses((task.before, task.said), random):
            return Say(guesses.total(task.said, random))
        total = self._follow(lambda p: habits.total(p, self.manner, task), random)
        meant = task.said if total is None else total
        if random.random() < self.slip:
            return Say(slips.total(random.choice(self.slipping.totals), meant, random))
        return Say(meant)

    def _place(self, board: SwitchBoard, seat: int, random: Random) -> Place | None:
        row, card = board.rows[seat], board.taken
        assert row
        assert card is not None
        if self._guesses((*row, card), random):
            return Place(random.choice(guesses.free_places(row)))
        if random.random() < self.slip:
            return Place(slips.place(row, card, random))
        position = self._follow(lambda p: habits.place(p, self.manner, row, card, random), random)
        return None if position is None else Place(position)

    def _nearest(self, hand: tuple[Card, ...], drawn: Card, right: Card, random: Random) -> Nearest:
        if self._guesses((*hand, drawn), random):
            return Nearest(random.choice(hand))
        card = self._follow(lambda p: habits.nearest(p, self.manner, hand, drawn, random), random)
        meant = right if card is None else card
        if random.random() < self.slip:
            return Nearest(slips.nearest(hand, drawn, meant, random))
        return Nearest(meant)

    def _fit(self, row: Row, card: Card, random: Random) -> Fit | None:
        if self._guesses((*row, card), random):
            return Fit(random.choice([None, *guesses.free_places(row)]))
        if random.random() < self.slip:
            return Fit(slips.fit(row, card, random))
        return self._follow(lambda p: habits.fit(p, self.manner, row, card, random), random)


def _saving_cards(board: HundredBoard, random: Random) -> Play | None:
    """A card that adds and stays within the limit, or else any that is safe."""
    value = random.randint(0, LIMIT)
    effects = {card: board.effects[card] for card in board.hand}
    safe = [card for card in effects if effects[card].unclamped(board.total, value) <= LIMIT]
    plain = [card for card in safe if effects[card].kind in ("add", "double")]
    if not safe:
        return None
    card = random.choice(plain or safe)
    return Play(card, value if effects[card].kind == "pick" else None)
