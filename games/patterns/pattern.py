"""The six patterns."""

from enum import StrEnum


class Pattern(StrEnum):
    ONES_FIRST = "ones-first"
    TENS_ONLY = "tens-only"
    DESCENDING = "descending"
    ONE_BOUND = "one-bound"
    NO_CARRY = "no-carry"
    OFF_BY_ONE = "off-by-one"
