from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page
from django.views.generic import TemplateView
from django.views.i18n import JavaScriptCatalog

from classroom.accounts.backup_download import download
from classroom.hosting.not_saving import server_error
from classroom.i18n.languages import in_language
from classroom.storage import backups

privacy = TemplateView.as_view(
    template_name="privacy.html", extra_context={"days": backups.KEPT_FOR.days}
)
# Kept like a static file: the browser asks each time, and is told if its copy is still good.
words = cache_control(public=True, max_age=0)(conditional_page(JavaScriptCatalog.as_view()))

handler500 = server_error

urlpatterns = [
    path("", include("classroom.accounts.urls")),
    path("", include("classroom.rosters.urls")),
    path("", include("classroom.live.urls")),
    path("", include("classroom.reports.urls")),
    path("backup/", download, name="backup"),
    path("privacy/", login_not_required(privacy), name="privacy"),
    path("words/<str:language>.js", login_not_required(in_language(words)), name="words"),
]
