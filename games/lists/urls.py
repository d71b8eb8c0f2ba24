from django.urls import include, path

from games.lists.views import create, editor, legacy, play, reading, share

editing = [
    path("", editor.puzzles, name="edit-list"),
    path("reading/", reading.choose, name="list-reading"),
    path("game/", editor.game, name="list-game"),
    path("wheel/", editor.wheel, name="list-wheel"),
    path("start/", editor.start, name="list-start"),
    path("share/", share.links, name="list-share"),
    path("download/", share.download, name="list-download"),
    path("copy/", create.copy, name="list-copy"),
    path("delete/", share.delete, name="list-delete"),
]

urlpatterns = [
    path("lists/", legacy.paste, name="paste"),
    path("lists/new/", create.create, name="new-list"),
    path("lists/own/", legacy.adopt, name="adopt-lists"),
    path("lists/edit/<slug:edit_key>/", include(editing)),
    path("play/<slug:play_key>/", play.play, name="play-list"),
    path("lists/<slug:link_key>/", legacy.show, name="list"),
    path("lists/<slug:link_key>/copy/", legacy.copy, name="copy-list"),
    path("lists/<slug:link_key>/delete/", legacy.delete, name="delete-list"),
]
