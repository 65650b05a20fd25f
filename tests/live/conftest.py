import pytest

from classroom.live.lesson import sessions
from games.setups import Setup
from tests.live.clients import SocketChild


@pytest.fixture
def seated(server, teacher_client):
    """Opens a session, joins the class over sockets, and presses Start."""
    everyone = []

    def seated(school_class, setup=None):
        session = sessions.open_session(school_class, setup or Setup("cento"))
        children = [SocketChild(server, session.code, one) for one in school_class.students.all()]
        everyone.extend(children)
        sessions.start(session)
        for child in children:
            child.until_seated()
        return session, children

    yield seated
    for child in everyone:
        child.socket.close()
