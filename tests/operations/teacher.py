"""A signed-in teacher's requests to a real server."""

from django.test import Client

from tests.operations.web import fetch

TOKEN = "a" * 32


class Teacher:
    def __init__(self, lesson):
        client, teacher = Client(), lesson.session.school_class.teachers.get()
        client.force_login(teacher, "django.contrib.auth.backends.ModelBackend")
        self.cookie = f"sessionid={client.cookies['sessionid'].value}; csrftoken={TOKEN}"

    def get(self, server, path, **headers):
        return fetch(server, path, {"Cookie": self.cookie, **headers})

    def post(self, server, path, form="", **headers):
        sent = {"X-CSRFToken": TOKEN, "Content-Type": "application/x-www-form-urlencoded"}
        return fetch(server, path, {"Cookie": self.cookie, **sent, **headers}, form)
