from importlib import import_module

import pytest
from django.apps import apps

from games.models import BlockedWord, Guest, Room
from games.visitors.blocked_words import Blocklist, holds_blocked_word, why_blocked
from tests.games.rooms.party import Party, browser

upgrade = import_module("games.migrations.0016_split_words_and_fold_names")

WORDS = ("ass", "arse", "cock", "tit", "sex", "bum", "big twit", "coño", "дурак", "69", "🖕")
blocks = Blocklist(WORDS).blocks


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë", "李", "O'Neil", "<b>x</b>", "=1+1", "🎉", "👩‍👩‍👧", "Player 1", "J. R. R."),
        *("Essex", "Middlesex", "Cockermouth", "Marseille", "Titicaca", "Nassau", "Bumbleton"),
        *("Cassie", "Class 4", "Room 455", "Class of 1969", "Big Owls", "Twit Twoo", "Cono Sur"),
        *("Bass Players", "As Seen On", "The Sextet"),
    ],
)
def test_ordinary_names_are_let_through(name):
    assert not blocks(name)


@pytest.mark.parametrize(
    "name",
    [
        *("ass", "ASS", "Team Ass", "ass!", "big_ass_team", "Ass99", "BigAssTeam", "Team 69"),
        *("a s s", "A.S.S.", "@$$", "4r5e", "àrsé", "ａｓｓ", "a\u200bss", "𝐚𝐬𝐬"),
        *("Big  Twit", "big-twit", "COÑO", "ДУРАК", "Owls🖕", "🖕🏽"),
        *("ТыДурак", "ДуракВася", "ЯДурак", "BigДурак", "ElCoño", "BigA55", "ZoëAss"),
    ],
)
def test_a_blocked_word_is_seen_through_its_usual_disguises(name):
    assert blocks(name)


def test_a_word_can_be_blocked_inside_other_words_too():
    anywhere = Blocklist([], parts=["twit"])
    assert anywhere.blocks("Nitwitty")
    assert not anywhere.blocks("Sweet Witch")


@pytest.mark.django_db
def test_a_new_site_lets_the_table_give_any_name():
    assert why_blocked(["Owls", "Team Ass"]) == {}


@pytest.mark.django_db
def test_only_the_blocked_names_get_a_message(django_assert_num_queries):
    BlockedWord.objects.create(word="Twit")
    with django_assert_num_queries(1):
        reasons = why_blocked(["Owls", "A twit", "Twitchers"])
    assert list(reasons) == ["A twit"]
    assert "choose another" in reasons["A twit"]


def test_blocking_a_word_spelled_with_signs_blocks_that_word_and_not_its_other_letters():
    signs = Blocklist(["a$$"])
    assert [signs.blocks(name) for name in ("Big A$$", "Team A")] == [True, False]


@pytest.mark.parametrize(
    ("word", "name"),
    [
        *(("cabrón", "cabron"), ("cabron", "CABRÓN"), ("μαλάκας", "ΜΑΛΑΚΑΣ")),
        *(("ΜΑΛΑΚΑΣ", "μαλάκας"), ("amcık", "AMCIK"), ("SİKTİR", "siktir"), ("siktir", "SİKTİR")),
        *(("scheiße", "SCHEISSE"), ("ёж", "ЕЖ"), ("røv", "ROV"), ("poop", "рoор"), ("nit", "ñit")),
    ],
)
def test_a_word_and_a_name_are_folded_alike(client, db, word, name):
    BlockedWord.objects.create(word=word)
    assert "does not allow a word" in client.post("/", {"player1": name}).text


@pytest.mark.django_db
def test_a_new_site_blocks_rude_words_in_each_of_the_games_languages():
    rude = [
        *("Fuck You", "Sh1thead", "BigWanker", "cabron", "El Coño", "Fils de Pute", "ARSCHLOCH"),
        *("Stronzo", "Caralho", "Kurwa", "ХУЙ", "SİKTİR", "ΜΑΛΑΚΑΣ", "Підар", "Jävlar", "Røvhul"),
        *("Hovno", "Faszfej", "🖕", "concha de tu madre", "a long answer " * 20 + "you shit"),
    ]
    assert [text for text in rude if not holds_blocked_word(text)] == []


@pytest.mark.django_db
def test_the_stock_words_spare_names_numbers_and_everyday_words():
    harmless = [
        *("Peter", "Péter", "Dick", "Concha", "Regina", "Mona", "Pippa", "Kike", "Fan Li", "Pau"),
        *("Amina", "Mo'Nique"),
        *("Amir Butt", "Semen", "Pinto", "Scunthorpe", "S. M. Ali", "B. S.", "Team 69", "31", "XX"),
        *("Café con leche", "Gato Negro", "Bitte schön", "En retard", "Mamá", "Hard Rock", "Trio"),
        *("Bite Size", "Cono Sur", "Débil", "Caça", "Got It", "Müslüman", "A big black cat"),
    ]
    assert [text for text in harmless if holds_blocked_word(text)] == []


@pytest.mark.django_db
def test_the_admins_word_is_blocked_though_the_stock_list_spares_it(django_assert_num_queries):
    BlockedWord.objects.create(word="dick")
    with django_assert_num_queries(1):
        assert holds_blocked_word("Big Dick")


def test_a_list_that_was_stored_as_one_row_becomes_a_row_for_each_word(db):
    BlockedWord.objects.create(word="Butt")
    BlockedWord.objects.create(word="poop, butt;; big oaf", anywhere=True)
    upgrade.split_blocked_lists(apps, None)
    rows = set(BlockedWord.objects.values_list("word", "anywhere"))
    assert rows == {("Butt", True), ("big oaf", True), ("poop", True)}


def test_a_stored_guests_name_is_folded_again(db):
    Guest.objects.create(room=Room.objects.create(), name="D’Arcy", folded_name="d’arcy")
    upgrade.fold_guests_names(apps, None)
    assert Guest.objects.get().folded_name == "d'arcy"


@pytest.mark.parametrize(
    ("name", "why"), [("Big Wanker", "does not allow a word"), ("D’Arcy", "already called")]
)
def test_a_guest_may_take_neither_a_stock_word_nor_a_name_like_anothers(db, name, why):
    party = Party()
    party.join("D'Arcy")
    assert why in party.ask_for_seat(browser("another"), "audience", name).text
    assert list(party.guests) == ["D'Arcy"]
