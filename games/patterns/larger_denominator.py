"""Taking the fraction with the larger denominator for the larger: 1/3 before 1/8."""

from games.courses import COMPARING, SHORT_SORTS, Course, Material, climbing, pairs
from games.courses.pools import few_and_many, same_numerator
from games.errors import gettext_noop
from games.patterns.base import Advice, Thinking, new_hands
from games.patterns.kinds import Kind
from games.patterns.misreading import by_denominator
from games.tasks.nearest import NEAREST

ADVICE = Advice(
    title=gettext_noop("Taking a larger denominator for a larger fraction"),
    may_be=gettext_noop(
        "%(name)s may be taking the fraction with the larger denominator for the larger one."
    ),
    question=gettext_noop(
        "Write 1/3 and 1/8. Ask: “Which is larger, and how do you know?” Listen for “8 is more "
        "than 3”."
    ),
    activity=gettext_noop(
        "Fold three paper strips of the same length into 2, 4 and 8 equal parts. Shade one part "
        "of each, and put 1/2, 1/4 and 1/8 in order: the more parts, the smaller each one. Then "
        "use the strips to compare 3/4 with 3/8, and 1/2 with 7/8, where the number of shaded "
        "parts matters too."
    ),
    for_parents=gettext_noop(
        "%(name)s may be thinking that a bigger bottom number makes a bigger fraction, so that "
        "1/8 seems bigger than 1/3."
    ),
    at_home=gettext_noop(
        "Take two slices of bread of the same size. Cut one into 3 equal pieces and the other "
        "into 8. Ask which piece is bigger, 1/3 or 1/8, and why sharing among more people gives "
        "each one less."
    ),
)


WORKOUT = Course(
    title=gettext_noop("More parts, smaller parts"),
    tip=gettext_noop("The more parts a whole is cut into, the smaller each part is."),
    sample=("1/8", "1/3"),
    materials={
        "fractions": Material(
            pairs(("1/3", "1/8"), ("1/6", "1/2")),
            practice=climbing(COMPARING, same_numerator),
            contrast=climbing(SHORT_SORTS, few_and_many),
        )
    },
)
THINKING = Thinking(
    advice=ADVICE,
    workout=WORKOUT,
    predicts=by_denominator(1).predicts,
    practice=new_hands("fractions", hand_size=5),
    kinds=(Kind.FRACTIONS, Kind.MIXED),
    decks=("fractions",),
    also_harms=(NEAREST,),
)
