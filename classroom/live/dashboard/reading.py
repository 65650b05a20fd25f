"""What a board reads from the database: at first, and after any change that is not a move."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from django.utils import timezone, translation
from msgspec import Struct

from classroom.i18n.spelling import alphabetical
from classroom.live.joining.admission import rivalries
from classroom.live.lesson.groups import groups_of
from classroom.live.lesson.presence import SILENT
from classroom.live.models import Attempt, Game, Move, RangeChoice, Session
from classroom.live.models.sessions import GUEST_EMBLEM, player_name
from classroom.live.play import sql
from classroom.live.play.finding_rows import Row
from classroom.live.play.finding_sql import findings_of_games
from classroom.live.play.game_format import check_format
from classroom.live.play.tables import LiveTable


class PlayerRow(Struct, frozen=True):
    """A `Player`, as a value."""

    name: str
    emblem: str
    children: frozenset[int]
    connected: bool
    student_id: int | None
    """Of a child alone who is on this class's list, and so has a page for its teachers."""
    pk: int
    pair_id: int | None
    paired: bool
    left_out: bool
    unsure: bool
    played_on: str
    continued_as_id: int | None
    tablet: str
    table_id: int | None
    next_table_id: int | None
    stand_in: bool
    wants_teacher: bool
    removed: bool
    pair_name: str = ""
    """For a half that the board shows in its pair's place."""

    @property
    def seat_holder_id(self) -> int:
        return self.pair_id if self.pair_id and self.pair_name else self.pk


class Person(NamedTuple):
    name: str
    emblem: str
    pk: int


class Rival(NamedTuple):
    asked: Person
    """With the id of the request."""
    holder_id: int


class Shown(NamedTuple):
    """The mistake or range that the teacher has put on the wall."""

    finding: Attempt | RangeChoice
    seat: int


class GameStage(NamedTuple):
    number: int
    current: bool


class Room(NamedTuple):
    """All of a session but its games."""

    session: Session
    players: list[PlayerRow]
    table_numbers: dict[int, int | None]
    games: dict[int, GameStage]
    rivals: list[Rival]
    register: list[Person]
    """The class, while the lobby shows who is missing."""
    shown: Shown | None
    next_lesson_id: int | None
    group_names: Mapping[int, str] = {}
    """By table."""


class GameReading(NamedTuple):
    table: LiveTable
    current: bool
    moves: int
    findings: list[Row]


def read_room(session_id: int) -> Room:
    """Raises Session.DoesNotExist, and NewerFormat."""
    # The session comes first, so that a change made meanwhile leaves its number behind.
    session = Session.objects.select_related("school_class").get(pk=session_id)
    games = Game.objects.filter(table__session=session, side=False)
    stages = list(games.values_list("pk", "format", "number", "current"))
    check_format(max((stage[1] for stage in stages), default=0))
    lessons = session.school_class.sessions.filter(kind=Session.Kind.LESSON, ended_at=None)
    with translation.override(session.school_class.language):
        return Room(
            session,
            _players(session),
            dict(session.tables.values_list("pk", "number")),
            {pk: GameStage(number, current) for pk, _format, number, current in stages},
            [
                Rival(Person(asked.name, asked.emblem, asked.pk), holder.pk)
                for asked, holder in rivalries(session, session.players.all())
            ],
            _register(session) if session.stage == Session.Stage.LOBBY else [],
            _shown(session),
            lessons.values_list("pk", flat=True).first() if session.ended else None,
            _group_names(session),
        )


def read_games(room: Room, moves_known: Mapping[int, int]) -> list[GameReading]:
    """These games, with the findings of those that may have more moves than the caller knows of."""
    tables = {table.game_id: table for table in sql.tables_of_games(moves_known)}
    moves = {pk: table.snapshot.moves for pk, table in tables.items()}
    over = {pk for pk in tables if not room.games[pk].current}
    found = defaultdict(list)
    for row in findings_of_games(over | {pk for pk in moves if moves[pk] > moves_known[pk]}):
        found[row.game_id].append(row)
        if row.game_id in over:
            # The snapshot of a game that was stored from a record does not count its moves.
            moves[row.game_id] = max(moves[row.game_id], row.move_number)
    return [GameReading(one, pk not in over, moves[pk], found[pk]) for pk, one in tables.items()]


def _players(session: Session) -> list[PlayerRow]:
    students = ("student", "partner", "student__name", "partner__name", "student__emblem")
    listed_in = None if session.school_class.quick else session.school_class_id
    presence = ("student__school_class", "student__simulation", "online", "heard_at")
    own = PlayerRow.__struct_fields__[5:-1]
    silent_since = timezone.now() - SILENT
    players = []
    for row in session.players.values_list(*students, *presence, *own):
        one, other, name, partner, emblem, class_id, simulation, online, heard_at, *rest = row
        connected = (online and heard_at > silent_since) or (
            simulation is not None and not rest[-1]
        )
        children = frozenset(filter(None, (one, other)))
        listed = one if class_id == listed_in and not other else None
        who = player_name(name, partner), emblem or GUEST_EMBLEM, children
        players.append(PlayerRow(*who, connected, listed, *rest))
    return players


def _group_names(session: Session) -> dict[int, str]:
    names: dict[int | None, str] = dict(enumerate(group.name for group in groups_of(session)))
    tables = session.tables.exclude(group=None).values_list("pk", "group") if names else ()
    return {pk: names.get(group, "") for pk, group in tables}


def _register(session: Session) -> list[Person]:
    students = session.school_class.students.values_list(*Person._fields)
    return sorted(map(Person._make, students), key=lambda one: alphabetical(one.name))


def _shown(session: Session) -> Shown | None:
    finding = session.shown_attempt or session.shown_range
    if finding is None:
        return None
    move = Move.objects.get(game=finding.game_id, number=finding.move_number)
    return Shown(finding, move.data["seat"])
