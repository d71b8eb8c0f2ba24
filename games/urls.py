from django.urls import include, path

urlpatterns = [
    path("", include("games.spinner.urls")),  # first: it has a game id of its own
    path("", include("games.screens.urls")),
    path("", include("games.pictures.urls")),
    path("", include("games.lock_ins.urls")),
    path("", include("games.rooms.urls")),
    path("", include("games.start.urls")),
    path("", include("games.leaderboard.urls")),
    path("", include("games.results.urls")),
    path("", include("games.desk.urls")),
    path("", include("games.solo.urls")),
    path("", include("games.lessons.urls")),
    path("", include("games.lists.urls")),
]
