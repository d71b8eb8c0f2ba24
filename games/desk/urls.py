from django.urls import path

from games.desk import views

urlpatterns = [
    path("games/<slug:game_id>/desk/", views.open_desk, name="open-desk"),
    path("games/<slug:game_id>/desk/<slug:desk_key>/", views.desk, name="desk"),
]
