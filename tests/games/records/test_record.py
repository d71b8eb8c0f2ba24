import pytest

from games import leaderboard
from games.rules import SHOW, Phase, Player, bonus
from games.rules.state import Mode
from puzzles.services import delete_bank
from tests.games.leaderboard.winners import ONE_ROUND, Match, a_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def record_of(client):
    def get(match):
        reply = client.get(f"/games/{match.id}/record/")
        assert reply.status_code == 200
        return soup(reply)

    return get


def said(page, selector):
    return [" ".join(found.text.split()) for found in page.select(selector)]


def test_the_record_has_every_rounds_puzzle_solver_and_totals(record_of):
    match, answers = Match(), []
    for seat, score in ((0, 1000), (1, 2500), (0, 300), (2, 1_000_000)):
        answers.append(match.win_round(seat, score).answer)
    page = record_of(match.win())
    assert said(page, ".answer .unseen") == [*answers, match.answer]
    assert said(page, ".round h2") == [
        *(f"Round {number} Thing" for number in (1, 2, 3, 4)),
        "Bonus round Thing",
    ]
    assert said(page, ".result") == [
        *(f"Solved by {name}." for name in ("Owls", "Foxes", "Owls", "Otters")),
        "Otters did not solve it.",
    ]
    assert said(page.select(".round")[2], "td:last-child") == ["$1,300", "$2,500", "$0"]
    assert said(page, ".standings li") == ["Otters $1,000,000", "Foxes $2,500", "Owls $1,300"]
    assert said(page, ".verdict") == ["Won by Otters with $1,000,000"]


def test_a_round_shows_the_money_that_was_not_banked_too(record_of):
    match = Match(ONE_ROUND)
    while match.state.phase is not Phase.CALL:
        match.play("spin")
    unlucky, seat = match.play("call", letter="V").state.player, match.state.turn
    match.play("pass").solve()
    rows = said(record_of(match.play("quit")), "tbody tr")
    assert unlucky.score > 0
    assert rows[seat] == f"{unlucky.name} ${unlucky.score:,} $0"


def test_a_won_bonus_shows_its_award(record_of):
    match = Match().win(bonus=True)
    result = said(record_of(match), ".result")[-1]
    assert result.startswith("Solved by Owls. The bonus:")
    assert result.endswith(f"${bonus.award(match.state).dollars:,}.")


def test_a_lost_envelope_is_opened(record_of):
    match = Match(SHOW).reach_bonus().play("spin").play("pass")
    result = said(record_of(match), ".result")[-1]
    assert result.startswith("Owls did not solve it. The envelope held")
    assert result.endswith(f"${bonus.award(match.state).dollars:,}.")


def test_a_skipped_puzzle_is_kept_but_not_charted(record_of):
    match = Match(ONE_ROUND)
    skipped = match.answer
    page = record_of(match.play("skip").win())
    assert said(page, ".answer .unseen")[0] == skipped
    assert said(page, ".result")[:2] == ["Skipped.", "Solved by Owls."]
    assert "Owls: $1,000; $1,000." in said(page, "#chart-in-words")[0]


def test_the_winner_of_a_tie_break_is_first_though_the_totals_are_equal(record_of):
    page = record_of(Match(ONE_ROUND).win_round(0, 0).win_round(2, 0).win())
    assert said(page, ".round h2")[1] == "Tie-break Thing"
    assert said(page, ".standings li") == ["Otters $0", "Owls $0", "Foxes $0"]
    assert not page.select(".chart")


def test_an_undone_solve_leaves_no_trace(record_of):
    match = Match(ONE_ROUND).win_round(0, 900).play("next").play("undo").play("undo")
    page = record_of(match.win(seat=1, score=200))
    assert said(page, ".result") == ["Solved by Foxes.", "Foxes did not solve it."]
    assert said(page, ".standings li") == ["Foxes $200", "Owls $0", "Otters $0"]


def test_there_is_no_record_until_the_game_is_over(client):
    for game_id in (Match().id, Match().reach_bonus().id, "no-such-game"):
        assert client.get(f"/games/{game_id}/record/").status_code == 404


def test_a_quit_game_has_no_winner_and_keeps_its_unsolved_puzzles_secret(record_of):
    match = Match().win_round(1, 700)
    solved = match.answer
    state = match.play("next").play("quit").state
    page = record_of(match)
    assert said(page, ".verdict") == ["This game ended with no winner."]
    assert said(page, ".answer .unseen") == [solved]
    unsolved = [state.round.puzzle, *state.deck, state.bonus_puzzle]
    assert not [puzzle for puzzle in unsolved if puzzle.answer in str(page)]


def test_a_game_quit_in_the_bonus_round_keeps_its_envelope_sealed(record_of):
    page = record_of(Match(SHOW).reach_bonus().play("spin").play("quit"))
    assert said(page, ".result")[-1] == "The game ended before this round was solved."


def test_a_hosted_games_record_holds_no_way_to_its_desk(record_of):
    match = Match(mode=Mode.HOSTED).win()
    page = str(record_of(match))
    assert match.game.desk_key not in page
    assert "on the Classic leaderboard" not in page


def test_the_spinners_record_has_money_but_no_puzzles(record_of):
    page = record_of(Match(SHOW, mode=Mode.SPINNER).play("next").win_round(1, 800).play("quit"))
    assert said(page, ".result") == ["Nobody solved it.", "Solved by Foxes."]
    assert not page.select(".answer")


def test_the_record_links_to_the_stage_and_the_winners_entry(record_of):
    match = Match().win()
    links = {each.text: each["href"] for each in record_of(match).select("main a")}
    assert links["Back to the game"] == f"/games/{match.id}/"
    assert links["Rank 1 on the Classic leaderboard"] == leaderboard.placing(match.id).url


def test_the_record_outlives_the_bank(record_of):
    match = Match().win()
    before = record_of(match)
    delete_bank(a_bank())
    assert record_of(match) == before


def test_names_are_shown_as_typed_and_computers_are_marked(record_of):
    match = Match(players=[Player("<b>x</b>"), Player("李"), Player("O'Neil")]).reach_bonus()
    page = record_of(match.give_to_a_computer(1).play("pass"))
    assert said(page, ".standings li") == ["<b>x</b> $4,000", "李 computer $0", "O'Neil $0"]
