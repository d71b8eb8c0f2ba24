"""A frame: the parts of the stage at one version, the same for every screen in the room."""

import time

from django.utils.safestring import SafeString

from games.rules import Phase, events
from games.rules.state import TIMED, Mode
from games.stage import cues
from games.stage.board import board, clue
from games.stage.cards import card
from games.stage.commentary_variants import what_happened, what_now
from games.stage.controls import controls
from games.stage.keys import keys
from games.stage.partials import piece
from games.stage.podiums import scoreboard
from games.stage.prompts import prompt, shortage
from games.stage.screen import Screen
from games.stage.solo import solo_frame
from games.stage.spinner import spinner_parts
from games.stage.wheel import resting_angle, wheel
from games.stage.wording import length_of, round_name

Parts = dict[str, SafeString]

CHANGE_THE_WHEEL = (
    events.RoundStarted,
    events.TokenTaken,
    events.MysteryFlipped,
    events.WheelChanged,
    events.Undone,
)


def frame(screen: Screen, refusal: str = "") -> Parts:
    if screen.view.solo:
        return solo_frame(screen, screen.view.solo, refusal)
    return {
        "cue": _cue(screen),
        "look": piece("look", look=screen.look),
        **(spinner_parts if screen.view.mode is Mode.SPINNER else _puzzle_parts)(screen),
        "status": _status(screen, refusal),
        "card": card(screen),
        "moment": piece("moment", moment=cues.moment(screen.events, screen.view)),
        "wheel": wheel(screen.view),
    }


def may_change_the_wheel(screen: Screen) -> bool:
    """Whether the last move may have changed it."""
    new_wheel = any(isinstance(event, CHANGE_THE_WHEEL) for event in screen.events)
    return new_wheel or screen.view.phase is Phase.CHOOSING


def as_html(parts: Parts) -> str:
    """One line, which htmx swaps in by the ids of its parts."""
    return "".join(parts.values())


def _puzzle_parts(screen: Screen) -> Parts:
    view = screen.view
    language = view.language.code
    return {
        "round": piece("round", name=round_name(view), casual=view.casual),
        "board": board(view.board, language),
        "clue": clue(view.clue, language),
        "keys": keys(screen),
        "controls": controls(screen),
        "scoreboard": scoreboard(screen),
    }


def _cue(screen: Screen) -> SafeString:
    view = screen.view
    attributes = piece(
        "cue",
        phase=view.phase,
        turn=view.turn,
        active="".join(map(str, view.active_seats)),
        tiles=str(view.toss_up.turned) if view.toss_up else "",
        final=screen.final,
        paused=view.paused,
        runs=screen.goes_on_by_itself,
        turn_clock=view.deadline and view.phase not in TIMED and view.rules.turn_seconds,
        computer=view.computer_to_move,
        can=" ".join(screen.player_actions + screen.table_actions),
        spun=cues.call_out(screen.events, view.rules.currency),
        remote=screen.is_played_elsewhere,
        sounds=cues.sounds(screen.events),
    )
    seconds = view.deadline - time.time() if view.deadline else None
    return cues.cue(
        screen.version, resting_angle(view.pointer, len(view.wheel)), attributes, seconds
    )


def _status(screen: Screen, refusal: str) -> SafeString:
    view = screen.view
    happened = what_happened(screen.events, view, screen.version)
    news = refusal or f"{happened} {shortage(view)}".strip()
    asks = prompt(view) if refusal else what_now(screen.events, view, screen.version)
    length = length_of(news + asks, 105, 140, 210)
    return piece("status", news=news, prompt=asks, length=length, refused=bool(refusal))
