"""A list's results as JSON, and as a workbook with a row for each person of each lesson."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.lessons.results import Lesson, Person, lessons_of
from games.models import PuzzleList
from games.results import workbook
from games.results.answers import Marked


def as_json(saved: PuzzleList) -> HttpResponse:
    def of_person(person: Person) -> dict[str, Any]:
        grades = {word: answer.grade for word, answer in person.answers.items()}
        return {"name": person.name, "percent": person.percent, "grades": grades}

    lessons = [
        {"name": each.name, "link": each.link, "people": list(map(of_person, each.people))}
        for each in lessons_of(saved)
    ]
    return JsonResponse({"lessons": lessons})


def as_workbook(saved: PuzzleList) -> HttpResponse:
    lessons = lessons_of(saved)
    words = list(dict.fromkeys(word for each in lessons for word in each.words))
    lines: list[workbook.Line] = [
        (
            [person.name, each.name, person.day, person.percent, person.progress or None],
            [_as_typed(person.answers.get(word), each) for word in words],
        )
        for each in lessons
        for person in each.people
    ]
    headings = [_("Name"), _("Lesson"), _("Date"), _("Percentage"), _("Not finished")]
    return workbook.download(saved.name, timezone.localdate(), [*headings, *words], lines)


def _as_typed(answer: Marked | None, lesson: Lesson) -> Marked | None:
    """Solo keeps only the last wrong answer, so a right one is added to it."""
    if not (answer and answer.stars and lesson.assignment):
        return answer
    return answer._replace(text=f"{answer.text} → {answer.word}" if answer.text else answer.word)
