from django.urls import path

from games.pictures import views

urlpatterns = [
    path("pictures/<token>/small.jpg", views.picture, {"size": "small"}, name="picture-small"),
    path("pictures/<token>/large.jpg", views.picture, {"size": "large"}, name="picture-large"),
]
