"""What to tell a teacher and a parent about each pattern, and a game that practises it."""

from msgspec import Struct

from games.errors import gettext_noop
from games.options import HIGHEST_CARD, Options
from games.patterns.pattern import Pattern
from games.registry import GAMES
from games.setups import Setup

TURNS_A_TABLE = 40
"""One Hundred is dealt again until a table has had about this many turns."""


class Advice(Struct, frozen=True, kw_only=True):
    """Untranslated texts. `may_be` and `for_parents` take the child's name as `%(name)s`."""

    title: str
    may_be: str
    question: str
    activity: str
    for_parents: str
    at_home: str


ADVICE = {
    Pattern.ONES_FIRST: Advice(
        title=gettext_noop("Comparing the ones digits first"),
        may_be=gettext_noop(
            "%(name)s may be comparing the ones digits first, or reading the digits backwards."
        ),
        question=gettext_noop(
            "Write 71 and 28. Ask: “Read these to me. Which is larger, and how do you know?” "
            "Listen for “8 is more than 1”, or for 71 read as seventeen."
        ),
        activity=gettext_noop(
            "Build 28 and 71 with tens and ones blocks. Count the tens of each and say which is "
            "larger. Do the same with 19 and 52, and with 36 and 63. Then try three pairs with "
            "no blocks, underlining the tens first."
        ),
        for_parents=gettext_noop(
            "%(name)s may be looking at the last digit to tell which number is bigger, so that "
            "28 seems bigger than 71."
        ),
        at_home=gettext_noop(
            "Make 28 and 71 from pasta or buttons, in piles of ten. Ask which has more piles, and "
            "so which is bigger. Take turns to choose two more numbers."
        ),
    ),
    Pattern.TENS_ONLY: Advice(
        title=gettext_noop("Looking only at the tens"),
        may_be=gettext_noop(
            "%(name)s may be ordering by the tens, and guessing when the tens are the same."
        ),
        question=gettext_noop(
            "Write 34, 31 and 38. Ask: “Which comes first, and how do you know?” Then ask: "
            "“Is 41 between 43 and 58?” Listen for whether the ones are mentioned."
        ),
        activity=gettext_noop(
            "Draw a number line from 30 to 40. Take turns to put 34, 31, 38 and 36 on it, saying "
            "“same tens, so look at the ones”. Then order four numbers from the sixties with no "
            "line, and draw one to check."
        ),
        for_parents=gettext_noop(
            "%(name)s may be unsure of the order of numbers that start with the same digit, such "
            "as 34 and 31."
        ),
        at_home=gettext_noop(
            "Name two pages of a book that are close together, such as 34 and 31. Ask which comes "
            "first, then turn the pages together to find out."
        ),
    ),
    Pattern.DESCENDING: Advice(
        title=gettext_noop("Sorting from largest to smallest"),
        may_be=gettext_noop("%(name)s may be sorting from largest to smallest."),
        question=gettext_noop(
            "Hand over cards for 61, 12 and 90. Say: “Put these in order from smallest to "
            "largest. Where does the smallest go?” Watch which end they start from."
        ),
        activity=gettext_noop(
            "Draw steps that rise from left to right. Lay five number cards on them, always "
            "finding the smallest first, and read the row aloud. Do it twice more, the last time "
            "without the steps."
        ),
        for_parents=gettext_noop(
            "%(name)s may be starting with the biggest number when asked to start with the "
            "smallest."
        ),
        at_home=gettext_noop(
            "Write five numbers on scraps of paper. Ask for the smallest and put it on the left, "
            "then the next smallest. Check the row against a ruler or tape measure."
        ),
    ),
    Pattern.ONE_BOUND: Advice(
        title=gettext_noop("Checking only one end of a range"),
        may_be=gettext_noop("%(name)s may be checking only one end of a range."),
        question=gettext_noop(
            "Write 12, 35 and 62. Ask: “Which of these are between 30 and 50, and how do you "
            "know?” Listen for whether both 30 and 50 are mentioned."
        ),
        activity=gettext_noop(
            "Lay two pencils across a number line as fences, at 30 and 50. For each of six "
            "numbers ask “More than 30?” and “Less than 50?”. Only two yeses let it in. Then "
            "the children move the fences and ask each other."
        ),
        for_parents=gettext_noop(
            "When looking for numbers between two others, such as 30 and 50, %(name)s may be "
            "checking only one of the two."
        ),
        at_home=gettext_noop(
            "Put two clothes pegs on a tape measure, at 30 and 50. Call out numbers and ask "
            "whether each is between the pegs. Find it on the tape to check."
        ),
    ),
    Pattern.NO_CARRY: Advice(
        title=gettext_noop("Dropping the carried ten"),
        may_be=gettext_noop("%(name)s may be dropping the carried ten when a sum crosses a ten."),
        question=gettext_noop(
            "Ask: “What is 47 + 6? Tell me how you did it.” If the answer is 43, ask: “Should it "
            "be more or less than 47?”"
        ),
        activity=gettext_noop(
            "Build 47 with tens and ones blocks, and add 6 ones. Swap ten ones for a tens block "
            "and read the answer. Do the same with 38 + 5 and 26 + 7, asking first: “Will we "
            "make a new ten?”"
        ),
        for_parents=gettext_noop(
            "%(name)s may be losing a ten when adding, so that 47 + 6 comes out as 43 instead "
            "of 53."
        ),
        at_home=gettext_noop(
            "Lay out 27 beans or buttons as two piles of ten and 7 loose ones. Add 6 more, make "
            "a new pile of ten, and count them all. Try again with other numbers."
        ),
    ),
    Pattern.OFF_BY_ONE: Advice(
        title=gettext_noop("Counting the starting number"),
        may_be=gettext_noop(
            "%(name)s may be counting the starting number when counting on or back."
        ),
        question=gettext_noop(
            "Ask: “What is 42 + 3? Count out loud for me.” Listen for whether the count starts "
            "at 42 or at 43."
        ),
        activity=gettext_noop(
            "Put a counter on 42 on a number line. Move it 3 jumps, counting only when it lands. "
            "Take turns to roll a dice and jump on or back, saying where the first jump will "
            "land before moving."
        ),
        for_parents=gettext_noop(
            "When counting on, %(name)s may be counting the starting number too, so that 42 + 3 "
            "comes out as 44 instead of 45."
        ),
        at_home=gettext_noop(
            "Play a board game with numbered squares, such as snakes and ladders. Count each "
            "jump aloud together, saying “one” only when the counter reaches the next square."
        ),
    ),
}


def practice_setup(pattern: Pattern, players: int) -> Setup:
    """A game in which the pattern comes up often.

    One Hundred needs three players, so a smaller table must be filled with bots: see
    `setup.rules.players`.
    """
    players = max(players, GAMES["cento"].players[0])
    match pattern:
        case Pattern.ONES_FIRST:
            # The whole deck, where the ones and the tens disagree about half of all pairs.
            return Setup("between", Options(hand_size=6, rounds=4))
        case Pattern.TENS_ONLY:
            # A short deck, so that most cards share their ten with another.
            size = 8 if players <= 5 else 6
            highest = min(HIGHEST_CARD, max(40, players * size))
            return Setup("between", Options(hand_size=size, highest=highest, rounds=4))
        case Pattern.DESCENDING:
            # Small hands make short rounds, and each round begins with a new hand to sort.
            return Setup("between", Options(hand_size=4, rounds=6))
        case Pattern.ONE_BOUND:
            # Full hands have cards beyond both ends of most ranges.
            return Setup("between", Options(rounds=3))
        case Pattern.NO_CARRY | Pattern.OFF_BY_ONE:
            options = Options(chips=2, end_at_first_out=True)
            return Setup("hundred", options, min_turns=TURNS_A_TABLE // players)
