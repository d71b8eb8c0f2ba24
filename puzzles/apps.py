from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class PuzzlesConfig(AppConfig):
    name = "puzzles"
    verbose_name = _("Puzzles")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from puzzles.permissions import add_editors_group  # Needs the apps loaded.

        post_migrate.connect(add_editors_group, sender=self)
