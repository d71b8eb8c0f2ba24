from django.urls import path

from games.solo import views

urlpatterns = [
    path("practice/<slug:key>/", views.practice, name="practice"),
    path("daily/", views.daily_puzzle, name="daily"),
    path("daily/<slug:daily_key>/", views.daily_puzzle, name="daily"),
    path("games/<slug:game_id>/challenge/", views.challenge, name="challenge"),
    path("lists/edit/<slug:edit_key>/daily/", views.switch_daily, name="list-daily"),
]
