from django.urls import path

from games.spinner import views
from games.spinner.services import UNSAVED_ID

urlpatterns = [
    path(f"games/{UNSAVED_ID}/", views.first_frame),
    path(f"games/{UNSAVED_ID}/moves/", views.first_move, name="spinner-first-move"),
    path(f"games/{UNSAVED_ID}/look/", views.first_move, {"route": "look"}),
    path("spinner/", views.spinner, name="spinner"),
    path("spinner/players/", views.players, name="spinner-players"),
    path("spinner/reset/", views.reset, name="spinner-reset"),
]
