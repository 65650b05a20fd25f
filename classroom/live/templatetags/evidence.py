"""Drawing a child's answers and ranges, for every teacher's page that shows them."""

from functools import cache
from typing import Any, NamedTuple, Protocol

from django.template import Library
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from classroom.live.play.narration import card_face
from games.tasks import Answer, ClaimAnswer, PlaceAnswer, SayAnswer, SortAnswer, task_name

register = Library()
register.filter(card_face)

LINE_START, LINE_LENGTH = 22, 297


class Card(NamedTuple):
    face: int | None
    mark: str = ""


class Range(Protocol):
    @property
    def drawn(self) -> int: ...
    @property
    def played(self) -> int: ...
    @property
    def closest(self) -> int: ...


@register.simple_tag
def answer_picture(answer: Answer, whole_hand: bool = True, revealed: bool = True) -> str:
    """The cards as the child laid them, beside the right answer.

    Until it is `revealed`, the wall's styles hide the answer, and the question must not tell it.
    """
    template = task_name(answer)
    match answer:
        case SortAnswer():
            context = _sort(answer if whole_hand else _first_drop(answer))
        case ClaimAnswer() if answer.culprits and not whole_hand:
            template, context = "claim_card", {"card": answer.culprits[0], "revealed": revealed}
        case ClaimAnswer():
            context = _claim(answer, whole_hand)
        case PlaceAnswer():
            context = _place(answer)
        case SayAnswer():
            context = {"question": _sum(answer, revealed)}
    return render_to_string(f"evidence/{template}.html", {"answer": answer, **context})


@register.inclusion_tag("evidence/range.html")
def range_line(choice: Range) -> dict[str, Any]:
    """The range on a 1 to 100 number line, over the narrowest that the hand allowed."""
    hand_size = getattr(choice, "hand_size", None) or len(getattr(choice, "hand", ()))
    return {
        "choice": choice,
        "chosen": sorted((choice.drawn, choice.played)),
        "best": sorted((choice.drawn, choice.closest)),
        "only_card": hand_size == 1,
        "axis": _axis(),
    }


@cache
def _axis() -> str:
    return render_to_string("evidence/axis.html", {"ticks": [1, *range(10, 101, 10)]})


@register.filter
def on_line(number: int) -> int:
    return LINE_START + round((number - 1) * LINE_LENGTH / 99)


def _first_drop(answer: SortAnswer) -> SortAnswer:
    return SortAnswer((), answer.culprits, answer.culprits)


def _sort(answer: SortAnswer) -> dict[str, Any]:
    dropped = {card for pair in answer.drops for card in pair}
    return {
        "laid": [Card(card, "wrong" if card in dropped else "") for card in answer.laid],
        "solution": [Card(card) for card in answer.solution],
        "pairs": answer.drops,
    }


def _claim(answer: ClaimAnswer, whole_hand: bool) -> dict[str, Any]:
    hand = answer.hand if whole_hand else ()
    return {
        "hand": [Card(card, "idle") for card in hand] if len(hand) > len(answer.picked) else [],
        "laid": [
            Card(card, "right" if card in answer.found else "wrong")
            for card in sorted(answer.picked)
        ],
        "solution": [
            Card(card, "missed" if card in answer.missed else "") for card in answer.solution
        ],
    }


def _place(answer: PlaceAnswer) -> dict[str, Any]:
    def row(positions: tuple[int, ...], mark: str) -> list[Card]:
        return [
            Card(answer.card, mark) if position in positions else Card(card)
            for position, card in enumerate(answer.row)
        ]

    return {
        "laid": row((answer.position,), "right" if answer.right else "wrong"),
        "solution": row(answer.solution, "right") if answer.solution else [],
    }


def _sum(answer: SayAnswer, revealed: bool) -> str:
    before, effect = answer.before, answer.effect
    match effect.kind:
        case "add":
            return f"{before} + {effect.amount}"
        case "subtract":
            return f"{before} − {effect.amount}"
        case "double":
            return _("Double %(total)s") % {"total": before}
        case _ if not revealed:
            return _("%(total)s becomes %(new)s") % {"total": before, "new": "?"}
        case "set" | "pick":
            return _("%(total)s becomes %(new)s") % {"total": before, "new": answer.solution}
        case _:
            return _("%(total)s stays the same") % {"total": before}
