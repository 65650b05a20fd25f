"""The animal beside a student's name."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

from django.utils.translation import gettext_lazy as _

from classroom.i18n.spelling import bare
from classroom.rosters.models import Student

# Each is one code point from Emoji 12 or before, which iOS 15 and Windows 10 both draw in colour.
# Animals that are mistaken for one of these (wolf, hamster, leopard) are left out, and so are
# those that are insults in English, Korean or Turkish (pig, cow, donkey, bear, monkey, dog).
EMBLEMS = {
    "🦊": _("Fox"),
    "🐼": _("Panda"),
    "🐸": _("Frog"),
    "🦁": _("Lion"),
    "🐙": _("Octopus"),
    "🦉": _("Owl"),
    "🐢": _("Turtle"),
    "🦋": _("Butterfly"),
    "🐧": _("Penguin"),
    "🐰": _("Rabbit"),
    "🐝": _("Bee"),
    "🐬": _("Dolphin"),
    "🦄": _("Unicorn"),
    "🐞": _("Ladybird"),
    "🐨": _("Koala"),
    "🦒": _("Giraffe"),
    "🐘": _("Elephant"),
    "🦀": _("Crab"),
    "🐥": _("Chick"),
    "🦓": _("Zebra"),
    "🦔": _("Hedgehog"),
    "🐠": _("Fish"),
    "🦕": _("Dinosaur"),
    "🦜": _("Parrot"),
    "🐈": _("Cat"),
    "🐴": _("Horse"),
    "🐯": _("Tiger"),
    "🐳": _("Whale"),
    "🦆": _("Duck"),
    "🐊": _("Crocodile"),
    "🦘": _("Kangaroo"),
    "🦚": _("Peacock"),
    "🦌": _("Deer"),
    "🦢": _("Swan"),
    "🦩": _("Flamingo"),
    "🦅": _("Eagle"),
    "🐲": _("Dragon"),
    "🦇": _("Bat"),
    "🐜": _("Ant"),
    "🦙": _("Llama"),
}


def emblem_name(emblem: str) -> str:
    return str(EMBLEMS.get(emblem, ""))


def namesakes_emblems(name: str, classmates: Iterable[Student]) -> set[str]:
    spelt = bare(name)
    return {student.emblem for student in classmates if bare(student.name) == spelt}


def free_emblem(classmates: Iterable[Student], barred: Iterable[str] = ()) -> str:
    """One of the emblems that the class uses least, and none of the barred while others remain."""
    uses = Counter(student.emblem for student in classmates)
    barred = set(barred)
    shuffled = random.sample(list(EMBLEMS), len(EMBLEMS))
    return min(shuffled, key=lambda emblem: (emblem in barred, uses[emblem]))


def emblem_on_arrival(student: Student, classmates: Sequence[Student]) -> str:
    """A moved child's own, unless the new class has one that it uses less."""
    barred = namesakes_emblems(student.name, classmates)
    uses = Counter(other.emblem for other in classmates)
    free = free_emblem(classmates, barred)
    keeps = student.emblem not in barred and uses[student.emblem] <= uses[free]
    return student.emblem if keeps else free
