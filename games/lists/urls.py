from django.urls import include, path

from games.lists.views import create, editor, pictures, share, shared_links

editing = [
    path("", editor.puzzles, name="edit-list"),
    path("reading/", editor.reading, name="list-reading"),
    path("pictures/", pictures.upload, name="list-pictures"),
    path("game/", editor.game, name="list-game"),
    path("wheel/", editor.wheel, name="list-wheel"),
    path("start/", editor.start, name="list-start"),
    path("share/", share.links, name="list-share"),
    path("links.json", share.links_json, name="list-links"),
    path("download/", share.download, name="list-download"),
    path("print/", share.worksheet, name="list-print"),
    path("copy/", create.copy, name="list-copy"),
    path("keep/", share.keep, name="list-keep"),
    path("forget/", share.forget, name="list-forget"),
    path("delete/", share.delete, name="list-delete"),
]

urlpatterns = [
    path("lists/", create.create, name="paste"),
    path("lists/new/", create.create, name="new-list"),
    path("lists/edit/<slug:edit_key>/", include(editing)),
    path("play/<slug:play_key>/", shared_links.play, name="play-list"),
    path("lists/<slug:copy_key>/", shared_links.for_a_colleague, name="list"),
    path("lists/<slug:copy_key>/copy/", create.copy, name="copy-list"),
]
