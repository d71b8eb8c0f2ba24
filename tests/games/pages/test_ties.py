"""Leaders who are level at the end."""

from dataclasses import replace

from games.leaderboard import moderation
from games.models import LeaderboardEntry, Player
from games.rules import QUICKFIRE
from games.rules.rulebook import Pace
from games.rules.state import Mode
from tests.games.rules.table import BONUS_PHRASE, PHRASE, Table
from tests.puzzles.pages import soup


def level_with_only_the_bonus_puzzle_left(show, **options):
    table = Table(rounds=1, every_puzzle=True, totals=[500, 0, 500], **options)
    game = show((table.next() if options else table).solve())
    game.move("next")
    return game


def shared_win(show):
    """Nobody answers in any of the tie-breaks."""
    table = Table(rules=replace(QUICKFIRE, rounds=1), totals=[500, 0, 500], pace=Pace.OFF)
    game, kinds = show(table), {}
    for _ in range(200):
        if (state := game.state)["over"]:
            break
        kinds[state["round"]] = state["round_kind"]
        game.move("next")
    assert list(kinds.values()) == ["toss_up", "tie_break", "tie_break", "tie_break"]
    return game


def test_the_bonus_puzzle_is_the_tie_break_if_no_other_is_left(show, client):
    game = level_with_only_the_bonus_puzzle_left(show)
    assert (game.state["round_kind"], game.state["category"]) == ("tie_break", "Thing")
    game.move("pass")
    game.move("solve", answer=BONUS_PHRASE)
    game.move("next")
    assert game.state["winners"] == [2]
    record = soup(client.get(f"{game.url}record/"))
    assert [each.text for each in record.select(".answer .unseen")] == [PHRASE, BONUS_PHRASE]


def test_a_correction_that_ends_the_tie_gives_that_puzzle_back_to_the_bonus_round(show, client):
    game = level_with_only_the_bonus_puzzle_left(show, mode=Mode.HOSTED)
    for fields in ({"action": "set_total", "seat": 2, "amount": 900}, {"action": "next"}):
        fields["version"] = game.saved.version
        client.post(f"{game.url}desk/{game.saved.desk_key}/", fields)
    assert [game.state[name] for name in ("round_kind", "category", "turn")] == [
        "bonus",
        "Thing",
        2,
    ]


def test_after_three_tie_breaks_the_win_is_shared_and_each_winner_is_listed(show, client):
    assert shared_win(show).state["winners"] == [0, 2]
    entries = soup(client.get("/leaderboard/?board=casual")).select(".entry")
    shown = [(entry.select_one(".rank").text, entry.select_one("bdi").text) for entry in entries]
    assert shown == [("1", "Player 1"), ("1", "Player 3")]


def test_each_who_shares_a_win_can_be_named_and_hidden_alone(show, client):
    game = shared_win(show)
    Player.objects.update(unnamed=True)
    for label, name in (("Player 1", "Owls"), ("Player 3", "Otters")):
        assert label in soup(client.get(f"{game.url}winner/")).select_one(".name-form label").text
        assert client.post(f"{game.url}winner/", {"name": name}).status_code == 303
    assert sorted(LeaderboardEntry.objects.values_list("name", flat=True)) == ["Otters", "Owls"]

    moderation.set_hidden(LeaderboardEntry.objects.filter(name="Otters"), True)
    assert [each["name"] for each in game.state["players"]] == ["Owls", "Player 2", "Player 3"]
