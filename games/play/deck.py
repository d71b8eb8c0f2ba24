"""Which puzzles a game gets."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple, Self

from games.models import Game, PuzzleList, Round
from games.play.storage import SavedGame
from games.rules import Puzzle, Rulebook, State, bonus
from games.rules.state import NO_PUZZLE
from puzzles import chance, models, random_draw
from puzzles.editing.grid import CheckedRow
from puzzles.languages import LANGUAGES
from puzzles.limits import MAX_PASTED_PUZZLES

GAMES_REMEMBERED = 60
PUZZLES_REMEMBERED = 300
# Drawn beyond a game's needs, in case the given letters would finish every other one.
BONUS_SPARES = 20


class ListDeck(NamedTuple):
    """A list's puzzles as they are now, in order. Later edits to the list do not reach them."""

    name: str
    language: str
    puzzles: tuple[Puzzle, ...]
    list_id: int | None = None
    optional_article: bool = False
    accents_count: bool = False

    @classmethod
    def of(cls, saved: PuzzleList) -> Self:
        puzzles = tuple(_of_row(line, saved.title) for line in saved.playable_rows)
        marking = (bool(saved.settings.get(each)) for each in ("optional_article", "accents_count"))
        return cls(saved.name, saved.language.code, puzzles, saved.pk, *marking)

    def with_marking(self, rules: Rulebook) -> Rulebook:
        return replace(
            rules, optional_article=self.optional_article, accents_count=self.accents_count
        )


# What a game is dealt from. Each has a `name` and a `language`.
Source = models.Bank | ListDeck


class TooFewPuzzles(Exception):
    def __init__(self, has: int, needs: int) -> None:
        super().__init__(f"This game needs {needs} puzzles, and the bank has {has}.")
        self.has, self.needs = has, needs


def deal(
    source: Source,
    rules: Rulebook,
    browser: str,
    bonus_answer: str = "",
    toss_ups: Collection[str] = (),
) -> tuple[list[Puzzle], Puzzle]:
    """The deck, which has a puzzle for each round and perhaps spares, and the bonus puzzle."""
    needs = rules.puzzles_needed
    if isinstance(source, ListDeck):
        puzzles = list(source.puzzles) if rules.listed else _shuffled(source.puzzles, browser)
    elif rules.listed:
        puzzles = _in_order(source)
    else:
        puzzles = _draw(source.pk, needs + BONUS_SPARES, browser, [])
    if len(puzzles) < needs:
        raise TooFewPuzzles(len(puzzles), needs)
    bonus_puzzle = NO_PUZZLE
    if rules.bonus:
        others = [each for each in puzzles if each.answer not in toss_ups]
        usual = (
            puzzles[rules.last_round]
            if rules.listed
            else bonus.set_aside(others or puzzles, rules, LANGUAGES[source.language])
        )
        bonus_puzzle = next((each for each in puzzles if each.answer == bonus_answer), usual)
        puzzles.remove(bonus_puzzle)
    return puzzles if is_dealt_whole(source, rules) else puzzles[: rules.last_round], bonus_puzzle


def is_dealt_whole(source: Source, rules: Rulebook) -> bool:
    """Whether the deck gets all of it: of a large bank in listed order, the first 500."""
    return isinstance(source, ListDeck) or rules.listed


def one_more(game: SavedGame) -> Puzzle:
    """For a skip or a tie-break: a new puzzle, or else the one played longest ago."""
    if fresh := unplayed(game, 1):
        return fresh[0]
    last_played = {puzzle: position for position, puzzle in enumerate(_played(game))}
    return min(last_played, key=last_played.__getitem__)


def unplayed(game: SavedGame, count: int) -> list[Puzzle]:
    """Up to `count` puzzles of the game's bank that it has neither had nor been dealt."""
    if game.dealt_whole:
        return []
    # An admin may have deleted the bank, or changed its language, since the game began.
    if not models.Bank.objects.filter(pk=game.bank_id or 0, language=game.state.language.code):
        return []
    had = [*_played(game), *game.state.deck, game.state.bonus_puzzle]
    return _draw(game.bank_id or 0, count, game.owner, never=[puzzle.answer for puzzle in had])


def with_picture(game: SavedGame, chosen: State) -> State:
    """The desk may not have an offer's picture yet, so its choice comes as words alone."""
    state, words = game.state, chosen.round.puzzle
    known = [state.round.puzzle, *state.deck, state.bonus_puzzle]
    if not game.dealt_whole:
        rows = models.Puzzle.objects.filter(bank=game.bank_id or 0, answer=words.answer)
        known += map(Puzzle._make, rows.values_list(*Puzzle._fields))
    puzzle = next((each for each in known if each[:3] == words[:3]), words)
    return chosen.with_round(replace(chosen.round, puzzle=puzzle))


def _of_row(line: CheckedRow, title: str) -> Puzzle:
    entry, row = line.entry, line.row
    picture, covered = row.get("picture", ""), bool(row.get("covered"))
    category = entry.category or ("" if entry.hint else title)
    return Puzzle(category, entry.answer, entry.hint, picture, covered)


def _shuffled(puzzles: tuple[Puzzle, ...], browser: str) -> list[Puzzle]:
    """Those that this browser played lately come last, the most recent at the very end."""
    recency = {answer: n for n, answer in enumerate(reversed(_played_lately(browser)), 1)}
    mixed = chance.rng.sample(puzzles, len(puzzles))
    return sorted(mixed, key=lambda puzzle: recency.get(puzzle.answer, 0))


def _in_order(bank: models.Bank) -> list[Puzzle]:
    rows = bank.puzzles.filter(is_active=True).order_by("pk")[:MAX_PASTED_PUZZLES]
    return [Puzzle(*row) for row in rows.values_list(*Puzzle._fields)]


def _draw(bank_id: int, count: int, browser: str, never: list[str]) -> list[Puzzle]:
    drawn = random_draw.draw(bank_id, count, never=never, lately=_played_lately(browser))
    return [Puzzle(*(getattr(row, name) for name in Puzzle._fields)) for row in drawn]


def _played(game: SavedGame) -> list[Puzzle]:
    rounds = Round.objects.filter(game_id=game.id)
    return [Puzzle(*row) for row in rounds.values_list(*Puzzle._fields)]


def _played_lately(browser: str) -> list[str]:
    games = Game.objects.filter(owner=browser).order_by("-created_at")[:GAMES_REMEMBERED]
    rounds = Round.objects.filter(game__in=games).exclude(answer="").order_by("-pk")
    return list(rounds.values_list("answer", flat=True)[:PUZZLES_REMEMBERED])
