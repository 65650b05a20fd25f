"""A child's way in over HTTP, and what the teacher can do about names."""

import re

import pytest
from django.core.cache import cache
from django.test import Client

from classroom.live.archive import record_of
from classroom.live.joining import code_limits, solo
from classroom.live.lesson import sessions
from classroom.live.lesson.seating import Group
from classroom.live.models import Attempt, Player, Session
from classroom.live.players import actions, attribution
from classroom.rosters import pictures
from classroom.rosters.signals import merging
from games.records import replay
from games.setups import Setup
from tests.factories import make_class
from tests.live.lesson import Lesson, later


@pytest.fixture(autouse=True)
def no_guesses_yet():
    cache.clear()


@pytest.fixture
def lesson(school_class):
    return Lesson(school_class, join=False)


@pytest.fixture
def students(school_class):
    return list(school_class.students.all())


def tap(tablet, lesson, student, query="", **more):
    return tablet.post(f"/join/{lesson.session.code}/{query}", {"student": student.pk, **more})


def password(student):
    return [picture.key for picture in pictures.password_of(student)]


def test_a_code_has_no_look_alikes_and_is_typed_any_way(lesson, client):
    assert not set(sessions.CODE_LETTERS) & set("0OQD1IL2Z5S8B6GUV")
    page = client.get("/join/", {"code": " ".join(lesson.session.code.lower())}, follow=True)
    assert "Ada" in page.text


def test_a_wrong_or_ended_code_shows_no_names(lesson, client):
    sessions.end(lesson.session)
    for code in ("AAAAA", lesson.session.code, "%00", "-"):
        page = client.get(f"/join/{code}/")
        assert (page.status_code, "Ada" in page.text) == (404, False)
        assert "No game has that code" in page.text


def test_a_session_that_nobody_ended_ends_by_the_next_day(lesson, client):
    with later(13 * 3600):
        assert client.get(f"/join/{lesson.session.code}/").status_code == 404
    assert Session.objects.get().ended


def test_guessing_is_slowed_but_the_school_still_gets_in(lesson, students, client):
    known = Client()
    tap(known, lesson, students[0])
    for _ in range(code_limits.WRONG_FOR_AN_ADDRESS):
        Client().get("/join/AAAAA/")
    right = f"/join/{lesson.session.code}/"
    assert client.get(right).status_code == 429
    assert known.get(right).status_code == 200
    assert client.get(code_limits.join_path(lesson.session)).status_code == 200
    assert client.get(f"/c/{lesson.session.school_class.link}/", follow=True).status_code == 200


def test_the_lasting_link_waits_for_a_session_and_lists_no_names(school_class, client):
    path = f"/c/{school_class.link}/"
    assert "Ada" not in client.get(path, follow=True).text
    Lesson(school_class, join=False)
    assert "Ada" in client.get(path, follow=True).text


def test_a_double_tap_on_a_name_joins_once(lesson, students, client):
    for _ in range(2):
        assert tap(client, lesson, students[0]).url == f"/play/{lesson.session.pk}/"
    assert Player.objects.get().student == students[0]


def test_a_child_of_another_class_cannot_be_picked(lesson, teacher, client):
    outsider = make_class(teacher, ["Zed"]).students.get()
    assert "not on the list" in tap(client, lesson, outsider).text
    assert not Player.objects.exists()


@pytest.mark.parametrize("answer", ["allow", "refuse"])
def test_a_name_in_use_moves_only_if_the_teacher_allows(lesson, students, teacher_client, answer):
    first, second = Client(), Client()
    play = tap(first, lesson, students[0]).url
    asking = tap(second, lesson, students[0]).url
    assert "Put your hand up" in second.get(asking).text
    assert second.get(play).status_code == 302
    assert "Another tablet asks to be" in teacher_client.get(f"/sessions/{lesson.session.pk}/").text

    teacher_client.post(f"/players/{Player.objects.get().pk}/do/{answer}/")
    playing = [tablet.get(play).status_code == 200 for tablet in (first, second)]
    assert playing == [answer == "refuse", answer == "allow"]
    assert second.get(asking).url == (
        play if answer == "allow" else code_limits.names_path(lesson.session)
    )


def test_a_freed_name_goes_on_with_its_cards_on_another_tablet(school_class):
    lesson = Lesson(school_class).start()
    old = lesson.tablets[0]
    cards = old.view.board.loose
    actions.free_name(old.player)
    new = lesson.join(old.student, key="spare")
    assert (old.screen.screen, new.view.board.loose) == ("gone", cards)


