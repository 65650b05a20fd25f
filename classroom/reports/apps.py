from django.apps import AppConfig


class ReportsConfig(AppConfig):
    name = "classroom.reports"

    def ready(self) -> None:
        from classroom.live.learners import hear_from
        from classroom.reports import needs, receivers  # noqa: F401

        hear_from(needs.needs_of)
