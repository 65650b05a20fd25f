from django.http import Http404, HttpRequest, HttpResponse


def class_report(request: HttpRequest, class_id: int) -> HttpResponse:
    raise Http404


def student_report(request: HttpRequest, student_id: int) -> HttpResponse:
    raise Http404


def session_report(request: HttpRequest, session_id: int) -> HttpResponse:
    raise Http404