def test_a_shared_tablet_asks_not_you_and_changes_its_name(lesson, students, client):
    tap(client, lesson, students[0])
    assert "Not you?" in client.get(f"/join/{lesson.session.code}/").text
    tap(client, lesson, students[1])
    assert Player.objects.get().student == students[1]


def test_play_under_a_wrong_name_goes_to_the_right_child(lesson, students):
    ada, ben, cem, _ = students
    lesson.tablets = [lesson.join(ada), lesson.join(cem)]
    tablet = lesson.start().tablets[0]
    tablet.move()
    attribution.give_play_to(tablet.player, ben)
    assert (tablet.screen.me.name, Attempt.objects.get().player.student) == ("Ben", ben)
    assert lesson.join(ada, key="her-own").screen.me.name == "Ada"


def test_two_children_with_each_others_names_swap(school_class):
    one, other, *_ = Lesson(school_class).start().tablets
    one.move()
    attribution.give_play_to(one.player, other.student)
    assert (one.screen.me.name, other.screen.me.name) == ("Ben", "Ada")
    assert Attempt.objects.get().player.student == other.student


def test_a_child_who_corrected_the_name_themselves_gets_the_earlier_play_too(lesson, students):
    ada, ben, cem, _ = students
    lesson.tablets = [lesson.join(ada), lesson.join(cem)]
    as_ada = lesson.start().tablets[0]
    as_ada.move()
    as_ben = lesson.join(ben, key=as_ada.key)
    as_ben.move()
    attribution.give_play_to(as_ada.player, ben)
    assert [attempt.player.student for attempt in Attempt.objects.all()] == [ben, ben]
    assert as_ben.screen.me.name == "Ben"


def test_a_locked_session_takes_nobody_new_but_a_freed_name_can_return(lesson, students):
    tap(Client(), lesson, students[0])
    sessions.set_locked(lesson.session, True)
    page = Client().get(f"/join/{lesson.session.code}/")
    assert ("locked" in page.text, ">Ben<" in page.text) == (True, False)
    assert "locked" in tap(Client(), lesson, students[1]).text
    actions.free_name(Player.objects.get())
    assert tap(Client(), lesson, students[0]).url == f"/play/{lesson.session.pk}/"


def test_a_removed_child_is_gone_and_a_bot_finishes_the_game(school_class):
    lesson = Lesson(school_class, options={"hand_size": 3}).start()
    child = lesson.tablets[0]
    child.move()
    actions.remove(child.player)
    lesson.play_out()
    assert (child.screen.screen, child.player.attempts.count()) == ("gone", 1)
    sessions.play_again(lesson.games.get())
    assert len(lesson.tablets[1].table.players) == 3


def test_deleting_a_child_in_mid_game_leaves_the_others_game_whole(school_class):
    lesson = Lesson(school_class, options={"hand_size": 3}).start()
    child, other, *_ = lesson.tablets
    child.move()
    other.move()
    child.student.delete()
    lesson.play_out()
    record = record_of(lesson.games.get())
    assert ("Ada" in record.players, replay(record).finished) == (False, True)
    assert set(Attempt.objects.values_list("player", flat=True)) == {
        t.player.pk for t in lesson.tablets[1:]
    }


def test_merging_two_students_keeps_the_play_of_both(school_class):
    keep, gone, *_ = Lesson(school_class).start().tablets
    keep.move()
    gone.move()
    merging.send(None, keep=keep.student, gone=gone.student)
    gone.student.delete()
    assert [attempt.player.student for attempt in Attempt.objects.all()] == [keep.student] * 2


def test_two_children_join_as_a_pair(lesson, students, client):
    ada, ben, cem, _ = students
    assert "Who plays with Ada?" in tap(client, lesson, ada, "?pair=1").text
    tap(client, lesson, ada, "?pair=1", partner=ben.pk)
    assert (Player.objects.get().name, Player.objects.get().paired) == ("Ada & Ben", True)
    assert "/asking/" in tap(Client(), lesson, ben).url
    assert "another tablet" in tap(Client(), lesson, cem, "?pair=1", partner=ben.pk).text


def test_picture_passwords_in_a_lesson(school_class, students, client):
    lesson, ada = Lesson(school_class, join=False, picture_passwords=True), students[0]
    assert "Tap your pictures" in tap(client, lesson, ada).text
    assert "not your pictures" in tap(client, lesson, ada, picture=password(ada)[::-1]).text
    assert not Player.objects.exists()
    tap(client, lesson, ada, picture=[password(ada)[0], *password(ada)])
    assert Player.objects.get().student == ada


