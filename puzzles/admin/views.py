"""The admin's own pages: upload a list, preview and confirm its import, and download a bank."""

import zlib
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.contrib.auth.decorators import permission_required
from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from puzzles import export, limits
from puzzles.admin.double_submit import submit_once
from puzzles.admin.forms import TargetForm, UploadForm
from puzzles.admin.import_edits import EditedList, apply_edits, pasted_cells, save_edits
from puzzles.editing.edits import COLUMNS, changed_rows
from puzzles.editing.grid import Grid
from puzzles.importing import Reading
from puzzles.models import Bank, Puzzle, Upload
from puzzles.permissions import TO_IMPORT
from puzzles.pictures.services import KEPT_FOR, keep_for_import
from puzzles.previewing import Preview, preview, read_as_admin
from puzzles.reports import in_words, skipped
from puzzles.services import NotStored, attach, compare, store

DIFFERENCES_SHOWN = 100
_LAST_UPLOAD = "last_upload"
_ADDED = ngettext_lazy('Added {count} puzzle to "{bank}".', 'Added {count} puzzles to "{bank}".')
_UPDATED = ngettext_lazy("Updated {count} puzzle.", "Updated {count} puzzles.")
_PICTURES = ngettext_lazy("Added {count} picture.", "Added {count} pictures.")
_UNCHANGED = ngettext_lazy(
    "{count} puzzle that differs was left unchanged.",
    "{count} puzzles that differ were left unchanged.",
)
_LEFT_OUT = ngettext_lazy("Left out {count} row.", "Left out {count} rows.")
_REMOVED = ngettext_lazy("You removed {count} row.", "You removed {count} rows.")

_importers_only = permission_required(TO_IMPORT, raise_exception=True)


@_importers_only
def upload(request: HttpRequest) -> HttpResponse:
    form = UploadForm(request.POST or None, request.FILES or None, initial=request.GET.dict())
    if not form.is_valid():
        last = request.session.get(_LAST_UPLOAD, {})
        is_waiting = Upload.objects.filter(pk=last.get("key")).exists()
        context = {"form": form, "unfinished": is_waiting and last["url"]}
        return admin_page(request, "upload", _("Import puzzles"), context)
    file = form.cleaned_data["file"]
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    pictures, refusals = keep_for_import(form.pictures)
    for refusal in refusals[:DIFFERENCES_SHOWN]:
        messages.warning(request, refusal)
    packed = zlib.compress(form.source, 1)
    kept = Upload.objects.create(
        file_name=file.name if file else "", packed=packed, pictures=pictures
    )
    query = {"name": form.cleaned_data["name"]}
    if form.is_named_after_file:
        query["unnamed"] = "1"
    url = reverse("admin:puzzles_bank_preview", args=[kept.pk], query=query)
    request.session[_LAST_UPLOAD] = {"key": str(kept.pk), "url": url}
    return redirect(url)


@_importers_only
def preview_import(request: HttpRequest, key: UUID) -> HttpResponse:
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
            return HttpResponse(status=410)
        messages.warning(request, _("That list has been imported already, or is over a day old."))
        return redirect("admin:puzzles_bank_changelist")
    target = TargetForm(request.GET)
    if not target.is_valid():
        messages.warning(request, _("That address names no bank. Choose the list again."))
        return redirect("admin:puzzles_bank_import")
    button = request.POST.get("do", "")
    if request.method == "POST":
        save_edits(kept, request.POST, changed_rows(request.POST, COLUMNS))
        # A page is redirected, so that Back and a reload send nothing again. A script is not.
        needs_list = is_autosave or _is_confirmed(request) or button.startswith("fill:")
        if "shown" in request.POST and not needs_list:
            return _back_to_preview(request)

    name, bank, seen = _read(kept, target.cleaned_data["name"], "unnamed" in request.GET)
    context: dict[str, Any] = {"upload": kept, "bank": bank, "name": name, "preview": seen}
    if reading := seen.reading:
        if button.startswith("fill:"):
            save_edits(kept, request.POST, pasted_cells(apply_edits(reading, kept.edits), button))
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
        position = request.POST or request.GET
        context |= {
            "shown": shown,
            "edited": edited,
            "grid": Grid(edited.rows, reading.language, position, can_arrange=False),
            "new": len(new),
            "differing": len(differing),
            "differences": differing[:DIFFERENCES_SHOWN],
            "skipped": skipped(len(edited.puzzles) - len(new) - len(differing), reading.duplicates),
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
    changed = dict(changed_rows(data, COLUMNS))
    if any(line.fault and line.row["id"] in changed for line in edited.rows):
        raise NotStored(_("Nothing was added, as a row that you changed cannot be played."))


def _confirm(
    request: HttpRequest, kept: Upload, name: str, reading: Reading, edited: EditedList
) -> HttpResponse:
    update = "update" in request.POST
    bank, added, differing = store(
        name, reading.language.code, edited.puzzles, update=update, is_active=reading.is_active
    )
    pictures = attach(bank, kept.pictures, replace=update)
    kept.delete()

    def sentences(*counts: tuple[Any, int]) -> str:
        return " ".join(in_words(message, count, bank=bank) for message, count in counts if count)

    updated, unchanged = (len(differing), 0) if update else (0, len(differing))
    if changes := sentences((_ADDED, len(added)), (_UPDATED, updated), (_PICTURES, pictures)):
        admin.site.get_model_admin(Bank).log_change(request, bank, changes)
    parts = (
        changes or _("Nothing was added."),
        skipped(len(edited.puzzles) - len(added) - len(differing), reading.duplicates),
        sentences(
            (_UNCHANGED, unchanged), (_LEFT_OUT, edited.left_out), (_REMOVED, edited.removed)
        ),
    )
    level = messages.SUCCESS if changes else messages.INFO
    messages.add_message(request, level, " ".join(filter(None, parts)))
    return redirect(puzzles_url(bank))


@_importers_only
def progress(request: HttpRequest) -> HttpResponse:
    """How many puzzles an import that is running has written so far."""
    bank = Bank.objects.named(request.GET.get("name", "")).exclude(writer=None).first()
    written = Puzzle.with_unpublished.filter(bank=bank, edition__gt=F("bank__edition"))
    return JsonResponse({"written": written.count() if bank else 0})


def download(request: HttpRequest, pk: int, kind: str) -> HttpResponse:
    if not admin.site.get_model_admin(Puzzle).has_view_permission(request):
        raise PermissionDenied
    if kind not in export.FORMATS:
        raise Http404
    bank = get_object_or_404(Bank.objects.published(), pk=pk)
    return export.as_download(export.FORMATS[kind](bank), bank.name, kind, "puzzles")


def admin_page(
    request: HttpRequest, name: str, title: str, context: dict[str, Any]
) -> TemplateResponse:
    frame = {**admin.site.each_context(request), "title": title, "opts": Bank._meta}
    return TemplateResponse(request, f"admin/puzzles/{name}.html", frame | context)


def puzzles_url(bank: Bank) -> str:
    return f"{reverse('admin:puzzles_puzzle_changelist')}?bank={bank.pk}"
