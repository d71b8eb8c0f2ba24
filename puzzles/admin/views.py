"""The admin's own pages: upload a list, preview and confirm its import, and download a bank."""

import zlib
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from puzzles.admin.forms import TargetForm, UploadForm
from puzzles.export import CONTENT_TYPES, FORMATS
from puzzles.importing import Reading, read_list
from puzzles.models import Bank, Puzzle, Upload
from puzzles.permissions import may_import
from puzzles.previewing import preview
from puzzles.reports import counted, skipped
from puzzles.services import NotStored, new_to, store

KEPT_FOR = timedelta(days=1)
PUZZLES_SHOWN = 25
LEFT_OUT_SHOWN = 500


def upload(request: HttpRequest) -> HttpResponse:
    if not may_import(request):
        raise PermissionDenied
    form = UploadForm(request.POST or None, request.FILES or None, initial=request.GET.dict())
    if not form.is_valid():
        return admin_page(request, "upload", "Import puzzles", {"form": form})
    file = form.cleaned_data["file"]
    Upload.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    kept = Upload.objects.create(
        file_name=file.name if file else "",
        packed=zlib.compress(file.read() if file else form.cleaned_data["text"].encode(), 1),
    )
    query = {"name": form.cleaned_data["name"]}
    return redirect(reverse("admin:puzzles_bank_preview", args=[kept.pk], query=query))


def preview_import(request: HttpRequest, key: UUID) -> HttpResponse:
    if not may_import(request):
        raise PermissionDenied
    kept = Upload.objects.filter(pk=key).first()
    target = TargetForm(request.GET)
    if kept is None or not target.is_valid():
        messages.warning(request, "That list has been imported already, or is over a day old.")
        return redirect("admin:puzzles_bank_changelist")
    bank, name = target.cleaned_data["bank"], target.cleaned_data["name"]
    seen = preview(partial(read_list, kept.source), request.POST.dict(), bank and bank.language)
    if seen.reading and "confirm" in request.POST:
        try:
            bank = _confirm(request, seen.reading, name)
        except NotStored as error:
            messages.error(request, str(error))
        else:
            kept.delete()
            return redirect(puzzles_url(bank))
    context = {"upload": kept, "bank": bank, "name": name, "preview": seen}
    if reading := seen.reading:
        new = new_to(bank, reading.puzzles)
        context |= {
            "new": len(new),
            "shown": new[:PUZZLES_SHOWN],
            "left_out": reading.left_out[:LEFT_OUT_SHOWN],
            "skipped": skipped(reading, len(new)),
        }
    return admin_page(request, "preview", f"Check {kept}", context)


def _confirm(request: HttpRequest, reading: Reading, name: str) -> Bank:
    stored = store(name, reading.language.code, reading.puzzles)
    added = f'Added {counted(len(stored.added), "puzzle")} to "{stored.bank}".'
    left_out = f"Left out {counted(len(reading.left_out), 'row')}." if reading.left_out else ""
    messages.success(request, f"{added} {skipped(reading, len(stored.added))} {left_out}".strip())
    admin.site.get_model_admin(Bank).log_change(request, stored.bank, added)
    return stored.bank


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
    bank = get_object_or_404(Bank.objects.shared(), pk=pk)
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
