import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from classroom.hosting.pages import PagesAside

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
site = get_asgi_application()

# The sockets import models, so they can only be loaded once Django is set up.
from classroom.live.forgotten import start_closing  # noqa: E402
from classroom.live.sockets.hub import hub  # noqa: E402
from classroom.live.sockets.pacing import pacing  # noqa: E402
from classroom.live.sockets.routing import router  # noqa: E402

pages = PagesAside(site, hub.crowded, pacing.note_page)
application = ProtocolTypeRouter({"http": pages, "websocket": router})
# Daphne sends no lifespan events, so there is no later moment at which to start this.
start_closing()
