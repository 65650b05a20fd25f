"""Six weeks of lessons and some practice, played through the real rules and stored."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta
from math import ceil
from random import Random
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext

from classroom.learning.selection import Selection
from classroom.live.archive import save_record
from classroom.live.homework.setting import set_homework
from classroom.live.lesson.groups import Group
from classroom.live.lesson.sessions import right_answers
from classroom.live.models import Homework, Player, Session
from classroom.reports.children import children
from classroom.reports.demo.cast import TAUGHT_IN, WEEKS, Role
from classroom.reports.demo.classes import DemoClass, Lesson
from classroom.reports.next_lesson import NextLesson
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.students import add_students
from games.alone import Checkup
from games.records import Record
from games.setups import Setup
from games.simulated import play_game
from games.tasks import TASKS

TABLE_SIZE = 4
LESSON = timedelta(minutes=30)
WORKOUT = timedelta(minutes=5)
FRIDAY_AFTERNOON = timedelta(days=4, hours=3)
"""From Monday's lesson."""
ABSENT = 0.04
DOES_HOMEWORK = 0.7
GAMES_A_LESSON = {"cento": 2, "between": 1, "switch": 2, "hundred": 1}


def make_class(demo: DemoClass) -> SchoolClass:
    school_class = SchoolClass.objects.create(name=gettext(demo.name), simulated=True)
    roles = add_cast(school_class, demo.cast)
    today = timezone.localdate()
    first_monday = today - timedelta(weeks=WEEKS, days=today.weekday())
    morning = datetime.combine(first_monday, time(10), timezone.get_current_timezone())
    random = Random(0)
    for week in range(WEEKS):
        days, monday = Week(school_class, roles, week, random), morning + timedelta(weeks=week)
        if demo.checks_up and week == TAUGHT_IN:
            days.suggested_lesson(monday - timedelta(hours=1))
        days.play(demo, monday)
        if demo.checks_up and week == TAUGHT_IN - 1:
            days.check_up(monday + FRIDAY_AFTERNOON)
    if demo.checks_up:
        days.homework(monday + FRIDAY_AFTERNOON)
    return school_class


def add_cast(school_class: SchoolClass, cast: Sequence[Role]) -> dict[Student, Role]:
    students = add_students(school_class, [role.name for role in cast])
    roles = dict(zip(students, cast, strict=True))
    for student, role in roles.items():
        student.simulation = msgspec.to_builtins(role.child(WEEKS - 1))
    Student.objects.bulk_update(students, ["simulation"])
    return roles


class Week:
    def __init__(
        self, school_class: SchoolClass, roles: Mapping[Student, Role], week: int, random: Random
    ) -> None:
        self._class, self._roles, self._week, self._random = school_class, roles, week, random

    def play(self, demo: DemoClass, monday: datetime) -> None:
        students = list(self._roles)
        for day, lesson in enumerate(demo.timetable[self._week]):
            present = [student for student in students if self._random.random() >= ABSENT]
            self.session(Session.Kind.LESSON, lesson, present, monday + timedelta(days=2 * day))
        keen = self._random.sample(students, TABLE_SIZE)
        self.session(Session.Kind.PRACTICE, demo.favourite, keen, monday + timedelta(days=3))

    def session(self, kind: str, lesson: Lesson, students: Sequence[Student], at: datetime) -> None:
        session = self._open(kind, lesson.setup(TABLE_SIZE), at, preset=lesson.preset)
        for seated in self._tables(self._join(session, students)):
            self._play(seated, lesson.setup(len(seated)), at, GAMES_A_LESSON[lesson.game])

    def check_up(self, at: datetime) -> None:
        setup = Setup(Checkup.key)
        for player in self._join(self._open(Session.Kind.LESSON, setup, at), list(self._roles)):
            self._play([player], setup, at)

    def suggested_lesson(self, at: datetime) -> None:
        """The one that the class report offers now."""
        students = list(self._roles)
        plan = NextLesson(self._class, children(students, Selection())).plan
        groups = msgspec.to_builtins(plan.groups)
        session = self._open(Session.Kind.LESSON, plan.setup, at, preset=plan.preset, groups=groups)
        grouped = {pk for group in plan.groups for pk in group.students}
        others = Group(tuple(one.pk for one in students if one.pk not in grouped), plan.setup)
        for group in (*plan.groups, others):
            players = self._join(session, [one for one in students if one.pk in group.students])
            for player in players if group.workout else ():
                self._play([player], group.workout or group.setup, at)
            for seated in self._tables(players, most=TABLE_SIZE):
                self._play(seated, group.setup, at + WORKOUT, GAMES_A_LESSON[group.setup.game])

    def homework(self, at: datetime) -> None:
        """Each child's own workout, which most of them do the next day."""
        set_homework(self._class, list(self._roles), None, on_paper=False)
        set_for = Homework.objects.filter(student__in=self._roles)
        set_for.update(set_at=at)
        for homework in set_for.select_related("student").order_by("pk"):
            if self._random.random() < DOES_HOMEWORK:
                evening = at + timedelta(days=1, hours=4)
                session = self._open(Session.Kind.PRACTICE, homework.setup, evening)
                self._play(self._join(session, [homework.student]), homework.setup, evening)

    def _open(self, kind: str, setup: Setup, at: datetime, **fields: Any) -> Session:
        latest = self._class.sessions.filter(kind=Session.Kind.LESSON).first()
        return Session.objects.create(
            school_class=self._class,
            kind=kind,
            stage=Session.Stage.ENDED,
            opened_at=at,
            ended_at=at + LESSON,
            setup_data=msgspec.to_builtins(setup),
            right_before=right_answers(latest) if latest and kind == latest.kind else 0,
            **fields,
        )

    def _join(self, session: Session, students: Sequence[Student]) -> list[Player]:
        return Player.objects.bulk_create(Player(session=session, student=it) for it in students)

    def _tables(self, players: Sequence[Player], most: int = 0) -> list[list[Player]]:
        shuffled = self._random.sample(players, len(players))
        tables = ceil(len(players) / most) if most else len(players) // TABLE_SIZE
        return [shuffled[number::tables] for number in range(tables)]

    def _play(self, players: Sequence[Player], setup: Setup, at: datetime, games: int = 1) -> None:
        """At a table of their own, which bots fill up."""
        session = players[0].session
        numbered = session.tables.exclude(number=None).count()
        table = session.tables.create(number=None if setup.rules.alone else numbered + 1)
        table.players.set(players)
        bots = [None] * (setup.rules.players[0] - len(players))
        roles = [self._roles[player.student] for player in players if player.student]
        roles += [Role(f"Bot {number}", slips=(0, 0), hints=0) for number in range(len(bots))]
        for deal in range(games):
            record = play_game(setup, {it.name: it.child(self._week) for it in roles}, self._random)
            record = record if setup.rules.alone else self._with_hints(record, roles)
            moves = [
                {**move, "by": "bot"} if move["seat"] >= len(players) else move
                for move in record.moves
            ]
            record = msgspec.structs.replace(record, moves=moves)
            save_record(table, [*players, *bots], record, at + deal * LESSON / 2, setup)

    def _with_hints(self, record: Record, roles: Sequence[Role]) -> Record:
        moves = [
            {**move, "hinted": True}
            if move["move"] in TASKS and self._random.random() < roles[move["seat"]].hints
            else move
            for move in record.moves
        ]
        return msgspec.structs.replace(record, moves=moves)
