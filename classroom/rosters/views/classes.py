from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.rosters.access import class_for, classes_of


@login_not_required
def home(request: HttpRequest) -> HttpResponse:
    return redirect("rosters:classes" if request.user.is_authenticated else "live:join")


def classes(request: HttpRequest) -> HttpResponse:
    listed = classes_of(request.user).filter(quick=False)
    return render(request, "rosters/classes.html", {"classes": listed})


def show(request: HttpRequest, class_id: int) -> HttpResponse:
    return render(request, "rosters/class.html", {"school_class": class_for(request, class_id)})
