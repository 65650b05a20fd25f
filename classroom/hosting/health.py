"""/health/, for a monitor or a load balancer."""

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin

from classroom.storage.trouble import watch

PATH = "/health/"


class HealthMiddleware(MiddlewareMixin):
    """Not a view, because a monitor asks by a process's own address, which is no allowed host."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path != PATH:
            return None
        parts: dict[str, bool | str] = {"database": _database_answers()}
        if parts["database"] and (trouble := watch.current()):
            parts = {"database": False, "cause": trouble.value}
        if settings.REDIS_URL:
            parts["redis"] = _redis_answers()
        # Play goes on without Redis, so its loss must not take every process out of service.
        status = 200 if parts["database"] else 503
        return JsonResponse(parts, status=status, headers={"Cache-Control": "no-store"})


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return False
    return True


def _redis_answers() -> bool:
    from redis import Redis, RedisError

    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1) as it:
            return bool(it.ping())
    except RedisError:
        return False
