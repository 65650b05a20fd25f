"""Taking the fraction with the smaller denominator for the larger: 7/8 before 1/3."""

from games.courses import COMPARING, SHORT_SORTS, Course, Material, climbing, pairs
from games.courses.pools import either_side_of_a_half, same_numerator
from games.errors import gettext_noop
from games.patterns.base import Advice, Thinking, new_hands
from games.patterns.kinds import Kind
from games.patterns.misreading import by_denominator
from games.tasks.nearest import NEAREST

ADVICE = Advice(
    title=gettext_noop("Taking a smaller denominator for a larger fraction"),
    may_be=gettext_noop(
        "%(name)s may be taking the fraction with the smaller denominator for the larger one, "
        "whatever the numerators."
    ),
    question=gettext_noop(
        "Write 7/8 and 1/3. Ask: “Which is larger, and how do you know?” Listen for “thirds are "
        "bigger than eighths”, with no thought of how many there are."
    ),
    activity=gettext_noop(
        "Draw two bars of the same length, one in thirds and one in eighths. Shade 1/3 and 1/8 "
        "and compare them. Go on shading eighths up to 7/8, asking each time which bar has more "
        "shaded. Then compare 1/4 with 5/6, and 2/3 with 3/10, asking first: “More or less than a "
        "half?”"
    ),
    for_parents=gettext_noop(
        "%(name)s may be looking only at the size of a fraction's pieces and not at how many "
        "there are, so that 1/3 seems bigger than 7/8."
    ),
    at_home=gettext_noop(
        "Take two slices of bread of the same size. Cut one into 3 equal pieces and the other "
        "into 8. Put 1 big piece on one plate and 7 small ones on another. Ask which plate has "
        "more bread: 1/3 or 7/8 of a slice?"
    ),
)


WORKOUT = Course(
    title=gettext_noop("How many parts?"),
    tip=gettext_noop("Look at the top number too. Is the fraction more or less than a half?"),
    sample=("1/3", "7/8"),
    materials={
        "fractions": Material(
            pairs(("7/8", "1/3"), ("1/4", "5/6")),
            practice=climbing(COMPARING, either_side_of_a_half),
            contrast=climbing(SHORT_SORTS, same_numerator),
        )
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    predicts=by_denominator(-1).predicts,
    practice=new_hands("fractions", hand_size=5),
    kinds=(Kind.FRACTIONS, Kind.MIXED),
    decks=("fractions",),
    also_harms=(NEAREST,),
)
