"""What a table's columns may hold, by their names and by their cells."""

from collections.abc import Iterator, Sequence
from itertools import product

from puzzles.importing import keywords
from puzzles.importing.lines import Row, share
from puzzles.importing.options import Meaning
from puzzles.importing.plans import Plan

Known = dict[int, Meaning]  # by the column's index
ANSWER, CATEGORY, HINT = Meaning.ANSWER, Meaning.CATEGORY, Meaning.HINT


def guesses(
    plan: Plan, rows: Sequence[Row], declared: Known, language: str | None
) -> Iterator[tuple[Known, float]]:
    """Each likely guess, and what it costs a reading. Columns that it lacks are not used."""
    width = max([1, *(len(row.cells) for row in rows)])
    values = [list(filter(None, column(rows, index))) for index in range(width)]

    def holds(index: int, test: keywords.Test) -> float:
        return share(map(test, values[index]))

    wordy = [i for i in range(width) if values[i] and holds(i, keywords.is_data) < 0.7]
    free = [i for i in wordy if not (wordy[2:] and holds(i, keywords.is_word_class) > 0.8)]
    full = [i for i in free if len(values[i]) >= len(rows) / 2]
    filed = [i for i in free if holds(i, keywords.is_usual_category) > 0.8]
    named = _named(plan.header, language) | declared
    for index in (i for i in filed if len(set(values[i])) < len(rows)):
        if CATEGORY not in named.values() and named.get(index, HINT) is HINT and plan.header:
            named[index] = CATEGORY
    is_headed = bool(plan.header) and not plan.top.is_unsure
    if ANSWER in named.values():
        spare = [i for i in free if i not in named and not {HINT, CATEGORY} & {*named.values()}]
        is_plain = any(keywords.names_answers(n) or keywords.language_named(n) for n in plan.header)
        yield named | dict.fromkeys(spare[:1], HINT), is_headed * (-1 if is_plain else -0.25)
        named, is_headed = declared, False  # The other guesses go by the cells alone.
    free = [i for i in free if i not in named] or free
    answers = [i for i in free if i in full][:4] or free[:1] or [0]
    categories = [] if CATEGORY in named.values() else free[:4]
    for answer, category in product(answers, [None, *categories]):
        rest = [i for i in free if i not in (answer, category) and HINT not in named.values()]
        if (width, answer, category) == (2, 0, None) and not named:
            rest = [1]  # A year is a clue too.
        guess = named | {answer: ANSWER} | dict.fromkeys(rest[:1], HINT)
        is_reversed, drops_words = bool(rest) and rest[0] < answer, bool({*rest[1:]} & {*full})
        cost = 0.3 * is_reversed + 0.15 * drops_words - 0.25 * is_headed
        if category is None:
            yield guess, cost
        elif category != answer:
            is_sparse = category > answer and category not in full
            cost += 0.3 * is_sparse + 0.25 * is_headed - 0.05 * (category == free[0])
            yield guess | {category: CATEGORY}, cost + 0.01


def _named(header: Sequence[str], language: str | None) -> Known:
    """What the names say. Of two that could mean the same, the likelier is taken."""
    choices = dict.fromkeys(keywords.choice_columns(header), Meaning.SKIP)
    meanings = {i: keywords.header_meaning(name) for i, name in enumerate(header)}
    named = {i: meaning for i, meaning in meanings.items() if meaning} | choices
    if languages := [i for i, name in enumerate(header) if keywords.language_named(name)]:
        languages.sort(key=lambda i: keywords.language_named(header[i]) != language)
        answers = [i for i in named if keywords.names_answers(header[i]) and i not in languages]
        named = {i: each for i, each in named.items() if each is not ANSWER}
        return named | dict.fromkeys(languages, HINT) | {(answers + languages)[0]: ANSWER}
    for meaning in (ANSWER, CATEGORY, HINT):
        ranks = {i: keywords.header_rank(header[i]) for i in named if named[i] is meaning}
        named = {
            i: each
            for i, each in named.items()
            if i not in ranks or ranks[i] == min(ranks.values())
        }
    return named


def column(rows: Sequence[Row], index: int) -> list[str]:
    return ["".join(row.cells[index : index + 1]).strip() for row in rows]


def fills_down(rows: Sequence[Row], columns: tuple[Meaning, ...]) -> bool:
    """Whether each category is named only once, above rows that have none."""
    cells = column(rows, columns.index(CATEGORY)) if CATEGORY in columns else []
    names = list(filter(None, cells))
    return any(cells[:1]) and len(set(names)) == len(names) <= 0.67 * len(cells)
