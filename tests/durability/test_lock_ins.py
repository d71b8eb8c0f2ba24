"""Lock-ins on two workers, through a `kill -9` and against the move that ends their round."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx
from bs4 import BeautifulSoup

from tests.site.visitor import Visitor

GUESTS = 6


class Guest(Visitor):
    def __init__(self, server, game, code, name):
        super().__init__(server)
        self.game, self.answered = game, 0
        self.get("/join/", params={"code": code})
        self.post_form("/join/", code=code, name=name, seat="audience").raise_for_status()

    def post_form(self, path, headers=None, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        return self.post(path, data=fields, headers=headers)

    def keep_replacing(self):
        """Until it is cut off, or told that it is too late."""
        with suppress(httpx.TransportError):
            for number in count(self.answered + 1):
                reply = self.post_form(
                    f"{self.game}lock-in/", {"HX-Request": "true"}, answer=f"guess {number}"
                )
                if reply.status_code != 200:
                    return reply.status_code
                self.answered = number
        return None

    def judged_guess(self):
        page = BeautifulSoup(self.get(self.game).text, "html.parser")
        return int(page.select_one("#own-note.wrong").text.split()[-1].strip("”."))


def while_all_lock_in(guests, act):
    enough = [guest.answered + 3 for guest in guests]
    with ThreadPoolExecutor(len(guests)) as pool:
        runs = [pool.submit(guest.keep_replacing) for guest in guests]
        while not any(run.done() for run in runs) and any(
            guest.answered < least for guest, least in zip(guests, enough, strict=True)
        ):
            time.sleep(0.01)
        act()
    return {run.result() for run in runs}


def test_no_answered_lock_in_is_lost_to_a_kill_or_slips_past_the_rounds_end(new_server):
    server = new_server(workers=2).start()
    table = Visitor(server)
    game = table.start_game(rules="quickfire", pace="off").removesuffix("phones/")
    code = table.get(f"{game}room.json").json()["code"]
    guests = [Guest(server, game, code, f"Guest {number}") for number in range(GUESTS)]

    def play(action):
        assert table.move(game, action, table.state(game)["version"]).status_code == 200

    def show_the_answer():
        while table.state(game)["phase"] != "round_over":
            play("next")

    play("next")
    assert while_all_lock_in(guests, server.kill) == {None}
    server.start()
    assert table.state(game)["locked_in"] == GUESTS
    show_the_answer()
    # One more may have been saved, whose reply the kill cut off.
    assert {guest.judged_guess() - guest.answered for guest in guests} <= {0, 1}

    play("next")
    assert while_all_lock_in(guests, show_the_answer) == {422}
    assert [guest.judged_guess() for guest in guests] == [guest.answered for guest in guests]
    for visitor in (table, *guests):
        visitor.close()
