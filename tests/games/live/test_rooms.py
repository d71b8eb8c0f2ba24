"""What a room's phones are sent: only what changed, and of guests' own parts only their own."""

import pytest

from games.live import ANYONE
from games.models import Guest
from games.play import storage
from games.rules import QUICKFIRE, toss_up
from games.screens import parts
from games.visitors.browsers import COOKIE
from tests.games.live.screens import Event, ask, screen
from tests.games.lock_ins.hall import Hall, words
from tests.games.rules.table import PHRASE, Table


def cursor(hall):
    return str(parts.cursor_of(storage.load(hall.id)))


def phone(site, hall, name):
    return screen(site, hall.id, cursor(hall), cookies={COOKIE: f"{name}-phone"})


def result_in(event):
    return words(Event("", event.page.select_one("#new-result template").decode_contents()).page)


def whole_size(hall):
    """Of every shared part but the wheel."""
    return len(parts.html_since(game := storage.load(hall.id), game.version).encode())


def test_a_turning_tile_costs_under_a_quarter_of_the_stage(site, monkeypatch):
    for name, seconds in {"TILE": 0.2, "SHORTEST": 0}.items():
        monkeypatch.setattr(toss_up, f"{name}_SECONDS", seconds)
    hall = Hall(Table(rules=QUICKFIRE))
    with phone(site, hall, "Ann") as ann:
        hall.move(hall.table, "next")
        ann.next_frame()
        tile = ann.next_frame()
    assert tile.page.select(".tile.letter")
    assert len(tile.html.encode()) < whole_size(hall) / 4


def test_a_lock_in_costs_under_a_tenth_of_the_stage_and_tells_only_the_count(site):
    hall = Hall(audience=("Ann", "Bob", "Cy"))
    with phone(site, hall, "Ann") as ann:
        hall.lock_in("Bob", "a guess")
        ann.next_frame()
        hall.lock_in("Cy", PHRASE)
        event = ann.next_frame()
    assert event.parts == {"along"}
    assert words(event.page) == "2 locked in"
    assert len(event.html.encode()) < whole_size(hall) / 10


def test_at_a_rounds_end_each_guest_is_sent_their_own_result_and_no_other_screen_is(site):
    hall = Hall(audience=("Ann", "Bob"))
    hall.lock_in("Ann", PHRASE)
    hall.lock_in("Bob", "ZEBRA CROSSING")
    with (
        phone(site, hall, "Ann") as ann,
        phone(site, hall, "Bob") as bob,
        phone(site, hall, "a stranger's") as stranger,
        screen(site, hall.id, cursor(hall)) as no_cookie,
    ):
        reply = hall.move(hall.table, "solve", answer=PHRASE)
        anns, bobs, *others = (each.next_frame() for each in (ann, bob, stranger, no_cookie))
    assert result_in(anns).startswith("You had it!")
    assert "You said “ZEBRA CROSSING”" in result_in(bobs)
    assert not any("new-result" in each.parts for each in others)
    assert not any("ZEBRA" in html for html in [reply.text, *(e.html for e in (anns, *others))])


@pytest.mark.parametrize("wait", [0, 20])
def test_a_poll_with_a_wait_has_the_phones_own_parts_and_one_without_has_none(site, wait):
    hall = Hall(audience=("Ann", "Bob"))
    hall.lock_in("Bob", "ZEBRA CROSSING")
    seen = cursor(hall)
    hall.move(hall.table, "solve", answer=PHRASE)

    def news(name, **more):
        cookies = {COOKIE: f"{name}-phone"}
        reply = ask(site, hall.id, "news", params={"seen": seen, **more}, cookies=cookies)
        return Event("", reply.text)

    assert "ZEBRA" in result_in(news("Bob", wait=wait))
    assert news("Bob", wait=wait).own("role") == "audience"
    assert "ZEBRA" not in news("Ann", wait=wait).html
    assert not {"standing", "new-result"} & news("Bob").parts


def test_a_guest_who_leaves_is_told_their_new_role_and_the_others_are_sent_none(site):
    hall = Hall(audience=("Ann", "Bob", "Cy"))
    with phone(site, hall, "Ann") as ann, phone(site, hall, "Bob") as bob:
        hall.leave("Cy")
        assert ann.next_frame().own("role") == bob.next_frame().own("role") == "audience"
        hall.leave("Ann")
        assert ann.next_frame().own("role") == "watcher"
        assert "standing" not in bob.next_frame().parts


def test_a_join_sends_no_other_guest_a_standing(site):
    hall = Hall()
    with phone(site, hall, "Ann") as ann:
        for name in ("Bob", "Cy"):
            hall.join(name)
            event = ann.next_frame()
    assert "standing" not in event.parts


def test_a_page_and_its_stream_agree_on_every_browsers_standing(db):
    hall = Hall(audience=('<b>"A"',), teams=[("Bob",), ("Cy",)])
    game = storage.load(hall.id)
    streamed = parts.standings(game)
    browsers = {ANYONE, game.owner, *Guest.objects.values_list("browser", flat=True)}
    assert streamed == {browser: parts.standing(game, browser) for browser in browsers}
    assert '<b>"A"' in [Event("", html).own("name") for html in streamed.values()]
