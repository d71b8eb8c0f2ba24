"""Every write to many puzzles: import, copy, move, switch and delete.

Each runs in short transactions, so that games go on meanwhile. An import still appears all at once
or not at all: models.py says how.
"""

import uuid
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles import limits
from puzzles.answers import tidy
from puzzles.batches import in_batches, short_write
from puzzles.importing import Entry, LeftOut
from puzzles.importing.validation import validate
from puzzles.languages import LANGUAGES
from puzzles.models import UNPUBLISHED, Bank, Puzzle, random_place
from puzzles.pictures.services import Pictures
from puzzles.text import visible_line

_ABANDONED_AFTER = timedelta(days=1)
# Plain SQL, as bulk_create would hold the write lock several times as long. A conflict is an
# answer that an editor has added by hand meanwhile.
_INSERT = f"""
    INSERT INTO {Puzzle._meta.db_table}
        (bank_id, category, has_own_category, answer, hint, is_active, edition, place)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s) ON CONFLICT DO NOTHING
"""
_UPDATE = f"""
    UPDATE {Puzzle._meta.db_table}
    SET category = %s, has_own_category = has_own_category OR %s, hint = %s
    WHERE bank_id = %s AND answer = %s
"""


class NotStored(ValueError):
    """Nothing was added. The message says why."""


class Difference(NamedTuple):
    """A puzzle that a bank has, to which a list gives another category or hint."""

    answer: str
    old_category: str
    old_hint: str
    category: str
    hint: str


class Stored(NamedTuple):
    bank: Bank
    added: list[Entry]
    differing: list[Difference]


class Transfer(NamedTuple):
    added: int
    already_there: int
    unplayable: list[LeftOut]


def clean_name(name: str) -> str:
    name = visible_line(name)
    if not 0 < len(name) <= limits.MAX_NAME:
        raise NotStored(
            _("A bank needs a name of 1 to {most} characters.").format(most=limits.MAX_NAME)
        )
    return name


def compare(bank: Bank | None, entries: Sequence[Entry]) -> tuple[list[Entry], list[Difference]]:
    """What a list would add to a bank, and change in it. An empty cell changes nothing."""
    unmatched, differing = {entry.answer: entry for entry in entries}, []
    if bank:
        rows = bank.puzzles.order_by("pk").values_list("answer", "category", "hint")
        for answer, category, hint in rows.iterator():
            if entry := unmatched.pop(answer, None):
                wanted = (entry.category or category, entry.hint or hint)
                if wanted != (category, hint):
                    differing.append(Difference(answer, category, hint, *wanted))
    return list(unmatched.values()), differing


def store(
    name: str,
    language: str,
    entries: Sequence[Entry],
    progress: Callable[[int, int], None] | None = None,
    *,
    update: bool = False,
    is_active: bool = True,
) -> Stored:
    """Add validated entries to the bank of this name, which is made if there is none.

    With `update`, the puzzles that differ take the list's category and hint, in the transaction
    that publishes the new ones. A new bank is closed to hosts, and `is_active` is for it alone.
    """
    if not entries:
        raise NotStored(_("No row of the list can be played."))
    delete_abandoned_banks()
    bank = _claim(clean_name(name), language, is_active)
    leftovers = Puzzle.with_unpublished.filter(bank=bank, edition__gt=bank.edition)
    for batch in _batches_of(leftovers):
        with short_write():
            _check_claim(bank)
            batch.delete()
    (new, differing), done = compare(bank, entries), 0
    for some in in_batches(new):
        with short_write():
            _check_claim(bank)
            _insert(some, bank, bank.edition + 1)
        done += len(some)
        if progress:
            progress(done, len(new))
    with transaction.atomic():
        _check_claim(bank)
        if update:
            _update(differing, bank)
        bank.edition, bank.writer = bank.edition + 1, None
        bank.save(update_fields=["edition", "writer"])
    return Stored(bank, new, differing)


def _claim(name: str, language: str, is_active: bool) -> Bank:
    """Become the bank's one writer. An earlier import that is still running then fails."""
    try:
        with transaction.atomic():
            bank = Bank.objects.named(name).select_for_update(no_key=True).first()
            bank = bank or Bank(edition=UNPUBLISHED)
            if bank.edition == UNPUBLISHED:
                bank.name, bank.language = name, language
                bank.is_active, bank.open_to_hosts = is_active, False
            elif bank.language != language:
                message = _('The bank "{bank}" is in {language}, not {other}.')
                ours, other = _(LANGUAGES[bank.language].name), _(LANGUAGES[language].name)
                raise NotStored(message.format(bank=bank, language=ours, other=other))
            bank.writer = uuid.uuid4()
            bank.save()
    except IntegrityError:
        message = _('Another import is making the bank "{bank}". Try again.')
        raise NotStored(message.format(bank=name)) from None
    return bank


