"""What the first release stored, but its stored database has no example of."""

import shutil
import sqlite3
from contextlib import closing

from django.core.management import call_command

from classroom.accounts.models import Teacher
from classroom.live.models import NameRequest, Player, SavedPreset, Session
from classroom.rosters.models import SchoolClass
from tests.operations.stored_database import FOLDER


def test_a_waiting_tablet_still_waits_and_each_stretch_knows_its_tablet(transactional_db, tmp_path):
    path = shutil.copy(FOLDER / "0.1.0.sqlite3", tmp_path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE live_player SET rival_tablet = 'waiting' WHERE id = 17")
    call_command("restore", str(path))

    request, holder = NameRequest.objects.get(), Player.objects.get(pk=17)
    assert (request.tablet, request.children) == ("waiting", holder.children)
    assert holder.played_on == holder.tablet != ""
    assert SavedPreset.objects.get().game == SavedPreset.objects.get().setup.game


def test_no_deleted_rows_id_is_given_out_again(transactional_db, tmp_path):
    path = shutil.copy(FOLDER / "0.1.0.sqlite3", tmp_path)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE sqlite_sequence SET seq = 5000 WHERE name LIKE 'live_%'")
        database.execute("DELETE FROM live_savedpreset")
    call_command("restore", str(path))

    session = Session.objects.create(school_class=SchoolClass.objects.get(), setup_data={}, kind="")
    preset = Teacher.objects.get().presets.create(name="New", setup_data={"game": "cento"})
    assert (session.pk, session.players.create().pk, preset.pk) == (5001, 5001, 5001)
