"""When a game next changes by itself, and which move of a computer is due.

Nothing here runs on its own. Whoever loads a game applies its deadlines, and a process with a
screen on the game wakes for those, for its tiles and for its computers.
"""

from collections.abc import Iterator
from random import Random

from games import opponents, rules
from games.play import vocabularies
from games.play.storage import SavedGame
from games.rules import Action, Move, Phase, events, toss_up
from games.rules.clock import next_change
from games.rules.wedges import WEDGE_RULES, Kind
from puzzles import chance

# Seconds from a move to a computer's next one, for the screens to show the first.
AFTER_A_MOVE = 1.2
AFTER_ITS_SPIN = 2.1
AFTER_A_PERSONS_SPIN = 4.4
AFTER_A_PENALTY = 0.4  # on top of the spin
AFTER_A_NEW_ROUND = 2.2
AFTER_ITS_BUZZ = 2.2
# Between looks, while a word list is loading.
LOADING_SECONDS = 0.25


def next_due(game: SavedGame, now: float) -> float | None:
    """When a process with a screen on this game should next look at it."""
    if game.state.paused:
        return None
    times = [next_change(game.state)]
    if _waits_for_words(game):
        times.append(now + LOADING_SECONDS)
    elif game.state.computer_to_move:
        times.append(game.moved_at + _pause(game))
    elif _tiles_run(game):
        times += [_next_look(game, reaction, now) for reaction, _ in _reactions(game)]
    return min(filter(None, times), default=None)


def due_move(game: SavedGame, now: float) -> Move | None:
    """The move that a computer makes now, while a screen follows."""
    if game.state.paused or _waits_for_words(game):
        return None
    if game.state.computer_to_move:
        return asked_move(game) if now >= game.moved_at + _pause(game) else None
    if not _tiles_run(game):
        return None
    for reaction, seat in _reactions(game):
        seen = toss_up.as_it_stood(game.state, now - reaction)
        if now >= game.moved_at + reaction and opponents.would_buzz(rules.view(seen), seat):
            return Move(Action.BUZZ, seat=seat)
    return None


def asked_move(game: SavedGame) -> Move | None:
    """The move that `next` plays for a computer, with no wait."""
    if game.state.paused:
        return None
    if _computer_may_act(game):
        vocabularies.load(game.state.language.code)
    if game.state.computer_to_move:
        return opponents.decide(rules.view(game.state), chance.rng)
    for _, seat in _reactions(game):
        if opponents.would_buzz(rules.view(game.state), seat):
            return Move(Action.BUZZ, seat=seat)
    return None


def _computer_may_act(game: SavedGame) -> bool:
    return game.state.computer_to_move or bool(_reactions(game))


def _waits_for_words(game: SavedGame) -> bool:
    return _computer_may_act(game) and not vocabularies.is_ready(game.state.language.code)


def _pause(game: SavedGame) -> float:
    match game.events:
        case (events.Spun(seat=seat, kind=kind), *_):
            spin = AFTER_ITS_SPIN if game.state.players[seat].computer else AFTER_A_PERSONS_SPIN
            return spin + AFTER_A_PENALTY * WEDGE_RULES[Kind(kind)].ends_turn
        case (events.Buzzed(), *_):
            return AFTER_ITS_BUZZ
    is_new = any(isinstance(event, events.RoundStarted) for event in game.events)
    return AFTER_A_NEW_ROUND if is_new else AFTER_A_MOVE


def _tiles_run(game: SavedGame) -> bool:
    return game.state.phase is Phase.TOSS_UP and game.state.round.deadline is not None


def _reactions(game: SavedGame) -> list[tuple[float, int]]:
    """How long each computer that may buzz takes to, with its seat: the quickest first."""
    return sorted(_each_reaction(game)) if game.state.phase is Phase.TOSS_UP else []


def _each_reaction(game: SavedGame) -> Iterator[tuple[float, int]]:
    state = game.state
    for seat in state.active_seats:
        if level := state.players[seat].computer:
            # Seeded, so that every process finds the same time.
            luck = Random(f"{game.id} {state.round.position} {seat}")
            yield opponents.reaction_seconds(level, luck), seat


def _next_look(game: SavedGame, reaction: float, now: float) -> float | None:
    if now < game.moved_at + reaction:
        return game.moved_at + reaction
    tile = toss_up.next_tile_at(toss_up.as_it_stood(game.state, now - reaction))
    return tile and tile + reaction