def _check_claim(bank: Bank) -> None:
    ours = Bank.objects.filter(pk=bank.pk, writer=bank.writer, language=bank.language)
    if not ours.select_for_update(no_key=True).exists():
        message = _(
            'The bank "{bank}" was deleted, changed or taken over by another import meanwhile. '
            "Nothing was added by this one."
        )
        raise NotStored(message.format(bank=bank))


def _insert(entries: Sequence[Entry], bank: Bank, edition: int) -> None:
    rows = [
        (bank.pk, category or bank.name, bool(category), answer, hint, on, edition, random_place())
        for answer, category, hint, on, *_rest in entries
    ]
    with connection.cursor() as cursor:
        cursor.executemany(_INSERT, rows)


def _update(differing: Sequence[Difference], bank: Bank) -> None:
    rows = [
        (each.category, each.category != each.old_category, each.hint, bank.pk, each.answer)
        for each in differing
    ]
    with connection.cursor() as cursor:
        cursor.executemany(_UPDATE, rows)


def attach(bank: Bank, pictures: Pictures, *, replace: bool = False) -> int:
    """Give puzzles their pictures, and say how many got one."""
    puzzles, count = bank.puzzles.all() if replace else bank.puzzles.filter(picture=""), 0
    for some in in_batches(list(pictures.items())):
        with short_write():
            for answer, (key, covered) in some:
                puzzle = puzzles.filter(answer=tidy(answer, LANGUAGES[bank.language]))
                count += puzzle.update(picture=key, covered=covered)
    return count


def transfer(puzzles: QuerySet[Puzzle], name: str, language: str, *, move: bool) -> Transfer:
    """Add puzzles to the bank of this name. A move then deletes only those that arrived."""
    rows = puzzles.order_by("pk").values_list("answer", "category", "hint", "is_active", "pk")
    entries = [Entry(*row) for row in rows.iterator()]  # An entry's line is its puzzle's id.
    checked = validate(entries, LANGUAGES[language])
    if checked.left_out and not checked.puzzles:
        first = checked.left_out[0]
        message = _('None of them can be played there. "{answer}": {reason}')
        raise NotStored(message.format(answer=first.text, reason=first.reason))
    stored = store(name, language, checked.puzzles)
    added = stored.added
    with_pictures = puzzles.exclude(picture="").values_list("pk", "picture", "covered")
    pictures = {pk: (key, covered) for pk, key, covered in with_pictures}
    attach(stored.bank, {e.answer: pictures[e.line] for e in added if e.line in pictures})
    for some in in_batches(added if move else []):
        delete_puzzles(Puzzle.with_unpublished.filter(pk__in=[entry.line for entry in some]))
    return Transfer(len(added), len(entries) - len(added) - len(checked.left_out), checked.left_out)


def switch(puzzles: QuerySet[Puzzle], *, on: bool) -> int:
    changed = 0
    for batch in _batches_of(puzzles.exclude(is_active=on)):
        with short_write():
            changed += batch.update(is_active=on)
    return changed


def delete_bank(bank: Bank) -> None:
    """The bank vanishes at once and frees its name. Its rows follow in batches."""
    Bank.objects.filter(pk=bank.pk).update(edition=UNPUBLISHED, writer=None, name=uuid.uuid4().hex)
    delete_puzzles(Puzzle.with_unpublished.filter(bank=bank))
    Bank.objects.filter(pk=bank.pk).delete()


def delete_puzzles(puzzles: QuerySet[Puzzle]) -> None:
    for batch in _batches_of(puzzles):
        with short_write():
            batch.delete()


def delete_abandoned_banks() -> None:
    """Delete the unpublished banks that a cut-off deletion or first import left behind."""
    abandoned = Q(writer=None) | Q(created_at__lt=timezone.now() - _ABANDONED_AFTER)
    for bank in Bank.objects.filter(abandoned, edition=UNPUBLISHED):
        delete_bank(bank)


def _batches_of(puzzles: QuerySet[Puzzle]) -> Iterator[QuerySet[Puzzle]]:
    for ids in in_batches(list(puzzles.order_by().values_list("pk", flat=True))):
        yield Puzzle.with_unpublished.filter(pk__in=ids)
