from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.i18n import JavaScriptCatalog

from classroom.languages import in_language

urlpatterns = [
    path("", include("classroom.accounts.urls")),
    path("", include("classroom.rosters.urls")),
    path("", include("classroom.live.urls")),
    path("", include("classroom.reports.urls")),
    path(
        "words/<str:language>.js",
        login_not_required(in_language(JavaScriptCatalog.as_view())),
        name="words",
    ),
]
