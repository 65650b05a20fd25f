"""Filling the load test's database, and reading it back. `Site` runs this on its own folder."""

import secrets
import sys
from collections import defaultdict

import django
import msgspec
from django.conf import settings
from django.core.management import call_command
from django.db import transaction
from django.test import Client

from classroom.loadtest.ledger import Entry
from classroom.loadtest.school import TABLE_SIZE, Lesson, PasswordCard
from games.moves import read_move, read_mover
from games.presets import preset
from games.registry import ALONE
from games.setups import Setup


def main() -> None:
    django.setup()
    found: list[Lesson] | list[Entry]
    match sys.argv[1:]:
        case [stage, game, *sizes]:
            call_command("migrate", interactive=False, verbosity=0)
            with transaction.atomic():
                found = [_open_lesson(int(size), game, stage) for size in sizes]
        case _:
            found = _childrens_moves()
    sys.stdout.buffer.write(msgspec.json.encode(found))


def cookie_for(username: str) -> str:
    """Sign a teacher in."""
    from classroom.accounts.models import Teacher

    client, name = Client(), settings.SESSION_COOKIE_NAME
    teacher = Teacher.objects.get(username=username)
    client.force_login(teacher, backend="django.contrib.auth.backends.ModelBackend")
    return f"{name}={client.cookies[name].value}"


def _open_lesson(size: int, game: str, stage: str) -> Lesson:
    from classroom.accounts.models import Teacher
    from classroom.live.joining import admission, code_limits, tablets
    from classroom.live.lesson import sessions
    from classroom.rosters.models import SchoolClass
    from classroom.rosters.students import add_students

    teacher = Teacher.objects.create_user(secrets.token_hex(8))
    school_class = SchoolClass.objects.create(name="Load test")
    school_class.teachers.add(teacher)
    students = add_students(school_class, [f"Child {number + 1}" for number in range(size)])
    setup = Setup(game) if game in ALONE else preset(game, "short", TABLE_SIZE)
    session = sessions.open_session(school_class, setup, preset="short", picture_passwords=True)
    cookies, tables = {}, defaultdict(list)
    if stage == "playing":
        for student in students:
            token = secrets.token_urlsafe(24)
            player = admission.join(session, student, tablets.from_cookies({tablets.COOKIE: token}))
            cookies[player.pk] = f"{tablets.COOKIE}={token}"
        sessions.start(session)
        for player_id, table_id in session.players.values_list("pk", "table"):
            tables[table_id].append(cookies[player_id])
    return Lesson(
        session_id=session.pk,
        teacher_cookie=cookie_for(teacher.username),
        tables=list(tables.values()),
        join_path=code_limits.join_path(session),
        cards=[PasswordCard(one.pk, one.picture_password.split()) for one in students],
    )


def _childrens_moves() -> list[Entry]:
    from classroom.live.models import Move, Session

    moves = Move.objects.filter(game__table__session__stage=Session.Stage.PLAYING).order_by()
    return [
        Entry(game_id, mover.seat, read_move(data))
        for game_id, data in moves.values_list("game", "data").iterator()
        if (mover := read_mover(data)).by is None
    ]
