"""A finished game's guests and their answers. Only the table may see them."""

import csv
import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from io import StringIO
from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, Exists, OuterRef, Q, Window
from django.db.models.functions import Rank
from django.http import HttpResponse
from django.template.defaultfilters import truncatechars
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.models import Answer, Grade, GuestScore, PlayedPuzzle
from games.play.storage import SavedGame
from games.results import workbook
from games.results.answers import Marked, answers_by_person
from games.rules.stars import tiles_of
from games.stage.partials import joined, partial
from games.stage.wording import figure
from games.visitors.blocked_words import public_check
from puzzles.search import fold

GUESTS_ON_A_PAGE = 200
MOST_WITHOUT_A_SEARCH = 40
LONGEST_TEXT_SHOWN = 40
# These differ from guest to guest, and a template for each would take most of the page's time.
WRONG_CELL = '<td class="{}"><bdi>{}</bdi> <small>{}</small></td>'
# Where a spreadsheet would see a formula begin. Some split cells at ";", whatever the quotes.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]{0,300}[=+\-@＝＋－＠])')


class Guest(NamedTuple):
    pk: int
    name: str
    team: str  # empty for the audience
    score: int
    rank: int


class Result(NamedTuple):
    guest: Guest
    answers: list[Marked | None]  # by puzzle, and None where they were not there
    right: int
    played: int

    @property
    def totals(self) -> workbook.Row:
        _pk, name, team, score, rank = self.guest
        return [rank if score else None, name, team or _("Audience"), score, self.right]


class GuestResults:
    def __init__(self, game: SavedGame) -> None:
        self.game_id, rules = game.id, game.state.rules
        # Everyone answers ranks guests by what they won, and other games by their stars.
        column = "score" if rules.everyone_answers else "stars"
        self.currency = rules.currency if rules.everyone_answers else ""
        self.puzzles = list(
            PlayedPuzzle.objects.filter(game=game.id, answers__grade__in=Grade.values)
            .annotate(asked=Count("answers"), right=Count("pk", filter=Q(answers__stars__gt=0)))
            .order_by("position", "pk")
        )
        graded = Answer.objects.filter(person=OuterRef("pk")).exclude(grade="")
        scores = GuestScore.objects.filter(Exists(graded), game=game.id)
        ranked = scores.annotate(rank=Window(Rank(), order_by=f"-{column}")).order_by("rank", "pk")
        rows = ranked.values_list("pk", "name", "team", column, "rank")
        self.guests = [Guest(*row) for row in rows]

    def page(self, find: str, number: str | None) -> dict[str, Any]:
        """The template's context for one page of the guests whose names hold `find`."""
        wanted = fold(find)
        found = [each for each in self.guests if not wanted or wanted in fold(each.name)]
        page = Paginator(found, GUESTS_ON_A_PAGE).get_page(number)
        results = self._results(page, person__in=[guest.pk for guest in page])
        tiles = {puzzle.pk: tiles_of(puzzle.answer).total for puzzle in self.puzzles}
        is_blocked, labels = public_check(), {grade: str(grade.label) for grade in Grade}

        @cache  # A page has thousands of cells, most of them alike.
        def cell(answer: Marked | None) -> SafeString:
            if answer is None:
                return _cell()
            if answer.grade not in (Grade.ALMOST, Grade.WRONG):
                won = figure(answer.won, self.currency) if answer.won else ""
                return _cell(answer.grade, answer.stars, won, answer.showing, tiles[answer.puzzle])
            # The page may be on the projector. The downloads have every answer as it was typed.
            text = "" if is_blocked(answer.text) else answer.text
            if len(text) > LONGEST_TEXT_SHOWN:  # The filter is slow, even when it cuts nothing.
                text = truncatechars(text, LONGEST_TEXT_SHOWN)
            return format_html(WRONG_CELL, answer.grade, text, labels[answer.grade])

        return {
            "results": self,
            "rows": [(each, joined(list(map(cell, each.answers)))) for each in results],
            "guest_page": page,
            "pages": list(page.paginator),
            "find": find,
            "has_search": len(self.guests) > MOST_WITHOUT_A_SEARCH,
        }

    def as_workbook(self, title: str, day: date) -> HttpResponse:
        headings = [*self._headings(), _("Puzzles played"), *(each.answer for each in self.puzzles)]
        results = self._results(self.guests, puzzle__game=self.game_id)
        lines = [([*each.totals, each.played], each.answers) for each in results]
        return workbook.download(title, day, headings, lines)

    def as_csv(self) -> bytes:
        rows = [self._headings()]
        for number, puzzle in enumerate(self.puzzles, 1):
            values = {"number": number, "answer": puzzle.answer}
            rows[0].append(_("%(number)d. %(answer)s: stars") % values)
            rows[0].append(_("%(number)d. %(answer)s: locked in") % values)
        for result in self._results(self.guests, puzzle__game=self.game_id):
            rows.append(row := result.totals)
            for answer in result.answers:
                gave_one = answer and answer.grade is not Grade.NONE
                row += (answer.stars, answer.text) if answer and gave_one else ("", "")
        csv.writer(text := StringIO()).writerows(
            [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row]
            for row in rows
        )
        return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.

    def _results(self, guests: Iterable[Guest], **conditions: Any) -> Iterator[Result]:
        answers = answers_by_person(**conditions)
        for guest in guests:
            own = {answer.puzzle: answer for answer in answers[guest.pk]}
            right = sum(bool(answer.stars) for answer in own.values())
            yield Result(guest, [own.get(puzzle.pk) for puzzle in self.puzzles], right, len(own))

    def _headings(self) -> workbook.Row:
        score = _("Score") if self.currency else _("Stars")
        return [_("Place"), _("Name"), _("Team"), score, _("Puzzles right")]


@partial("results/answer.html")
def _cell(
    grade: Grade | None = None, stars: int = 0, won: str = "", showing: int = 0, tiles: int = 0
) -> dict[str, Any]:
    return {"grade": grade, "stars": stars, "won": won, "showing": showing, "tiles": tiles}
