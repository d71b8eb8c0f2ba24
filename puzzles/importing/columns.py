"""What a table's columns may hold, by their names and cells, and the entries that they give."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from puzzles.importing import keywords
from puzzles.importing.keywords import is_data, language_named, names_answers
from puzzles.importing.layouts import Plan
from puzzles.importing.lines import Row, share
from puzzles.importing.options import Layout, Meaning, Options
from puzzles.importing.results import Entry

Known = dict[int, Meaning]  # by the column's index
ANSWER, CATEGORY, HINT = Meaning.ANSWER, Meaning.CATEGORY, Meaning.HINT

_CLOZE = re.compile(r"\{\{c\d++::([^{}]*?)(?:::[^{}]*+)?\}\}")
_PRONUNCIATION = re.compile(r"(?<=\S) ++(?:\[[^\[\]]++\]|/[^/ ][^/]*+/)")
_LAST_BRACKETS = re.compile(r"(?: \([^()]++\))++$")


def meanings(
    plan: Plan, rows: Sequence[Row], declared: Known, told: Options
) -> Iterator[tuple[tuple[Meaning, ...], float]]:
    """What the columns may hold, and what each such guess costs a reading."""
    width = max([len(plan.header), 1, *(len(row.cells) for row in rows)])
    # The user's columns favour the plan that has as many.
    misfit = bool(told.columns) and len(told.columns) != width
    cost = misfit * (1 if told.layout or width == 1 else 0.3)
    if plan.layout in (Layout.COLUMNS, Layout.ROWS, Layout.CELLS, Layout.LIST):
        yield (ANSWER,), cost
    elif told.columns:
        yield told.columns, cost
    else:
        for guess, cost in _guesses(plan, rows, declared, told.language):
            yield tuple(guess.get(index, Meaning.SKIP) for index in range(width)), cost


def _guesses(
    plan: Plan, rows: Sequence[Row], declared: Known, language: str | None
) -> Iterator[tuple[Known, float]]:
    """What the header says, and then each way to pick answers and categories by the cells."""
    width = max([1, *(len(row.cells) for row in rows)])
    values = [[cell for row in rows if (cell := row.cell(index))] for index in range(width)]
    wordy = [i for i in range(width) if values[i] and share(map(is_data, values[i])) < 0.7]
    classes = [i for i in wordy if share(map(keywords.is_word_class, values[i])) > 0.8]
    free = [i for i in wordy if not (wordy[2:] and i in classes)]
    full = [i for i in free if len(values[i]) >= len(rows) / 2]
    named = _named(plan.header, language) | declared
    for index in free if plan.header else ():  # A column called "Clue" may hold categories.
        is_repeated = len(set(values[index])) < len(rows)
        is_open = CATEGORY not in named.values() and named.get(index, HINT) is HINT
        if is_open and is_repeated and share(map(keywords.is_usual_category, values[index])) > 0.8:
            named[index] = CATEGORY
    is_headed = bool(plan.header) and not plan.top.is_unsure
    if ANSWER in named.values():
        spare = [i for i in free if i not in named and not {HINT, CATEGORY} & {*named.values()}]
        is_plain = any(names_answers(name) or language_named(name) for name in plan.header)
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
    found = enumerate(map(keywords.header_meaning, header))
    named = {index: meaning for index, meaning in found if meaning} | choices
    if languages := [i for i, name in enumerate(header) if language_named(name)]:
        languages.sort(key=lambda i: language_named(header[i]) != language)
        answers = [i for i in named if names_answers(header[i]) and i not in languages]
        named = {i: each for i, each in named.items() if each is not ANSWER}
        return named | dict.fromkeys(languages, HINT) | {(answers + languages)[0]: ANSWER}
    for meaning in (ANSWER, CATEGORY, HINT):
        ranks = {i: keywords.header_rank(header[i]) for i in named if named[i] is meaning}
        for index in (i for i in ranks if ranks[i] > min(ranks.values())):
            del named[index]
    return named


def fills_down(rows: Sequence[Row], columns: tuple[Meaning, ...]) -> bool:
    """Whether each category is named only once, above rows that have none, as merged cells are."""
    cells = [row.cell(columns.index(CATEGORY)) for row in rows] if CATEGORY in columns else []
    names = list(filter(None, cells))
    return any(cells[:1]) and len(set(names)) == len(names) <= 0.67 * len(cells)


def to_entries(plan: Plan, rows: Iterable[Row]) -> Iterator[Entry]:
    answers, categories, hints, switches = (
        [index for index, each in enumerate(plan.columns) if each is meaning]
        for meaning in (ANSWER, CATEGORY, HINT, Meaning.SWITCH)
    )
    choices, category = keywords.choice_columns(plan.header), ""
    is_board = any(map(keywords.names_a_board_row, plan.header))
    for row in rows:
        own = row.cell(categories[0]).rpartition("::")[2] if categories else ""  # Anki's subdecks
        category = own or (category if plan.fills_down else "")
        is_on = not (switches and row.cell(switches[0]).lower() in ("no", "false"))
        words, clues = [*map(row.cell, answers)], [*map(row.cell, hints)]
        if len(clues) != len(words):
            clues = [next(filter(None, clues), "")] * len(words)
        pairs = list(zip([" ".join(words).strip()] if is_board else words, clues, strict=False))
        for word, clue in [pair for pair in pairs if pair[0]] or pairs[:1]:
            for answer, hint in _cards(_picked(word, [*map(row.cell, choices)]), clue):
                if not (answer or hint or category):  # If it has words, it must be reported.
                    cells = [cell.strip() for cell in row.cells if cell.strip()]
                    hint = "" if all(map(is_data, cells)) else " ".join(cells)
                name = category or row.heading
                yield Entry(answer, name, hint, is_on, row.number, fault=row.fault, last=row.last)


def _picked(answer: str, choices: list[str]) -> str:
    """A quiz sheet gives its right answer as a number or a letter, or as several."""
    found = re.fullmatch(r"([1-6a-f])(?:[,; .]++\w)*+", answer.lower()) if choices else None
    index = "123456abcdef".index(found[1]) % 6 if found else len(choices)
    return choices[index] if index < len(choices) else answer


def _cards(front: str, back: str) -> list[tuple[str, str]]:
    """The answers and hints in a flashcard's two sides."""
    if "{{" in front and (gaps := _CLOZE.findall(front)):
        parts = _CLOZE.split(front)
        return [(gap, "".join("___" if p == gap else p for p in parts)) for gap in gaps[:20]]
    if "\n" in back and back.partition("\n")[0].strip() == front:
        back = back.partition("\n")[2]
    if front.endswith((")", "]", "/")) and len(front) < 200:
        front = _PRONUNCIATION.sub("", front) if not front.isupper() else front
        found = _LAST_BRACKETS.search(front) if back else None
        if found and not (front.isupper() or keywords.is_name(found[0].strip(" ()"))):
            front = front[: found.start()]
    return [(front, back)]
