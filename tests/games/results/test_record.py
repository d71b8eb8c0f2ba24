from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps

from games import leaderboard
from games.leaderboard import moderation
from games.models import LeaderboardEntry, Round
from games.rules import SHOW, Phase, Player, bonus
from games.rules.state import Mode, Token
from games.rules.wedges import Kind
from puzzles.services import delete_bank
from tests.games.leaderboard.winners import ONE_ROUND, Match, a_bank
from tests.games.pages.conftest import show  # noqa: F401
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

CRUISE = Token(Kind.PRIZE, 11_000, "Glacier Cruise")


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
    assert rows[seat] == f"{unlucky.name} ${unlucky.score:,} lost $0"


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


def holding_a_prize(rules=SHOW):
    table = Table("BETTER LATE", rules=replace(rules, rounds=1))
    holder = replace(table.state.player, score=2750, tokens=(CRUISE, Token(Kind.GIFT, 1000)))
    table.state = table.state.with_player(holder)
    return Match.of_saved(SavedTable.of(table).game.id)


def test_the_record_says_where_the_banked_money_came_from(record_of):
    page = record_of(holding_a_prize().solve().play("quit"))
    assert said(page, ".banked div") == [
        "Round score $2,750",
        "Glacier Cruise $11,000",
        "Gift $1,000",
        "Banked $14,750",
    ]


def test_prizes_that_an_older_release_did_not_note_are_still_accounted_for(record_of):
    match = holding_a_prize().solve().play("quit")
    Round.objects.update(prizes=[])
    import_module("games.migrations.0018_mend_stored_games").note_prizes(apps, None)
    assert said(record_of(match), ".banked div")[1:] == ["Prize $12,000", "Banked $14,750"]


def test_a_plain_solve_needs_no_account(record_of):
    assert not record_of(Match().win()).select(".banked")


def test_a_total_that_the_host_corrected_is_not_passed_off_as_winnings(record_of):
    match = Match(mode=Mode.HOSTED).win_round(0, 700).play("set_total", seat=0, amount=500)
    assert said(record_of(match.play("quit")), ".banked div") == [
        "Round score $700",
        "Other changes to the total −$200",
        "Banked $500",
    ]


def corrected_in_the_bonus_round(*totals):
    match = Match(ONE_ROUND, mode=Mode.HOSTED).reach_bonus(seat=0, score=1000)
    for seat, total in enumerate(totals, 1):
        match.play("set_total", seat=seat, amount=total)
    return match.play("pass")


def test_a_winner_who_is_not_the_finalist_is_told_from_the_finalist(record_of):
    page = record_of(corrected_in_the_bonus_round(5000))
    assert said(page, ".verdict") == ["Won by Foxes with $5,000"]
    assert said(page, ".result")[-1] == "Owls did not solve it."


def test_a_shared_win_names_all_who_share_it(client, record_of):
    match = corrected_in_the_bonus_round(5000, 5000)
    assert said(record_of(match), ".verdict") == ["Shared by Foxes, Otters with $5,000 each"]
    card = soup(client.get(f"/games/{match.id}/"))
    assert said(card, ".winner h2") == ["The winners Foxes, Otters"]


def test_a_game_with_no_bonus_round_claims_none(client, record_of):
    match = Match(replace(ONE_ROUND, bonus=False)).win_round(1, 800)
    page = record_of(match if match.state.over else match.play("next"))
    assert said(page, ".verdict, .result") == ["Won by Foxes with $800", "Solved by Foxes."]
    assert "No bonus round" in page.select_one("header .muted").text
    assert "bonus" not in soup(client.get(f"/games/{match.id}/")).select_one(".winner").text.lower()
    assert not LeaderboardEntry.objects.get().bonus_won


def test_the_spinners_record_has_its_bonus_and_its_winner(record_of):
    match = Match(SHOW, mode=Mode.SPINNER).win_round(1, 800).play("finish").play("spin")
    page = record_of(match.play("right"))
    award = bonus.award(match.state).dollars
    assert said(page, ".verdict") == [f"Won by Foxes with ${award + 800:,}"]
    assert said(page, ".finale .result")[0].startswith("Solved by Foxes. The bonus:")


@pytest.mark.parametrize(("currency", "total"), [("euros", "€4,000"), ("points", "4,000 points")])
def test_the_record_counts_in_the_games_currency(record_of, currency, total):
    page = record_of(
        Match(replace(SHOW, currency=currency)).reach_bonus().play("spin").play("pass")
    )
    assert said(page, ".verdict") == [f"Won by Owls with {total}"]
    assert "$" not in page.text


@pytest.mark.parametrize("path", ["", "state.json", "news", "record/"])
def test_a_hidden_entrys_name_is_hidden_on_its_games_pages_too(client, path):
    match = Match(ONE_ROUND).win(seat=1)
    url = f"/games/{match.id}/{path}"
    moderation.set_hidden(LeaderboardEntry.objects.all(), True)
    page = client.get(url).text
    assert ("Foxes" in page, "Player 2" in page, "Owls" in page) == (False, True, True)
    moderation.set_hidden(LeaderboardEntry.objects.all(), False)
    assert "Foxes" in client.get(url).text


def test_the_record_says_what_the_minimum_added(record_of):
    page = record_of(Match(replace(ONE_ROUND, minimum=1000)).win(score=300))
    assert said(page, ".banked div") == [
        "Round score $300",
        "Made up to the minimum $700",
        "Banked $1,000",
    ]


def test_the_record_has_the_games_title_and_the_named_prizes_that_were_won(record_of):
    table = Table("BETTER LATE")
    treat = Token(Kind.NAMED_PRIZE, 0, "<q>Extra break")
    table.state = table.state.with_player(replace(table.state.player, tokens=(treat,)))
    match = Match.of_saved(SavedTable.of(table, title="<q>Year 5").game.id)
    page = record_of(match.solve().play("quit"))
    assert said(page, "h1, .prize-won") == ["<q>Year 5", "Prize won: <q>Extra break"]


def test_a_total_corrected_outside_a_solve_is_accounted_for(record_of):
    table = SavedTable.of(Table(rules=SHOW, mode=Mode.HOSTED, rounds=1, scores=[300]))
    table.next().solve().next().play("set_total", seat=1, amount=500)
    table.next().spin(40_000).pick("CDMA").next().solve()
    assert table.totals == [300, 40_500, 0]
    assert said(record_of(table.game), ".correction") == [
        "The total of Player 2 was corrected by $500."
    ]


def test_the_record_says_what_each_bankrupt_took(show, record_of):  # noqa: F811
    table = Table(rules=SHOW).spin(Kind.WILD).call("T").spin(Kind.BANKRUPT).spin(Kind.BANKRUPT)
    game = show(table.spin(600).call("N"))
    SavedTable(game.id).spin(Kind.BANKRUPT).undo().spin(600).call("L").spin(Kind.BANKRUPT).solve()
    game.move("quit")
    assert said(record_of(game), ".bankruptcy") == [
        "Bankrupt! Player 1 lost $2,000, Wild.",
        "Bankrupt! Player 3 lost $1,800.",
    ]
