"""What a guest is called: a typed name that passes the checks, or one that is made up."""

from itertools import count

from django.utils.translation import gettext as _

from games.models import Guest, plain_sql
from games.rooms.services import RoomRefused
from games.rules.names import folded, why_not_a_name
from games.rules.rulebook import LONGEST_NAME
from games.stage.wording import refusal_text
from games.visitors.blocked_words import admins_blocklist, blocked_name_message, holds_blocked_word
from puzzles import chance
from puzzles.text import visible_line

TRIES_WITHOUT_A_NUMBER = 12
_CALLED = "SELECT id FROM games_guest WHERE room_id = %s AND folded_name = %s"


class NameTaken(RoomRefused):
    """Another guest has it, who may be the same person on a phone that lost its cookie."""

    def __init__(self, guest: Guest) -> None:
        message = _("Someone here is already called %(name)s. Add an initial, or choose another.")
        super().__init__(message % {"name": guest.name})
        self.guest = guest


def allowed_name(typed: str, others: list[str], by_the_table: bool = False) -> str:
    """The name as it is stored. The stock of blocked words does not bind the table."""
    name = visible_line(typed)
    if reason := why_not_a_name(typed, others):
        raise RoomRefused(refusal_text(reason))
    if admins_blocklist().blocks(name) if by_the_table else holds_blocked_word(name):
        raise RoomRefused(blocked_name_message())
    return name


def guest_called(room_id: str, name: str) -> Guest | None:
    ids = plain_sql.rows(_CALLED, room_id, folded(name))
    return Guest.objects.filter(pk=min(ids)[0]).first() if ids else None


def made_up_name(room_id: str) -> str:
    """One that nobody in the room has."""
    # Translators: Any number of kind words, between commas. Each must agree with every animal.
    adjectives = _(
        "Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Curious, Daring, Dazzling, "
        "Eager, Fearless, Friendly, Gentle, Golden, Happy, Jolly, Keen, Kind, Lively, Lucky, "
        "Merry, Mighty, Nimble, Noble, Plucky, Quick, Silver, Snappy, Sunny, Swift, Witty, Zippy"
    )
    # Translators: Any number of animals, between commas, all of one grammatical gender.
    animals = _(
        "Badger, Bison, Cheetah, Condor, Dolphin, Eagle, Falcon, Finch, Fox, Gazelle, Gecko, "
        "Hedgehog, Heron, Jaguar, Koala, Lemur, Leopard, Llama, Lynx, Meerkat, Narwhal, Ocelot, "
        "Orca, Otter, Owl, Panda, Pelican, Penguin, Puffin, Robin, Tiger, Toucan, Wombat, Zebra"
    )
    for tries in count():
        words = {"adjective": _any_of(adjectives), "animal": _any_of(animals)}
        name = _("%(adjective)s %(animal)s") % words
        if tries >= TRIES_WITHOUT_A_NUMBER:
            name = f"{words['animal'][: LONGEST_NAME - 4]} {chance.rng.randrange(100, 1000)}"
        # A site that blocks every animal still gets a name in the end.
        refused = len(name) > LONGEST_NAME or (tries < 99 and holds_blocked_word(name))
        if not refused and not guest_called(room_id, name):
            break
    return name


def _any_of(words: str) -> str:
    return chance.rng.choice(words.split(",")).strip()
