from django.apps import AppConfig


class LearningConfig(AppConfig):
    name = "classroom.learning"

    def ready(self) -> None:
        from classroom.learning.digests import digest_ended
        from classroom.live.lesson.sessions import ended

        ended.connect(digest_ended)
