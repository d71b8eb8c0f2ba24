from django.urls import path

from games.rooms import views

urlpatterns = [
    path("join/", views.join, name="join"),
    path("games/<slug:game_id>/phones/", views.phones, name="phones"),
    path("games/<slug:game_id>/leave/", views.leave, name="leave"),
    path("games/<slug:game_id>/desk-link/", views.desk_link, name="desk-link"),
    path("games/<slug:game_id>/carry-on/", views.carry_on_link, name="carry-on-link"),
    path("games/<slug:game_id>/carry-on/<slug:carry_key>/", views.carry_on, name="carry-on"),
]
