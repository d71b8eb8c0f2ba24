"""Games in different languages share one server's threads and caches, and never their words."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import httpx

from puzzles.builtin import add_builtin_banks
from tests.games.live.screens import ask, id_of, screen
from tests.site.visitor import Visitor

# Of the controls, the status line, the round's name and the wheel, which are cached apart.
WORDS = {
    "en": {"Solve", "passed", "Round", "Bankrupt"},
    "es": {"Resolver", "pasa", "Ronda", "Quiebra"},
    "fr": {"Répondre", "tournez", "Manche", "Banqueroute"},
    "de": {"Lösen", "passt", "Runde", "Bankrott"},
}
NAMES = {"player1": "A", "player2": "B", "player3": "C"}


def languages_in(html):
    words = set(re.findall(r"\w+", html))
    return {language for language, own in WORDS.items() if own & words}


def test_four_games_at_once_never_get_each_others_words(site):
    add_builtin_banks()
    together = Barrier(len(WORDS), timeout=60)

    def play(language):
        # Each browser asks for a language that is not its game's.
        asked = "es" if language == "de" else "de"
        with Visitor(site, headers={"Accept-Language": asked}) as table:
            game = table.start_game(interface=language, bank="", **NAMES)
            sent = []
            with screen(site, id_of(game)) as watcher:
                for _ in range(4):
                    together.wait()
                    sent += [table.pass_turn(game).text, watcher.next_frame().html]
                    sent += [table.get(game).text, ask(site, id_of(game), "news").text]
            with screen(site, id_of(game), seen="1.0") as latecomer:  # rendered by the reader
                sent.append(latecomer.next_frame().html)
            return [languages_in(html) for html in sent]

    with ThreadPoolExecutor(len(WORDS)) as threads:
        for language, found in zip(WORDS, threads.map(play, WORDS), strict=True):
            assert found == [{language}] * 17


def test_a_request_refused_before_django_sees_it_is_answered_in_its_browsers_language(site):
    def refusal(**headers):
        return httpx.get(f"{site.url}/?{'x' * 5000}", headers=headers, trust_env=False).text

    assert refusal() == "That address is too long."
    assert refusal(**{"Accept-Language": "de"}) == "Diese Adresse ist zu lang."
    assert refusal(Cookie="django_language=es") == "Esa dirección es demasiado larga."
