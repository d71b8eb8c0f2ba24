from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import service
        from games.live.alarm import Alarm

        Alarm.play_due = service.play_due
