from django.db import migrations
from django.db.migrations.state import StateApps
from django.db.models import F, OuterRef, Subquery, Value
from django.db.models.functions import Coalesce


def grade_stored_answers(apps: StateApps, schema_editor: object) -> None:
    guests, players, puzzles, scores, answers = (
        apps.get_model("games", name).objects
        for name in ("Guest", "Player", "PlayedPuzzle", "GuestScore", "Answer")
    )
    guest = guests.filter(pk=OuterRef("guest"))
    team = players.filter(game=OuterRef("game"), seat=OuterRef("seat")).values("name")
    scores.update(
        browser=Subquery(guest.values("browser")),
        name=Coalesce(Subquery(guest.values("name")), "name"),
        team=Coalesce(Subquery(team), Value("")),
    )
    scores.filter(guest=None).update(left_early=True)

    answers.update(locked_in=True, showing=F("tiles") - F("hidden"))
    answers.filter(stars=0).update(grade="wrong")
    answers.filter(stars__gt=0).update(grade="helped")
    answers.filter(stars__gt=0, showing=0).update(grade="knew")
    answers.filter(stars=None).update(stars=0)
    # 1.1.0 did not keep who was there, and counted each of a game's guests for every puzzle.
    for puzzle in puzzles.filter(judged=True).iterator():
        silent = scores.filter(game=puzzle.game_id).exclude(lock_ins__puzzle=puzzle)
        answers.bulk_create(
            answers.model(puzzle=puzzle, person=person, grade="none", stars=0) for person in silent
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0026_answers")]

    operations = [migrations.RunPython(grade_stored_answers, migrations.RunPython.noop)]
