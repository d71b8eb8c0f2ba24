"""No value in any field, path, cookie or header gets a 500.

Routes come from the URLconf and fields from what each view reads, so a new one is tried unasked.
"""

import re
from random import Random
from urllib.parse import quote

import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns
from django.db import transaction
from django.http import QueryDict
from django.test import Client, RequestFactory
from django.utils import timezone

from games import leaderboard, service
from games.models import BlockedWord, LeaderboardEntry, PuzzleSet, Room
from games.play import game_setup
from games.rooms.services import room_of
from games.rules import CLASSIC, SHOW, Action, Move, Player
from games.rules.solo import SOLO
from games.rules.state import Mode
from games.solo.assignments import set_assignment
from games.start.own_wheel import first_wedges
from games.visitors import browsers
from puzzles.models import Bank, Puzzle
from tests.durability.contestant import SAYINGS
from tests.games.saved_table import new_list
from tests.site.visitor import form_in
from wof_site import urls

JUNK = [
    *("", " ", "x", "0", "-1", "2147483648", "9" * 18, "9" * 5000, "1e999", "nan", "²", "٣"),
    *("\0", "a\r\nb", "<b>'\"%s{0}\\", "李ß\u202e😀", "../..", "0000-00-00", "1.1.1", "x" * 3000),
]
DJANGO_S_OWN = re.compile(r"admin/(auth|r)/|.*\^|.*\(\?P")
ROUTES = sorted({route for _, route, *_ in extract_views_from_urlpatterns(urls.urlpatterns)})
SLOT = re.compile(r"<(?:\w+:)?(\w+)>")
COOKIE = f"{browsers.COOKIE}=table"
CODE = "BCDFG"
# What a person would type into a form that cannot be sent empty.
TYPED = {"seat": 1, "code": CODE, "text": "\n".join(SAYINGS)}
MIXES = 20
# The id or key of every other thing in a path, far from any that the database will hand out.
KEY = 900_000


@pytest.fixture
def games(db):
    """A game of each kind, and one that is over. One row of each thing that an admin edits."""
    bank = Bank.objects.create(pk=KEY, name="Sayings")
    for key, answer in enumerate(SAYINGS, KEY):
        Puzzle.objects.create(pk=key, bank=bank, category="Phrase", answer=answer)
    saved = new_list(SAYINGS, pk=KEY, edit_key=KEY, copy_key=KEY, play_key=KEY, owner="table")
    saved.wedges, saved.source = first_wedges(), TYPED["text"]
    saved.daily_key = KEY
    saved.save()
    PuzzleSet.objects.filter(pk=set_assignment(saved, "7B").pk).update(key=KEY)
    BlockedWord.objects.create(pk=KEY, word="badger")
    today = timezone.localdate()
    leaderboard.add([LeaderboardEntry(pk=KEY, name="Owls", score=9, board="classic", day=today)])
    visitor = browsers.visitor_of(RequestFactory(headers={"Cookie": COOKIE}).get("/"))
    teams = [Player("Owls"), Player("Foxes"), Player("Otters")]
    tables = [
        game_setup.GameSetup(teams, CLASSIC, bank),
        game_setup.GameSetup(teams, CLASSIC, bank),
        game_setup.GameSetup(teams, SHOW, bank, Mode.HOSTED),
        game_setup.GameSetup(teams, SHOW, None, Mode.SPINNER),
        game_setup.GameSetup(teams[:1], SOLO, bank, Mode.SOLO),
    ]
    ids = [game_setup.start(table, visitor.browser) for table in tables]
    service.play(ids[0], 1, Move(Action.QUIT), visitor)
    for game_id, code in zip(ids, ["BBBBB", CODE, "DDDDD"], strict=False):
        Room.objects.filter(pk=room_of(game_id).pk).update(code=code, carry_key=KEY)
    return [service.load_current(game_id) for game_id in ids]


@pytest.fixture
def fields_read(monkeypatch):
    names = set()
    for method in ("__getitem__", "__contains__", "getlist"):

        def spy(self, name, *rest, read=getattr(QueryDict, method), **options):  # noqa: B008
            names.add(name)
            return read(self, name, *rest, **options)

        monkeypatch.setattr(QueryDict, method, spy)
    return names


@pytest.mark.matrix(sample=40)
@pytest.mark.parametrize("route", [route for route in ROUTES if not DJANGO_S_OWN.match(route)])
def test_no_request_to_a_route_breaks_the_server(route, games, fields_read, admin_user, some):
    luck = Random(route)
    client = Client(raise_request_exception=False)
    if route.startswith("admin/"):
        client.force_login(admin_user)
    cookies = "; ".join([COOKIE, *(f"{name}={c.value}" for name, c in client.cookies.items())])

    def send(method, fields, slots=(), headers=(), game=None):
        game = game or luck.choice(games)
        parts = {"game_id": game.id, "desk_key": game.desk_key, "app_label": "games"} | dict(slots)
        path = "/" + SLOT.sub(lambda slot: quote(parts.get(slot[1], str(KEY)), safe=""), route)
        move = {"version": game.version, "action": luck.choice(list(Action)), "desk": game.desk_key}
        usual = move | TYPED
        data = {name: usual[name] for name in usual if name in fields_read} | fields
        sent = {"Cookie": cookies, "HX-Request": luck.choice(["true", ""])} | dict(headers)
        with transaction.atomic():
            reply = getattr(client, method)(path, data, headers=sent)
            transaction.set_rollback(True)
        assert reply.status_code < 500, f"{method} {path[:99]} {data!r:.400} {headers!r:.99}"
        return reply

    page = send("get", {}, headers={"HX-Request": ""}, game=games[1])
    _, form = form_in(page.content.decode(errors="replace"), ":not(#logout-form)")
    form = {name: value for name, value in form.items() if value or name not in TYPED}
    for method, sound in [("get", {}), ("post", form)]:
        fields_read.clear()
        for game in games * 2:
            takes_it = send(method, sound, game=game).status_code != 405
        if not takes_it:
            continue
        names = sorted(fields_read - {"csrfmiddlewaretoken"})
        # The admin's pages are many and slow, and their views are mostly Django's.
        for junk in some(luck.sample(JUNK, 6) if route.startswith("admin/") else JUNK, 2):
            for name in names:
                send(method, sound | {name: junk})
            for name in SLOT.findall(route):
                send(method, sound, slots={name: junk})
            text = junk.encode().decode("latin-1")
            cookie = "; ".join(f"{name}={text}" for name in (browsers.COOKIE, "sessionid"))
            others = ("Referer", "Last-Event-ID", "HX-Current-URL", "If-None-Match")
            send(method, sound, headers={"Cookie": cookie} | dict.fromkeys(others, text))
        for _ in some(range(MIXES), 2) if names else ():
            send(method, sound | {name: luck.sample(JUNK, 2) for name in luck.choices(names, k=3)})
