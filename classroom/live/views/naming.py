"""The steps by which a child says who they are: a name, a partner, a picture password.

Each step posts everything so far, so nothing is kept between them.
"""

from collections.abc import Collection
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from classroom.rosters import pictures
from classroom.rosters.emblems import emblem_name
from classroom.rosters.models import Student


class Named(NamedTuple):
    student: Student
    partner: Student | None


class Tile(NamedTuple):
    student: Student
    emblem_name: str
    in_use: bool


def ask_name(
    request: HttpRequest,
    students: Collection[Student],
    *,
    password: bool,
    in_use: Collection[int | None] = (),
    pairs: bool = False,
    problem: str = "",
) -> Named | HttpResponse:
    """Who the child is, or else the page with the next step."""
    posted = {} if problem else request.POST
    by_id = {str(student.pk): student for student in students}
    student, partner = by_id.get(posted.get("student", "")), by_id.get(posted.get("partner", ""))
    pairing = pairs and "pair" in request.GET
    if student is None or (pairing and partner is None):
        if "student" in posted and student is None:
            problem = _("That name is not on the list now. Tap your name again.")
        context = {
            "tiles": [
                Tile(one, emblem_name(one.emblem), one.pk in in_use)
                for one in students
                if one != student
            ],
            "first": student,
            "pairs": pairs,
            "pairing": pairing,
            "problem": problem,
        }
        return render(request, "live/join/names.html", context)
    named = Named(student, partner if pairing else None)
    return (password and _ask_pictures(request, named)) or named


def _ask_pictures(request: HttpRequest, named: Named) -> HttpResponse | None:
    by_key = {picture.key: picture for picture in pictures.PICTURES}
    # No password has a picture twice, so a double tap can count once.
    keys = [key for key in dict.fromkeys(request.POST.getlist("picture")) if key in by_key]
    problem = ""
    if len(keys) >= pictures.LENGTH:
        verdict = pictures.check(named.student, keys)
        if verdict == pictures.Verdict.RIGHT:
            return None
        keys = []
        if pictures.seconds_to_wait(named.student):
            problem = _("That was a lot of tries. Wait a little, or ask your teacher.")
        else:
            problem = _("Those are not your pictures. Look at your card and try again.")
    context = {
        "named": named,
        "pictures": pictures.PICTURES,
        "tapped": [by_key[key] for key in keys],
        "blanks": range(pictures.LENGTH - len(keys)),
        "problem": problem,
    }
    return render(request, "live/join/pictures.html", context)
