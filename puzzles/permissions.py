"""Who may import and host any bank, and the ready-made group that only manages banks."""

from typing import Any

from django.apps import AppConfig
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.http import HttpRequest

EDITORS = "Puzzle editors"
TO_IMPORT = ("puzzles.add_bank", "puzzles.add_puzzle")


def add_editors_group(app_config: AppConfig, **signal: Any) -> None:
    """Runs after every migration, and leaves a group that exists as its admins have it."""
    if Group._meta.db_table not in connection.introspection.table_names():
        return
    create_permissions(app_config, verbosity=0)  # Django's own receiver runs after this one.
    group, is_new = Group.objects.get_or_create(name=EDITORS)
    if is_new:
        group.permissions.set(
            Permission.objects.filter(
                content_type__app_label=app_config.label, content_type__model__in=("bank", "puzzle")
            )
        )


def may_host_any_bank(request: HttpRequest) -> bool:
    """An admin who can read a closed bank's answers anyway."""
    user = request.user
    return user.is_staff and any(
        map(user.has_perm, ("puzzles.view_puzzle", "puzzles.change_puzzle"))
    )
