"""Look-ups that find only what belongs to the signed-in teacher's classes."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from classroom.live.models import Game, Player, Session
from classroom.rosters.access import classes_of, speak


def session_for(request: HttpRequest, session_id: int) -> Session:
    sessions = Session.objects.filter(school_class__in=classes_of(request.user))
    session = get_object_or_404(sessions.select_related("school_class"), pk=session_id)
    speak(session.school_class)
    return session


def player_for(request: HttpRequest, player_id: int) -> Player:
    player = get_object_or_404(Player, pk=player_id)
    player.session = session_for(request, player.session_id)
    return player


def game_for(request: HttpRequest, game_id: int) -> Game:
    game = get_object_or_404(Game.objects.select_related("table"), pk=game_id)
    game.table.session = session_for(request, game.table.session_id)
    return game
