"""A child's homework on paper."""

from random import Random
from typing import NamedTuple

from classroom.live.models import Homework
from games.courses import Course
from games.learner.workouts import course_of, sheet_questions
from games.questions import Question
from games.tasks import Answer


class Sheet(NamedTuple):
    homework: Homework
    course: Course
    example: Answer
    answers: list[Answer]
    """Each question, rightly answered. Only the example and the key show that part."""

    @property
    def language(self) -> str:
        student = self.homework.student
        return student.language or student.school_class.language


def sheet_for(homework: Homework) -> Sheet:
    """The same each time it is printed, so that a lost sheet or key can be made again."""
    random = Random(f"{homework.student_id} {homework.set_at.timestamp():.0f}")
    example, questions = sheet_questions(homework.aim, homework.deck, random)
    answers = [_answered(question) for question in questions]
    return Sheet(homework, course_of(homework.aim), _answered(example), answers)


def _answered(question: Question) -> Answer:
    return question.answer(question.right_move())
