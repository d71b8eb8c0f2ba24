from django.urls import include, path

from games.views import appearance, help, lock_in, moves, past_games, stage, start

urlpatterns = [
    path("", include("games.spinner.urls")),  # first: it has a game id of its own
    path("games/<slug:game_id>/moves/", moves.move, name="moves"),
    path("games/<slug:game_id>/", stage.stage, name="stage"),
    path("games/<slug:game_id>/lock-in/", lock_in.lock_in, name="lock-in"),
    path("games/<slug:game_id>/state.json", stage.state, name="state"),
    path("games/<slug:game_id>/news", stage.news, name="news"),
    path("games/<slug:game_id>/role", stage.role, name="role"),
    path("games/<slug:game_id>/look/", appearance.look, name="look"),
    path("games/<slug:game_id>/face/", appearance.face, name="face"),
    path("games/<slug:game_id>/again/", start.again, name="again"),
    path("games/<slug:game_id>/remove/", past_games.remove, name="remove-game"),
    path("games/", past_games.all_games, name="all-games"),
    path("", start.start, name="start"),
    path("how-to-play/", help.how_to_play, name="how-to-play"),
    path("", include("games.leaderboard.urls")),
    path("", include("games.records.urls")),
    path("", include("games.rooms.urls")),
    path("", include("games.desk.urls")),
    path("", include("games.lists.urls")),
]
