from games.models import PuzzleList
from tests.games.lists.teacher import Teacher
from tests.puzzles.pages import words

LISTS = "/admin/games/puzzlelist/"


def test_an_admin_can_delete_a_list_but_read_neither_its_answers_nor_its_links(admin_client):
    teacher = Teacher("surprise\nballoon").press(title="Party")
    saved, game = teacher.saved, teacher.start()
    assert words(admin_client.get(LISTS), ".field-name, .field-puzzle_count") == "Party 2"
    secrets = (saved.edit_key, saved.copy_key, saved.play_key, game.id, "surprise")
    for page in ("", f"{saved.pk}/change/", f"{saved.pk}/delete/"):
        text = admin_client.get(LISTS + page).text.lower()
        assert "party" in text
        assert not [secret for secret in secrets if secret in text]
    fields = {"action": "delete_selected", "_selected_action": saved.pk, "post": "yes"}
    admin_client.post(LISTS, fields)
    assert not PuzzleList.objects.exists()
    assert teacher.client.get(f"/games/{game.id}/").status_code == 200
