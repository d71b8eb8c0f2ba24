"""The admin's own pages: upload a list, preview and confirm its import, and download a bank."""

import zlib
from dataclasses import replace
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseGone,
    JsonResponse,
    QueryDict,
)
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles import limits
from puzzles.admin.double_submit import submit_once
from puzzles.admin.forms import TargetForm, UploadForm
from puzzles.admin.import_edits import (
    EditedList,
    apply_edits,
    changed_cells,
    save_edits,
    save_pasted_cells,
)
from puzzles.editing.grid import Grid
from puzzles.export import CONTENT_TYPES, FORMATS
from puzzles.formats import grouped
from puzzles.importing import Reading
from puzzles.models import Bank, Puzzle, Upload
from puzzles.permissions import may_import
from puzzles.pictures.banks import KEPT_FOR, attach, unpack
from puzzles.previewing import Preview, preview, read_as_admin
from puzzles.reports import skipped
from puzzles.services import NotStored, compare, store

DIFFERENCES_SHOWN = 100
_LAST_UPLOAD = "last_upload"


def upload(request: HttpRequest) -> HttpResponse:
    if not may_import(request):
        raise PermissionDenied
    form = UploadForm(request.POST or None, request.FILES or None, initial=request.GET.dict())
    if not form.is_valid():
        last = request.session.get(_LAST_UPLOAD, {})
        is_waiting = Upload.objects.filter(pk=last.get("key")).exists()
        context = {"form": form, "unfinished": is_waiting and last["url"]}
        return admin_page(request, "upload", _("Import puzzles"), context)
    file = form.cleaned_data["file"]
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    if form.archive:
        data, (pictures, refusals) = form.archive.puzzles, unpack(form.archive)
        for refusal in refusals[:DIFFERENCES_SHOWN]:
            messages.warning(request, refusal)
    else:
        data, pictures = file.read() if file else form.cleaned_data["text"].encode(), {}
    kept = Upload.objects.create(
        file_name=file.name if file else "", packed=zlib.compress(data, 1), pictures=pictures
    )
    query = {"name": form.cleaned_data["name"]}
    if form.is_named_after_file:
        query["unnamed"] = "1"
    url = reverse("admin:puzzles_bank_preview", args=[kept.pk], query=query)
    request.session[_LAST_UPLOAD] = {"key": str(kept.pk), "url": url}
    return redirect(url)


def preview_import(request: HttpRequest, key: UUID) -> HttpResponse:
    if not may_import(request):
        raise PermissionDenied
    view = partial(_preview_or_confirm, request, key)
    if _is_confirmed(request):
        return submit_once(request, view, _("That list has been imported already."))
    return view()


def _is_confirmed(request: HttpRequest) -> bool:
    return "confirm" in request.POST or "update" in request.POST


def _preview_or_confirm(request: HttpRequest, key: UUID) -> HttpResponse:
    is_autosave = bool(request.headers.get("HX-Request"))
    if not (kept := Upload.objects.filter(pk=key).first()):
        if is_autosave:
            return HttpResponseGone()
        messages.warning(request, _("That list has been imported already, or is over a day old."))
        return redirect("admin:puzzles_bank_changelist")
    target = TargetForm(request.GET)
    if not target.is_valid():
        messages.warning(request, _("That address names no bank. Choose the list again."))
        return redirect("admin:puzzles_bank_import")
    button = request.POST.get("do", "")
    if request.method == "POST":
        save_edits(kept, request.POST)
        # A page is redirected, so that Back and a reload send nothing again. A script is not.
        needs_list = is_autosave or _is_confirmed(request) or button.startswith("fill:")
        if "shown" in request.POST and not needs_list:
            return _back_to_preview(request)

    name, bank, seen = _read(kept, target.cleaned_data["name"], "unnamed" in request.GET)
    context: dict[str, Any] = {"upload": kept, "bank": bank, "name": name, "preview": seen}
    if reading := seen.reading:
        if button.startswith("fill:"):
            save_pasted_cells(kept, apply_edits(reading, kept.edits), button)
        edited = apply_edits(reading, kept.edits)
        shown = f"{edited.digest}-{bank and bank.pk}"
        if _is_confirmed(request):
            try:
                _check_as_shown(request.POST, edited, shown)
                return _confirm(request, kept, name, reading, edited)
            except NotStored as error:
                messages.error(request, str(error))
                if "shown" in request.POST:
                    return _back_to_preview(request)
        new, differing = compare(bank, edited.puzzles)
        context |= {
            "shown": shown,
            "edited": edited,
            "grid": Grid(
                edited.rows, reading.language, request.POST or request.GET, can_arrange=False
            ),
            "new": len(new),
            "differing": len(differing),
            "differences": differing[:DIFFERENCES_SHOWN],
            "skipped": _skipped(reading, edited, len(new) + len(differing)),
        }
    page = admin_page(request, "preview", _("Check {list}").format(list=kept), context)
    page.status_code = 503 if seen.is_busy else 200
    return page


