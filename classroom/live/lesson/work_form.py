"""The part of the groups page that says what one group does, or what everyone else plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from django import forms
from django.core import signing
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.i18n.refusals import translated
from classroom.live.lesson.groups import Group
from classroom.live.lesson.lengths import can_be_dealt
from classroom.live.lesson.preset_choices import saved_key
from classroom.live.lesson.setup_form import FIRST_GAME, FIRST_PRESET
from classroom.live.models import SavedPreset
from classroom.rosters.models import NAME_LENGTH
from games.decks import DECKS, EVERY_DECK
from games.errors import BadSetup
from games.learner.levels import Level
from games.learner.workouts import AIMS, title, workout_setup
from games.options import HIGHEST_CARD, Options
from games.patterns import Pattern
from games.presets import PRESETS, preset, up_to
from games.registry import GAMES
from games.setups import Setup

KEPT = "kept"
"""Rules that are no preset's, such as a report's, or those of a colleague's preset."""
OWN_LEVEL = "own-level"
_SALT = "kept rules"


@dataclass(frozen=True)
class Tables:
    """What the rules of every group are made from."""

    size: int
    together: bool
    saved: Sequence[SavedPreset]

    def seats(self, game: str) -> int:
        return max(self.size, GAMES[game].players[0])

    def offered(self, game: str, deck: str, kept: Setup | None) -> dict[str, tuple[str, Setup]]:
        """By their value in the form, the name and rules of each choice."""
        built_in = {
            key: (gettext(name), preset(game, key, self.seats(game), self.together, deck))
            for key, name in PRESETS.items()
        }
        others = [(saved_key(it), it.name, it.setup) for it in self.saved]
        others += [(KEPT, gettext("As prepared"), kept)] if kept else []
        return built_in | {
            key: (name, setup.with_together(self.together).with_deck(deck))
            for key, name, setup in others
            if setup.game == game
        }

    def capped(self, setup: Setup, highest: int | None) -> Setup:
        same = highest in (None, setup.options.highest) or setup.options.deck
        return setup if same else up_to(setup, highest or 0, self.seats(setup.game))


