"""Two ways to make a winner: an entry put straight on the list, or a game played to its end."""

from dataclasses import replace

from django.utils import timezone

from games import leaderboard
from games.models import LeaderboardEntry, Player, Round
from games.play import game_setup
from games.rules import CLASSIC, Phase
from games.rules.state import Level, Mode
from puzzles.models import Bank, Puzzle
from tests.games.saved_table import BROWSER, PEOPLE, SavedTable

ONE_ROUND = replace(CLASSIC, rounds=1)
THINGS = ("JUKEBOX", "PUMPKIN", "HAMMOCK", "WHIRLPOOL", "BACKPACK", "GAZEBO", "XYLOPHONE", "JIGSAW")


def entry(score, name="Owls", board="classic", **fields):
    """Not yet saved: see `listed`."""
    defaults = {"rule_set": "classic", "day": timezone.localdate()}
    return LeaderboardEntry(name=name, score=score, board=board, **defaults | fields)


def listed(*entries):
    """A number stands for an entry with that score."""
    entries = [entry(each) if isinstance(each, int) else each for each in entries]
    leaderboard.add(entries)
    return entries


def a_bank(name="Things", **fields):
    bank, is_new = Bank.objects.get_or_create(name=name, **fields)
    if is_new:
        Puzzle.objects.bulk_create(
            Puzzle(bank=bank, category="Thing", answer=f"MY FAVORITE {thing}", hint="Ours too")
            for thing in THINGS
        )
    return bank


class Match(SavedTable):
    """A saved game in which the test says who solves each round, and for how much."""

    def __init__(self, rules=CLASSIC, players=PEOPLE, bank=None, mode=Mode.HOT_SEAT):
        bank = None if mode is Mode.SPINNER else bank or a_bank()
        self.id = game_setup.start(game_setup.GameSetup(players, rules, bank, mode), BROWSER)
        super().__init__(self.id)

    @classmethod
    def of_saved(cls, game_id):
        match = cls.__new__(cls)
        match.id = game_id
        SavedTable.__init__(match, game_id)
        return match

    def give_to_a_computer(self, seat):
        """Done late in a game, it lets a test decide who wins."""
        Player.objects.filter(game_id=self.id, seat=seat).update(computer=Level.EASY)
        return self.look()

    def win_round(self, seat, score):
        """Goes on to the next round if need be, which this seat then solves with this score."""
        self._open_a_round()
        while self.state.turn != seat:
            self.play("pass")
        Player.objects.filter(game_id=self.id, seat=seat).update(score=score)
        scores = [player.score for player in self.look().state.players]
        Round.objects.filter(game_id=self.id, position=self.state.round.position).update(
            scores=scores
        )
        return self.play("right") if self.state.mode is Mode.SPINNER else self.solve()

    def reach_bonus(self, seat=0, score=1000):
        """This seat solves every round that is left, each for this score."""
        while not self._open_a_round().state.in_bonus:
            self.win_round(seat, score)
        return self

    def win(self, seat=0, score=1000, bonus=False):
        self.reach_bonus(seat, score)
        return self.win_bonus() if bonus else self.play("pass")

    def win_bonus(self):
        while not (state := self._open_a_round().state).over:
            match state.phase:
                case Phase.BONUS_PICK:
                    consonants = [letter for letter in self.view.letters if letter not in "AEIOU"]
                    self.play("pick", letters="".join(consonants[:3]) + "U")
                case Phase.BONUS_SOLVE:
                    self.solve()
                case phase:
                    self.play("spin" if phase is Phase.BONUS_SPIN else "next")
        return self

    def _open_a_round(self):
        while self.state.phase in (Phase.ROUND_OVER, Phase.CHOOSING):
            self.play("next")
        return self
