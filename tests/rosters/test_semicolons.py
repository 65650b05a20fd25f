from django.urls import reverse


def test_the_class_list_comes_with_semicolons_too(teacher_client, school_class):
    address = reverse("rosters:list_semicolons", args=[school_class.pk])
    assert address in teacher_client.get(reverse("rosters:class", args=[school_class.pk])).text
    assert teacher_client.get(address).content.decode().startswith("\ufeffName;Animal\r\nAda;")
