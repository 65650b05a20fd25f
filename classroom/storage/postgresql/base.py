"""Django's PostgreSQL backend, with a pool that recovers at once when the database restarts."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if not self.pool:
            return connection
        try:
            self.pool.check_connection(connection)
        except psycopg.OperationalError:
            # The others are dead too. CONN_HEALTH_CHECKS would try them one by one, waiting
            # twice as long each time, until the request timed out.
            self.pool.putconn(connection)
            self.pool.drain()
            return super().get_new_connection(conn_params)
        return connection
