from django.apps import AppConfig
from django.urls import register_converter

from classroom.live.converters import IdConverter

register_converter(IdConverter, "id")


class LiveConfig(AppConfig):
    name = "classroom.live"

    def ready(self) -> None:
        from classroom.live import receivers  # noqa: F401
