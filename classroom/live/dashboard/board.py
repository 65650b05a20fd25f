"""A session as its teachers see it, kept in memory. A move updates it without the database."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from classroom.i18n.spelling import alphabetical
from classroom.live.dashboard.checkup_work import Answered, CheckupWork
from classroom.live.dashboard.pairs import child_by_child
from classroom.live.dashboard.reading import (
    GameReading,
    GameStage,
    PlayerRow,
    Room,
    read_games,
    read_room,
)
from classroom.live.dashboard.rows import DashboardRow, Work, figures_by_deck, weight
from classroom.live.play.finding_rows import AttemptRow, ComebackRow, RangeRow, Row
from classroom.live.play.tables import LiveTable, Occupant
from games.alone import AloneState, Workout
from games.findings import RangeClosed


class Standing(NamedTuple):
    rank: int | None
    occupant: Occupant
    score: int


class Questions(NamedTuple):
    """How far a check-up or a workout has come."""

    aim: str
    percent: int
    answered: int
    unaided: int
    right: int
    """Of the unaided ones, at the first try."""


class PlayedGame(NamedTuple):
    label: int | None
    key: str
    deck: str
    finished: bool
    stage: GameStage
    moves: int
    standings: list[Standing]
    """Empty while it is being played."""
    table_id: int = 0
    alone: Questions | None = None
    highest: int | None = None


class Board:
    """Whatever order moves and readings arrive in, each move counts once, by its number."""

    room: Room

    def __init__(self) -> None:
        self.games: dict[int, PlayedGame] = {}
        self.tables: dict[int, LiveTable] = {}
        """The games that are on the tables now, by the game's id."""
        self._work: defaultdict[int, dict[str, Work]] = defaultdict(dict)
        """By player, and then by deck. What is played alone goes under the game's key."""
        self.played_by: defaultdict[int, set[int]] = defaultdict(set)
        """For each game, the players who have findings in it."""
        self._checkup_answers: defaultdict[int, list[Answered]] = defaultdict(list)
        """By player."""
        self._checkups: WeakValueDictionary[tuple[int, ...], CheckupWork] = WeakValueDictionary()
        """By their attempts' ids, so that a row made again keeps what has been worked out."""
        self._latest_ranges: dict[int, RangeRow] = {}
        self._rows: list[DashboardRow] = []
        self._played: set[int] = set()
        """The players whose rows have yet to be added up again."""

    @classmethod
    def read(cls, session_id: int) -> "Board":
        board, room = cls(), read_room(session_id)
        board.take_games(read_games(room, board.behind(room)))
        board.take_room(room)
        return board

    def take_move(self, table: LiveTable) -> bool:
        """Returns False if the table has also changed in a way that the board has not read."""
        known = self.games.get(table.game_id)
        if known is None:
            return self._take_deal(table)
        if table.snapshot.moves > known.moves + 1:
            return False
        if table.number > known.stage.number + 1 and not table.found:
            # This may be a hint, which counts a move that was missed but has none of its findings.
            return False
        if table.number > known.stage.number:
            for found in table.found:
                if isinstance(found, RangeClosed):
                    self._close_range(table.game_id, found)
                else:
                    self._add(found, table)
            self._keep(table, known.stage.current, table.snapshot.moves)
        return table.number <= known.stage.number + 1

    def _take_deal(self, table: LiveTable) -> bool:
        last = next((one for one in self.tables.values() if one.id == table.id), None)
        if last is None or not last.finished or table.snapshot.moves:
            return False
        self._keep(last, current=False, moves=last.snapshot.moves)
        self._keep(table, current=True, moves=0)
        return True

    def behind(self, room: Room) -> dict[int, int]:
        """The games that must be read, each with the number of its moves that the board has."""
        return {
            pk: known.moves if known else 0
            for pk, stage in room.games.items()
            if (known := self.games.get(pk)) is None
            or known.stage.number < stage.number
            or known.stage.current != stage.current
        }

    def take_games(self, games: Iterable[GameReading]) -> None:
        for table, current, moves, findings in games:
            known = self.games.get(table.game_id)
            if known and known.stage.number > table.number:
                continue
            for row in findings:
                # A move made since the table was read has stored its findings too.
                if (known.moves if known else 0) < row.move_number <= moves:
                    self._add(row, table)
                elif isinstance(row, RangeRow) and row.pk in self.ranges_of(
                    row.player_id, row.deck
                ):
                    self._put_range(row)
            self._keep(table, current, moves)

    def take_room(self, room: Room) -> None:
        for pk in self.games.keys() - room.games.keys():
            del self.games[pk]
            self.tables.pop(pk, None)
        self.room = room
        self._rows = self._by_name()

    def ranges_of(self, player_id: int, deck: str) -> dict[int, RangeRow]:
        return self._work_of(player_id, deck).ranges

    def _work_of(self, player_id: int, deck: str) -> Work:
        return self._work[player_id].setdefault(deck, Work())

    @property
    def rows(self) -> list[DashboardRow]:
        if self._played:
            self._rows = [
                row
                if self._played.isdisjoint(row.player_ids)
                else self._row(row.player, row.gone, row.player_ids)
                for row in self._rows
            ]
            self._played.clear()
        return [row for row in self._rows if not row.player.removed or row.has_played]

    @property
    def decks(self) -> set[str]:
        """Those on the tables now, and those that anyone has figures for."""
        setups = (table.setup for table in self.tables.values())
        dealt = {setup.deck.key for setup in setups if not setup.rules.alone}
        played = {deck for row in self.rows for deck in row.by_deck}
        return dealt | played or {self.room.session.setup.deck.key}

    @property
    def needing_help(self) -> list[DashboardRow]:
        flagged = [row for row in self.rows if row.reasons or row.player.wants_teacher]
        return sorted(flagged, key=lambda row: (not row.player.wants_teacher, -weight(row.reasons)))

    @property
    def questions(self) -> list[PlayerRow]:
        """One stretch for each tablet and name whose play counts for nobody as yet."""
        unsure = [one for one in self.room.players if one.unsure and not one.left_out]
        return list({(one.played_on, one.children): one for one in unsure}.values())

    @property
    def right_answers(self) -> int:
        """With every deck: it is a reward, and no figure of skill."""
        works = (work for player in self.room.players for work in self._work[player.pk].values())
        return self.room.session.right_before + sum(work.right for work in works)

    def _keep(self, table: LiveTable, current: bool, moves: int) -> None:
        over = table.finished or not current
        self.games[table.game_id] = PlayedGame(
            table.label,
            table.setup.game,
            table.setup.deck.key,
            table.finished,
            GameStage(table.number, current),
            moves,
            _standings(table) if over else [],
            table.id,
            _questions(table),
            table.setup.options.highest,
        )
        if current:
            self.tables[table.game_id] = table
        else:
            self.tables.pop(table.game_id, None)

    def _add(self, row: Row, table: LiveTable) -> None:
        deck = table.setup.deck.key
        work = self._work_of(row.player_id, table.setup.game if table.setup.rules.alone else deck)
        self._played.add(row.player_id)
        self.played_by[row.game_id].add(row.player_id)
        if table.is_checkup and isinstance(row, AttemptRow):
            work.right += row.answer.right
            self._checkup_answers[row.player_id].append(Answered(row, deck))
            return
        work.last_game = max(work.last_game, row.game_id)
        work.highests.add(table.setup.options.highest)
        work.counts += row.counts
        if isinstance(row, RangeRow):
            self._put_range(row)
        elif isinstance(row, ComebackRow):
            work.right += 1
        elif isinstance(row, AttemptRow):
            work.right += row.answer.right
            work.supported += row.supported
            if not row.answer.right:
                work.mistakes.append(row)

    def _put_range(self, row: RangeRow) -> None:
        self.ranges_of(row.player_id, row.deck)[row.pk] = self._latest_ranges[row.game_id] = row
        self._played.add(row.player_id)

    def _close_range(self, game_id: int, closed: RangeClosed) -> None:
        row = self._latest_ranges.get(game_id)
        if row and row.turn == closed.turn and closed.given:
            self._put_range(replace(row, given=closed.given))

    def _by_name(self) -> list[DashboardRow]:
        players = sorted(child_by_child(self.room.players), key=lambda one: (one.removed, -one.pk))
        present = {child for one in players if not one.removed for child in one.children}
        names: dict[object, list[PlayerRow]] = {}
        for one in players:
            names.setdefault((one.children, one.paired) if one.children else one.pk, []).append(one)
        rows = []
        for stretches in names.values():
            player = stretches[0]
            here = not player.paired and (self.room.session.ended or player.children & present)
            counted = [one.pk for one in stretches if not one.unsure]
            rows.append(self._row(player, player.removed and not here, counted))
        return sorted(rows, key=lambda row: (alphabetical(row.player.name), row.player.pk))

    def _row(self, player: PlayerRow, gone: bool, player_ids: list[int]) -> DashboardRow:
        works = (pair for pk in player_ids for pair in self._work[pk].items())
        by_deck = figures_by_deck(works)
        workouts = by_deck.pop(Workout.key, None)
        return DashboardRow(player, gone, player_ids, by_deck, self._checkup(player_ids), workouts)

    def _checkup(self, player_ids: list[int]) -> CheckupWork | None:
        own = (one for pk in player_ids for one in self._checkup_answers.get(pk, ()))
        answered = sorted(own, key=lambda one: one.row.pk)
        ids = tuple(one.row.pk for one in answered)
        return self._checkups.setdefault(ids, CheckupWork(answered)) if ids else None


def _questions(table: LiveTable) -> Questions | None:
    state = table.snapshot.state
    if not isinstance(state, AloneState):
        return None
    unaided = [one.answer.right for one in state.answered if one.unaided]
    percent = round(100 * table.setup.rules.progress(state))
    return Questions(state.options.aim or "", percent, state.turns[0], len(unaided), sum(unaided))


def _standings(table: LiveTable) -> list[Standing]:
    state = table.snapshot.state
    rows = map(Standing, state.ranks, table.occupants, table.setup.rules.scores(state))
    # Whoever is out has either won already or lost already, and those still in come between.
    undecided = len(state.ranks) + 1 if 1 in state.ranks else 0
    return sorted(rows, key=lambda row: row.rank or undecided)
