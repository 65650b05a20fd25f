from django.apps import AppConfig


class RostersConfig(AppConfig):
    name = "classroom.rosters"

    def ready(self) -> None:
        from classroom.rosters import receivers  # noqa: F401