def test_a_wrong_password_changes_no_screen_and_the_right_one_wipes_it_out(
    school_class, students, client
):
    lesson, ada = Lesson(school_class, join=False, picture_passwords=True), students[0]
    number = Session.objects.get().number
    tap(client, lesson, ada, picture=password(ada)[::-1])
    ada.refresh_from_db()
    assert (Session.objects.get().number, ada.wrong_guesses) == (number, 1)
    tap(client, lesson, ada, picture=password(ada))
    ada.refresh_from_db()
    assert (Player.objects.get().student, ada.wrong_guesses) == (ada, 0)


def test_the_way_in_takes_few_queries(
    school_class, students, client, django_assert_max_num_queries
):
    lesson, ada = Lesson(school_class, join=False, picture_passwords=True), students[0]
    path = f"/join/{lesson.session.code}/"
    with django_assert_max_num_queries(4):
        client.get(path)
    for tapped in range(pictures.LENGTH + 1):
        form = {"student": ada.pk, "picture": password(ada)[:tapped], "then_get": ""}
        with django_assert_max_num_queries(7 if tapped < pictures.LENGTH else 15):
            page = client.post(path, form, follow=True)
    assert page.redirect_chain == [(f"/play/{lesson.session.pk}/", 302)]


def test_each_class_has_the_pictures_in_its_own_language(teacher, client):
    for language, apple in (("tr", "Elma"), ("en", "Apple")):
        school_class = make_class(teacher, ["Ada"], name=language, language=language)
        lesson = Lesson(school_class, join=False, picture_passwords=True)
        assert f'aria-label="{apple}"' in tap(client, lesson, school_class.students.get()).text


def test_practice_needs_the_teachers_leave_and_the_password(school_class, students, client):
    path, ada = f"/c/{school_class.link}/practice/hundred/", students[0]
    form = {"student": ada.pk, "picture": password(ada)}
    assert client.post(path, form).url == f"/c/{school_class.link}/"
    school_class.practice_allowed = True
    school_class.save()
    assert "Tap your pictures" in client.post(path, {"student": ada.pk}).text
    assert not Session.objects.exists()

    play = client.post(path, form).url
    session = Session.objects.get()
    assert (session.kind, session.code, client.get(play).status_code) == ("practice", "", 200)
    assert [seat.bot for seat in session.tables.get().games.get().seats.all()] == [
        "",
        "gentle",
        "gentle",
    ]
    assert Client().post(path, form).url == play


def test_practice_follows_the_lessons_rules(school_class, students, client):
    school_class.practice_allowed = True
    school_class.save()
    Lesson(school_class, setup=Setup("cento", real_table=True), join=False)
    form = {"student": students[0].pk, "picture": password(students[0])}
    client.post(f"/c/{school_class.link}/practice/cento/", form)
    assert Session.objects.get(kind="practice").setup == Setup("cento", real_table=True)


def test_a_quick_session_gives_nicknames(teacher_client):
    form = {"game": "cento", "preset": "short", "table_size": 4}
    code = re.search(
        r'id="code">(\w+)', teacher_client.post("/sessions/quick/", form, follow=True).text
    )[1]
    one, other = Client(), Client()
    for tablet in (one, one, other):
        tablet.get(f"/join/{code}/")
        assert tablet.post(f"/join/{code}/").url.startswith("/play/")
    assert len({player.name for player in Player.objects.all()}) == Player.objects.count() == 2


def test_merging_keeps_the_child_who_is_playing_at_their_table(school_class):
    keep, gone, *_ = Lesson(school_class).start().tablets
    actions.free_name(keep.player)
    merging.send(None, keep=keep.student, gone=gone.student)
    assert (gone.screen.screen, gone.screen.me.name) == ("table", "Ada")


def test_a_new_class_link_ends_the_old_one(school_class, teacher_client, client):
    old = school_class.link
    teacher_client.post(f"/classes/{school_class.pk}/new-link/")
    school_class.refresh_from_db()
    assert [client.get(f"/c/{it}/").status_code for it in (old, school_class.link)] == [404, 200]


def test_practice_does_not_follow_a_lesson_set_up_for_a_group(school_class, students):
    Lesson(school_class, setup=Setup("cento", real_table=True), join=False)
    Lesson(school_class, groups=[Group((students[0].pk,), Setup("cento"))], join=False)
    assert solo.practise(students[1], "cento", "home").setup == Setup("cento", real_table=True)
