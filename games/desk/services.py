"""What only the host sees: the answer that is up, and puzzles to choose from."""

from django.db.models import Q

from games.models import Move, Round
from games.play import deck
from games.play.storage import SavedGame
from games.rules import Action, Puzzle
from puzzles import chance, models
from puzzles.board import HIDDEN
from puzzles.search import fold

OFFERS_SHOWN = 5
RESULTS_SHOWN = 10


def current_answer(game: SavedGame, board: str, is_admin: bool) -> list[list[tuple[str, bool]]]:
    """By word, each letter and whether it is hidden. Empty if its bank is closed to hosts."""
    puzzle = game.state.round.puzzle
    if not board or (not is_admin and _in_closed_bank(game, puzzle)):
        return []
    return [
        [(char, shown == HIDDEN) for char, shown in zip(word, masked, strict=True)]
        for word, masked in zip(puzzle.answer.split(), board.split(), strict=True)
    ]


def other_puzzles(game: SavedGame, find: str) -> list[Puzzle]:
    """Other puzzles that this game has not had: a few of them, or those that hold `find`."""
    state = game.state
    had = set(Round.objects.filter(game_id=game.id).values_list("answer", flat=True))
    pool = [puzzle for puzzle in (*state.deck, state.bonus_puzzle) if puzzle.answer]
    if find:
        wanted = fold(find)
        pool = [one for one in pool if wanted in fold(one.answer) or wanted in fold(one.category)]
    # A deck that holds its whole list is all that is offered, so that later edits stay out of it.
    if not game.dealt_whole:
        pool += _search_bank(game, find, had) if find else deck.unplayed(game, OFFERS_SHOWN * 4)
    fresh = list({puzzle.answer: puzzle for puzzle in pool if puzzle.answer not in had}.values())
    if find:
        return fresh[:RESULTS_SHOWN]
    if state.rules.listed:
        return fresh[:OFFERS_SHOWN]
    return chance.rng.sample(fresh, min(OFFERS_SHOWN, len(fresh)))


def undone_puzzle(game: SavedGame) -> Puzzle | None:
    """The puzzle that the host typed for this round and then undid, as it was typed."""
    standing_next = Q(action=Action.NEXT, before__isnull=False)
    moves = Move.objects.filter(Q(action=Action.CHOOSE) | standing_next, game_id=game.id)
    last = moves.order_by("version").last()
    if last is None or last.before is not None:
        return None
    words = {name: last.arguments.get(name, "") for name in ("category", "answer", "hint")}
    puzzle, dealt = Puzzle(**words), (*game.state.deck, game.state.bonus_puzzle)
    in_bank = models.Puzzle.objects.filter(bank=game.bank_id or 0, **words)
    was_offered = any(each[:3] == puzzle[:3] for each in dealt) or in_bank.exists()
    return None if was_offered else puzzle


def _in_closed_bank(game: SavedGame, puzzle: Puzzle) -> bool:
    closed = models.Puzzle.objects.filter(bank=game.bank_id or 0, bank__open_to_hosts=False)
    return closed.filter(answer=puzzle.answer).exists()


def _search_bank(game: SavedGame, find: str, had: set[str]) -> list[Puzzle]:
    found = models.Puzzle.objects.filter(
        Q(answer__folded_contains=find) | Q(category__folded_contains=find),
        bank=game.bank_id or 0,
        bank__language=game.state.language.code,
        is_active=True,
    ).exclude(answer__in=had)
    rows = found.order_by("place").values_list(*Puzzle._fields)
    return [Puzzle(*row) for row in rows[:RESULTS_SHOWN]]
