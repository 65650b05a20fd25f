from django.contrib.auth.models import AbstractUser


class Teacher(AbstractUser):
    pass
