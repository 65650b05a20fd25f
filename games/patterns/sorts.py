"""Kept for programs written against 0.1.0."""

from games.patterns.comparing import ALSO_SLIPS, FEWEST_FOR_NEAR_MISS, FITTING_PULL  # noqa: F401
from games.patterns.evidence import explain as explain_sort  # noqa: F401
