import pytest
from django.test import Client
from django.urls import reverse

from classroom.accounts.models import Teacher
from classroom.rosters.models import SchoolClass, Student
from classroom.rosters.urls import urlpatterns
from tests.factories import make_class, make_teacher

OWNED = [pattern for pattern in urlpatterns if pattern.pattern.converters]


def signed_in(teacher):
    client = Client()
    client.force_login(teacher, backend="django.contrib.auth.backends.ModelBackend")
    return client


def post(client, page, row, **data):
    return client.post(reverse(f"rosters:{page}", args=[row.pk]), data, follow=True)


def everything():
    tables = (SchoolClass, Student, SchoolClass.teachers.through)
    return [list(table.objects.values()) for table in tables]


@pytest.fixture
def ada(school_class):
    return school_class.students.get(name="Ada")


@pytest.mark.parametrize("pattern", OWNED, ids=lambda pattern: pattern.name)
def test_a_page_is_for_the_owner_and_a_colleague_only(pattern, teacher_client, school_class, ada):
    row = school_class if "class_id" in pattern.pattern.converters else ada
    url = reverse(f"rosters:{pattern.name}", args=[row.pk])
    colleague, stranger = make_teacher("colleague"), make_teacher("stranger")
    school_class.teachers.add(colleague)
    data = {"teacher": stranger.pk, "name": "X", "to": make_class(stranger, []).pk}
    before = everything()

    assert Client().post(url, data).url.startswith(reverse("accounts:sign_in"))
    assert signed_in(stranger).post(url, data).status_code == 404
    assert signed_in(stranger).get(url).status_code in (404, 405)
    statuses = {client.get(url).status_code for client in (teacher_client, signed_in(colleague))}
    assert statuses in ({200}, {405})
    assert everything() == before


def test_with_no_class_the_page_is_the_form_for_one(teacher, teacher_client):
    make_class(teacher, name="Quick", quick=True)
    assert "Make your first class" in teacher_client.get("/classes/").text


def test_the_classes_page(teacher, teacher_client, school_class):
    make_class(teacher, name="Hidden", quick=True)
    make_class(make_teacher("stranger"), name="Theirs")
    assert "Simulated" not in teacher_client.get("/classes/").text
    make_class(teacher, name="Demo", simulated=True)
    page = teacher_client.get("/classes/").text
    assert [word in page for word in ("Robins", "Simulated", "Hidden", "Theirs")] == [1, 1, 0, 0]
    for name in ("live:quick_session", "live:try_game"):
        assert reverse(name) in page
    assert reverse("live:new_session", args=[school_class.pk]) in page


def test_names_stay_text(teacher, teacher_client):
    school_class = make_class(teacher, ['<i>"Ada"</i>'], name="<i>Robins</i>")
    for page, row in [
        ("class", school_class),
        ("cards", school_class),
        ("student", Student.objects.get()),
    ]:
        assert "<i>" not in teacher_client.get(reverse(f"rosters:{page}", args=[row.pk])).text


def test_settings(teacher, teacher_client, school_class):
    make_class(teacher, name="Wrens")
    refused = post(teacher_client, "settings", school_class, name="wrens", language="en")
    assert "already have a class" in refused.text
    post(teacher_client, "settings", school_class, name=" Owls ", language="en", practice_allowed=1)
    school_class.refresh_from_db()
    assert (school_class.name, school_class.practice_allowed) == ("Owls", True)


def test_sharing_and_stopping(teacher, teacher_client, school_class):
    colleague = make_teacher("colleague")
    post(teacher_client, "share", school_class, teacher=colleague.pk)
    assert list(colleague.classes.all()) == [school_class]
    post(teacher_client, "stop_sharing", school_class, teacher=colleague.pk)
    assert not colleague.classes.exists()
    last = post(teacher_client, "stop_sharing", school_class, teacher=teacher.pk)
    assert "A class needs a teacher" in last.text
    assert list(school_class.teachers.all()) == [teacher]


def test_nothing_is_shared_with_the_demo_or_from_it(teacher, teacher_client, school_class):
    demo = Teacher.objects.create_user("demo", demo=True)
    assert post(teacher_client, "share", school_class, teacher=demo.pk).status_code == 404
    assert post(signed_in(demo), "share", make_class(demo), teacher=teacher.pk).status_code == 404


def test_archiving_bringing_back_and_deleting(teacher_client, school_class):
    assert "Archived classes" in post(teacher_client, "archive", school_class).text
    assert "Archived classes" not in post(teacher_client, "bring_back", school_class).text
    assert Student.objects.count() == 4
    post(teacher_client, "delete_class", school_class)
    assert everything() == [[], [], []]


@pytest.mark.parametrize("name", ["", " \u200b", "a" * 81, "a\0b" * 41])
def test_a_bad_name_changes_nothing(teacher_client, ada, name):
    assert "errorlist" in post(teacher_client, "student", ada, name=name, emblem="🐼").text
    assert Student.objects.get(pk=ada.pk).name == "Ada"


def test_renaming_and_a_new_emblem(teacher_client, ada):
    post(teacher_client, "student", ada, name="Ada  L.", emblem="🐼")
    ada.refresh_from_db()
    assert (ada.name, ada.emblem) == ("Ada L.", "🐼")


def test_moving_to_ones_own_classes_only(teacher, teacher_client, ada):
    theirs, simulated = make_class(make_teacher("stranger")), make_class(teacher, simulated=True)
    for wrong in (theirs.pk, simulated.pk, "x", "", 10**30):
        assert post(teacher_client, "move", ada, to=wrong).status_code == 404
    wrens = make_class(teacher, ["Ada"], name="Wrens")
    post(teacher_client, "move", ada, to=wrens.pk)
    assert len({student.emblem for student in wrens.students.all()}) == 2


def test_merging_within_the_class_only(teacher, teacher_client, school_class, ada):
    for wrong in (ada, make_class(teacher).students.first()):
        assert post(teacher_client, "merge", ada, gone=wrong.pk).status_code == 404
    post(teacher_client, "merge", ada, gone=school_class.students.get(name="Ben").pk)
    assert [student.name for student in school_class.students.all()] == ["Ada", "Cem", "Dora"]


def test_deleting_a_child(teacher_client, ada):
    assert "Ada" not in post(teacher_client, "delete_student", ada).text
    assert Student.objects.count() == 3
