from django.urls import path

from classroom.rosters.views import classes

app_name = "rosters"
urlpatterns = [
    path("", classes.home, name="home"),
    path("classes/", classes.classes, name="classes"),
    path("classes/<int:class_id>/", classes.show, name="class"),
]
