import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")
site = get_asgi_application()

# The sockets import models, so they can only be loaded once Django is set up.
from classroom.live.sockets.routing import router  # noqa: E402

application = ProtocolTypeRouter({"http": site, "websocket": router})
