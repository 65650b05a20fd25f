"""The teacher's word on whose play a stretch was."""

from collections.abc import Collection

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_noop

from classroom.live.changes import CannotDo
from classroom.live.joining.admission import places_of
from classroom.live.lesson import stretches
from classroom.live.models import Player
from classroom.live.play import side_games
from classroom.live.players.actions import changing_stretch
from classroom.rosters.models import Student


class OnAnotherTablet(CannotDo):
    """The teacher must say whether the two tablets swap names, or were both that child's."""


def open_questions() -> QuerySet[Player]:
    """The stretches that count for nobody until the teacher says whose they were."""
    return Player.objects.filter(unsure=True, left_out=False)


def under_the_same_name(player: Player) -> QuerySet[Player]:
    if player.student_id is None:
        return Player.objects.filter(pk=player.pk)
    return player.session.players.filter(
        student=player.student_id, partner=player.partner_id, paired=player.paired
    )


def belong_together(player: Player) -> list[Player]:
    """This stretch, and those that a removal or a freed name parted from it on the same tablet."""
    alike = under_the_same_name(player).filter(
        played_on=player.played_on, confirmed=player.confirmed, unsure=player.unsure
    )
    if pair := player.pair:
        alike = alike.filter(pair__student=pair.student_id, pair__partner=pair.partner_id)
    else:
        alike = alike.filter(pair=None)
    return list(alike) if player.played_on else [player]


def give_play_to(
    player: Player,
    student: Student,
    *,
    chosen: Collection[int] | None = None,
    instead_of: int | None = None,
    alone: bool = False,
    swap: bool | None = True,
) -> None:
    """The child who played these stretches was `student` all along.

    `chosen` has the ids of stretches under the player's name. In a pair, `student` takes the place
    of the child `instead_of`, or played `alone`. If two tablets would then have one name, they
    `swap` names, or else one of them leaves; None raises OnAnotherTablet.
    A pair and its halves always change together, whichever of them is given.
    """
    with changing_stretch(player) as player:
        given = _meant(player, chosen)
        if not Student.objects.filter(pk=student.pk).exists():
            raise CannotDo(gettext_noop("Choose a child from the list."))
        first = given[0]
        if first.partner == student and not (alone or first.confirmed):
            raise CannotDo(gettext_noop("That child is playing in a pair."))
        if any(one.pair and student.pk in one.pair.children - one.children for one in given):
            raise CannotDo(gettext_noop("That child was the other one of the pair."))
        second = first.partner is not None and instead_of == first.partner_id
        wrong_name = first.partner if second else first.student
        seated = (one.pair or one for one in given)
        place = next((one for one in seated if not one.removed), None)
        places = places_of(player.session, [student.pk])
        other = next((one for one in places if one != place), None)
        swapped = _make_room(place, other, swap, wrong_name) if place and other else []
        for one in given:
            stretch = one.pair or one
            if alone:
                stretch.student, stretch.partner, stretch.paired = student, None, False
                _settle(stretch, stretch.halves.all(), student)
            else:
                _rename(stretch, student if student.pk in one.children else wrong_name, student)
            own = Q(pk=stretch.pk) | Q(pair=stretch, student=student)
            Player.objects.filter(own).update(left_out=False)
        for one in swapped:
            assert wrong_name
            _rename(one, student, wrong_name)


def give_to_nobody(player: Player, chosen: Collection[int] | None = None) -> None:
    """It stays unsure, so undoing the leaving out asks again. What follows on the tablet counts."""
    with changing_stretch(player) as player:
        for one in filter(stretches.has_played, _meant(player, chosen)):
            one.left_out, one.unsure, one.confirmed = True, True, False
            one.save()
            stretch = one.pair or one
            if stretch.tablet and not player.session.ended:
                stretches.go_on_as(stretch, stretch.student, stretch.partner, stretch.tablet)


def _meant(player: Player, chosen: Collection[int] | None) -> list[Player]:
    if chosen is None:
        given = belong_together(player)
    else:
        given = [one for one in under_the_same_name(player) if one.pk in chosen]
    if not given:
        raise CannotDo(gettext_noop("Tick the play that you mean."))
    return given


def _make_room(
    place: Player, other: Player, swap: bool | None, wrong_name: Student | None
) -> list[Player]:
    """A child has one place in a session. Returns the stretches that are to get `wrong_name`."""
    if place.tablet and other.tablet:
        if other.paired and place.online:
            raise CannotDo(gettext_noop("That child is playing in a pair."))
        if wrong_name is None and place.online and other.online:
            raise CannotDo(gettext_noop("That child is playing on another tablet."))
        if swap is not False and wrong_name and not other.paired:
            if swap is None:
                raise OnAnotherTablet(gettext_noop("That child is playing on another tablet."))
            swapped = belong_together(other)
            # The database allows a name only once, so one tablet steps aside while they swap.
            Player.objects.filter(pk=other.pk).update(student=None)
            return swapped
    stretches.keep_one(other, place)
    place.refresh_from_db()
    return []


def _rename(stretch: Player, wrong: Student | None, right: Student) -> None:
    if wrong is not None and stretch.partner == wrong:
        stretch.partner = right
    else:
        stretch.student = right
    _settle(stretch, stretch.halves.filter(student=wrong), right)


def _settle(stretch: Player, halves: QuerySet[Player], student: Student) -> None:
    """Save the stretch's names, and give these of its halves to `student`."""
    side_games.put_away(stretch)
    stretch.unsure, stretch.confirmed = False, True
    stretch.save(update_fields=["student", "partner", "paired", "unsure", "confirmed"])
    halves.update(student=student, unsure=False, confirmed=True)