def _read(kept: Upload, name: str, is_files_name: bool) -> tuple[str, Bank | None, Preview]:
    """The bank's name, the bank if it exists, and the list read in that bank's language."""
    read, seen = partial(preview, read_as_admin(kept.source), kept.options), None
    if is_files_name and kept.may_be_an_export:
        seen = read()
        name = (seen.reading and seen.reading.name[: limits.MAX_NAME]) or name
    bank = Bank.objects.published().named(name).first()
    if bank and not (seen and seen.reading and seen.reading.language.code == bank.language):
        seen = read(bank.language)
    return bank.name if bank else name, bank, seen or read()


def _back_to_preview(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    query["first"] = request.POST.get("page") or request.POST.get("first", "1")
    anchor = "#list" if "page" in request.POST or "do" in request.POST else ""
    return redirect(f"{request.path}?{query.urlencode()}{anchor}")


def _check_as_shown(data: QueryDict, edited: EditedList, shown: str) -> None:
    """Refuse to add what the page, if there was one, did not show."""
    if data.get("shown", shown) != shown:
        raise NotStored(_("Nothing was added, as the preview has changed. Check it again."))
    changed = changed_cells(data)
    if any(line.fault and line.row["id"] in changed for line in edited.rows):
        raise NotStored(_("Nothing was added, as a row that you changed cannot be played."))


def _confirm(
    request: HttpRequest, kept: Upload, name: str, reading: Reading, edited: EditedList
) -> HttpResponse:
    update = "update" in request.POST
    stored = store(
        name, reading.language.code, edited.puzzles, update=update, is_active=reading.is_active
    )
    pictures = attach(stored.bank, kept.pictures, replace=update)
    kept.delete()
    added, differing = len(stored.added), len(stored.differing)
    updated, unchanged = (differing, 0) if update else (0, differing)
    changes = _sentences(
        stored.bank,
        (
            added,
            ngettext(
                'Added {count} puzzle to "{bank}".', 'Added {count} puzzles to "{bank}".', added
            ),
        ),
        (updated, ngettext("Updated {count} puzzle.", "Updated {count} puzzles.", updated)),
        (pictures, ngettext("Added {count} picture.", "Added {count} pictures.", pictures)),
    )
    rest = _sentences(
        stored.bank,
        (
            unchanged,
            ngettext(
                "{count} puzzle that differs was left unchanged.",
                "{count} puzzles that differ were left unchanged.",
                unchanged,
            ),
        ),
        (
            edited.left_out,
            ngettext("Left out {count} row.", "Left out {count} rows.", edited.left_out),
        ),
        (
            edited.removed,
            ngettext("You removed {count} row.", "You removed {count} rows.", edited.removed),
        ),
    )
    if changes:
        admin.site.get_model_admin(Bank).log_change(request, stored.bank, changes)
    parts = (changes or _("Nothing was added."), _skipped(reading, edited, added + differing), rest)
    level = messages.SUCCESS if changes else messages.INFO
    messages.add_message(request, level, " ".join(filter(None, parts)))
    return redirect(puzzles_url(stored.bank))


def _sentences(bank: Bank, *counts: tuple[int, str]) -> str:
    return " ".join(text.format(count=grouped(count), bank=bank) for count, text in counts if count)


def _skipped(reading: Reading, edited: EditedList, new_or_differing: int) -> str:
    return skipped(replace(reading, puzzles=edited.puzzles), new_or_differing)


def progress(request: HttpRequest) -> HttpResponse:
    """How many puzzles an import that is running has written so far."""
    if not may_import(request):
        raise PermissionDenied
    bank = Bank.objects.named(request.GET.get("name", "")).exclude(writer=None).first()
    written = Puzzle.with_unpublished.filter(bank=bank, edition__gt=F("bank__edition"))
    return JsonResponse({"written": written.count() if bank else 0})


def download(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    if not admin.site.get_model_admin(Puzzle).has_view_permission(request):
        raise PermissionDenied
    if kind not in FORMATS:
        raise Http404
    bank = get_object_or_404(Bank.objects.published(), pk=pk)
    name = f"{slugify(bank.name, allow_unicode=True) or 'puzzles'}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(FORMATS[kind](bank), CONTENT_TYPES[kind], headers=headers)


def admin_page(
    request: HttpRequest, name: str, title: str, context: dict[str, Any]
) -> TemplateResponse:
    frame = {**admin.site.each_context(request), "title": title, "opts": Bank._meta}
    return TemplateResponse(request, f"admin/puzzles/{name}.html", frame | context)


def puzzles_url(bank: Bank) -> str:
    return f"{reverse('admin:puzzles_puzzle_changelist')}?bank={bank.pk}"
