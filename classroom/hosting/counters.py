"""Counts of wrong guesses, shared through Redis. While that is down, each process counts alone."""

from typing import Any

from django.core.cache import cache as own
from django.core.cache.backends.redis import RedisCache
from redis import RedisError


class SharedCounters(RedisCache):
    def get(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().get(*args, **kwargs)
        except RedisError:
            return own.get(*args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> None:
        try:
            super().set(*args, **kwargs)
        except RedisError:
            own.set(*args, **kwargs)

    def incr(self, *args: Any, **kwargs: Any) -> int:
        try:
            count = super().incr(*args, **kwargs)
            if count == 1:
                # It ran out just as it was raised, and Redis has made it anew with no end.
                super().set(args[0], count)
        except RedisError:
            return own.incr(*args, **kwargs)
        return count
