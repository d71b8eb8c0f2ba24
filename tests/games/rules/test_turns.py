import pytest

from games.rules import CLASSIC, SHOW, Action, Phase, events
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, NOTCHES, Kind
from tests.games.rules.table import PHRASE, Table


def test_the_worked_round():
    table = Table("BETTER LATE THAN NEVER")

    def standing():
        return table.scores, table.turn + 1

    assert "costs $100" in table.refusal("buy", letter="E")
    assert standing() == ([0, 0, 0], 1)
    table.spin(600).call("T")
    assert standing() == ([2400, 0, 0], 1)
    table.buy("E")
    assert standing() == ([2300, 0, 0], 1)
    assert table.board == "_ETTE_ __TE T___ _E_E_"
    table.buy("O")
    assert standing() == ([2200, 0, 0], 2)
    assert table.spin(900).refusal("call", letter="T") == "T has been called already."
    table.call("R")
    assert standing() == ([2200, 1800, 0], 2)
    table.spin(BANKRUPT)
    assert standing() == ([2200, 0, 0], 3)
    table.spin(500).call("N")
    assert standing() == ([2200, 0, 1000], 3)
    table.solve("better late then never")
    assert standing() == ([2200, 0, 1000], 1)
    table.spin(LOSE_A_TURN)
    assert standing() == ([2200, 0, 1000], 2)
    table.spin(700).call("S")
    assert standing() == ([2200, 0, 1000], 3)
    table.solve(" Better late, than never! ")
    assert table.totals == [0, 0, 1000]
    table.next()
    assert (table.view.round, standing()) == (2, ([0, 0, 0], 2))


def test_a_turn_offers_spin_buy_solve_and_pass():
    seen = Table().spin(600).call("T").buy("E").view
    choices = {Action.SPIN, Action.BUY, Action.SOLVE, Action.PASS}
    tables = {Action.SKIP, Action.FINISH, Action.UNDO, Action.QUIT, Action.PAUSE}
    assert set(seen.actions) == choices | tables
    assert seen.letters == "AIOU"


def test_a_hit_tells_how_many_tiles_turned_and_what_they_paid():
    table = Table().spin(600)
    assert table.events == [events.Spun(0, Kind.DOLLARS, 600)]
    assert table.call("t").events == [events.ConsonantCalled(0, "T", hits=4, earned=2400)]


def test_bankrupt_takes_the_round_score_but_not_the_total():
    table = Table(totals=[900, 0, 0]).spin(600).call("T").spin(BANKRUPT)
    assert (table.scores, table.totals, table.turn) == ([0, 0, 0], [900, 0, 0], 1)
    assert table.events[-1] == events.WentBankrupt(0, lost=2400)


@pytest.mark.parametrize("notch", range(NOTCHES))
@pytest.mark.parametrize("spun_before", [False, True])
def test_the_wedge_under_the_pointer_is_the_one_paid(notch, spun_before):
    for index in range(24):
        table = Table(scores=[50, 50, 50])
        if spun_before:
            table.spin(LOSE_A_TURN)
        seat, wedge = table.turn, table.view.wheel[index]
        table.rng.pointer = index * NOTCHES + notch
        assert table.spin().view.pointer == index * NOTCHES + notch
        if wedge.kind is Kind.DOLLARS:
            table.call("B")
        assert table.scores[seat] == (0 if wedge == BANKRUPT else 50 + wedge.dollars)


@pytest.mark.parametrize("action", ["spin", "buy", "solve", "pass"])
def test_after_a_spin_the_player_must_call_a_consonant(action):
    table = Table(scores=[500]).spin(600)
    assert "call a consonant" in table.refusal(action, letter="E", answer=PHRASE)


@pytest.mark.parametrize(
    ("letter", "reason"),
    [
        ("E", "E is a vowel"),
        ("é", "E is a vowel"),
        ("n", "N has been called already"),
        *((junk, "one letter") for junk in ["", " ", "5", "TH", "Shift", "Ж", "ß", "\0"]),
    ],
)
def test_a_bad_call_is_refused_and_the_wedge_still_waits(letter, reason):
    table = Table().spin(500).call("N").spin(600)
    assert reason in table.refusal("call", letter=letter)
    assert table.call("B").scores == [1600, 0, 0]


def test_a_consonant_needs_a_spin_of_its_own():
    assert "Spin before" in Table().refusal("call", letter="T")
    assert "Spin before" in Table().spin(600).call("T").refusal("call", letter="R")


