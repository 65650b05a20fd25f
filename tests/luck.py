"""Chance in play, drawn from a test's own source."""


def seed_play(monkeypatch, random):
    """For seats, deals and bots' moves in this process. A real server keeps its own luck."""
    for module in ("play.dealing", "lesson.seating"):
        monkeypatch.setattr(f"classroom.live.{module}.SystemRandom", lambda: random)
    monkeypatch.setattr("classroom.live.play.clockwork.Random", lambda: random)
    monkeypatch.setattr("classroom.live.play.moves._random", random)
    monkeypatch.setattr("classroom.live.play.side_games._random", random)
