"""Grade a puzzle's answers when it ends, in a few statements however many there are."""

from django.db.models import Case, OuterRef, Q, Subquery, Sum, Value, When
from django.db.models.functions import Coalesce

from games.lock_ins import played, scores
from games.lock_ins.solves import standing_moves
from games.models import Answer, Grade, GuestScore, PlayedPuzzle
from games.play.storage import SavedGame
from puzzles.marking import Mark


def judge(game: SavedGame, puzzle: PlayedPuzzle) -> None:
    given = set(puzzle.answers.values_list("text", "showing").distinct())
    texts: dict[Mark, list[str]] = {mark: [] for mark in Mark}
    for text in {text for text, _ in given if text}:
        texts[game.state.mark(text)].append(text)
    standing = standing_moves(game.id).values("version")
    right = Q(text__in=texts[Mark.RIGHT]) | Q(ruled_right_on__in=standing)
    puzzle.answers.update(
        grade=Case(
            When(right & Q(showing=0), then=Value(Grade.KNEW)),
            When(right, then=Value(Grade.HELPED)),
            When(text__in=texts[Mark.ALMOST], then=Value(Grade.ALMOST)),
            When(~Q(text="") | Q(ruled_wrong_on__in=standing), then=Value(Grade.WRONG)),
            default=Value("" if puzzle.given_away else Grade.NONE),
        )
    )
    worths = [When(showing=n, then=played.worth(game, n)) for n in {n for _, n in given}]
    had_it = puzzle.answers.filter(grade__in=(Grade.KNEW, Grade.HELPED))
    if had_it.update(stars=Case(*worths, default=0)):
        _add_up_stars(game.id)


def withdraw_grades(game_id: str, from_position: int) -> None:
    """Of the puzzles whose end was undone. They are judged anew if they end again."""
    undone = Answer.objects.filter(puzzle__game=game_id, puzzle__position__gte=from_position)
    if undone.exclude(grade="").update(grade="", stars=0, won=0):
        _add_up_stars(game_id)
        scores.add_up(game_id)


def _add_up_stars(game_id: str) -> None:
    own = Answer.objects.filter(person=OuterRef("pk")).values("person")
    total = Subquery(own.annotate(total=Sum("stars")).values("total"))
    GuestScore.objects.filter(game=game_id).update(stars=Coalesce(total, 0))
