from django.urls import path

from classroom.live.views import controls, games, join, play, seats, setup, watch

app_name = "live"

urlpatterns = [
    # Children
    path("join/", join.type_code, name="join"),
    path("join/<str:code>/", join.choose_name, name="join_code"),
    path("c/<slug:link>/", join.class_link, name="class_link"),
    path("c/<slug:link>/practice/", play.practice, name="practice"),
    path("c/<slug:link>/practice/<slug:game>/", play.practice, name="practice"),
    path("play/<int:session_id>/", play.play, name="play"),
    path("play/<int:session_id>/asking/", join.asking, name="asking"),
    path("play/<int:session_id>/next/", join.after_lesson, name="after_lesson"),
    path("play/<int:session_id>/leave/", play.leave, name="leave"),
    # Teachers
    path("classes/<int:class_id>/sessions/new/", setup.new_session, name="new_session"),
    path("sessions/quick/", setup.quick_session, name="quick_session"),
    path("sessions/try/", setup.try_game, name="try_game"),
    path("sessions/<int:session_id>/", watch.wall, name="session"),
    path("sessions/<int:session_id>/dashboard/", watch.dashboard, name="dashboard"),
    path("sessions/<int:session_id>/qr.svg", watch.qr_code, name="qr_code"),
    path("sessions/<int:session_id>/game/", setup.change_game, name="change_game"),
    path("sessions/<int:session_id>/seats/", seats.seats, name="seats"),
    path("sessions/<int:session_id>/guest/", controls.take_a_seat, name="take_a_seat"),
    path(
        "sessions/<int:session_id>/show/mistake/<int:finding_id>/",
        controls.show,
        {"kind": "mistake"},
        name="show_mistake",
    ),
    path(
        "sessions/<int:session_id>/show/range/<int:finding_id>/",
        controls.show,
        {"kind": "range"},
        name="show_range",
    ),
    path("sessions/<int:session_id>/do/<slug:action>/", controls.session_action, name="do"),
    path("players/<int:player_id>/give/", controls.give_play, name="give_play"),
    path("players/<int:player_id>/do/<slug:action>/", controls.player_action, name="do_to"),
    path("games/<int:game_id>/", games.step_through, name="game"),
    path("games/<int:game_id>/record.json", games.download, name="record"),
    path("games/<int:game_id>/again/", controls.play_again, name="play_again"),
]