@pytest.mark.parametrize(("rules", "price"), [(CLASSIC, 100), (SHOW, 250)])
@pytest.mark.parametrize(("vowel", "turn"), [("E", 0), ("O", 1)])
def test_a_vowel_is_paid_for_once_hit_or_miss(rules, price, vowel, turn):
    table = Table(rules=rules, scores=[price]).buy(vowel)
    assert (table.scores, table.turn) == ([0, 0, 0], turn)


def test_the_total_cannot_pay_for_a_vowel():
    assert "costs $100" in Table(scores=[99], totals=[5000]).refusal("buy", letter="E")


def test_only_a_new_vowel_can_be_bought():
    table = Table(scores=[500]).buy("E")
    assert "Y is a consonant" in table.refusal("buy", letter="Y")
    assert "called already" in table.refusal("buy", letter="E")
    assert "one letter" in table.refusal("buy", letter="")


def test_only_the_solver_banks():
    table = Table(scores=[700, 800, 900], totals=[1, 2, 3]).pass_turn().solve()
    assert (table.totals, table.phase, table.board) == ([1, 802, 3], Phase.ROUND_OVER, PHRASE)
    assert table.events == [events.Solved(1, banked=800)]


def test_a_wrong_answer_ends_the_turn_and_stays_in_sight():
    table = Table(scores=[700]).solve("better  never")
    assert (table.scores, table.turn) == ([700, 0, 0], 1)
    assert table.view.wrong_answers == ("better never",)


def test_a_wrong_answer_cannot_turn_the_rest_of_a_line_around():
    assert Table().solve("\u202ebetter never").view.wrong_answers == ("better never",)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "Type your answer"),
        (" \t\n", "Type your answer"),
        ("?!", "Type your answer"),
        ("x" * 301, "at most 300"),
        ("a\0b", "control characters"),
        ("a\ud800", "control characters"),
    ],
    ids=["empty", "blank", "no letter", "too long", "nul", "surrogate"],
)
def test_an_empty_or_unreadable_answer_is_refused(answer, reason):
    assert reason in Table().refusal("solve", answer=answer)


def test_passing_goes_round_the_table_and_costs_nothing():
    table = Table(scores=[100, 200, 300])
    assert [table.pass_turn().turn for _ in range(4)] == [1, 2, 0, 1]
    assert table.scores == [100, 200, 300]


def test_spinning_stops_with_no_consonant_hidden():
    table = Table("TEA").spin(600).call("T")
    assert table.refusal("spin") == "No consonants are left."
    assert (table.view.consonants_left, table.view.vowels_left) == (False, True)


def test_buying_stops_with_no_vowel_hidden():
    table = Table("TENT", scores=[500]).buy("E")
    assert table.refusal("buy", letter="A") == "No vowels are left."
    assert (table.view.consonants_left, table.view.vowels_left) == (True, False)


def test_vowels_are_free_once_only_they_are_hidden_and_nobody_can_pay():
    table = Table("TEA", vowel_price=400).spin(600).call("T").buy("O")
    assert table.view.vowel_price == 0
    assert table.buy("E").buy("A").scores == [200, 0, 0]
    assert table.view.solver == 1


def test_vowels_keep_their_price_while_someone_can_pay():
    table = Table("TEA").spin(600).call("T").pass_turn()
    assert "costs $100" in table.refusal("buy", letter="E")


def test_the_last_letter_solves_the_puzzle():
    by_consonant = Table("TOT", scores=[100]).buy("O").spin(600).call("T")
    by_vowel = Table("TOT").spin(600).call("T").buy("O")
    assert (by_consonant.phase, by_consonant.totals) == (Phase.ROUND_OVER, [1200, 0, 0])
    assert (by_vowel.phase, by_vowel.totals) == (Phase.ROUND_OVER, [1100, 0, 0])


def test_called_letters_stay_in_sight_with_the_misses_told_apart():
    seen = Table().spin(600).call("T").buy("O").spin(500).call("S").view
    assert (seen.called, seen.misses) == ("TOS", "OS")


@pytest.mark.parametrize(
    ("language", "answer", "typed"),
    [("en", "OWL", "123"), ("en", "OWL", "щцд"), ("en", "OWL", "ος & 1"), ("ru", "СОВА", "cjdf")],
)
def test_an_answer_with_no_letter_of_the_alphabet_costs_nothing(language, answer, typed):
    table = Table(answer, bonus=answer, language=language, totals=[500])
    assert "has no letter of the" in table.refusal("solve", answer=typed)


def test_a_full_width_letter_is_called_as_its_plain_one():
    assert Table().spin(600).call("ｔ").view.called == "T"
