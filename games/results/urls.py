from django.urls import path

from games.results import views

urlpatterns = [
    path("games/<slug:game_id>/record/", views.record, name="record"),
    path("games/<slug:game_id>/results.xlsx", views.results_xlsx, name="results-xlsx"),
    path("games/<slug:game_id>/results.csv", views.results_csv, name="results-csv"),
    path("games/<slug:game_id>/winner/", views.name_winner, name="name-winner"),
]
