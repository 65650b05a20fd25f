from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "classroom.live"

    def ready(self) -> None:
        from classroom.live import receivers  # noqa: F401
