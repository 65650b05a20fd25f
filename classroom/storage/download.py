"""A backup as a download, for the laptop's owner."""

import tempfile
from pathlib import Path

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom.accounts.models import Teacher
from classroom.storage import backups


def owns_the_laptop(user: AbstractBaseUser | AnonymousUser) -> bool:
    """A backup holds every teacher's classes, so on a school's server no teacher may take one."""
    return not settings.PUBLIC_URL and user == Teacher.objects.real().order_by("pk").first()


@never_cache
@require_POST
def download(request: HttpRequest) -> HttpResponse:
    if not owns_the_laptop(request.user):
        raise Http404
    name = f"hundredfold-{timezone.localdate()}.sqlite3"
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=settings.DATA_FOLDER) as folder:
        backups.write(path := Path(folder, name))
        response = HttpResponse(path.read_bytes(), content_type="application/vnd.sqlite3")
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response
