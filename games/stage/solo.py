"""The parts of Solo's stage, and its words."""

from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.rules import Action, Phase, View, events
from games.rules.events import Event
from games.rules.solo import FIRST_TILES, WHEEL, Help, help_at, is_first_go
from games.rules.state import CHANCES, Solo
from games.stage import cues
from games.stage.board import board, clue
from games.stage.commentary import LONGEST_QUOTE
from games.stage.keys import keys
from games.stage.partials import partial, piece
from games.stage.screen import Screen
from games.stage.wheel import COLOURS, outline, resting_angle


def solo_frame(screen: Screen, solo: Solo, refusal: str) -> dict[str, SafeString]:
    view, language = screen.view, screen.view.language.code
    first_go, angle = is_first_go(view.rules, view.round), resting_angle(view.pointer, len(WHEEL))
    number, worth = (view.round, 0 if solo.missed else solo.stars) if first_go else (0, 0)
    # No title stands above the board, so a list's is the clue of a puzzle that has no other.
    shown = view.clue if any(view.clue) else view.clue._replace(category=screen.title)
    has_spun = any(isinstance(event, events.Spun) for event in screen.events)
    attributes = piece(
        "solo/cue.html",
        # Not "won", at which the stage's script would count down a table's places.
        phase="over" if view.over else view.phase,
        can=" ".join(screen.player_actions),
        sounds=cues.sounds(screen.events),
        spun=help_name(help_at(view.pointer or 0)) if has_spun else "",
        picks=f"{view.consonants_to_pick} {view.vowels_to_pick}",
    )
    said, marks = refusal or news(screen.events, view), solo.used.ljust(CHANCES)
    misses = piece("solo/misses.html", misses=view.misses, language=language)
    return {
        "cue": cues.cue(screen.version, angle, attributes),
        "round": piece(
            "solo/progress.html", number=number, count=view.rules.rounds, stars=view.player.total
        ),
        "chances": piece("solo/chances.html", marks=marks, left=solo.chances, worth=worth),
        "board": board(view.board, language),
        "clue": clue(shown, language),
        "status": piece("status", news=said, prompt=prompt(view, solo), refused=bool(refusal)),
        "keys": keys(screen) if view.phase is Phase.PICK else misses,
        "controls": piece("solo/controls.html", can=screen.player_actions),
        "moment": piece("moment", moment=_banner(screen.events, view)),
        "wheel": _wheel(angle),
    }


def help_name(won: Help) -> str:
    if won == FIRST_TILES:
        return _("First letters")
    if won.vowels:
        return _("A consonant and a vowel") if won.consonants else _("A vowel")
    name = ngettext("%(count)d consonant", "%(count)d consonants", won.consonants)
    return name % {"count": won.consonants}


def news(happened: tuple[Event, ...], view: View) -> str:
    return " ".join(filter(None, (_sentence(event, view) for event in happened)))


def prompt(view: View, solo: Solo) -> str:
    if view.over or view.phase is Phase.ROUND_OVER:
        return _("It will come round again.") if solo.missed and view.rules.until_right else ""
    if view.phase is Phase.PICK:
        if solo.vowels_to_pick:
            both = view.consonants_to_pick
            return _("Pick a consonant and a vowel.") if both else _("Pick a vowel.")
        count = view.consonants_to_pick
        asks = ngettext("Pick %(count)d consonant.", "Pick %(count)d consonants.", count)
        return asks % {"count": count}
    if not solo.chances:
        return _("You have one last answer.")
    if Action.SPIN not in view.actions:
        return _("The last tile is yours: type the answer.")
    return _("Know it? Type it. Stuck? Spin for help.")


def _sentence(event: Event, view: View) -> str:
    match event:
        case events.PicksTurned(hits=0):
            return _("Nothing new there, so one tile turns anyway.")
        case events.PicksTurned(hits=hits):
            turned = ngettext("%(count)d tile turns.", "%(count)d tiles turn.", hits)
            return turned % {"count": hits}
        case events.AnsweredWrong(attempt=attempt) if len(attempt) <= LONGEST_QUOTE:
            return _("“%(answer)s” is not it.") % {"answer": attempt}
        case events.AnsweredWrong():
            return _("That is not it.")
        case events.Solved(banked=stars) if stars:
            solved = ngettext("Solved, for %(count)d star!", "Solved, for %(count)d stars!", stars)
            return solved % {"count": stars}
        case events.Solved():
            return _("Right this time!")
        case events.AnswerShown():
            return _("The answer is %(answer)s.") % {"answer": view.board}
        case events.GameQuit():
            return _("This game is over.")
    return ""


def _banner(happened: tuple[Event, ...], view: View) -> cues.Moment | None:
    for event in happened:
        if isinstance(event, events.Solved):
            knew = event.banked and view.solo and not view.solo.used
            line = f"+{event.banked} ★" if event.banked else ""
            return cues.Moment("solved", _("Knew it!") if knew else _("Solved!"), line)
        if isinstance(event, events.AnswerShown):
            return cues.Moment("skipped", _("Missed"))
    return None


@partial("solo/wheel.html")
def _wheel(angle: float) -> dict[str, Any]:
    width = 360 / len(WHEEL)
    slices = [
        {
            "angle": f"{(index + 0.5) * width:g}",
            "paint": "gold" if won == FIRST_TILES else COLOURS[index % len(COLOURS)],
            "won": won,
        }
        for index, won in enumerate(WHEEL)
    ]
    names = ", ".join(map(help_name, WHEEL))
    return {"angle": angle, "slices": slices, "names": names, **outline(width)}
