from django.urls import path

from games.start import past_games_views, views

urlpatterns = [
    path("", views.start, name="start"),
    path("games/", past_games_views.all_games, name="all-games"),
    path("games/<slug:game_id>/again/", views.again, name="again"),
    path("games/<slug:game_id>/remove/", past_games_views.remove, name="remove-game"),
]
