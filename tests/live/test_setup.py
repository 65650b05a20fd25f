"""The session form."""

import pytest

from classroom.live.models import SavedPreset, Session
from games.options import Options
from games.presets import PRESETS, preset
from games.registry import GAMES
from games.setups import Setup


class Form:
    """Posts what a browser would: the fields as last drawn, with the teacher's changes."""

    def __init__(self, client, path):
        self.client, self.path = client, path
        self.page = client.get(path)

    @property
    def shown(self):
        form = self.page.context["form"]
        names = ["game", "preset", "table_size", "basis", *(f.name for f in form.rule_fields)]
        values = {name: form.data.get(name) for name in names}
        kept = {name: it for name, it in values.items() if it is not None and it is not False}
        return {name: "on" if it is True else it for name, it in kept.items()}

    def change(self, **changes):
        self.page = self.client.post(self.path, {**self.shown, **changes, "preview": 1})
        return self

    def submit(self, **changes):
        self.page = self.client.post(self.path, {**self.shown, **changes})
        return Session.objects.first()


@pytest.fixture
def form(teacher_client, school_class):
    return Form(teacher_client, f"/classes/{school_class.pk}/sessions/new/")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_opens_as_it_is(form, game, name):
    session = form.change(game=game).change(preset=name).submit()
    assert (session.preset, session.setup) == (name, preset(game, name, 4))


@pytest.mark.parametrize("game", GAMES)
def test_every_option_of_the_game_is_on_the_form_with_a_length(form, game):
    page = form.change(game=game).page.text
    assert all(f'name="{name}"' in page for name in GAMES[game].option_names)
    assert "Most tables would take" in page


def test_a_choice_made_just_before_submitting_is_followed(form):
    assert form.submit(game="switch", preset="starter").setup == preset("switch", "starter", 4)


def test_a_changed_house_rule_makes_the_rules_the_teachers_own(form):
    session = form.change(preset="printed").submit(hand_size=4)
    assert session.preset == ""
    assert session.setup == Setup("cento", Options(hand_size=4, highest=100), real_table=True)


def test_a_house_rule_changed_along_with_the_table_size_is_kept(form):
    assert form.submit(table_size=3, hand_size=4).setup.options.hand_size == 4


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand_size": 10, "highest": 30}, "need a deck of at least 40 cards"),
        ({"hand_size": 2}, "3 to 10 cards"),
        ({"hand_size": 0}, "3 to 10 cards"),
        ({"highest": 101}, "from 1 to 100"),
        ({"hand_size": "many"}, "whole number"),
        ({"table_size": 11}, "seats 2 to 10"),
        ({"table_size": ""}, "required"),
        ({"game": "snap"}, "snap"),
    ],
)
def test_an_impossible_set_up_is_refused_with_its_cause(form, changes, cause):
    assert form.submit(**changes) is None
    assert cause in form.page.text


def test_a_saved_preset_comes_back_and_can_be_deleted(form, teacher_client):
    mine = form.submit(hand_size=4, save_as="<b>Friday</b>").setup
    key = f"saved-{SavedPreset.objects.get().pk}"
    form = Form(teacher_client, form.path).change(preset="printed")
    assert "&lt;b&gt;Friday" in form.page.text
    assert form.change(preset=key).submit().setup == mine

    Form(teacher_client, form.path).submit(forget=SavedPreset.objects.get().pk)
    assert (SavedPreset.objects.count(), Session.objects.count()) == (0, 2)


def test_the_next_session_starts_from_the_last_and_ends_it(form, teacher_client):
    first = form.change(game="hundred").submit(chips=5, time_limit=30)
    form = Form(teacher_client, form.path)
    assert form.page.context["form"].data["time_limit"] == 30
    assert form.submit().setup == first.setup
    assert [session.ended for session in Session.objects.all()] == [False, True]


@pytest.mark.parametrize("game", GAMES)
def test_a_teacher_tries_any_game_alone_against_bots(teacher_client, teacher, game):
    for _ in range(2):
        form = Form(teacher_client, "/sessions/try/")
        session = form.submit(game=game, bot_level="strong")
    assert teacher_client.get(form.page.url).status_code == 200
    assert [seat.bot for seat in session.tables.get().games.get().seats.all()] == [""] + [
        "strong"
    ] * 3
    assert teacher.classes.count() == 1
