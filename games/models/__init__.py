from games.models.allowance import Allowance
from games.models.along import LockIn, LockInRound, Solver, TeamTurn
from games.models.blocked_word import BlockedWord
from games.models.game import Game, Move, Player, Round
from games.models.leaderboard import Board, LeaderboardEntry, Tally
from games.models.puzzle_list import PuzzleList
from games.models.room import Guest, Room

__all__ = [
    "Allowance",
    "BlockedWord",
    "Board",
    "Game",
    "Guest",
    "LeaderboardEntry",
    "LockIn",
    "LockInRound",
    "Move",
    "Player",
    "PuzzleList",
    "Room",
    "Round",
    "Solver",
    "Tally",
    "TeamTurn",
]
