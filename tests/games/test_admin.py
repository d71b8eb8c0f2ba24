import pytest
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.utils import timezone

from games.leaderboard import admin as leaderboard_admin
from games.leaderboard import ranks
from games.leaderboard.listings import Listing
from games.models import BlockedWord, LeaderboardEntry, PuzzleList
from games.visitors.blocked_words import holds_blocked_word
from tests.games.leaderboard.winners import Match, a_bank, entry, listed
from tests.puzzles.pages import resend, soup, words

ENTRIES = "/admin/games/leaderboardentry/"
WORDS = "/admin/games/blockedword/"


@pytest.fixture
def backstage(client, admin_user):
    client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    return client


def act(client, address, action, rows, **more):
    fields = {"action": action, "_selected_action": [row.pk for row in rows], **more}
    return client.post(address, fields, follow=True).text


def on_the_board():
    classic = Listing("classic", timezone.localdate())
    names = sorted(classic.entries().values_list("name", flat=True))
    assert ranks.count_all(classic) == len(names)
    return names


def names_found(client, **query):
    page = soup(client.get(ENTRIES, query))
    return [cell.text for cell in page.select(".field-name")]


def test_entries_are_hidden_and_shown_again_by_an_action(backstage):
    owls, foxes, _ = listed(entry(3, "Owls"), entry(2, "Foxes"), entry(1, "Otters"))
    assert "Hid 2 entries." in act(backstage, ENTRIES, "hide", [owls, foxes])
    assert on_the_board() == ["Otters"]
    assert "Unhid 1 entry." in act(backstage, ENTRIES, "unhide", [owls])
    assert on_the_board() == ["Otters", "Owls"]


def test_an_entrys_page_can_hide_it_but_not_change_its_score(backstage):
    [owls] = listed(500)
    backstage.post(f"{ENTRIES}{owls.pk}/change/", {"hidden": "on", "score": 10**6, "name": "Me"})
    owls.refresh_from_db()
    assert (owls.hidden, owls.score, owls.name) == (True, 500, "Owls")
    assert on_the_board() == []


def test_no_entry_can_be_made_by_hand(backstage):
    assert backstage.get(f"{ENTRIES}add/").status_code == 403


def test_deleting_entries_keeps_the_ranks_right(backstage):
    owls, foxes, _ = listed(entry(3, "Owls"), entry(2, "Foxes"), entry(1, "Otters"))
    backstage.post(f"{ENTRIES}{owls.pk}/delete/", {"post": "yes"})
    act(backstage, ENTRIES, "delete_selected", [foxes], post="yes")
    assert on_the_board() == ["Otters"]
    assert LeaderboardEntry.objects.count() == 1


def test_deleting_too_many_at_once_is_refused(backstage, monkeypatch):
    monkeypatch.setattr(leaderboard_admin, "MOST_DELETED_AT_ONCE", 2)
    said = act(backstage, ENTRIES, "delete_selected", listed(1, 2, 3), post="yes")
    assert "Delete at most 2 entries at a time." in said
    assert len(on_the_board()) == 3


def test_entries_are_found_by_name_and_by_bank(backstage):
    bank = a_bank()
    listed(entry(1, "<b>x</b>"), entry(2, "Foxes", bank=bank), entry(3, "Otters", hidden=True))
    assert names_found(backstage, q="<b>") == ["<b>x</b>"]
    assert names_found(backstage, bank=bank.pk) == ["Foxes"]
    assert names_found(backstage, bank="nonsense") == []
    assert names_found(backstage, hidden__exact=1) == ["Otters"]


def test_games_themselves_are_not_in_the_admin(db):
    ours = {model for model in admin.site._registry if model._meta.app_label == "games"}
    assert ours == {LeaderboardEntry, BlockedWord, PuzzleList}


def test_no_page_shows_an_answer_or_a_games_link(backstage):
    won, running = Match().win(), Match()
    one = f"{ENTRIES}{LeaderboardEntry.objects.get().pk}/"
    for address in ("/admin/", ENTRIES, f"{one}change/", f"{one}delete/", f"{one}history/"):
        page = backstage.get(address)
        assert page.status_code == 200
        assert not [
            secret for secret in (won.id, running.id, running.answer) if secret in page.text
        ]


@pytest.mark.parametrize("lookup", ["game__id__startswith", "game_id__gt", "game__rounds__answer"])
def test_entries_cannot_be_filtered_by_their_games(backstage, lookup):
    assert backstage.get(ENTRIES, {lookup: "a"}).status_code == 400


@pytest.mark.parametrize(
    ("word", "why"), [("TWIT", "blocked already"), ("?!", "needs a letter"), (" ", "required")]
)
def test_a_useless_blocked_word_is_refused_with_the_reason(backstage, word, why):
    backstage.post(f"{WORDS}add/", {"word": "twit"})
    assert why in backstage.post(f"{WORDS}add/", {"word": word}).text
    assert [blocked.word for blocked in BlockedWord.objects.all()] == ["twit"]


