"""What a list's owner does with its lessons and the people in them."""

from collections.abc import Collection, Iterable
from copy import copy
from datetime import date, timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.lessons.results import Attempt, Lesson, Person, assignments_of
from games.models import Game, GuestScore, PuzzleList, PuzzleSet
from games.play import notices
from games.play.deck import TooFewPuzzles
from games.rooms.next_game import remove_game
from games.solo.assignments import set_assignment
from games.start.house_rules import ALL, OFF
from games.start.launch import NotStarted
from games.start.list_form import ListGameForm

MOST_ASSIGNMENTS = 500
DOUBLE_CLICK = timedelta(seconds=5)


def game_of(saved: PuzzleList, words: Collection[str]) -> ListGameForm:
    """The list's own game, with a round for each of these words and no bonus round."""
    fewer = copy(saved)
    fewer.checked_rows = [line for line in saved.playable_rows if line.entry.answer in words]
    fewer.settings = saved.settings | {"rounds": ALL, "bonus": OFF}
    if ListGameForm(fewer).most_rounds < 1:  # too few for the toss-ups that its rules add
        fewer.settings["rules"] = "classic"
    return ListGameForm(fewer)


@transaction.atomic
def assign(
    saved: PuzzleList, name: str, last_day: date | None, only: Collection[str] | None, ticket: str
) -> PuzzleSet:
    """A page's form carries a `ticket`, and sets one assignment though it is sent twice."""
    PuzzleList.objects.filter(pk=saved.pk).update(title=F("title"))  # locks the list
    earlier = assignments_of(saved)
    if earlier.count() >= MOST_ASSIGNMENTS:
        message = _(
            "A list may have %(count)d assignments. Delete one, or make a copy of the list."
        )
        raise NotStarted(message % {"count": MOST_ASSIGNMENTS}, 422)
    try:
        new = set_assignment(saved, name or (_("Missed words") if only else ""), last_day, only)
    except TooFewPuzzles:
        raise NotStarted(_("The list has no puzzle that can be played yet."), 422) from None
    recent = earlier.filter(created_at__gt=new.created_at - DOUBLE_CLICK).exclude(pk=new.pk)
    for twin in recent.filter(name=new.name, last_day=last_day) if ticket else ():
        if twin.puzzles == new.puzzles:
            new.delete()
            return twin
    return new


def change(lesson: Lesson, name: str, last_day: date | None = None) -> None:
    if lesson.assignment:
        PuzzleSet.objects.filter(pk=lesson.key).update(name=name, last_day=last_day)
    else:
        Game.objects.filter(pk=lesson.key).update(lesson=name)


def close(assignment: PuzzleSet) -> None:
    if not assignment.is_closed:
        assignment.last_day = timezone.localdate() - timedelta(days=1)
        assignment.save(update_fields=["last_day"])


@transaction.atomic
def rename(person: Person, attempts: Iterable[Attempt], name: str) -> None:
    """Only the list's results show this name. Giving another person's name merges the two."""
    # Their other attempts are named too, or the later ones would follow a renamed one.
    _scores(person.attempts).update(known_as=person.name)
    _scores(attempts).update(known_as=name)


@transaction.atomic
def delete_attempts(lesson: Lesson, attempts: Iterable[Attempt]) -> None:
    scores = _scores(attempts)
    if lesson.assignment:
        Game.objects.filter(pk__in=scores.values("game")).delete()
    else:
        notices.room_changed(lesson.key)
        scores.delete()


@transaction.atomic
def delete_lesson(lesson: Lesson) -> None:
    if lesson.assignment:
        lesson.assignment.delete()
    else:
        Game.objects.filter(pk=lesson.key).update(by_list_owner=False)  # so nothing is kept
        remove_game(lesson.key)


def _scores(attempts: Iterable[Attempt]) -> QuerySet[GuestScore]:
    return GuestScore.objects.filter(pk__in=[each.pk for each in attempts])
