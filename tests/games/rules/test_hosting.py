import pytest

from games.rules import SHOW, Action, Phase, Puzzle, events
from games.rules.moves import HOST_ACTIONS
from games.rules.rulebook import RoundKind
from games.rules.state import Mode
from tests.games.rules.table import BONUS_PHRASE, PHRASE, Table


def hosted(*answers, **options):
    return Table(*answers, mode=Mode.HOSTED, **options)


@pytest.mark.parametrize("action", HOST_ACTIONS)
def test_a_game_without_a_host_has_no_host_moves(action):
    assert "not part of this kind of game" in Table().refusal(action, seat=1, amount=5, wheel=1)


@pytest.mark.parametrize("quit_first", [False, True])
def test_the_room_sees_nothing_of_a_puzzle_that_the_host_has_not_put_up(quit_first):
    table = hosted().play("quit") if quit_first else hosted()
    assert (table.board, table.view.category, table.view.hint) == ("", "", "")


def test_the_host_may_take_the_puzzle_that_was_dealt():
    table = hosted()
    assert "chooses a puzzle first" in table.refusal("spin")
    assert table.next().solve().board == PHRASE


def test_the_host_may_type_a_puzzle():
    table = hosted().play("choose", answer=" café  d’or ", category="Place", hint="Coffee")
    assert table.state.round.puzzle == Puzzle("Place", "CAFÉ D'OR", "Coffee")
    assert (table.board, table.events) == ("____ _'__", [events.RoundStarted(0)])


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"answer": "1984"}, "no letter"),
        ({"answer": "ЕЛЬ"}, "not in the English alphabet"),
        ({"answer": "A_B"}, "hidden letter"),
        ({"answer": "X" * 27}, "a row holds 26"),
        ({"category": " "}, "category"),
        ({"category": "x" * 81}, "at most 80"),
        ({"hint": "x" * 301}, "at most 300"),
    ],
)
def test_a_typed_puzzle_that_cannot_be_played_is_refused(typed, reason):
    assert reason in hosted().refusal("choose", **{"answer": "OWL", "category": "Bird"} | typed)


@pytest.mark.parametrize("chosen", ["TWO", BONUS_PHRASE])
def test_a_puzzle_that_the_host_plays_early_is_not_dealt_again(chosen):
    table = hosted("ONE", "TWO", rounds=2, totals=[500])
    played = [table.play("choose", answer=chosen, category="Any").solve().board]
    played.append(table.next().next().solve().board)
    played.append(table.next().next().pass_turn().board)
    assert sorted(played) == sorted(["ONE", "TWO", BONUS_PHRASE])


def test_the_host_chooses_again_after_a_skip_and_for_the_bonus():
    table = hosted(rules=SHOW, totals=[500]).next().play("skip")
    assert table.phase is Phase.CHOOSING
    assert table.to_bonus().phase is Phase.CHOOSING
    assert table.play("choose", answer="camel", category="Animal").spin().board == "___EL"


def test_the_host_rules_on_spoken_answers():
    table = hosted(scores=[100, 200]).next().play("wrong").play("right")
    assert (table.totals, table.board) == ([0, 200, 0], PHRASE)


def test_the_host_rules_on_the_bonus_too():
    table = hosted(rules=SHOW, totals=[500]).to_bonus().next().spin(50_000).pick("CDMA").next()
    assert table.play("wrong").play("right").totals[0] == 50_500


def test_giving_the_turn_drops_the_wedge_that_waits():
    table = hosted().next().spin(600).play("give_turn", seat=2)
    assert (table.turn, table.phase, table.view.stake) == (2, Phase.TURN, None)


@pytest.mark.parametrize(
    ("seat", "reason"),
    [(0, "not in this round"), (1, "already"), *((seat, "Choose one") for seat in (3, -1, None))],
)
def test_the_turn_goes_only_to_another_player_of_the_round(seat, reason):
    table = hosted(rounds=1, totals=[0, 500, 500]).next().solve().next().next()
    assert reason in table.refusal("give_turn", seat=seat)


def test_a_correction_leaves_the_play_as_it_was():
    table = hosted().next().spin(600)
    table.play("set_score", seat=1, amount=70).play("set_total", seat=2, amount=80).call("B")
    assert (table.scores, table.totals) == ([600, 70, 0], [0, 0, 80])


def test_a_corrected_total_decides_who_goes_on():
    table = hosted(rounds=1).next().solve()
    assert table.view.coming is RoundKind.TIE_BREAK
    assert table.play("set_total", seat=2, amount=1).next().view.contenders == (2,)


@pytest.mark.parametrize("action", ["set_score", "set_total"])
@pytest.mark.parametrize("amount", [None, -1, 10_000_000])
def test_an_amount_out_of_range_is_refused(action, amount):
    assert "$0 to $9,999,999" in hosted().refusal(action, seat=0, amount=amount)


def test_only_the_spinner_changes_its_wheel():
    assert Action.SET_WHEEL not in hosted().next().view.actions


def test_the_hits_come_from_the_puzzle_whatever_the_move_claims():
    assert hosted().next().spin(600).play("call", letter="B", hits=9).scores[0] == 600


@pytest.mark.parametrize("name", ["Zoë", "李", "O'Neil", "<b>x</b>", "=1+1", "👩‍🚀", "player 2"])
def test_a_name_is_kept_as_typed(name):
    assert hosted().play("rename", seat=1, name=name).view.players[1].name == name


def test_an_empty_name_becomes_the_name_of_the_seat():
    table = hosted().play("rename", seat=1, name="Owls").play("rename", seat=1, name=" ")
    assert table.view.players[1].name == "Player 2"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("x" * 21, "at most 20"),
        ("a\0b", "control"),
        ("a\nb", "control"),
        ("\u202eOwls", "control"),
        *((blank, "can be seen") for blank in ("\u200b", "\u3164", "\u2800\uffa0")),
        ("Player\u31641", "cannot both"),
        ("PLAYER  1", "cannot both"),
        ("Player\u200b 1", "cannot both"),
    ],
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    assert reason in hosted().refusal("rename", seat=1, name=name)


def test_what_would_reverse_or_blank_a_typed_clue_is_taken_out():
    table = hosted().play("choose", answer="o\u202ewl\u2800", category="\u202eBird", hint="\u3164")
    assert table.state.round.puzzle == Puzzle("Bird", "OWL", "")
    assert "category" in hosted().refusal("choose", answer="owl", category="\u3164")
