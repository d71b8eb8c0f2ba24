from django.urls import path

from games.start import my_things_views, past_games, views

urlpatterns = [
    path("", views.start, name="start"),
    path("games/", past_games.all_games, name="all-games"),
    path("games/<slug:game_id>/again/", views.again, name="again"),
    path("games/<slug:game_id>/next-class/", views.again, {"next_class": True}, name="next-class"),
    path("games/<slug:game_id>/remove/", past_games.remove, name="remove-game"),
    path("my-things/", my_things_views.my_things, name="my-things"),
    path("my-things/renew/", my_things_views.renew, name="renew-my-things"),
    path("my-things/browsers/<slug:other>/unlink/", my_things_views.unlink, name="unlink-browser"),
    path("my-things/<slug:key>/", my_things_views.use_link, name="use-my-things"),
]
