import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from games.models import PuzzleList
from puzzles.models import Bank
from tests.games.lists.teacher import ANSWERS, WORDS, Teacher
from tests.puzzles.banks import answers
from tests.puzzles.pages import soup, words

pytestmark = pytest.mark.django_db


def paste(client, text=WORDS):
    return client.post("/lists/new/", {"text": text})


@pytest.mark.parametrize("path", ["/lists/new/", "/lists/"])
def test_text_alone_makes_a_list_and_no_bank_and_leads_to_its_private_link(client, path):
    reply = client.post(path, {"text": WORDS})
    saved = PuzzleList.objects.get()
    assert (reply.status_code, reply["Location"]) == (303, f"/lists/edit/{saved.edit_key}/")
    assert [line.entry.answer for line in saved.playable_rows] == ANSWERS
    assert not Bank.objects.exists()


def test_a_file_is_kept_so_that_its_encoding_can_be_chosen():
    teacher = Teacher("ёлка\nснег".encode("koi8-r")).open("reading/")
    teacher.press("Read it again", encoding="koi8-r").press("Use these 2 puzzles")
    assert teacher.answers == ["ЁЛКА", "СНЕГ"]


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
    file = SimpleUploadedFile("list.csv", b"\x89PNG\r\n\x1a\n")
    page = client.post("/lists/new/", {"file": file})
    assert "This is a PNG picture" in words(page, "[role=alert]")


def test_one_address_may_keep_only_so_many_lists_an_hour(client, settings):
    settings.WOF_LISTS_AN_HOUR = 2
    pages = [paste(client) for _ in range(3)]
    assert [page.status_code for page in pages] == [303, 303, 429]
    assert "2 lists an hour" in words(pages[-1])
    assert WORDS in soup(pages[-1]).textarea.string
    paste(Client(REMOTE_ADDR="192.0.2.7"))
    assert PuzzleList.objects.count() == 3


def test_reading_lists_is_limited_too(client, settings):
    settings.WOF_LISTS_AN_HOUR = 1
    file = b"%PDF-1.4\n"
    sent = [client.post("/lists/new/", {"file": SimpleUploadedFile("a", file)}) for _ in range(11)]
    assert [reply.status_code for reply in sent] == [422] * 10 + [429]


def test_a_browser_may_make_60_lists_an_hour_and_its_neighbours_still_make_theirs(client):
    replies = [client.post("/lists/new/", {"empty": "1"}) for _ in range(61)]
    assert [reply.status_code for reply in replies] == [303] * 60 + [429]
    assert "One browser may bring 60 lists an hour" in words(replies[-1], "[role=alert]")
    assert paste(Client()).status_code == 303
