from django.urls import path

from classroom.reports.views import pages

app_name = "reports"
urlpatterns = [
    path("classes/<int:class_id>/report/", pages.class_report, name="class"),
    path("students/<int:student_id>/report/", pages.student_report, name="student"),
    path("sessions/<int:session_id>/report/", pages.session_report, name="session"),
]
