from games.models.blocked_word import BlockedWord
from games.models.game import Game, Move, Player, Round
from games.models.leaderboard import Board, LeaderboardEntry, Tally
from games.models.lock_in import LockIn, LockInRound, Solver
from games.models.puzzle_list import ListBookmark, PuzzleList
from games.models.rate_limit import RateLimitCounter
from games.models.room import FormerSeat, Guest, Room, RoomChanges, TeamTurn

__all__ = [
    "BlockedWord",
    "Board",
    "FormerSeat",
    "Game",
    "Guest",
    "LeaderboardEntry",
    "ListBookmark",
    "LockIn",
    "LockInRound",
    "Move",
    "Player",
    "PuzzleList",
    "RateLimitCounter",
    "Room",
    "RoomChanges",
    "Round",
    "Solver",
    "Tally",
    "TeamTurn",
]
