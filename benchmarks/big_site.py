"""Fill a database as years of play would, to compare a big site's speed with a small one's.

Django must be set up. To fill a `benchmarks.server.Server` that has been started once:

    server.wof("shell", "-c", "from benchmarks.big_site import fill; fill()")

For the small site, call `fill(entries=1000, games=20, puzzles=400)`: it then has the same pages.
"""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import islice, product
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from django.db import connection, models, transaction
from django.utils import timezone

from games import service
from games.leaderboard import ranks
from games.leaderboard.listings import Listing, Period
from games.leaderboard.pagination import Cursor
from games.models import Board, Game, LeaderboardEntry, Move, Player, Round
from games.models.game import new_key
from games.play import game_setup
from games.rules import CLASSIC, Action
from games.rules import Move as Request
from games.rules import Player as Contestant
from games.visitors.browsers import Visitor
from puzzles.models import Bank, Puzzle

BANK = "Big bank"
TEAMS = ("Owls", "Foxes", "Otters")


# Plain tuples: building a million models, and their SQL, would take minutes.
class PuzzleRow(NamedTuple):
    bank_id: int
    answer: str
    place: float
    category: str = "Code"
    hint: str = ""
    is_active: bool = True
    edition: int = 0


class EntryRow(NamedTuple):
    name: str
    score: int
    board: str
    rule_set: str
    bank_id: int
    bank_name: str
    day: date
    month: date
    bonus_won: bool
    against_computers: bool = False
    hidden: bool = False
    seat: int = 0


def fill(entries: int = 1_000_000, games: int = 100_000, puzzles: int = 200_000) -> None:
    """Adds the bank named `BANK`, finished games, and entries for every list to be long."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("PRAGMA cache_size = -500000")  # for this connection only
        with transaction.atomic():
            bank = Bank.objects.create(name=BANK)
            _insert(Puzzle, list(islice(_puzzles(bank), puzzles)))
            _copy(_a_finished_game(bank), games - 1)
            winners = list(islice(_entries(bank), entries - 1))  # that game made the first
            _insert(LeaderboardEntry, winners)
            ranks.update_counts(winners, +1)  # type: ignore[arg-type]
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # as autovacuum soon would


def leaderboard_pages() -> dict[str, str]:
    """The addresses worth timing on a filled site, by name."""
    classic = Listing(Board.CLASSIC, timezone.localdate())
    in_order = classic.entries().order_by("-score", "id")
    deep = in_order[in_order.count() // 2]
    return {
        "first": classic.url(),
        "deep": classic.url(start=Cursor(deep.score, deep.pk)),
        "last": classic.url(page="last"),
        "entry": classic.url(entry=deep.pk),
        "bank": classic._replace(bank_id=Bank.objects.get(name=BANK).pk).url(),
        "month": classic._replace(period=Period.MONTH).url(),
        "today": classic._replace(period=Period.TODAY).url(),
    }


def _puzzles(bank: Bank) -> Iterator[PuzzleRow]:
    luck = Random(1)
    for letters in product(ascii_uppercase, repeat=5):
        yield PuzzleRow(bank.pk, f"THE SECRET WORD IS {''.join(letters)}", luck.random())


def _entries(bank: Bank) -> Iterator[EntryRow]:
    """Most are Classic, and many on this bank. A quarter are of today, the rest of three years."""
    luck, today = Random(1), timezone.localdate()
    days = [today - timedelta(ago) for ago in range(1100)]
    banks = [*Bank.objects.public(), *[bank] * 5]
    boards = [*Board.values, *[Board.CLASSIC.value] * 7]
    while True:
        played_on, board = luck.choice(banks), luck.choice(boards)
        day = today if luck.random() < 0.25 else luck.choice(days)
        yield EntryRow(
            name=f"{luck.choice(TEAMS)} {luck.getrandbits(13)}",
            score=50 * int(luck.lognormvariate(6, 0.9)),
            board=board,
            rule_set=CLASSIC.name if board == "casual" else board,
            bank_id=played_on.pk,
            bank_name=played_on.name,
            day=day,
            month=day.replace(day=1),
            bonus_won=luck.random() < 0.4,
        )


def _insert(table: type[models.Model], rows: Sequence[PuzzleRow] | Sequence[EntryRow]) -> None:
    columns = rows[0]._fields
    with connection.cursor() as cursor:
        cursor.executemany(
            f"""INSERT INTO {table._meta.db_table} ({", ".join(columns)})
                VALUES ({", ".join(["%s"] * len(columns))})""",
            rows,
        )


def _a_finished_game(bank: Bank) -> Game:
    """A short one, of a dozen moves: each puzzle is solved at once, and the bonus given up."""
    browser = new_key()
    table = game_setup.GameSetup([Contestant(name) for name in TEAMS], CLASSIC, bank)
    game = service.load_current(game_setup.start(table, browser))
    while not (state := game.state).over:
        if state.in_bonus:
            move = Request(Action.PASS)
        elif state.round.solver is None:
            move = Request(Action.SOLVE, answer=state.round.puzzle.answer)
        else:
            move = Request(Action.NEXT)
        game = service.play(game.id, game.version, move, Visitor(browser))
    return Game.objects.get(pk=game.id)


def _copy(game: Game, times: int) -> None:
    """Inside the database, which is many times quicker than sending every row."""
    games, columns = Game._meta.db_table, _columns(Game, but={"id", "owner"})
    with connection.cursor() as cursor:
        cursor.executemany(
            f"""INSERT INTO {games} (id, owner, {columns})
                SELECT %s, %s, {columns} FROM {games} WHERE id = %s""",
            [(new_key(), new_key(), game.pk) for _ in range(times)],
        )
        for table in (Player, Round, Move):
            rows, columns = table._meta.db_table, _columns(table, but={"id", "game_id"})
            cursor.execute(
                f"""INSERT INTO {rows} (game_id, {columns})
                    SELECT copy_id, {columns}
                    FROM (SELECT id AS copy_id FROM {games} WHERE desk_key = %s) copies
                    CROSS JOIN {rows} WHERE game_id = %s AND copy_id <> game_id""",
                [game.desk_key, game.pk],
            )


def _columns(table: type[models.Model], but: set[str]) -> str:
    return ", ".join(f'"{each.column}"' for each in table._meta.fields if each.column not in but)
