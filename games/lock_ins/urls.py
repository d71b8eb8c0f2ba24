from django.urls import path

from games.lock_ins import views

urlpatterns = [
    path("games/<slug:game_id>/lock-in/", views.lock_in, name="lock-in"),
    path("games/<slug:game_id>/room.json", views.room_json, name="room-json"),
]
