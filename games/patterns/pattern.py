"""The registry. A pattern is `THINKING` in the module of its name: `ones_first.py`."""

from enum import StrEnum
from functools import cached_property
from importlib import import_module

from games.patterns.base import Thinking

SUMMARY_VERSION = 12
"""Goes up with a change to the patterns or to `summarise`, so stored summaries are made again."""


class Pattern(StrEnum):
    ONES_FIRST = "ones-first"
    TENS_ONLY = "tens-only"
    DESCENDING = "descending"
    ONE_BOUND = "one-bound"
    NO_CARRY = "no-carry"
    OFF_BY_ONE = "off-by-one"
    FIRST_DIGIT = "first-digit"
    IGNORES_SIGN = "ignores-sign"
    LONGER_IS_LARGER = "longer-is-larger"
    SHORTER_IS_LARGER = "shorter-is-larger"
    LARGER_DENOMINATOR = "larger-denominator"
    SMALLER_DENOMINATOR = "smaller-denominator"

    @cached_property
    def thinking(self) -> Thinking:
        thinking: Thinking = import_module(f"games.patterns.{self.name.lower()}").THINKING
        return thinking
