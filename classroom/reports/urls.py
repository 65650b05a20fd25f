from django.urls import path

from classroom.reports.views import actions, demo, downloads, next_lesson, notes, pages

app_name = "reports"
urlpatterns = [
    path("classes/<int:class_id>/report/", pages.for_class, name="class"),
    path(
        "classes/<int:class_id>/report/<slug:table>.<slug:extension>",
        downloads.export,
        name="export",
    ),
    path(
        "classes/<int:class_id>/report/semicolons/<slug:table>.csv",
        downloads.export,
        {"extension": "csv", "separator": ";"},
        name="export_semicolons",
    ),
    path("classes/<int:class_id>/report/notes/", notes.for_class, name="notes"),
    path(
        "classes/<int:class_id>/report/follow-up/<slug:name>/", actions.follow_up, name="follow_up"
    ),
    path("classes/<int:class_id>/report/next-lesson/", next_lesson.change_next, name="change_next"),
    path(
        "classes/<int:class_id>/report/next-lesson/open/", next_lesson.open_next, name="open_next"
    ),
    path("classes/<int:class_id>/demo/watch/", demo.watch, name="watch_demo"),
    path("classes/<int:class_id>/demo/remove/", demo.remove, name="remove_demo"),
    path("students/<int:student_id>/report/", pages.for_student, name="student"),
    path("students/<int:student_id>/report/note/", notes.for_student, name="note"),
    path("students/<int:student_id>/report/dismiss/<slug:name>/", actions.dismiss, name="dismiss"),
    path("students/<int:student_id>/report/level/", actions.overrule, name="overrule"),
    path("players/<int:player_id>/leave-out/", actions.leave_out, name="leave_out"),
    path("sessions/<int:session_id>/report/", pages.for_session, name="session"),
]
