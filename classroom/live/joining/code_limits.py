"""Slowing down the guessing of session codes, without shutting out a school behind one address."""

from django.core.cache import caches
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from classroom.live.joining.tablets import tablet_of
from classroom.live.models import Player, Session

WINDOW_SECONDS = 60
WRONG_FOR_A_TABLET = 10
WRONG_FOR_AN_ADDRESS = 100


def join_path(session: Session) -> str:
    """The address in the QR code."""
    return with_key(reverse("live:join_code", args=[session.code]), session)


def names_path(session: Session) -> str:
    """The list of names, also for a tablet that has one already."""
    return f"{join_path(session)}&other"


def with_key(path: str, session: Session) -> str:
    """The key shows that whoever brings it has not guessed the code."""
    return f"{path}?k={_key(session)}"


def has_key(request: HttpRequest, session: Session) -> bool:
    return constant_time_compare(request.GET.get("k", ""), _key(session))


def must_wait(request: HttpRequest) -> bool:
    by_tablet, by_address = (caches["guesses"].get(counter, 0) for counter in _counters(request))
    if by_tablet >= WRONG_FOR_A_TABLET:
        return True
    # Cookies are free to make, so strangers share a limit. A tablet that has played is no stranger.
    return (
        by_address >= WRONG_FOR_AN_ADDRESS
        and not Player.objects.filter(tablet=tablet_of(request)).exists()
    )


def note_wrong_code(request: HttpRequest) -> None:
    for counter in _counters(request):
        try:
            caches["guesses"].incr(counter)
        except ValueError:
            caches["guesses"].set(counter, 1, WINDOW_SECONDS)


def _counters(request: HttpRequest) -> tuple[str, str]:
    return f"codes:{tablet_of(request)}", f"codes:{request.META.get('REMOTE_ADDR')}"


def _key(session: Session) -> str:
    return salted_hmac("join", f"{session.pk}-{session.code}").hexdigest()[:10]
