"""A child's socket."""

import asyncio
import logging
import time

import msgspec
from django.conf import settings
from django.db import Error
from django.utils import translation
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from classroom.hosting.threads import children_are_queueing
from classroom.i18n.refusals import translated
from classroom.live.joining.tablets import from_cookies
from classroom.live.lesson import presence
from classroom.live.lesson.side_level import level_for
from classroom.live.play import moves, side_games
from classroom.live.play.sql import live_session
from classroom.live.play.tables import LiveTable
from classroom.live.sockets import messages
from classroom.live.sockets.base import SessionSocket
from classroom.live.sockets.database import beside_moves, in_database
from classroom.live.sockets.hub import hub
from classroom.live.sockets.pulse import pulse
from classroom.live.sockets.screens import Gone, Screen, at_side
from games.errors import Illegal, Malformed, Refusal

logger = logging.getLogger(__name__)

FRAMES_A_SECOND = 20
BURST = 200
GIVE_WAY_SECONDS = 1
TOO_FAST = gettext_noop("Too many messages. Slow down a little.")


class Busy(Refusal):
    pass


CAUSES: dict[type[Refusal], messages.Cause] = {
    Malformed: "malformed",
    Illegal: "illegal",
    moves.Stale: "stale",
    moves.Paused: "paused",
    Busy: "busy",
}


class ChildConsumer(SessionSocket):
    tablet = ""
    language = settings.LANGUAGE_CODE
    table_id: int | None = None
    number = 0
    """Of the latest view, sent or not."""
    heard_at = 0.0
    _allowance: float = BURST
    _owed_view = True
    _opening_side = False
    _sent: Screen | Gone = Gone(0)

    async def admit(self) -> None:
        self.tablet = from_cookies(self.scope["cookies"])
        self.heard_at = time.monotonic()
        try:
            self.language = await in_database(self._arrive)
        except Error as error:
            logger.warning("A socket was refused: the database gave %s.", type(error).__name__)
            await self.close()
            return
        await self.accept()
        self.admitted = True
        hub.enter(self.session_id).children[self.tablet].add(self)
        pulse.keep_running()
        self._send_fresh_view()

    def _arrive(self) -> str:
        presence.come_online(self.session_id, self.tablet)
        session = live_session(self.session_id)
        return session.language if session else self.language

    def leave(self) -> None:
        children = hub.rooms[self.session_id].children
        children[self.tablet].discard(self)
        # After a reload the new socket can be here before the old one has closed.
        if not children[self.tablet]:
            del children[self.tablet]
            hub.tidy(self.session_id)
            hub.spawn(self._go_offline())

    async def _go_offline(self) -> None:
        try:
            await in_database(presence.go_offline, self.session_id, self.tablet)
        except Error:
            logger.warning("A tablet's leaving was not saved; its silence will show it.")

    async def show(self, screen: Screen | Gone) -> None:
        if screen.number < self.number or (screen.number == self.number and not self._owed_view):
            return
        self.number = screen.number
        # Each child who joins changes the session, but not the others' waiting screens.
        may_skip = screen.screen == "lobby" and not self._owed_view
        if may_skip and replace(self._sent, number=screen.number) == screen:
            return
        self._sent, self._owed_view = screen, False
        self.table_id = (
            screen.table.table_id if isinstance(screen, Screen) and screen.table else None
        )
        if isinstance(screen, Screen):
            self.language = screen.support.language
        await self._send(screen)
        if isinstance(screen, Gone):
            await self.close()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        too_fast, task = not self._within_rate(), None
        try:
            message = messages.read_message(text_data)
            task = getattr(message, "task", None)
            if too_fast:
                raise Busy(TOO_FAST)
            await self._act(message)
        except Refusal as refusal:
            await self._refuse(Busy(TOO_FAST) if too_fast else refusal, task)
            if not too_fast:
                self._send_fresh_view()
        except Error as error:
            logger.warning("A message was not saved: the database gave %s.", type(error).__name__)
            await self._refuse(Busy(gettext_noop("That was not saved. Trying again…")), task)

    async def _act(self, message: messages.Incoming) -> None:
        match message:
            case messages.MakeMove(task, move):
                recent = hub.rooms[self.session_id].recent
                table = await in_database(moves.make_move, self.tablet, task, move, recent)
                await self._show_table(table)
            case messages.Hint(task):
                await self._show_table(await in_database(moves.give_hint, self.tablet, task))
            case messages.Again(game):
                table = await in_database(moves.ask_to_play_again, self.tablet, game)
                await self._show_table(table)
            case messages.Help(on):
                await in_database(presence.raise_hand, self.session_id, self.tablet, on)
            case messages.Back():
                await in_database(presence.take_seat_back, self.session_id, self.tablet)
            case messages.Side() if not self._opening_side:
                self._opening_side = True
                # A deal can take a while, and the child's real moves must not queue behind it.
                hub.spawn(self._open_side())
            case messages.Ping(number):
                await self._send(messages.Pong(self._sent.number))
                if self._owed_view or number != self._sent.number:
                    self._send_fresh_view()

    async def _show_table(self, table: LiveTable) -> None:
        await (self._send(at_side(table)) if table.side else hub.show_table(table))

    async def _open_side(self) -> None:
        whose = self.session_id, self.tablet
        try:
            while children_are_queueing():
                await asyncio.sleep(GIVE_WAY_SECONDS)
            try:
                table = await in_database(side_games.open_for, *whose)
            except side_games.NotDealt:
                level = await beside_moves(level_for, *whose)
                table = await in_database(side_games.open_for, *whose, level)
            await self._send(at_side(table))
        except Error as error:
            logger.warning("No side game was dealt: the database gave %s.", type(error).__name__)
        finally:
            self._opening_side = False

    def _within_rate(self) -> bool:
        now = time.monotonic()
        self._allowance = min(BURST, self._allowance + (now - self.heard_at) * FRAMES_A_SECOND)
        self.heard_at = now
        if self._allowance < 1:
            return False
        self._allowance -= 1
        return True

    def _send_fresh_view(self) -> None:
        self._owed_view = True
        hub.refresh(self.session_id, [self.tablet])

    async def _refuse(self, refusal: Refusal, task: str | None) -> None:
        with translation.override(self.language):
            reason = translated(refusal)
        await self._send(messages.Refused(CAUSES[type(refusal)], reason, task))

    async def _send(self, message: msgspec.Struct) -> None:
        await self.send(text_data=msgspec.json.encode(message).decode())
