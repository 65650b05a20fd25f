from typing import Any

from channels.auth import AuthMiddlewareStack
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from classroom.live.sockets.child import ChildConsumer
from classroom.live.sockets.teacher import TeacherConsumer


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


_apps: dict[str, Any] = {
    "child": CookieMiddleware(ChildConsumer.as_asgi()),
    "teacher": AuthMiddlewareStack(TeacherConsumer.as_asgi()),
    "none": NoSuchSocket.as_asgi(),
}
_routes: list[Any] = [
    path("ws/play/<id:session_id>/", _apps["child"]),
    path("ws/sessions/<id:session_id>/", _apps["teacher"]),
    re_path("", _apps["none"]),
]
router = URLRouter(_routes)
