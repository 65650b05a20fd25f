"""What the load test knows of the school that it has made."""

from msgspec import Struct

CLASS_SIZE = 28
TABLE_SIZE = 4
GAME = "cento"


class PasswordCard(Struct, frozen=True):
    student_id: int
    pictures: list[str]


class Lesson(Struct, frozen=True):
    session_id: int
    teacher_cookie: str
    tables: list[list[str]]
    """The cookie of each tablet."""
    join_path: str
    cards: list[PasswordCard]


def class_sizes(students: int) -> list[int]:
    """Even classes that fill their tables. The first takes any children who are left over."""
    classes = max(1, round(students / CLASS_SIZE))
    tables, left_over = divmod(students, TABLE_SIZE)
    sizes = [(tables + extra) // classes * TABLE_SIZE for extra in range(classes)]
    sizes[0] += left_over
    return sizes