def test_a_blocked_word_can_hide_the_entries_made_before_it(backstage):
    listed(entry(4, "Twit"), entry(3, "Twit"), entry(2, "The tw1t"), entry(1, "Twitchers"))
    twit = BlockedWord.objects.create(word="twit")
    assert "Hid 3 entries." in act(backstage, WORDS, "hide_entries", [twit])
    assert on_the_board() == ["Twitchers"]


def test_someone_who_may_only_look_hides_nothing(client, django_user_model):
    looker = django_user_model.objects.create_user("looker", is_staff=True)
    looker.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(looker, "django.contrib.auth.backends.ModelBackend")
    assert "Owls" in act(client, ENTRIES, "hide", listed(500))
    act(client, WORDS, "hide_entries", [BlockedWord.objects.create(word="owls")])
    assert on_the_board() == ["Owls"]


def test_a_blocked_word_holds_nothing_that_cannot_be_seen(backstage):
    assert "errorlist" in backstage.post(f"{WORDS}add/", {"word": "\u3164"}).text
    backstage.post(f"{WORDS}add/", {"word": "\u202etwit"})
    assert BlockedWord.objects.get().word == "twit"


def blocked():
    return [each.word for each in BlockedWord.objects.all()]


@pytest.mark.parametrize(
    "typed",
    ["poop, butt, fart", "poop;butt;fart;", "poop\r\nbutt\r\nfart", "poop，butt,,fart, POOP"],
)
def test_a_list_of_words_is_blocked_word_by_word(backstage, typed):
    page = backstage.post(f"{WORDS}add/", {"word": typed, "anywhere": "on"}, follow=True)
    assert blocked() == ["butt", "fart", "poop"]
    assert not BlockedWord.objects.filter(anywhere=False).exists()
    assert "“butt”, “fart”" in words(page, ".messagelist")


def test_the_limit_on_length_is_for_each_word_of_a_list(backstage):
    assert "at most 40" in backstage.post(f"{WORDS}add/", {"word": f"twit, {'x' * 41}"}).text
    backstage.post(f"{WORDS}add/", {"word": f"big twit, {'x' * 40}"})
    assert blocked() == ["big twit", "x" * 40]


def test_words_of_a_list_that_are_blocked_already_are_named(backstage):
    BlockedWord.objects.create(word="дурак")
    page = backstage.post(f"{WORDS}add/", {"word": "ДУРАК, twit"}, follow=True)
    assert "Blocked already, and left unchanged: “ДУРАК”." in words(page)
    assert blocked() == ["twit", "дурак"]


def test_blocking_words_offers_to_hide_the_entries_that_have_them(backstage):
    listed(entry(3, "Poop"), entry(2, "Team Fart"), entry(1, "Owls"))
    page = backstage.post(f"{WORDS}add/", {"word": "poop, butt, fart"}, follow=True)
    assert "2 leaderboard entries have" in words(page, ".messagelist")
    offer = backstage.get(soup(page).select_one(".messagelist .warning a")["href"])
    assert words(offer, "#content li") == "Poop Team Fart"
    assert len(on_the_board()) == 3
    assert "Hid 2 entries." in words(resend(backstage, offer, "#content form"))
    assert on_the_board() == ["Owls"]


def test_an_admin_allows_a_stock_word_and_no_other(backstage):
    assert holds_blocked_word("Ann de Cock")
    page = backstage.post(f"{WORDS}add/", {"word": "Cock, tit", "allowed": "on"}, follow=True)
    assert "now allowed: “Cock”, “tit”" in words(page, ".messagelist")
    names = ("Ann de Cock", "Blue Tit", "Cock Shit")
    assert [holds_blocked_word(name) for name in names] == [False, False, True]
    assert "listed already" in backstage.post(f"{WORDS}add/", {"word": "cock"}).text


def test_an_allowed_word_hides_no_entry(backstage):
    listed(entry(2, "Cassie"), entry(1, "Jackass"))
    BlockedWord.objects.create(word="ass", anywhere=True)
    BlockedWord.objects.create(word="Cassie", allowed=True)
    act(backstage, WORDS, "hide_entries", BlockedWord.objects.all())
    assert on_the_board() == ["Cassie"]


def test_older_entries_with_a_stock_word_can_be_hidden_at_once(backstage):
    listed(entry(2, "Shithead"), entry(1, "Owls"))
    offer = backstage.get(f"{WORDS}entries/")
    assert "Hid 1 entry." in words(resend(backstage, offer, "#content form"))
    assert on_the_board() == ["Owls"]
