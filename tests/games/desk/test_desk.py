"""The desk as a browser without JavaScript has it."""

from dataclasses import replace

import pytest

from games import rules
from games.models import BlockedWord, LeaderboardEntry
from games.play import game_setup, storage
from games.play.game_setup import GameSetup
from games.rooms import private_links
from games.rooms.private_link_views import desk_path
from games.rules import CLASSIC, Phase, Player
from games.rules.state import Mode
from games.screens import moves
from puzzles import limits
from puzzles.models import Bank, Puzzle
from tests.games.rooms.party import Party, browser
from tests.games.saved_table import new_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

DEALT, SECOND, BONUS = "BETTER LATE", "SECOND WIND", "BONUS TRACK"
SPARE = ["SPARE TIRE", "SPARE ROOM"]


@pytest.fixture
def party():
    bank = new_bank([DEALT, SECOND, BONUS, *SPARE])
    return Party.hosted(DEALT, SECOND, bonus=BONUS, bank=bank, rounds=2)


@pytest.fixture
def host():
    return browser("host")


def offered(page):
    return [answer.text for answer in page.select(".offered b")]


def send(party, host, action, **fields):
    return party.move(host, action, party.desk, **fields)


def test_the_desk_offers_the_dealt_puzzle_first_and_then_the_rest_of_a_short_list(party, host):
    first, *others = offered(soup(host.get(party.desk)))
    assert (first, sorted(others)) == (DEALT, sorted([SECOND, BONUS, *SPARE]))


def test_an_offer_is_played_by_its_own_form_and_is_not_offered_again(party, host):
    form = soup(host.get(party.desk)).select_one(f'form:has([value="{SECOND}"])')
    fields = {field["name"]: field["value"] for field in form.select("input")}
    assert host.post(form["action"], fields).url == party.desk
    assert party.game.state.round.puzzle.answer == SECOND
    party.play().play("right").next()
    assert sorted(offered(soup(host.get(party.desk)))) == sorted([DEALT, BONUS, *SPARE])


def test_an_offer_with_the_longest_words_that_a_bank_allows_can_be_played(party, host):
    longest = {"category": "c" * limits.MAX_CATEGORY, "hint": "h" * limits.MAX_HINT}
    Puzzle.objects.filter(answer=SPARE[0]).update(**longest)
    form = soup(host.get(party.desk)).select_one(f'form:has([value="{SPARE[0]}"])')
    host.post(form["action"], {field["name"]: field["value"] for field in form.select("input")})
    assert party.game.state.round.puzzle == rules.Puzzle(**longest | {"answer": SPARE[0]})


@pytest.mark.parametrize(
    ("find", "found"), [("spare", SPARE), ("tire", SPARE[:1]), ("%", []), ("\x01z", [])]
)
def test_the_host_finds_puzzles_in_the_games_bank_alone(party, host, find, found):
    new_bank(["SPARE KEY"], name="Another")
    page = soup(host.get(party.desk, {"find": find}))
    assert sorted(offered(page)[1:]) == sorted(found)


def test_the_host_types_a_puzzle_which_the_stage_shows_blank(party, host):
    send(party, host, "choose", category="Pet", answer="Café cat", hint="Purrs")
    state = party.table.get(f"{party.url}state.json").json()
    assert (state["board"], state["category"], state["hint"]) == ("____ ___", "Pet", "Purrs")
    assert soup(host.get(party.desk)).select_one("#secret .unseen").text.strip() == "CAFÉ CAT"


def test_a_puzzle_that_cannot_be_played_gets_its_reason_and_stays_typed(party, host):
    reply = send(party, host, "choose", category="<Years>", answer="1984", hint="A book")
    page = soup(reply)
    assert reply.status_code == 422
    assert "letter" in page.select_one(".refusal").text
    assert [box["value"] for box in page.select("#own-puzzle .field")] == [
        "<Years>",
        "1984",
        "A book",
    ]


