"""A list's results as one workbook: a row for each person of each lesson."""

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.lessons import results
from games.models import PuzzleList
from games.results import workbook


def download(saved: PuzzleList) -> HttpResponse:
    lessons = results.lessons_of(saved)
    words = list(dict.fromkeys(word for each in lessons for word in each.words))
    lines: list[workbook.Line] = [
        (
            [person.name, each.name, person.day, person.percent, person.progress or None],
            [_as_typed(person.answers.get(word), word, each) for word in words],
        )
        for each in lessons
        for person in each.people
    ]
    headings = [_("Name"), _("Lesson"), _("Date"), _("Percentage"), _("Not finished")]
    return workbook.download(saved.name, timezone.localdate(), [*headings, *words], lines)


def _as_typed(
    answer: workbook.Marked | None, word: str, lesson: results.Lesson
) -> workbook.Marked | None:
    """Solo keeps only the last wrong answer, so a right one is added to it."""
    if not (answer and answer.stars and lesson.assignment):
        return answer
    return answer._replace(text=f"{answer.text} → {word}" if answer.text else word)
