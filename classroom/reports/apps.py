from django.apps import AppConfig


class ReportsConfig(AppConfig):
    name = "classroom.reports"

    def ready(self) -> None:
        from classroom.reports import receivers  # noqa: F401
