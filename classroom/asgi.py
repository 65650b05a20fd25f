import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application
from django.utils import timezone

from classroom.hosting.pages import PagesAside, Receive, Send

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
site = get_asgi_application()

# The sockets import models, so they can only be loaded once Django is set up.
from classroom.live.lesson.double_presses import ARRIVED  # noqa: E402
from classroom.live.lesson.forgotten_sessions import start_closing  # noqa: E402
from classroom.live.sockets.hub import hub  # noqa: E402
from classroom.live.sockets.pacing import pacing  # noqa: E402
from classroom.live.sockets.routing import router  # noqa: E402

pages = PagesAside(site, hub.crowded, pacing.note_page)


async def http(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await pages({**scope, ARRIVED: timezone.now()}, receive, send)


application = ProtocolTypeRouter({"http": http, "websocket": router})
# Daphne sends no lifespan events, so there is no later moment at which to start this.
start_closing()
