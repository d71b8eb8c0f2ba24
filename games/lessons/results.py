"""Read a list's lessons from the answer rows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cache, cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.models import Game, Grade, GuestScore, PuzzleList, PuzzleSet
from games.models.lesson import IS_ROOM_LESSON
from games.results.answers import Marked, answers_by_person
from games.rules.names import folded
from games.rules.state import OVER, Phase
from games.visitors.blocked_words import public_check

SPELLINGS_SHOWN = 3
ATTEMPT_COLUMNS = ("pk", "name", "known_as", "browser", "game__created_at", "game__phase")


class Attempt(NamedTuple):
    """One `GuestScore`: a try at an assignment, or one browser's part in a room's game."""

    lesson: "Lesson"
    answers: dict[str, Marked]  # by word
    pk: int
    typed_name: str
    known_as: str
    browser: str | None
    started_at: datetime
    phase: str

    @property
    def percent(self) -> int | None:
        return self.lesson.percent_of(self.answers)


@dataclass
class Person:
    """All who go by one name in a lesson."""

    name: str
    lesson: "Lesson"
    attempts: list[Attempt] = field(default_factory=list)  # the earliest with an answer first

    @property
    def pk(self) -> int:
        return self.attempts[0].pk

    @property
    def day(self) -> date:
        return timezone.localdate(self.attempts[0].started_at)

    @property
    def further_tries(self) -> list[Attempt]:
        return self.attempts[1:] if self.lesson.assignment else []

    @cached_property
    def answers(self) -> dict[str, Marked]:
        """An assignment's first try counts. In a room, the first answer given to each word does."""
        counted = dict(self.attempts[0].answers)
        for attempt in () if self.lesson.assignment else self.attempts[1:]:
            for word, answer in attempt.answers.items():
                if word not in counted or counted[word].grade is Grade.NONE:
                    counted[word] = answer
        return counted

    @property
    def percent(self) -> int | None:
        return self.lesson.percent_of(self.answers)

    @property
    def progress(self) -> str:
        """Empty for one who has finished, or who played in a room."""
        phase = self.attempts[0].phase
        if not self.lesson.assignment or phase == Phase.WON:
            return ""
        counts = {"done": len(self.answers), "all": len(self.lesson.words)}
        if phase in OVER or self.lesson.assignment.is_closed:
            return _("Stopped: %(done)d of %(all)d") % counts
        if counts["done"] == counts["all"]:
            return _("Under way: correcting mistakes")
        return _("Under way: %(done)d of %(all)d") % counts

    @property
    def shared_browsers(self) -> list[int]:
        """The numbers of the browsers that they and someone else made an attempt in."""
        numbers = self.lesson.shared_browsers
        return sorted({numbers[each.browser] for each in self.attempts if each.browser in numbers})


@dataclass
class Lesson:
    key: str  # of its assignment or its game
    given_name: str
    began_at: datetime
    assignment: PuzzleSet | None = None
    attempts: list[Attempt] = field(default_factory=list, repr=False)  # the earliest first

    @cached_property
    def words(self) -> list[str]:
        if self.assignment:
            return list(dict.fromkeys(each.answer for each in self.assignment.puzzles))
        return list(dict.fromkeys(word for each in self.attempts for word in each.answers))

    @cached_property
    def people(self) -> list[Person]:
        """By name."""
        people: dict[str, Person] = {}
        # A pupil who was renamed, and tries again under the name that they typed, stays renamed.
        names: dict[tuple[str | None, str], str] = {}
        fold = cache(folded)
        for attempt in self.attempts:
            typed = attempt.browser, fold(attempt.typed_name)
            name = names[typed] = attempt.known_as or names.get(typed, attempt.typed_name)
            people.setdefault(fold(name), Person(name, self)).attempts.append(attempt)
        for person in people.values():
            # One who only opened the link at school, and worked at home, is marked on the work.
            person.attempts.sort(key=lambda attempt: not attempt.answers)
        return sorted(people.values(), key=lambda person: person.name.casefold())

    def percent_of(self, answers: dict[str, Marked]) -> int | None:
        """The mean of the stars. A word of an assignment that was not reached counts as 0."""
        if not answers:
            return None
        stars = sum(answer.stars for answer in answers.values())
        count = len(self.words if self.assignment else answers)
        mean = (2 * stars + count) // (2 * count)  # A half is rounded up, as in a spreadsheet.
        return mean if len(answers) == count else min(mean, 99)

    @cached_property
    def name(self) -> str:
        day = date_format(timezone.localtime(self.began_at), _("j M, H:i"))
        return self.given_name or _("Lesson of %(day)s") % {"day": day}

    @property
    def link(self) -> str | None:
        return reverse("practice", args=[self.key]) if self.assignment else None

    @cached_property
    def unfinished(self) -> int:
        return sum(bool(person.progress) for person in self.people)

    @cached_property
    def shared_browsers(self) -> dict[str | None, int]:
        """A number for each browser that several people used."""
        used = Counter(
            browser
            for person in self.people
            for browser in dict.fromkeys(each.browser for each in person.attempts)
        )
        shared = (browser for browser, people in used.items() if browser and people > 1)
        return {browser: number for number, browser in enumerate(shared, 1)}


