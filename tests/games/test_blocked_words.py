import pytest

from games.models import BlockedWord
from games.visitors.blocked_words import Blocklist, why_blocked

WORDS = ("ass", "arse", "cock", "tit", "sex", "bum", "big twit", "coño", "дурак", "69", "🖕")
blocks = Blocklist(BlockedWord(word=word) for word in WORDS).blocks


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
    anywhere = Blocklist([BlockedWord(word="twit", anywhere=True)])
    assert anywhere.blocks("Nitwitty")
    assert not anywhere.blocks("Sweet Witch")


@pytest.mark.django_db
def test_a_new_site_blocks_nothing():
    assert why_blocked(["Owls", "Team Ass"]) == {}


@pytest.mark.django_db
def test_only_the_blocked_names_get_a_message(django_assert_num_queries):
    BlockedWord.objects.create(word="Twit")
    with django_assert_num_queries(1):
        reasons = why_blocked(["Owls", "A twit", "Twitchers"])
    assert list(reasons) == ["A twit"]
    assert "choose another" in reasons["A twit"]


def test_blocking_a_word_spelled_with_signs_blocks_that_word_and_not_its_other_letters():
    signs = Blocklist([BlockedWord(word="a$$")])
    assert [signs.blocks(name) for name in ("Big A$$", "Team A")] == [True, False]