def test_the_letters_still_hidden_from_the_room_are_marked(party, host):
    party.play().next().spin(600).call("T")
    marked = soup(host.get(party.desk)).select("#secret b")
    assert "".join(letter.text for letter in marked) == "BEERLAE"


def test_the_desk_opens_rulings_and_turns_only_when_the_rules_do(party, host):
    def open_buttons():
        page = soup(host.get(party.desk))
        return [b["id"] for b in page.select("#rulings :enabled, [form=give-turn]:enabled")]

    assert open_buttons() == []
    table = party.play().next()
    assert open_buttons() == ["do-right", "do-wrong", "give-1", "give-2"]
    table.spin(600)
    assert open_buttons() == ["give-1", "give-2"]


def test_a_host_runs_a_whole_game_for_two_which_no_leaderboard_lists(host):
    party = Party.hosted(players=2, rounds=1)
    for action, fields in [
        ("next", {}),
        ("wrong", {}),
        ("give_turn", {"seat": 0}),
        ("set_score", {"seat": 0, "amount": 9000}),
        ("undo", {}),
        ("set_score", {"seat": 0, "amount": 900}),
        ("right", {}),
        ("next", {}),
        ("choose", {"category": "Thing", "answer": "AEIOU QUEUE"}),
        ("pick", {"letters": "BCDA"}),
        ("wrong", {}),
    ]:
        assert send(party, host, action, **fields).url == party.desk, action
    state = party.game.state
    assert (state.phase, [player.total for player in state.players]) == (Phase.WON, [900, 0])
    assert not LeaderboardEntry.objects.exists()


def test_a_stale_desk_changes_nothing_and_catches_up(party, host):
    party.play().next()
    reply = host.post(party.desk, {"version": 1, "action": "right"})
    assert (reply.status_code, party.game.state.phase) == (409, Phase.TURN)
    assert soup(reply).select_one("#secret .private")


def test_a_host_cannot_give_a_blocked_name(party, host):
    BlockedWord.objects.create(word="badger")
    assert "does not allow" in send(party, host, "rename", seat=0, name="Badger").text
    assert party.names[0] == "Player 1"


def test_opened_from_the_stage_the_desk_is_covered_until_it_is_uncovered(party, host):
    def covered(client, url):
        return bool(soup(client.get(url, follow=True)).select("#stage.covered"))

    assert not covered(host, party.desk)
    assert covered(party.table, f"{party.url}desk/")
    assert covered(party.table, party.desk)
    party.table.post(party.desk, {"cover": "0"})
    assert not covered(party.table, party.desk)


def test_a_bank_closed_to_hosts_during_a_game_leaves_the_desk(party, host):
    Bank.objects.update(open_to_hosts=False)
    pages = [host.get(party.desk), host.get(party.desk, {"find": "e"})]
    party.play().next()
    pages.append(host.get(party.desk))
    for page in pages:
        assert "kept off" in page.text
        shown = soup(page).text + page.text
        assert not [answer for answer in (DEALT, SECOND, BONUS, *SPARE) if answer in shown]


def test_a_typed_puzzle_still_shows_when_the_bank_is_closed(party, host):
    Bank.objects.update(open_to_hosts=False)
    send(party, host, "choose", category="Pet", answer="TABBY CAT")
    assert "TABBY CAT" in host.get(party.desk).text


def test_the_desk_plays_on_when_its_bank_is_deleted(party, host):
    Bank.objects.all().delete()
    assert sorted(offered(soup(host.get(party.desk)))) == [DEALT, BONUS, SECOND]


def test_with_a_host_the_bonus_round_pushes_no_text_field_at_the_room(party):
    table = party.play().next().spin(600).call("T").play("right").next().next().play("right")
    table.next().next().pick("JZQI")
    assert table.phase is Phase.BONUS_SOLVE
    assert soup(party.table.get(party.url)).select_one("#stage")["data-open"] == ""


