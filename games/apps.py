from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        # Importing these connects their receivers of signals.
        import games.lock_ins.receivers
        import games.pictures.unused
        import games.rooms.seats
        import games.rooms.team_turns
        import games.solo.receivers  # noqa: F401
        from games.live.hub import hub
        from games.rules.state import Mode
        from games.screens import channels, views
        from games.solo import pages

        hub.source = channels.GAMES
        views.OWN_PAGES[Mode.SOLO] = pages.game_page
