"""What computers cost a real server: time beside an ordinary move, and a worker's memory."""

import re
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, quantiles
from typing import Any

import httpx

from benchmarks.computer_games import deal, moves
from benchmarks.server import Server, throwaway_server
from games import opponents
from games.rules import CLASSIC, SHOW, Puzzle, View
from games.rules.state import Level
from puzzles.languages import Language

MOST_TIMES_A_MOVE = 5
MOST_MEGABYTES = 150
DECISIONS = 1500
GAMES_WATCHED = 60
# Enough for a game of one round in each language that computers speak.
PHRASES = {
    "en": ("BETTER LATE THAN NEVER", "A SPOONFUL OF HONEY", "DON'T LOOK DOWN"),
    "es": ("MAÑANA SERÁ OTRO DÍA", "PAN CON TOMATE", "UNA NOCHE DE VERANO"),
    "fr": ("L'EAU À LA BOUCHE", "UNE TARTE AUX POMMES", "PETIT À PETIT"),
    "de": ("ÜBUNG MACHT DEN MEISTER", "EIN STÜCK KUCHEN", "GUTEN MORGEN"),
    "it": ("UN BICCHIERE D'ACQUA", "MEGLIO TARDI CHE MAI", "CAFFÈ E LATTE"),
    "pt": ("PÃO DE QUEIJO", "ANTES TARDE DO QUE NUNCA", "UMA NOITE DE VERÃO"),
    "ru": ("ЛУЧШЕ ПОЗДНО, ЧЕМ НИКОГДА", "ДОБРОЕ УТРО", "ВСЁ БУДЕТ ХОРОШО"),
}


class Screen:
    """One game, played over HTTP as the stage plays it."""

    def __init__(self, client: httpx.Client, **fields: str) -> None:
        self._client = client
        client.get("/").raise_for_status()
        self._token = {"csrfmiddlewaretoken": client.cookies["csrftoken"]}
        started = client.post("/", data=self._token | fields, follow_redirects=True)
        self._path = started.raise_for_status().url.path

    def state(self) -> Any:
        return self._client.get(f"{self._path}state.json").raise_for_status().json()

    def move(self, state: Any, action: str, letter: str = "") -> float:
        """The seconds that it took."""
        data = self._token | {"version": state["version"], "action": action, "letter": letter}
        began = time.perf_counter()
        reply = self._client.post(f"{self._path}moves/", data=data, headers={"HX-Request": "true"})
        reply.raise_for_status()
        return time.perf_counter() - began


def costs(puzzles: Sequence[Puzzle], language: Language, rng: Random) -> dict[str, Any]:
    views = _boards_to_read(puzzles, language, rng)
    with (
        throwaway_server(env={"WOF_GAMES_AN_HOUR": "10000"}) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        decisions, ordinary = [], []
        # Turn about, so that whatever else the machine does slows both alike.
        for seen, seconds in zip(views, _ordinary_moves(client, rng), strict=False):
            began = time.perf_counter()
            opponents.decide(seen, rng)
            decisions.append(time.perf_counter() - began)
            ordinary.append(seconds)
        memory, waits = {"no_list": server.worker_megabytes()}, {}
        for code in PHRASES:
            waits[code] = _solo_game(client, _new_bank(server, client, code))
            memory["english" if code == "en" else "every_list"] = server.worker_megabytes()
    decision_ms, move_ms = _milliseconds(decisions), _milliseconds(ordinary)
    return {
        "decision_ms": decision_ms,
        "move_ms": move_ms,
        "times_a_move": {name: decision_ms[name] / move_ms[name] for name in move_ms},
        "first_move_seconds": waits,
        "worker_mb": memory,
    }


def _boards_to_read(puzzles: Sequence[Puzzle], language: Language, rng: Random) -> list[View]:
    """Each board once and out of order, so that no decision is spared its reading."""
    views = {
        (seen.board, seen.called): seen
        for game in range(GAMES_WATCHED)
        for seen, _, _ in moves(
            deal((CLASSIC, SHOW)[game % 2], list(Level), puzzles, language, rng), rng
        )
        if seen.computer_to_move
    }
    return rng.sample(list(views.values()), min(DECISIONS, len(views)))


def _ordinary_moves(client: httpx.Client, rng: Random) -> Iterator[float]:
    """The seconds that each move takes, as three people spin, call and buy without end."""
    while True:
        screen = Screen(client)
        while not (state := screen.state())["bonus"]:
            action = next(
                a for a in ("call", "spin", "buy", "next", "pass") if a in state["actions"]
            )
            letter = rng.choice(state["letters"]) if action in ("call", "buy") else ""
            yield screen.move(state, action, letter)


def _new_bank(server: Server, client: httpx.Client, code: str) -> str:
    listed, name = server.data_dir / f"{code}.txt", f"Phrases-{code}"
    listed.write_text("\n".join(PHRASES[code]), encoding="utf-8")
    server.wof("import_puzzles", listed, "--bank", name, "--language", code, "--layout", "list")
    [bank] = re.findall(rf'<option value="(\d+)"[^<>]*>{name}', client.get("/").text)
    return str(bank)


def _solo_game(client: httpx.Client, bank: str) -> float:
    """Two computers play a person who only passes. Gives the seconds until the first had moved."""
    began = time.perf_counter()
    screen = Screen(client, bank=bank, rounds="1", seat1=Level.HARD, seat2=Level.EASY)
    screen.move(screen.state(), "next")
    wait = time.perf_counter() - began
    while not (state := screen.state())["over"]:
        screen.move(state, "next" if "next" in state["actions"] or state["turn"] < 2 else "pass")
    return wait


def _milliseconds(seconds: Sequence[float]) -> dict[str, float]:
    return {"mean": 1000 * mean(seconds), "slowest_1%": 1000 * quantiles(seconds, n=100)[-1]}
