from django.urls import path

from games.screens import appearance_views, help, moves, peek, views

urlpatterns = [
    path("games/<slug:game_id>/moves/", moves.move, name="moves"),
    path("games/<slug:game_id>/", views.stage, name="stage"),
    path("games/<slug:game_id>/state.json", views.state, name="state"),
    path("games/<slug:game_id>/news", views.news, name="news"),
    path("games/<slug:game_id>/role", views.role, name="role"),
    path("games/<slug:game_id>/peek/", peek.peek, name="peek"),
    path("games/<slug:game_id>/look/", appearance_views.look, name="look"),
    path("games/<slug:game_id>/face/", appearance_views.face, name="face"),
    path("how-to-play/", help.how_to_play, name="how-to-play"),
]
