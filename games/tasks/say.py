"""Saying the total after a card is played."""

from games.errors import gettext_noop
from games.playing_cards import Effect, effect
from games.tasks.base import Column, Skill, Task, Trouble
from games.tasks.slips import Slips

ADD = Skill(
    key="add",
    label=gettext_noop("Add and subtract, not crossing a ten"),
    right="sums_right",
    of="sums",
    weak=gettext_noop("Got %(part)s of %(whole)s totals right that did not cross a ten."),
    for_parents=gettext_noop("Sums like 42 + 5: <b>%(share)s</b> right first time."),
)
CROSS = Skill(
    key="cross",
    label=gettext_noop("Add and subtract, crossing a ten"),
    right="crossings_right",
    of="crossings",
    weak=gettext_noop("Got %(part)s of %(whole)s totals right that crossed a ten."),
    for_parents=gettext_noop("Harder sums like 47 + 6: <b>%(share)s</b> right first time."),
)
WRONG_SUMS = Trouble(
    right="all_sums_right",
    of="all_sums",
    brief=gettext_noop("%(count)s of %(total)s sums wrong"),
    skills=(ADD, CROSS),
)
WRONG_CROSSINGS = Trouble.at(
    CROSS, gettext_noop("%(count)s of %(total)s sums that cross a ten wrong"), unless=WRONG_SUMS
)


class SayAnswer(Task, frozen=True, tag="say"):
    before: int
    card: str
    value: int | None
    """The number picked for a black ace."""
    said: int

    counted = {
        "sums": gettext_noop("Totals not crossing a ten"),
        "sums_right": gettext_noop("Right, not crossing a ten"),
        "crossings": gettext_noop("Totals crossing a ten"),
        "crossings_right": gettext_noop("Right, crossing a ten"),
        "all_sums": None,
        "all_sums_right": None,
    }
    skills = (ADD, CROSS)
    troubles = (WRONG_SUMS, WRONG_CROSSINGS)
    columns = (Column(gettext_noop("Sums right"), "all_sums_right", of="all_sums"),)
    family = "arithmetic"

    @property
    def effect(self) -> Effect:
        return effect(self.card)

    @property
    def below_zero(self) -> bool:
        return self.effect.unclamped(self.before, self.value) < 0

    @property
    def solution(self) -> int:
        return max(0, self.effect.unclamped(self.before, self.value))

    @property
    def right(self) -> bool:
        return self.said == self.solution

    @property
    def is_arithmetic(self) -> bool:
        return self.effect.kind in ("add", "subtract", "double")

    @property
    def crosses_ten(self) -> bool:
        """Whether the ones carry or borrow: 47 + 6, 47 + 3 and 42 - 5 do, 47 + 10 does not."""
        ones = self.before % 10
        match self.effect.kind:
            case "add":
                return ones + self.effect.amount % 10 >= 10
            case "subtract":
                return ones < self.effect.amount % 10
            case "double":
                return ones >= 5
            case _:
                return False

    @property
    def skill(self) -> Skill | None:
        """None for a total that takes no arithmetic, such as 100 after a ten."""
        if not self.is_arithmetic or self.below_zero:
            return None
        return CROSS if self.crosses_ten else ADD

    @property
    def telling(self) -> bool:
        return self.is_arithmetic

    @property
    def question(self) -> str:
        """In symbols: 47 + 6, or the total and the card where that is no arithmetic."""
        amount = self.effect.amount
        steps = {"add": f"+ {amount}", "subtract": f"− {amount}", "double": "× 2"}
        return f"{self.before} {steps.get(self.effect.kind, f'· {self.card}')}"

    def counts(self) -> dict[str, int]:
        skill, right = self.skill, self.right
        if skill is None:
            return {}
        return {skill.of: 1, skill.right: right, "all_sums": 1, "all_sums_right": right}

    def cells(self) -> tuple[str, int, int]:
        return self.question, self.said, self.solution

    def slips(self) -> Slips | None:
        if self.skill is None:
            return None
        miss = abs(self.said - self.solution)
        by_one, by_two, by_ten = ((miss == size) / 2 for size in (1, 2, 10))
        close = (0 < miss <= 10) / 20
        digit = (miss > 0 and (miss % 10 == 0 or self.said // 10 == self.solution // 10)) / 18
        return Slips.blend(
            mixed=0.25 * by_one + 0.15 * by_two + 0.15 * by_ten + 0.3 * close + 0.15 * digit,
            lookalike=0.8 * by_one + 0.2 * by_two,
            other_lookalike=0.8 * by_ten + 0.2 * by_one,
            wild=1 / 100,
        )
