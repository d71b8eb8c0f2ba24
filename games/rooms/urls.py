from django.urls import include, path

from games.rooms import join_views, lobby_views, next_game_views, private_link_views

of_a_game = [
    path("phones/", lobby_views.phones, name="phones"),
    path("phones/code/", lobby_views.code_on_stage, name="code-on-stage"),
    path("phones/name/", lobby_views.name_lesson, name="name-lesson"),
    path("phones/lock/", lobby_views.lock, name="lock-room"),
    path("phones/make-up-names/", lobby_views.make_up_names, name="make-up-names"),
    path("phones/teams/", lobby_views.teams, name="set-teams"),
    path("phones/shuffle/", lobby_views.shuffle, name="shuffle"),
    path("phones/move-guest/", lobby_views.move_guest, name="move-guest"),
    path("phones/rename-guest/", lobby_views.rename_guest, name="rename-guest"),
    path("phones/rename-seat/", lobby_views.rename_seat, name="rename-seat"),
    path("phones/remove-guest/", lobby_views.remove_guest, name="remove-guest"),
    path("phones/remove-latest/", lobby_views.remove_latest, name="remove-latest"),
    path("phones/remove-everyone/", lobby_views.remove_everyone, name="remove-everyone"),
    path("phones/answer-claim/", lobby_views.answer_claim, name="answer-claim"),
    path("phones/bring-back/", lobby_views.bring_back, name="bring-back"),
    path("phones/close/", lobby_views.close, name="close-lobby"),
    path("who-plays/", next_game_views.who_plays, name="who-plays"),
    path("leave/", join_views.leave, name="leave"),
    path("desk-link/", private_link_views.desk_link, name="desk-link"),
    path("carry-on/", private_link_views.carry_on_link, name="carry-on-link"),
    path("carry-on/<slug:carry_key>/", private_link_views.carry_on, name="carry-on"),
]

urlpatterns = [
    path("join/", join_views.join, name="join"),
    path("join/again/", join_views.come_back, name="come-back"),
    path("room/", next_game_views.own_room, name="own-room"),
    path("games/<slug:game_id>/", include(of_a_game)),
]
