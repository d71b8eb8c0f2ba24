"""A contestant who has read the bank, and so ends a game in about twenty moves."""

import json
import random
import re

from puzzles.builtin import FOLDER

GENERAL = json.loads((FOLDER / "general.json").read_text(encoding="utf-8"))["puzzles"]
# The bank of the stored sites. Add to it freely, but take nothing away.
SAYINGS = [
    "BETTER LATE THAN NEVER",
    "PRACTICE MAKES PERFECT",
    "LOOK BEFORE YOU LEAP",
    "HASTE MAKES WASTE",
    "MANY HANDS MAKE LIGHT WORK",
    "A WATCHED POT NEVER BOILS",
    "IT'S A PIECE OF CAKE",
]
MORE_SAYINGS = ["EASY DOES IT", "TIME FLIES", "NO NEWS IS GOOD NEWS", "LIVE AND LEARN"]
KNOWN = sorted({*SAYINGS, *MORE_SAYINGS, *(puzzle["answer"] for puzzle in GENERAL)})
VOWELS = "AEIOU"
MOST_MOVES = 300
MOST_HIDDEN_AT_A_BUZZ = 14


def sensible_move(state):
    """The fields of an open move: spin until there is money, then solve."""
    actions, answer = state["actions"], _guess(state)
    has_won_something = state["players"][state["turn"]]["score"] or state["bonus"]
    consonants = [letter for letter in state["letters"] if letter not in VOWELS]
    if "reveal" in actions:
        return {"action": "reveal"}
    if state["rules"] == "solo":
        return _solo_move(state, answer)
    if "buzz" in actions and state["board"].count("_") <= MOST_HIDDEN_AT_A_BUZZ:
        return {"action": "buzz", "seat": state["active_seats"][0]}
    if state["phase"] == "final_call":
        hit = next((letter for letter in state["letters"] if letter in answer), "")
        return {"action": "call", "letter": hit or state["letters"][0]}
    if "solve" in actions and (has_won_something or "spin" not in actions):
        return {"action": "solve", "answer": answer}
    if "right" in actions and has_won_something:
        return {"action": "right"}
    if "call" in actions:
        hit = next((letter for letter in consonants if letter in answer), "")
        return {"action": "call", "letter": hit or "".join(consonants[:1]), "hits": 2}
    if "pick" in actions:
        vowel = next(letter for letter in state["letters"] if letter in VOWELS)
        return {"action": "pick", "letters": "".join(consonants[-3:]) + vowel}
    others = (each for each in ("ride", "keep", "spin", "right") if each in actions)
    return {"action": next(others, "next")}


def _solo_move(state, answer):
    """One spin for each puzzle, then an answer."""
    if "pick" in state["actions"]:
        consonants = [letter for letter in state["letters"] if letter not in VOWELS]
        vowels = [letter for letter in state["letters"] if letter in VOWELS]
        picks = consonants[: state["consonants_to_pick"]] + vowels[: state["vowels_to_pick"]]
        return {"action": "pick", "letters": "".join(picks)}
    if "solve" not in state["actions"]:
        return {"action": "next"}
    has_help = re.search("[A-Z]", state["board"]) or "spin" not in state["actions"]
    return {"action": "solve", "answer": answer} if has_help else {"action": "spin"}


def play_until(done, visitor, game, **fields):
    """Gives the first state of which `done` holds."""
    for _ in range(MOST_MOVES):
        if done(state := visitor.state(game)):
            return state
        reply = visitor.move(game, version=state["version"], **sensible_move(state), **fields)
        assert reply.status_code == 200, state
    raise AssertionError(f"The game does not get there: {state}")


def play_to_the_end(visitor, game, **fields):
    return play_until(lambda state: state["over"], visitor, game, **fields)


def reach_the_bonus_answer(visitor, **setup):
    """Gives a new game and its state, with only the bonus puzzle left to solve."""

    def stop(state):
        return state["over"] or (state["bonus"] and "solve" in state["actions"])

    while True:  # Once in a long while the picks finish the puzzle.
        game = visitor.start_game(**setup)
        if not (state := play_until(stop, visitor, game))["over"]:
            return game, state


def _guess(state):
    shape = re.compile(re.escape(state["board"]).replace("_", r"\w"))
    fitting = [answer for answer in KNOWN if shape.fullmatch(answer)]
    return random.choice(fitting or ["NO IDEA"])
