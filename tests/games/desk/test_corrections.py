"""The desk's one dialog for a player's score, total and name, without JavaScript."""

import pytest

from games import service
from games.models import BlockedWord
from games.rules import Phase
from tests.games.rooms.party import Party, browser
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


class Dialog:
    """One seat's dialog, as it was when its page was loaded."""

    def __init__(self, party, seat):
        self.host, self.seat = browser("host"), seat
        self.show(self.host.get(party.desk))

    def show(self, reply):
        self.page = soup(reply)
        self.form = self.page.select_one(f"#correct-{self.seat} form")

    def save(self, **typed):
        fields = {box["name"]: box.get("value", "") for box in self.form.select("input")}
        fields |= {f"{name}{self.seat}": value for name, value in typed.items()}
        reply = self.host.post(self.form["action"], fields)
        if reply.status_code == 422:
            self.show(reply)
        return reply.status_code

    def field(self, name):
        return self.form.select_one(f'[name="{name}{self.seat}"]')

    def refusal(self, name):
        assert "refused" in self.form.parent["class"]
        return self.field(name).parent.select_one(".problem").text


@pytest.fixture
def party():
    party = Party.hosted("BETTER LATE", rounds=2)
    party.play().next()
    return party


def money(party):
    return [(player.score, player.total) for player in party.game.state.players]


def test_one_save_holds_score_total_and_name_and_one_undo_takes_them_back(party):
    dialog = Dialog(party, 1)
    assert [button.text for button in dialog.form.select("button")] == ["Save", "Cancel"]
    assert dialog.save(score=700, total=2000, name="Owls") == 303
    assert (money(party)[1], party.names[1]) == ((700, 2000), "Owls")
    party.play().play("undo")
    assert (money(party)[1], party.names[1]) == ((0, 0), "Player 2")


def test_the_solvers_corrected_score_moves_the_total_and_anothers_points_to_the_total(party):
    party.play().spin(700).call("B").play("right")
    Dialog(party, 0).save(score=1700)
    other = Dialog(party, 1)
    assert other.save(score=500, name="Owls") == 422
    assert "Correct the total instead" in other.refusal("score")
    assert [other.field(name)["value"] for name in ("score", "name")] == ["500", "Owls"]
    assert (money(party)[:2], party.names[1]) == ([(1700, 1700), (0, 0)], "Player 2")


@pytest.mark.parametrize("while_choosing", [False, True])
def test_a_total_corrected_after_the_last_round_chooses_the_finalist(party, while_choosing):
    table = party.play().play("right").next().next().play("give_turn", seat=0)
    table.play("set_score", seat=0, amount=3700).play("right")
    if while_choosing:
        table.next()
    Dialog(party, 1).save(total=20_000)
    if not while_choosing:
        party.play().next()
    assert (party.game.state.in_bonus, party.game.state.turn) == (True, 1)


def test_money_earned_while_it_is_open_is_noticed_and_replaced_only_by_a_second_save(party):
    dialog = Dialog(party, 0)
    party.play().spin(600).call("B")
    assert dialog.save(score=100) == 422
    assert "changed meanwhile, to $600" in dialog.refusal("score")
    assert (dialog.field("score")["value"], money(party)[0]) == ("100", (600, 0))
    assert (dialog.save(), money(party)[0]) == (303, (100, 0))


def test_what_was_not_edited_keeps_what_has_happened_since(party):
    dialog = Dialog(party, 0)
    party.play().spin(600).call("B").play("rename", seat=0, name="Owls")
    assert dialog.save(total=50) == 303
    assert (money(party)[0], party.names[0]) == ((600, 50), "Owls")


def test_a_score_meant_for_one_round_does_not_slip_into_the_next(party):
    dialog = Dialog(party, 1)
    party.play().play("right").next().next()
    assert (dialog.save(score=900), money(party)[1]) == (422, (0, 0))
    assert "another round has begun" in dialog.refusal("score")
    assert (dialog.save(), money(party)[1]) == (303, (900, 0))


def test_a_save_that_changes_nothing_or_is_sent_twice_makes_no_further_move(party):
    dialog, version = Dialog(party, 0), party.game.version
    assert (dialog.save(), party.game.version) == (303, version)
    assert [dialog.save(score=5, name="Owls") for _ in range(2)] == [303, 303]
    assert party.game.version == version + 1


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("score", "1e3", "from $0 to $9,999,999"),
        ("total", "-1", "from $0 to $9,999,999"),
        ("name", "player 2", "cannot both be called"),
        ("name", "Badger", "does not allow"),
        ("name", "\u3164", "can be seen"),
    ],
)
def test_a_refusal_is_beside_its_field_and_nothing_is_saved(party, field, typed, reason):
    BlockedWord.objects.create(word="badger")
    dialog, before = Dialog(party, 0), party.game
    fields = {"score": "5", "total": "6", "name": "Owls", field: typed}
    assert (dialog.save(**fields), party.game) == (422, before)
    assert reason in dialog.refusal(field)
    assert {name: dialog.field(name)["value"] for name in fields} == fields


def test_a_wrong_ruling_that_ended_the_game_can_be_undone_at_the_desk(party):
    table = party.play().spin(600).call("T").play("right").next().next().play("right")
    table.next().next().pick("JZQI").play("wrong")
    dialog = Dialog(party, 0)
    assert "undo" in dialog.page.select_one("#cue")["data-can"]
    party.move(dialog.host, "undo", party.desk)
    assert party.game.state.phase is Phase.BONUS_SOLVE


@pytest.fixture
def won():
    party = Party.hosted("BETTER LATE", rounds=1, totals=[900, 500])
    party.play().next().play("right").next().next().play("pass")
    assert party.game.state.winners == (0,)
    return party


def test_a_total_corrected_after_the_end_chooses_the_winner_again(won):
    dialog = Dialog(won, 1)
    assert dialog.page.select_one("#edit-1:enabled")
    assert dialog.save(total=5000) == 303
    assert "The game goes to Player 2, with $5,000" in won.table.get(won.url).text
    won.play().play("undo")
    assert won.game.state.winners == (0,)


def test_nothing_is_corrected_once_the_end_is_final(won):
    dialog = Dialog(won, 1)
    service.forbid_undo(won.id)
    assert dialog.save(total=5000) == 422
    assert money(won)[1] == (0, 500)
