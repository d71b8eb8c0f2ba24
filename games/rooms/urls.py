from django.urls import path

from games.rooms import join_views, lobby_views, views

urlpatterns = [
    path("join/", join_views.join, name="join"),
    path("join/again/", join_views.come_back, name="come-back"),
    path("games/<slug:game_id>/phones/", lobby_views.phones, name="phones"),
    path("games/<slug:game_id>/room.json", lobby_views.room_json, name="room-json"),
    path("games/<slug:game_id>/leave/", join_views.leave, name="leave"),
    path("games/<slug:game_id>/desk-link/", views.desk_link, name="desk-link"),
    path("games/<slug:game_id>/carry-on/", views.carry_on_link, name="carry-on-link"),
    path("games/<slug:game_id>/carry-on/<slug:carry_key>/", views.carry_on, name="carry-on"),
]
