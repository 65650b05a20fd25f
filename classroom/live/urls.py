from django.urls import path

from classroom.live.views import (
    controls,
    games,
    giving,
    homework,
    join,
    own_page,
    plans,
    play,
    seats,
    setup,
    watch,
)

app_name = "live"

SUGGESTED = {"suggested": True}

urlpatterns = [
    # Children
    path("join/", join.type_code, name="join"),
    path("join/<str:code>/", join.choose_name, name="join_code"),
    path("c/<slug:link>/", join.class_link, name="class_link"),
    path("c/<slug:link>/me/", own_page.own_page, name="own_page"),
    path("c/<slug:link>/me/play/", own_page.start, name="own_page_start"),
    path("c/<slug:link>/practice/", play.practice, name="practice"),
    path("c/<slug:link>/practice/<slug:game>/", play.practice, name="practice"),
    path("play/<id:session_id>/", play.play, name="play"),
    path("play/<id:session_id>/asking/", join.asking, name="asking"),
    path("play/<id:session_id>/next/", join.after_lesson, name="after_lesson"),
    path("play/<id:session_id>/me/", own_page.after_lesson, name="own_page_after_lesson"),
    path("play/<id:session_id>/leave/", play.leave, name="leave"),
    # Teachers
    path("classes/<id:class_id>/sessions/new/", setup.new_session, name="new_session"),
    path("classes/<id:class_id>/groups/", plans.groups, name="groups"),
    path("classes/<id:class_id>/groups/open/", plans.open_prepared, name="open_prepared"),
    path("classes/<id:class_id>/groups/put-away/", plans.put_away, name="put_away"),
    path("classes/<id:class_id>/suggested/", plans.groups, SUGGESTED, "suggested_groups"),
    path("classes/<id:class_id>/suggested/open/", plans.open_prepared, SUGGESTED, "open_suggested"),
    path("classes/<id:class_id>/suggested/put-away/", plans.put_away, SUGGESTED, "drop_suggested"),
    path("classes/<id:class_id>/homework/", homework.homework, name="homework"),
    path("classes/<id:class_id>/homework/sheets/", homework.sheets, name="homework_sheets"),
    path("classes/<id:class_id>/homework/clear/", homework.withdraw, name="withdraw_homework"),
    path("sessions/quick/", setup.quick_session, name="quick_session"),
    path("sessions/try/", setup.try_game, name="try_game"),
    path("sessions/<id:session_id>/", watch.wall, name="session"),
    path("sessions/<id:session_id>/dashboard/", watch.dashboard, name="dashboard"),
    path("sessions/<id:session_id>/qr.svg", watch.qr_code, name="qr_code"),
    path("sessions/<id:session_id>/game/", setup.change_game, name="change_game"),
    path("sessions/<id:session_id>/seats/", seats.seats, name="seats"),
    path("sessions/<id:session_id>/guest/", controls.take_a_seat, name="take_a_seat"),
    path(
        "sessions/<id:session_id>/show/mistake/<id:finding_id>/",
        controls.show,
        {"kind": "mistake"},
        name="show_mistake",
    ),
    path(
        "sessions/<id:session_id>/show/range/<id:finding_id>/",
        controls.show,
        {"kind": "range"},
        name="show_range",
    ),
    path("sessions/<id:session_id>/do/<slug:action>/", controls.session_action, name="do"),
    path("players/<id:player_id>/give/", giving.give_play, name="give_play"),
    path("players/<id:player_id>/do/<slug:action>/", controls.player_action, name="do_to"),
    path("games/<id:game_id>/", games.step_through, name="game"),
    path("games/<id:game_id>/record.json", games.download, name="record"),
    path("games/<id:game_id>/again/", controls.play_again, name="play_again"),
]
