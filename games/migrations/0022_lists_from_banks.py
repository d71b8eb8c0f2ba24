"""Each private bank becomes a list, or gives its key and its games to the list that it has."""

from typing import Any

from django.db import migrations
from django.db.models import Q

FIRST_WHEEL = (1000, 300, 500, "bankrupt", 700, 200, 600, 400, 900, "lose_a_turn", 800, 500)
FIRST_SETTINGS = {"rounds": "all", "order": "listed", "minimum": "1000"}


def lists_from_banks(apps: Any, schema_editor: Any) -> None:
    PuzzleList, Game = apps.get_model("games", "PuzzleList"), apps.get_model("games", "Game")
    banks = apps.get_model("puzzles", "Bank").objects.exclude(link_key=None)
    # Their deletion was cut off.
    PuzzleList.objects.filter(bank__edition__lt=0).delete()
    for bank in banks.filter(edition__gte=0).order_by("pk").iterator():
        puzzles = list(apps.get_model("puzzles", "Puzzle").objects.filter(bank=bank).order_by("pk"))
        playable = [[each.category, each.answer, each.hint] for each in puzzles if each.is_active]
        saved = PuzzleList.objects.filter(bank=bank).first() or new_list(PuzzleList, bank, puzzles)
        saved.title = saved.settings.pop("title", "")[:80].strip()
        saved.copy_key, saved.puzzle_count = bank.link_key, len(playable)
        if saved.undo is not None:
            saved.undo = {"id": "0", "rows": saved.undo}
        saved.save()
        games = Game.objects.filter(bank=bank)
        for game in games.filter(dealt_whole=False):
            deal_the_rest(game, playable)
        # A play link cannot choose a host or teams, so such a game came from the private link.
        by_private_link = Q(setup__has_key="play") & Q(setup__has_any_keys=["hosted", "teams"])
        games.filter(Q(owner=saved.owner) | by_private_link).update(by_list_owner=True)
        games.update(bank=None, puzzle_list=saved, dealt_whole=True)
    for pk in list(banks.values_list("pk", flat=True)):
        banks.filter(pk=pk).delete()


def new_list(PuzzleList: Any, bank: Any, puzzles: list[Any]) -> Any:
    """Its owner is known only by a cookie, and so claims it later."""
    rows = [
        {
            "id": str(index),
            "answer": each.answer,
            "category": "" if each.category == bank.name else each.category,
            "hint": each.hint,
            "held": "" if each.is_active else "It is switched off.",
        }
        for index, each in enumerate(puzzles)
    ]
    wedges = [
        {"id": str(index), "kind": "dollars", "amount": "500", "prize": ""}
        | ({"kind": wedge} if isinstance(wedge, str) else {"amount": str(wedge)})
        for index, wedge in enumerate(FIRST_WHEEL)
    ]
    settings = FIRST_SETTINGS | {"title": bank.name, "language": bank.language}
    return PuzzleList(
        owner="", changed_at=bank.created_at, rows=rows, wedges=wedges, settings=settings
    )


def deal_the_rest(game: Any, puzzles: list[list[str]]) -> None:
    """A game of release 1.0.0 drew from its bank for a skip or a tie-break."""
    had = {answer for _, answer, _ in [*game.deck, game.bonus_puzzle]}
    had.update(game.rounds.values_list("answer", flat=True))
    rest = [puzzle for puzzle in puzzles if puzzle[1] not in had]
    game.deck += rest
    game.save(update_fields=["deck"])
    for move in game.moves.filter(before__game__has_key="deck"):
        move.before["game"]["deck"] += rest
        move.save(update_fields=["before"])


def move_permissions(apps: Any, schema_editor: Any) -> None:
    """Whoever could view or delete pasted lists in the admin still can."""
    types = apps.get_model("contenttypes", "ContentType").objects
    permissions = apps.get_model("auth", "Permission").objects
    for old in permissions.filter(content_type__model="pastedlist"):
        new, _ = permissions.get_or_create(
            content_type=types.get_or_create(app_label="games", model="puzzlelist")[0],
            codename=old.codename.replace("pastedlist", "puzzlelist"),
            defaults={"name": old.name},
        )
        new.group_set.add(*old.group_set.all())
        new.user_set.add(*old.user_set.all())
    types.filter(model="pastedlist").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0021_list_columns"),
        ("puzzles", "0006_plain_names"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]
    run_before = [("puzzles", "0007_banks_without_links")]

    operations = [
        migrations.RunPython(lists_from_banks, migrations.RunPython.noop),
        migrations.RunPython(move_permissions, migrations.RunPython.noop),
    ]
