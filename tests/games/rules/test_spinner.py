import pytest

from games.rules import SHOW, Phase, Player, Refused, events
from games.rules.host_moves import reseat
from games.rules.rulebook import RoundKind
from games.rules.state import Mode
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, Kind, dollars
from tests.games.rules.table import Table


def spinner(**options):
    return Table(rules=SHOW, mode=Mode.SPINNER, **options)


def test_the_spinner_has_no_puzzle_and_no_keyboard():
    table = spinner().spin(600)
    assert (table.board, table.view.category, table.view.letters) == ("", "", "")
    for action in ("solve", "skip"):
        assert "not part of this kind of game" in table.refusal(action)


def test_a_whole_round_follows_what_the_host_says_turned():
    table = spinner().spin(600).play("call", hits=3).play("buy", hits=1).play("buy", hits=0)
    assert (table.scores, table.turn) == ([1300, 0, 0], 1)
    table.spin(900).play("call", hits=0).spin(LOSE_A_TURN).play("wrong")
    assert (table.scores, table.turn) == ([1300, 0, 0], 1)
    table.play("give_turn", seat=0).play("right")
    assert (table.totals, table.phase) == ([1300, 0, 0], Phase.ROUND_OVER)
    assert (table.next().scores, table.turn, table.view.round) == ([0, 0, 0], 1, 2)


@pytest.mark.parametrize("hits", [None, -1, 21])
def test_the_number_of_letters_must_be_told(hits):
    assert "from 0 to 20" in spinner().spin(600).refusal("call", hits=hits)


def test_a_vowel_is_never_free():
    assert "costs $250" in spinner(scores=[249]).refusal("buy", hits=1)


def test_the_special_wedges_work_as_in_show():
    table = spinner(wheels=(5,)).spin(Kind.WILD).play("call", hits=1)
    table.spin(Kind.MYSTERY).play("call", hits=2).play("keep").play("wild").play("call", hits=1)
    assert table.scores[0] == 500 + 2000 + 1000
    table.spin(Kind.GIFT).play("call", hits=1).spin(Kind.EXPRESS).play("call", hits=1)
    assert (table.play("ride").play("call", hits=2).scores[0], table.tokens[0]) == (7000, ["gift"])
    assert (table.play("buy", hits=0).scores[0], table.tokens[0], table.turn) == (0, [], 1)


def test_the_million_is_kept_but_adds_nothing():
    table = spinner().spin(Kind.MILLION).play("call", hits=1).play("right").next()
    assert (table.totals[0], table.tokens[0]) == (500, [Kind.MILLION])
    assert table.pass_turn().pass_turn().spin(BANKRUPT).tokens[0] == []


def test_the_rounds_go_on_with_no_bonus_round():
    table = spinner()
    for _ in range(11):
        table.play("right").next()
    assert (table.view.round, table.view.in_bonus, table.phase) == (12, False, Phase.TURN)


def test_a_round_may_be_left_unsolved_and_then_nobody_banks():
    table = spinner(scores=[700]).spin(600).next()
    assert (table.scores, table.totals, table.phase) == ([0, 0, 0], [0, 0, 0], Phase.TURN)


def test_a_new_design_stays_for_later_rounds_without_the_tokens_already_taken():
    table = spinner().spin(Kind.WILD).play("call", hits=1).play("set_wheel", wheel=5)
    for wheel in (table.view.wheel, table.next().view.wheel):
        assert wheel[0] == dollars(7500)
        assert Kind.WILD not in {wedge.kind for wedge in wheel}


def test_changing_the_design_keeps_the_wedge_that_waits():
    assert spinner().spin(2500).play("set_wheel", wheel=4).play("call", hits=1).scores[0] == 2500


@pytest.mark.parametrize("wheel", [None, 0, 6])
def test_there_are_five_designs(wheel):
    assert "from 1 to 5" in spinner().refusal("set_wheel", wheel=wheel)


def test_its_menu_ends_the_game_at_once_without_a_bonus_round():
    table = spinner(scores=[0, 0, 900], totals=[100, 200]).spin(600).play("finish", bonus=False)
    assert (table.phase, table.view.winners, table.totals) == (Phase.WON, (1,), [100, 200, 0])


@pytest.mark.parametrize(("ruling", "total"), [("right", 50_200), ("wrong", 200)])
def test_the_leader_spins_the_bonus_wheel_and_one_ruling_opens_the_envelope(ruling, total):
    table = spinner(totals=[100, 200]).play("finish").spin(50_000).wait(600)
    assert (table.phase, table.turn, table.view.award) == (Phase.BONUS_SOLVE, 1, None)
    assert events.AwardShown(1, 50_000, "", ruling == "right") in table.play(ruling).events
    assert (table.view.winners, table.totals[1]) == ((1,), total)


@pytest.mark.parametrize("bonus", [True, False])
def test_level_leaders_play_another_round_first(bonus):
    table = spinner(totals=[100, 200, 200]).play("finish", bonus=bonus).next()
    assert (table.view.round_kind, table.view.contenders) == (RoundKind.TIE_BREAK, (1, 2))
    table.play("wrong").play("right").next()
    assert (table.phase, table.turn) == (Phase.BONUS_SPIN if bonus else Phase.WON, 2)


@pytest.mark.parametrize("action", ["next", "set_wheel", "finish", "give_turn"])
def test_the_bonus_round_cannot_be_left_or_given_another_wheel(action):
    assert spinner(totals=[100]).play("finish").refusal(action, wheel=1, seat=1)


@pytest.mark.parametrize(("leaves", "turn", "phase"), [(1, 1, "call"), (2, 2, "turn")])
def test_when_a_middle_player_leaves_the_turn_stays_with_its_owner_or_moves_on(leaves, turn, phase):
    state = spinner(players=4).play("give_turn", seat=2).spin(600).state
    stay = [seat for seat in range(4) if seat != leaves]
    seated = reseat(state, [state.players[seat] for seat in stay], stay)
    assert (seated.turn, seated.phase) == (turn, phase)


def test_nobody_comes_or_goes_in_the_bonus_round():
    state = spinner(totals=[100]).play("finish").state
    with pytest.raises(Refused, match="cannot come or go"):
        reseat(state, [*state.players, Player("Late")])
