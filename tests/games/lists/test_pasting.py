import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.models import Game, LeaderboardEntry
from puzzles.models import Bank, Puzzle
from tests.games.saved_table import SavedTable
from tests.puzzles.banks import answers, answers_in, bank_of
from tests.puzzles.pages import resend, soup, words

pytestmark = pytest.mark.django_db
WORDS = "rain forest\nsolar system\npolar bear\ncoral reef\nthunder cloud"


def paste(client, text=WORDS, **extra):
    return client.post("/lists/", {"text": text}, **extra)


def drop(client, data):
    return client.post("/lists/", {"file": SimpleUploadedFile("list.csv", data)})


def press(client, page, **changes):
    return resend(client, page, "#check", **changes)


def keep(client, text=WORDS, **changes):
    return press(client, paste(client, text), then="keep", **changes)


def test_a_list_is_shown_as_understood_and_stored_only_when_played(client):
    page = paste(client, f"{WORDS}\n1984\npolar bear")
    assert "5 puzzles found In English. Skipped 1 duplicate. Left out 1 row." in words(page)
    assert "Line 6 1984 It has no letter to call." in words(page, "#left-out")
    assert not Bank.objects.exists()

    start = press(client, page, then="play", name="Week 3")
    assert start.redirect_chain == [(f"/?list={Bank.objects.get().link_key}", 303)]
    assert answers_in("Week 3") == WORDS.upper().split("\n")


def test_every_word_of_the_list_is_inside_something_covered(client):
    page = soup(paste(client, "Zebra quiz\nterm,clue\nkiwi,fuzzy\nplum,sweet\n_yak,hairy"))
    assert all(word in page.get_text() for word in ("Zebra", "KIWI", "fuzzy", "_YAK"))
    for covered in page.select(".covering :is(.answer, .secret, textarea)"):
        covered.decompose()
    assert not [word for word in ("zebra", "kiwi", "fuzzy", "yak") if word in str(page).lower()]


def test_a_file_is_carried_along_so_that_its_encoding_can_be_chosen(client):
    page = press(client, drop(client, "ёлка\nснег".encode("koi8-r")), encoding="koi8-r")
    press(client, page, then="keep")
    assert answers_in("Our list") == ["ЁЛКА", "СНЕГ"]


def test_an_unclear_list_offers_its_likely_layouts(client):
    page = paste(client, "fig, pear\nplum, lime\nkiwi, date")
    assert "Several answers on each line" in words(page, "[name=take-layout]")
    page = press(client, page, take_layout="cells")
    assert "6 puzzles in English" in words(press(client, page, then="keep"))


def test_a_list_edited_since_it_was_shown_is_shown_again_before_it_is_stored(client):
    page = press(client, paste(client), then="play", text="kite\ndrum")
    assert "The list has changed" in words(page)
    assert not Bank.objects.exists()
    press(client, page, then="play")
    assert answers_in("Our list") == ["KITE", "DRUM"]


def test_a_double_click_makes_one_list_but_two_browsers_make_two(client):
    page = paste(client)
    assert press(client, page, then="keep").request == press(client, page, then="keep").request
    assert Bank.objects.count() == 1
    keep(Client())
    assert Bank.objects.count() == 2


def test_a_short_list_is_offered_fewer_rounds_and_one_puzzle_is_too_few(client):
    assert "Enough for 2 rounds and the bonus round" in words(keep(client, "kite\ndrum\nsled"))
    assert "at least 2 puzzles" in words(keep(client, "kite"))
    assert Bank.objects.count() == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "Paste a list first"),
        ("kite\0drum", "not text"),
        ("\n".join(answers(501)), "may have 500 puzzles, and this one has 501"),
        ("kite " * 250_000, "larger than 1 MB"),
    ],
    ids=["nothing", "NUL", "too many", "too large"],
)
def test_a_refused_list_gets_its_cause_and_keeps_its_text(client, text, cause):
    page = paste(client, text)
    assert cause in words(page, "[role=alert]")
    assert text.replace("\0", "").strip() in soup(page).textarea.string


def test_a_file_that_is_no_list_is_named_for_what_it_is(client):
    assert "This is a PNG picture" in words(drop(client, b"\x89PNG\r\n\x1a\n"), "[role=alert]")


def test_a_lists_text_stays_text(client):
    page = keep(client, "<q>kite</q>\n</textarea><q>drum", name="<q>Toys</q>")
    assert "<Q>KITE</Q>" in words(page)
    assert not soup(page).select("q")


def test_one_address_may_keep_only_so_many_lists_an_hour(client, settings):
    settings.WOF_LISTS_AN_HOUR = 2
    pages = [keep(client, name=name) for name in ("One", "Two", "Three")]
    assert [page.status_code for page in pages] == [200, 200, 429]
    assert "2 lists an hour" in words(pages[-1])
    assert WORDS in soup(pages[-1]).textarea.string
    keep(Client(REMOTE_ADDR="192.0.2.7"))
    assert Bank.objects.count() == 3


def test_checking_lists_is_limited_too(client, settings):
    settings.WOF_LISTS_AN_HOUR = 1
    assert [paste(client).status_code for _ in range(11)] == [200] * 10 + [429]


def test_anyone_with_the_link_can_play_but_only_its_own_browser_lists_or_deletes_it(client):
    link, stranger = keep(client, name="Week 3").request["PATH_INFO"], Client()
    assert soup(stranger.get(link)).select_one("a.primary")["href"].startswith("/?list=")
    assert "Week 3" in words(client.get("/lists/"))
    assert stranger.post(f"{link}delete/").status_code == 403
    assert stranger.get("/lists/not-the-key/").status_code == 404

    client.post(f"{link}delete/")
    assert client.get(link).status_code == 404
    assert not Puzzle.with_unpublished.exists()


def test_nothing_of_a_list_or_its_players_shows_on_a_public_page(client):
    bank_of(*answers(5))
    keep(client, name="Week 3")
    pasted = Bank.objects.get(name="Week 3")
    table = SavedTable.start(pasted, rounds=1)
    table.spin(2500).call(next(letter for letter in table.answer if letter not in "AEIOU"))
    table.solve().next().play("pass")
    assert Game.objects.get().phase == "won"
    assert not LeaderboardEntry.objects.exists()
    for path in ("/", "/lists/", "/leaderboard/", f"/leaderboard/?bank={pasted.pk}"):
        page = Client().get(path).text
        assert not [text for text in ("Week 3", pasted.link_key, "Owls") if text in page]
    watched = Client().get(f"/games/{table.game.id}/", follow=True).text
    assert pasted.link_key not in watched