@dataclass
class Word:
    answer: str
    knew: int = 0
    helped: int = 0
    missed: int = 0  # almost, wrong, or no answer
    typed: Counter[str] = field(default_factory=Counter)  # its wrong spellings
    spellings: list[tuple[str, int]] = field(default_factory=list)  # the commonest, to be shown

    def count(self, answer: Marked, lesson: Lesson) -> None:
        if answer.grade is Grade.KNEW:
            self.knew += 1
        elif answer.grade is Grade.HELPED:
            self.helped += 1
        else:
            self.missed += 1
        # Solo keeps the last wrong answer, even if a right one followed.
        if answer.text and (lesson.assignment or not answer.stars):
            self.typed[" ".join(answer.text.lower().split())] += 1

    @property
    def asked(self) -> int:
        return self.knew + self.helped + self.missed

    @property
    def difficulty(self) -> tuple[float, float]:
        return self.missed / self.asked, self.helped / self.asked


def assignments_of(saved: PuzzleList) -> QuerySet[PuzzleSet]:
    return saved.sets.filter(kind=PuzzleSet.Kind.ASSIGNMENT)


def lessons_of(saved: PuzzleList, key: str = "") -> list[Lesson]:
    """The oldest first, or only the one with this key. It takes four queries, however many."""
    chosen = Q(pk=key) if key else Q()
    assignments = assignments_of(saved).filter(chosen)
    rooms = saved.games.filter(IS_ROOM_LESSON, chosen).values_list("pk", "lesson", "created_at")
    lessons = {each.pk: Lesson(each.pk, each.name, each.created_at, each) for each in assignments}
    lessons |= {row[0]: Lesson(*row) for row in rooms}
    games = Game.objects.filter(Q(pk__in=lessons) | Q(puzzle_set__in=lessons))
    answers = answers_by_person(puzzle__game__in=games)
    scores = GuestScore.objects.filter(game__in=games).order_by("game__created_at", "pk")
    rows = scores.values_list("game", "game__puzzle_set", *ATTEMPT_COLUMNS)
    for game, assignment, pk, *rest in rows:
        if assignment or answers[pk]:
            lesson, by_word = lessons[assignment or game], dict[str, Marked]()
            for answer in answers[pk]:
                by_word.setdefault(answer.word, answer)
            lesson.attempts.append(Attempt(lesson, by_word, pk, *rest))
    return sorted(lessons.values(), key=lambda lesson: lesson.began_at)


def words_of(lessons: Iterable[Lesson]) -> list[Word]:
    """The hardest first: by the share who missed it, and then by the share who needed help."""
    words: dict[str, Word] = {}
    for lesson in lessons:
        for person in lesson.people:
            for text, answer in person.answers.items():
                word = words.get(text) or words.setdefault(text, Word(text))
                word.count(answer, lesson)
    is_blocked = public_check()  # The page may be on the projector.
    for word in words.values():
        commonest = word.typed.most_common(SPELLINGS_SHOWN)
        word.spellings = [(text, count) for text, count in commonest if not is_blocked(text)]
    return sorted(words.values(), key=lambda word: word.difficulty, reverse=True)


def missed_words(saved: PuzzleList, words: Iterable[Word]) -> set[str]:
    """Those that anyone missed, and that the list still has."""
    listed = {line.entry.answer for line in saved.playable_rows}
    return {word.answer for word in words if word.missed} & listed
