"""The spinner's end: its bonus round, its winner, Undo and Play again."""

import pytest

from games.models import Game, LeaderboardEntry
from games.rules import Phase, bonus
from games.rules.wedges import Kind
from tests.puzzles.pages import soup


@pytest.fixture
def host(host):
    host.seat(total0="900", total1="5,000")
    return host


def shown(host, selector):
    return " ".join(soup(host.client.get("/spinner/")).select_one(selector).text.split())


def play_again(host):
    form = soup(host.client.get(host.door.removesuffix("moves/"))).select_one("#again")
    fields = {box["name"]: box["value"] for box in form.select("input")}
    return lambda: host.client.post(form["action"], fields)


def test_the_question_names_the_leader_and_the_unsolved_money_that_is_lost(host):
    host.spin(Kind.GIFT)
    host.play("call", hits=1)
    assert "In the lead, with $5,000: Foxes" in shown(host, "#ask-end")
    assert "its money is lost: Owls $1,500" in shown(host, "#ask-end")
    host.play("right")
    assert "lost" not in shown(host, "#ask-end")


@pytest.mark.parametrize("ruling", ["right", "wrong"])
def test_the_leader_spins_and_the_envelope_opens_only_after_the_ruling(host, ruling):
    host.play("finish", bonus="on")
    host.play("spin")
    award = bonus.award(host.game.state)
    assert "Foxes: solve it!" in shown(host, "#status")
    assert f"{award.dollars:,}" not in host.page
    host.play(ruling)
    total = 5000 + award.dollars * (ruling == "right")
    assert f"Foxes ${total:,}" in shown(host, ".winner")
    assert (award.prize or f"${award.dollars:,}") in shown(host, ".winner")
    assert "Foxes" in host.client.get(f"/games/{host.game.id}/record/").text
    assert not LeaderboardEntry.objects.exists()


def test_without_a_bonus_the_best_total_wins_and_the_podiums_show_totals(host):
    host.seat(score0="8,000")
    host.play("finish", bonus="off")
    assert "Foxes $5,000" in shown(host, ".winner")
    assert shown(host, ".score") == "$900"


def test_level_leaders_play_another_round_without_the_others(host):
    host.seat(total0="5,000")
    assert "Level on $5,000: Owls, Foxes" in shown(host, "#ask-end")
    host.play("finish", bonus="off")
    assert "Give the turn to Foxes" in host.page
    assert "Give the turn to Otters" not in host.page
    assert "Undo its end first" in host.seat(remove=1).text
    for action in ("wrong", "right", "next"):
        host.play(action)
    assert "Foxes" in shown(host, ".winner")


def test_the_end_outlasts_a_reload_and_can_be_undone_until_play_again(host):
    host.play("finish", bonus="off")
    assert "Undo its end first" in host.seat(players=4).text
    assert soup(host.client.get("/spinner/")).select_one("#do-undo:enabled")
    host.play("undo")
    assert host.game.state.phase is Phase.TURN
    host.play("finish", bonus="off")
    door, version = host.door, host.game.version
    play_again(host)()
    assert host.table == [("Owls", 0, 0), ("Foxes", 0, 0), ("Otters", 0, 0)]
    assert host.client.post(door, {"action": "undo", "version": version}).status_code == 422


def test_play_again_from_an_old_page_leaves_the_next_game_alone(host):
    host.play("finish", bonus="off")
    press = play_again(host)
    press()
    host.seat(total0="5")
    press()
    assert (host.table[0], Game.objects.count()) == (("Owls", 0, 5), 2)


def test_a_spinner_that_was_reset_cannot_be_brought_back_by_an_undo(host):
    door = host.door
    version = host.game.version + 1
    host.client.post("/spinner/reset/")
    assert host.client.post(door, {"action": "undo", "version": version}).status_code == 422


def test_a_total_corrected_after_the_end_chooses_the_winner_again(host):
    host.play("finish", bonus="off")
    host.seat(total0="6,000")
    assert "Owls $6,000" in shown(host, ".winner")


def test_after_round_four_the_bonus_round_is_offered_before_another_round(host):
    offers = []
    for _ in range(5):
        host.play("right")
        buttons = soup(host.client.get("/spinner/")).select("#choices button")
        offers.append([button.text.strip() for button in buttons])
        host.play("next")
    assert offers == [["Next round"]] * 3 + [["Play the bonus round", "Another round"]] * 2

    host.play("right")
    assert "Play the bonus round, or another round first." in shown(host, "#status")
    first = soup(host.client.get("/spinner/")).select_one("#choices button")
    host.play(first["value"])
    assert host.game.state.phase is Phase.BONUS_SPIN