class GameForm(forms.Form):
    """What everyone else plays."""

    game = forms.ChoiceField(label=_("Game"))
    deck = forms.ChoiceField(label=_("Deck"), required=False)
    rules = forms.ChoiceField(label=_("Rules"), required=False)
    highest = forms.IntegerField(
        label=_("Highest card"), required=False, min_value=1, max_value=HIGHEST_CARD
    )
    kept = forms.CharField(required=False, widget=forms.HiddenInput)

    use_required_attribute = False

    def __init__(self, posted: Mapping[str, Any], prefix: str, tables: Tables) -> None:
        self._tables = tables
        own = {name: posted.get(f"{prefix}-{name}") or "" for name in self.base_fields}
        self._offered = tables.offered(
            own["game"] if own["game"] in GAMES else FIRST_GAME,
            own["deck"] if own["deck"] in DECKS else "",
            _unsigned(own["kept"]),
        )
        # The rules that were chosen may be another game's, or a preset that is gone.
        own["rules"] = own["rules"] if own["rules"] in self._offered else FIRST_PRESET
        self.takes_deck = own["game"] in GAMES and Setup(own["game"]).takes_deck
        self.takes_highest = self.takes_deck and not own["deck"]
        if not self.takes_highest and not str(own["highest"]).isdecimal():
            own["highest"] = ""
        super().__init__({f"{prefix}-{name}": own[name] for name in own}, prefix=prefix)
        if not self.takes_highest:
            self.fields["highest"] = forms.CharField(required=False)
        for name, choices in self._choices().items():
            self.fields[name].choices = choices  # type: ignore[attr-defined]

    @staticmethod
    def fields_for(setup: Setup, tables: Tables) -> dict[str, Any]:
        """Those which give this card game, by a preset's name if one does."""
        setup = setup.with_together(tables.together)
        fields = {"game": setup.game, "deck": setup.deck.key}
        offered = tables.offered(setup.game, setup.deck.key, None)
        for highest in (None, setup.options.highest):
            for key, (_name, rules) in offered.items():
                if tables.capped(rules, highest) == setup:
                    return fields | {"rules": key, "highest": highest}
        kept = signing.Signer(salt=_SALT).sign_object(msgspec.to_builtins(setup))
        return fields | {"rules": KEPT, "highest": setup.options.highest, "kept": kept}

    def _choices(self) -> dict[str, list[Any]]:
        return {
            "game": [(key, gettext(rules.name)) for key, rules in GAMES.items()],
            "deck": [(deck.key, gettext(deck.name)) for deck in EVERY_DECK],
            "rules": [(key, name) for key, (name, _setup) in self._offered.items()],
        }

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["game"]:
            try:
                self.setup.rules.check(self._must_seat(), self.setup.options)
            except BadSetup as refusal:
                raise forms.ValidationError(translated(refusal)) from None

    def _must_seat(self) -> int:
        return self._tables.seats(self.setup.game)

    @cached_property
    def setup(self) -> Setup:
        """The card game."""
        highest = self.cleaned_data["highest"] if self.takes_highest else None
        return self._tables.capped(self._offered[self.cleaned_data["rules"]][1], highest)

    @property
    def preset(self) -> str:
        key: str = self.cleaned_data["rules"]
        return key if key in PRESETS and self.setup == self._offered[key][1] else ""

    @property
    def dealt(self) -> Options | None:
        """The cards, spelled out for the teacher."""
        if not (self.is_valid() and self.takes_deck):
            return None
        seats = self.most_at_a_table or self._tables.seats(self.setup.game)
        return self.setup.rules.settle(seats, self.setup.options)

    @property
    def most_at_a_table(self) -> int | None:
        """If the cards do not go round a table of the usual size."""
        sizes = range(self._tables.seats(self.setup.game), 0, -1)
        most = next(size for size in sizes if can_be_dealt(self.setup, size))
        return most if most < sizes[0] else None


class GroupForm(GameForm):
    name = forms.CharField(label=_("Name"), max_length=NAME_LENGTH)
    workout = forms.ChoiceField(label=_("First, a workout"), required=False)
    game = forms.ChoiceField(label=_("Game"), required=False)

    @classmethod
    def fields_of(cls, group: Group, tables: Tables) -> dict[str, Any]:
        alone = group.setup.rules.alone
        workout = group.setup if alone else group.workout
        fields = {"deck": group.setup.deck.key} if alone else cls.fields_for(group.setup, tables)
        aim = (workout.options.aim or OWN_LEVEL) if workout else ""
        return fields | {"name": group.name, "workout": aim}

    def _choices(self) -> dict[str, list[Any]]:
        choices = super()._choices()
        choices["game"].append(("", gettext("No game")))
        choices["workout"] = [
            ("", gettext("No workout")),
            (OWN_LEVEL, gettext("At each child’s own level")),
            (gettext("For a level"), [(aim.value, gettext(title(aim))) for aim in Level]),
            (gettext("For a pattern"), [(aim.value, gettext(title(aim))) for aim in Pattern]),
        ]
        return choices

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["game"] or self.cleaned_data["workout"]):
            raise forms.ValidationError(gettext("Choose a game, a workout, or both."))
        super().clean()

    def _must_seat(self) -> int:
        return self.setup.rules.players[0]

    def group(self, students: Sequence[int]) -> Group:
        data = self.cleaned_data
        aim = AIMS.get(data["workout"])
        # A pattern is taught with the deck of the game that follows, where it can be.
        deck = data["deck"] if isinstance(aim, Pattern) else None
        workout = workout_setup(aim, deck) if data["workout"] else None
        if workout and not data["game"]:
            return Group(tuple(students), workout, data["name"])
        return Group(tuple(students), self.setup, data["name"], workout)


def _unsigned(text: str) -> Setup | None:
    try:
        return msgspec.convert(signing.Signer(salt=_SALT).unsign_object(text), Setup)
    except (signing.BadSignature, UnicodeError):
        return None
