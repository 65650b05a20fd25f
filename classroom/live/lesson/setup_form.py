"""The form on which a teacher picks a game and fits it to the lesson."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from classroom.i18n.refusals import translated
from classroom.live.lesson.lengths import length_of
from classroom.live.lesson.preset_choices import PresetChoice, presets_for, saved_key
from classroom.live.lesson.setup_basis import Basis, whole
from classroom.live.models import SavedPreset, Session
from classroom.rosters.models import NAME_LENGTH
from games.alone import Checkup
from games.decks import DECKS, Deck, deck_named
from games.errors import BadSetup
from games.length import Length
from games.options import Options
from games.presets import PRESETS, TOGETHER_BY_DEFAULT, preset
from games.registry import GAMES
from games.setups import Setup

OWN = "own"
FIRST_GAME, FIRST_PRESET = next(iter(GAMES)), "short"
BESIDE_PRESETS = ("together", "deck", "aim")
"""Options that go with any preset or with none, so are not among the house rules."""
OPTION_NAMES = tuple(name for name in Options.__struct_fields__ if name not in BESIDE_PRESETS)
LESSON_FIELDS = ("table_size", "time_limit", "bot_level", "picture_passwords")
"""What a class keeps from one lesson to the next, whatever the game."""
RULE_FIELDS = (*OPTION_NAMES, "real_table", "min_turns")


class SetupForm(forms.Form):
    """While the check-up is chosen, the fields hold a card game, out of sight, to go back to."""

    game = forms.ChoiceField(label=_("Game"), choices=[(key, key) for key in GAMES])
    preset = forms.CharField(required=False)
    table_size = forms.IntegerField(
        label=_("Children at a table"),
        min_value=2,
        max_value=10,
        error_messages=dict.fromkeys(
            ["min_value", "max_value"], _("A table seats 2 to 10 children.")
        ),
    )
    basis = forms.CharField(required=False, widget=forms.HiddenInput)
    together = forms.BooleanField(
        label=_("Everyone answers"),
        required=False,
        help_text=_(
            "On most turns, the other children get a question about the same card. "
            "It changes no score."
        ),
    )

    hand_size = forms.IntegerField(label=_("Cards for each child"), required=False)
    highest = forms.IntegerField(
        label=_("Highest number in the deck"),
        required=False,
        help_text=_("Leave it empty for the printed deck."),
    )
    deck = forms.TypedChoiceField(
        label=_("Deck"),
        required=False,
        choices=[("", ""), *((key, key) for key in DECKS)],
        empty_value=None,
        error_messages={"invalid_choice": _("Choose one of the decks.")},
    )
    target = forms.IntegerField(
        label=_("End when someone has this many points"), required=False, max_value=500
    )
    rounds = forms.IntegerField(
        label=_("Or end after this many rounds"),
        required=False,
        max_value=50,
        help_text=_("Leave it empty for no limit."),
    )
    chips = forms.IntegerField(label=_("Chips for each child"), required=False)
    end_at_first_out = forms.BooleanField(
        label=_("End when the first child is out"), required=False
    )
    real_table = forms.BooleanField(
        label=_("Show a neighbour's cards from behind, as at a real table: smallest on the right"),
        required=False,
    )
    min_turns = forms.IntegerField(
        label=_("Deal again until each child has had this many turns"),
        required=False,
        min_value=0,
        max_value=10,
    )
    save_as = forms.CharField(
        label=_("Save these rules as a preset called"), required=False, max_length=NAME_LENGTH
    )

    replace = forms.CharField(required=False)
    """The name of a saved preset that the teacher has agreed to replace."""

    time_limit = forms.IntegerField(
        label=_("Seconds for a move"),
        required=False,
        min_value=5,
        max_value=600,
        help_text=_(
            "Leave it empty for no clock. Sorting gets three times as long. When time runs out "
            "the move is made for the child, and is never counted as a mistake."
        ),
    )
    bot_level = forms.ChoiceField(
        label=_("Bots that fill a small table"),
        required=False,
        choices=[("gentle", _("Gentle")), ("strong", _("Strong"))],
    )
    picture_passwords = forms.BooleanField(label=_("Ask for picture passwords"), required=False)

    def __init__(
        self, data: Mapping[str, Any], saved: Sequence[SavedPreset], usual_deck: str = ""
    ) -> None:
        """`usual_deck` is for a request that says nothing of the cards."""
        self._saved, self._usual_deck = saved, usual_deck
        self.kept_highest = ""
        """The highest card that another deck has hidden, for a return to the printed one."""
        data = dict(data.items())
        self.checkup = data.get("game") == Checkup.key
        if self.checkup:
            last = Basis.read(data.get("basis")).game
            data = {"deck": "", **data, "game": last if last in GAMES else FIRST_GAME}
        super().__init__(self._in_step(data))

    @classmethod
    def like(
        cls,
        session: Session | None,
        saved: Sequence[SavedPreset],
        rules_of: Session | None = None,
        *,
        running: bool = False,
    ) -> "SetupForm":
        """The form as it was for an earlier session or is for a `running` one, or for a first."""
        first = {"game": FIRST_GAME, "preset": FIRST_PRESET, "table_size": 4, "together": True}
        if session is None:
            return cls(first, saved)
        source = rules_of or session
        data = {name: getattr(session, name) for name in LESSON_FIELDS}
        data["deck"] = deck_chosen_for(session if running else source)
        setup, usual = source.card_setup, source.preset in TOGETHER_BY_DEFAULT
        if setup is None:
            return cls(first | data, saved)
        # A lesson that never showed the box says nothing of what the teacher wants.
        together = setup.options.together or (usual and not source.together_chosen and not running)
        by_hand = source.together_chosen and (together != usual or not source.preset)
        data |= _as_fields(setup.with_deck(data["deck"]))
        data |= {"together": together, "basis": Basis(by_hand=by_hand)}
        return cls({**data, "game": setup.game, "preset": source.preset or OWN}, saved)

    def _in_step(self, data: dict[str, Any]) -> dict[str, Any]:
        """Make the preset and the house rules agree, by following whichever the teacher changed."""
        game, size, chosen = data.get("game"), whole(data.get("table_size")), data.get("preset")
        together = data["together"] = _ticked(data, "together")
        if game not in GAMES or size is None or size not in range(2, 11):
            return data
        data["table_size"] = size = max(size, GAMES[game].players[0])
        basis = Basis.read(data.get("basis"))
        shown_before = basis.game in GAMES
        by_hand = basis.by_hand or (shown_before and together != basis.together)
        data["deck"] = self._deck_meant(data, basis)
        deck = _known_deck(data)
        if self._preset(game, chosen, size, None, deck) is None:
            chosen = FIRST_PRESET if shown_before and basis.game != game else OWN
        elif (basis.game, basis.preset) == (game, chosen) and self._edited(data, basis, size):
            chosen = OWN
        # Only a preview may tick the box: a request that opens a session gets what it names.
        follows = "preview" in data and shown_before and chosen != basis.preset and not by_hand
        if setup := self._preset(game, chosen, size, None if follows else together, deck):
            data |= _as_fields(setup, size)
        elif deck and shown_before:
            # The page left it there. A request that did not come from the page is refused.
            self.kept_highest = data.pop("highest", "")
        basis = Basis(game, str(chosen), size, data["together"], by_hand, deck)
        return {**data, "preset": chosen, "basis": str(basis)}

    def _deck_meant(self, data: Mapping[str, Any], basis: Basis) -> str:
        """A saved preset brings its deck when it is chosen, unless one is chosen with it."""
        saved = next((it.setup for it in self._saved if saved_key(it) == data.get("preset")), None)
        deck = data.get("deck") or ""
        just_chosen = basis.game in GAMES and basis.preset != data.get("preset")
        untouched = "deck" not in data or (just_chosen and deck == (basis.deck or ""))
        if saved and saved.game == data["game"] and saved.takes_deck and untouched:
            return saved.deck.key
        if "deck" in data:
            return deck
        own_highest = data.get("highest") and data.get("preset") not in PRESETS
        return "" if own_highest and Setup(data["game"]).takes_deck else self._usual_deck

    def _edited(self, data: Mapping[str, Any], basis: Basis, size: int) -> bool:
        """Whether the house rules differ from those that were filled in."""
        before = basis.size or size
        if before not in GAMES[basis.game].players:
            return False
        filled_in = self._preset(basis.game, basis.preset, before, basis.together, basis.deck)
        return filled_in is not None and _typed(data) != _typed(_as_fields(filled_in, before))

    def _preset(
        self, game: str, key: object, size: int, together: bool | None, deck: str | None
    ) -> Setup | None:
        choices = presets_for(self._saved, game, size, together, deck, key)
        return next((it.setup for it in choices if it.key == key), None)

    def clean(self) -> None:
        if self.checkup:
            for unseen in self.errors.keys() - {"deck"}:
                del self.errors[unseen]
            self.cleaned_data["save_as"] = ""
        elif not self.errors:
            try:
                self.setup.rules.check(self.cleaned_data["table_size"], self.setup.options)
            except BadSetup as refusal:
                raise forms.ValidationError(translated(refusal)) from None

    @property
    def setup(self) -> Setup:
        data = self.cleaned_data
        if self.checkup:
            return Setup(Checkup.key, Options(deck=data["deck"]))
        if data["preset"] in PRESETS:
            size, together = data["table_size"], data["together"]
            return preset(data["game"], data["preset"], size, together, data["deck"])
        rules = GAMES[data["game"]]
        options = Options(**{name: data[name] for name in (*rules.option_names, "together")})
        real_table = data["real_table"] and rules.draws_from_hands
        return Setup(rules.key, options, real_table, data["min_turns"] or 0)

    @cached_property
    def replaces(self) -> SavedPreset | None:
        """The preset whose rules would be lost by saving these under its name."""
        if not self.is_valid():
            return None
        named = (it for it in self._saved if it.name == self.cleaned_data["save_as"])
        setup = self.setup
        return next((it for it in named if it.game == setup.game and it.setup != setup), None)

    @property
    def session_fields(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.checkup:
            return {"picture_passwords": data["picture_passwords"]}
        return {
            "preset": data["preset"] if data["preset"] in PRESETS else "",
            "table_size": data["table_size"],
            "time_limit": data["time_limit"],
            "bot_level": data["bot_level"] or "gentle",
            "picture_passwords": data["picture_passwords"],
            **({} if self.takes_deck else {"kept_deck": data["deck"] or ""}),
            **({"together_chosen": True} if Basis.read(data["basis"]).by_hand else {}),
        }

    @property
    def _game(self) -> str:
        return self.data["game"] if self.data.get("game") in GAMES else FIRST_GAME

    @property
    def takes_deck(self) -> bool:
        return self.checkup or Setup(self._game).takes_deck

    @property
    def chosen_deck(self) -> Deck:
        return deck_named(_known_deck(self.data))

    @property
    def rule_fields(self) -> list[forms.BoundField]:
        rules = GAMES[self._game]
        sides = ["real_table"] if rules.draws_from_hands else []
        hidden = ("deck", "highest") if _known_deck(self.data) else ("deck",)
        names = (*rules.option_names, *sides, "min_turns")
        return [self[name] for name in names if name not in hidden]

    @property
    def preset_choices(self) -> list[PresetChoice]:
        game = self._game
        size = self.data["table_size"] if "table_size" not in self.errors else 4
        size = max(int(float(size)), GAMES[game].players[0])
        by_hand = Basis.read(self.data.get("basis")).by_hand
        # Each has the length that choosing it would give.
        deck, chosen = _known_deck(self.data), self.data.get("preset")
        as_ticked = presets_for(self._saved, game, size, self.data["together"], deck, chosen)
        as_usual = presets_for(self._saved, game, size, None, deck, chosen)
        return [
            ticked if by_hand or ticked.key == chosen else usual
            for ticked, usual in zip(as_ticked, as_usual, strict=True)
        ]

    @property
    def length(self) -> Length | None:
        if self.checkup or not self.is_valid():
            return None
        return length_of(self.setup, self.cleaned_data["table_size"])


def deck_chosen_for(session: Session) -> str:
    """Also while the game is one that takes no deck."""
    return session.setup.deck.key if session.setup.takes_deck else session.kept_deck


def _as_fields(setup: Setup, size: int | None = None) -> dict[str, Any]:
    """With a table size, the printed values are spelled out for the teacher to see."""
    options = setup.rules.settle(size, setup.options) if size else setup.options
    fields = {name: getattr(options, name) for name in (*OPTION_NAMES, "together")}
    return fields | {"real_table": setup.real_table, "min_turns": setup.min_turns}


def _known_deck(data: Mapping[str, Any]) -> str | None:
    return data["deck"] if data.get("deck") in DECKS else None


def _typed(data: Mapping[str, Any]) -> list[str]:
    """The house rules as a browser would send them, for comparing."""
    values = (data.get(name) for name in RULE_FIELDS)
    return ["on" if value is True else str(value or "0").strip() for value in values]


def _ticked(data: Mapping[str, Any], name: str) -> bool:
    return bool(forms.CheckboxInput().value_from_datadict(data, MultiValueDict(), name))