def test_a_list_dealt_whole_is_offered_in_order_whatever_is_edited_later(host):
    bank = new_bank([DEALT, SECOND, *SPARE])
    rules = replace(CLASSIC, rounds=2, listed=True, bonus=False, currency="euros")
    setup = GameSetup([Player("Owls"), Player("Foxes")], rules, bank, Mode.HOSTED)
    desk = desk_path(storage.load(game_setup.start(setup, "table")))
    Puzzle.objects.filter(answer=SPARE[0]).update(answer="SPARE KEY")
    page = soup(host.get(desk))
    assert offered(page) == [DEALT, SECOND, *SPARE]
    assert offered(soup(host.get(desk, {"find": "spare"})))[1:] == SPARE
    assert page.select_one("#contestants p").text == "€0 Total €0"


@pytest.mark.parametrize(("find", "found"), [("creme", "CRÈME BRÛLÉE"), ("été", SPARE[0])])
def test_a_search_ignores_case_and_accents(party, host, find, found):
    Puzzle.objects.filter(answer=SPARE[0]).update(category="Été")
    Puzzle.objects.filter(answer=SPARE[1]).update(answer="CRÈME BRÛLÉE")
    assert offered(soup(host.get(party.desk, {"find": find})))[1:] == [found]


def typed(page):
    return [box["value"] for box in page.select("#own-puzzle .field")]


def test_a_typed_puzzle_is_back_in_its_form_after_an_undo_and_no_later(party, host):
    send(party, host, "choose", category="Pet", answer="Taby cat", hint="Purrs")
    assert typed(soup(host.get(party.desk))) == ["", "", ""]
    party.play().play("wrong").play("undo").play("undo")
    assert typed(soup(host.get(party.desk))) == ["Pet", "Taby cat", "Purrs"]
    party.play().next().play("right").next()
    assert typed(soup(host.get(party.desk))) == ["", "", ""]


def test_an_undone_offer_is_not_put_in_the_hosts_own_form(party, host):
    form = soup(host.get(party.desk)).select_one(f'form:has([value="{SPARE[0]}"])')
    host.post(form["action"], {field["name"]: field["value"] for field in form.select("input")})
    party.play().play("undo")
    assert typed(soup(host.get(party.desk))) == ["", "", ""]


def test_no_field_of_the_desk_is_corrected_or_sent_to_a_spell_checker(party, host):
    fields = soup(host.get(party.desk)).select("#choosing .field")
    assert [(box["autocorrect"], box["spellcheck"]) for box in fields] == [("off", "false")] * 4


@pytest.mark.parametrize("find", ["\u202etire", "ti\xadre", " TIRE\u3164"])
def test_a_search_is_read_as_it_looks(party, host, find):
    assert offered(soup(host.get(party.desk, {"find": find})))[1:] == SPARE[:1]


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("clue", [{"hint": "A tabby cat purrs"}, {"category": "Tabby cats"}])
def test_a_clue_that_holds_the_answer_is_played_only_after_a_warning(party, host, clue, htmx):
    def submit(page, **typed):
        fields = {box["name"]: box["value"] for box in page.select("#own-fields input")}
        fields |= {"version": party.game.version, "action": "choose", "desk": party.game.desk_key}
        headers = {"HX-Request": "true"} if htmx else {}
        return soup(host.post(party.desk, fields | typed, headers=headers))

    puzzle = {"category": "Pet", "answer": "tabby cat"} | clue
    warned = submit(soup(host.get(party.desk)), **puzzle)
    assert "gives the answer away" in warned.select_one("#status").text
    assert party.game.state.phase is Phase.CHOOSING
    submit(warned)
    assert party.game.state.round.puzzle.answer == "TABBY CAT"


def test_a_link_that_is_replaced_during_a_move_does_not_get_the_new_one(party, host, monkeypatch):
    old_link, play = party.desk, moves.play_posted

    def replace_the_link_and_play(request, game_id, visitor):
        private_links.renew_desk_key(game_id)
        return play(request, game_id, visitor)

    monkeypatch.setattr(moves, "play_posted", replace_the_link_and_play)
    page = host.post(old_link, {"version": party.game.version, "action": "next"}, follow=True)
    assert page.status_code == 403
    assert storage.load(party.game.id).desk_key not in page.text
