"""Closing the sessions that nobody ended, also while no page or socket is open."""

import logging
import threading
import time

from django.db import Error, connection

from classroom.live.lesson.sessions import end_forgotten

logger = logging.getLogger(__name__)

EVERY_SECONDS = 10


def start_closing() -> None:
    threading.Thread(target=_keep_closing, name="forgotten", daemon=True).start()


def _keep_closing() -> None:
    while True:
        try:
            end_forgotten()
        except Error as error:
            logger.warning("Could not close forgotten sessions: %s", type(error).__name__)
        except Exception:
            logger.exception("Could not close forgotten sessions.")
        finally:
            connection.close()
        time.sleep(EVERY_SECONDS)
