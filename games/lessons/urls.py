from django.urls import URLPattern, URLResolver, include, path

from games.lessons import views

of_a_person = [
    path("", views.person, name="lesson-person"),
    path("delete/", views.delete_person, name="delete-person"),
]
of_a_lesson: list[URLPattern | URLResolver] = [
    path("", views.lesson, name="lesson"),
    path("close/", views.close, name="close-assignment"),
    path("delete/", views.delete_lesson, name="delete-lesson"),
    path("people/<slug:score_id>/", include(of_a_person)),
]
of_a_list: list[URLPattern | URLResolver] = [
    path("results/", views.all_lessons, name="list-results"),
    path("results.json", views.as_json, name="list-results-json"),
    path("results.xlsx", views.as_workbook, name="list-results-xlsx"),
    path("assignments/", views.assign, name="list-assignments"),
    path("missed/", views.play_missed, name="list-play-missed"),
    path("results/<slug:key>/", include(of_a_lesson)),
]

urlpatterns = [
    path("lists/edit/<slug:edit_key>/", include(of_a_list)),
    path("practice/<slug:key>/code/", views.code, name="assignment-code"),
]
