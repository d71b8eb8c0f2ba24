from games.models.blocked_word import BlockedWord
from games.models.game import Game, Move, Player, Round
from games.models.leaderboard import Board, LeaderboardEntry, Tally
from games.models.linked_browser import LinkedBrowser
from games.models.lock_in import Answer, Grade, GuestScore, PlayedPuzzle
from games.models.puzzle_list import ListBookmark, PuzzleList
from games.models.puzzle_set import PuzzleSet
from games.models.rate_limit import RateLimitCounter
from games.models.room import FormerSeat, Guest, Room, RoomChanges, TeamTurn

__all__ = [
    "Answer",
    "BlockedWord",
    "Board",
    "FormerSeat",
    "Game",
    "Grade",
    "Guest",
    "GuestScore",
    "LeaderboardEntry",
    "LinkedBrowser",
    "ListBookmark",
    "Move",
    "PlayedPuzzle",
    "Player",
    "PuzzleList",
    "PuzzleSet",
    "RateLimitCounter",
    "Room",
    "RoomChanges",
    "Round",
    "Tally",
    "TeamTurn",
]
