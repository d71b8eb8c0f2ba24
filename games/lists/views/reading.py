"""Reads a list's source again: the choice between readings, and the reader's options."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.lists import services, throttles
from games.lists.forms import style_fields
from games.lists.views.editor import find
from games.stage.responses import from_htmx, get_or_post, redirect_303
from puzzles.previewing import Choice, fields_of, preview, read_as_visitor
from puzzles.reports import skipped

PUZZLES_SHOWN = 3


@never_cache
@get_or_post
def choose(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved, editor = find(edit_key), redirect_303(reverse("edit-list", args=[edit_key]))
    if not (source := saved.source):
        return editor
    if refusal := throttles.count_reading(request):
        context: dict[str, Any] = {"saved": saved, "problem": refusal}
        return render(request, "lists/reading.html", context, status=429)
    is_posted = request.method == "POST"
    # Rows that were typed, or pasted earlier, have settled the language.
    has_language = not {row["id"] for row in saved.rows} <= set(saved.source_row_ids)
    fields = request.POST if is_posted else saved.reading_fields
    seen = preview(read_as_visitor(source), fields, saved.language.code if has_language else None)
    problem = ""
    if is_posted and not seen.is_busy:
        taken = seen.reading if "reading" in request.POST else None
        try:
            with services.changing(edit_key) as saved:
                saved.settings = saved.settings | {"cover": request.POST.get("cover", "") and "on"}
                saved.reading_fields = fields_of(seen.options)
                if taken:
                    services.take_reading(saved, taken)
            if not from_htmx(request):
                return editor if taken else redirect_303(request.path)
        except services.TooLarge as error:
            problem = str(error)
    style_fields(seen.form)
    choices = seen.choices
    if seen.reading:
        # Its empty value leaves the options as the form has them.
        puzzles, label = seen.reading.puzzles, _("As it is set below")
        choices = [Choice(label, tuple(puzzles[:PUZZLES_SHOWN]), len(puzzles), ""), *choices]
    context = {"saved": saved, "preview": seen, "choices": choices, "problem": problem}
    context["has_language"] = has_language
    context["skipped"] = seen.reading and skipped(seen.reading, len(seen.reading.puzzles))
    return render(request, "lists/reading.html", context, status=503 if seen.is_busy else 200)
