"""`state.json`. Programs are written against it: add to it, but change nothing."""

from typing import Any

from games.rules import Action
from games.stage import solo
from games.stage.commentary import commentary
from games.stage.prompts import prompt
from games.stage.screen import Screen
from puzzles.pictures.addresses import Shown


def summary(screen: Screen, locked_in: int) -> dict[str, Any]:
    view = screen.view
    waiting = view.stake if Action.CALL in view.actions else None
    if view.solo:
        status = f"{solo.news(screen.events, view)} {solo.prompt(view, view.solo)}"
    else:
        status = f"{commentary(screen.events, view)} {prompt(view)}"
    return {
        "version": screen.version,
        "over": view.over,
        "round": view.round,
        "bonus": view.in_bonus,
        "category": view.category,
        "board": view.board,
        "called": view.called,
        "turn": view.turn,
        "wedge": waiting.wedge.dollars if waiting else None,
        "players": [
            {
                "name": player.name,
                "score": player.score,
                "total": player.total,
                "computer": player.computer,
                "tokens": [token.kind for token in player.tokens],
            }
            for player in view.players
        ],
        "actions": screen.player_actions,
        "letters": screen.letters,
        "table_actions": screen.table_actions,
        "phase": view.phase,
        "rules": view.rules.name,
        "rounds": view.rules.last_round,
        "casual": view.casual,
        "language": view.language.code,
        "vowels": view.language.vowels,
        "vowel_price": view.vowel_price,
        "consonants_to_pick": view.consonants_to_pick,
        "vowels_to_pick": view.vowels_to_pick,
        "chances": view.solo.chances if view.solo else None,
        "hint": view.hint,
        "picture": view.picture and Shown(*view.picture).large,
        "misses": view.misses,
        "deadline": view.deadline,
        "paused": view.paused,
        "round_kind": view.round_kind,
        "stake": view.shared_stake,
        "active_seats": view.active_seats,
        "toss_up": view.toss_up._asdict() if view.toss_up else None,
        "title": screen.title,
        "currency": view.rules.currency,
        "minimum": view.rules.minimum,
        "locked_in": locked_in,
        "winners": view.winners,
        "status": status.strip(),
    }
