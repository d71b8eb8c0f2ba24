"""A list's results. Whoever has its private link is its owner."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.lessons import gradebook, results, services
from games.lessons.forms import AssignmentForm, LessonForm, PersonForm
from games.lessons.results import Attempt, Lesson, Person
from games.lists.views.editor import find
from games.models import PuzzleList, PuzzleSet
from games.rooms.join_links import qr_code, site_for_links
from games.stage.responses import get_or_post, redirect_303
from games.start.launch import NotStarted, launch
from games.visitors import browsers, site_password


@never_cache
@require_safe
def all_lessons(request: HttpRequest, edit_key: str) -> HttpResponse:
    return _results_page(request, find(edit_key), AssignmentForm())


@never_cache
@require_safe
def as_json(request: HttpRequest, edit_key: str) -> HttpResponse:
    return gradebook.as_json(find(edit_key))


@never_cache
@require_safe
def as_workbook(request: HttpRequest, edit_key: str) -> HttpResponse:
    return gradebook.as_workbook(find(edit_key))


@never_cache
@require_POST
def assign(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved, form = find(edit_key), AssignmentForm(request.POST)
    site_password.require(request)
    if not form.is_valid():
        return _results_page(request, saved, form, status=422)
    try:
        only = _missed_words(request, saved) if request.POST.get("only") else None
        ticket = request.POST.get("ticket", "")
        assignment = services.assign(saved, only=only, ticket=ticket, **form.cleaned_data)
    except NotStarted as error:
        return _results_page(request, saved, form, error.message, error.status)
    return redirect_303(reverse("lesson", args=[edit_key, assignment.pk]))


@never_cache
@require_POST
def play_missed(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    try:
        form = services.game_of(saved, _missed_words(request, saved))
        if not form.is_valid():
            return redirect_303(reverse("list-game", args=[edit_key]))
        return launch(request, form.game_setup(by_owner=True), request.POST.get("ticket", ""))
    except NotStarted as error:
        return _results_page(request, saved, AssignmentForm(), error.message, error.status)


@never_cache
@get_or_post
def lesson(request: HttpRequest, edit_key: str, key: str) -> HttpResponse:
    saved = find(edit_key)
    found, data = _find_lesson(saved, key), request.POST if request.method == "POST" else None
    form = LessonForm(data, initial={"name": found.given_name})
    if found.assignment:
        form = AssignmentForm(data, initial={**form.initial, "last_day": found.assignment.last_day})
    if form.is_valid():
        services.change(found, **form.cleaned_data)
        return redirect_303(request.path)
    site = site_for_links(request)
    context = _words(saved, [found]) | {
        "lesson": found,
        "form": form,
        "site": site,
        "qr_code": found.link and qr_code(site.url + found.link),
    }
    return _page(request, saved, "lesson", context, 422 if form.errors else 200)


@never_cache
@require_safe
def code(request: HttpRequest, key: str) -> HttpResponse:
    """For the projector, so neither the page nor its address has anything private."""
    assignment = get_object_or_404(PuzzleSet, pk=key, kind=PuzzleSet.Kind.ASSIGNMENT)
    site = site_for_links(request)
    url = site.url + reverse("practice", args=[key])
    context = {"assignment": assignment, "site": site, "url": url, "qr_code": qr_code(url)}
    return render(request, "lessons/code.html", context)


@require_POST
def close(request: HttpRequest, edit_key: str, key: str) -> HttpResponse:
    services.close(get_object_or_404(results.assignments_of(find(edit_key)), pk=key))
    return redirect_303(reverse("lesson", args=[edit_key, key]))


@require_POST
def delete_lesson(request: HttpRequest, edit_key: str, key: str) -> HttpResponse:
    for found in results.lessons_of(find(edit_key), key):  # none, after a double click
        services.delete_lesson(found)
    return redirect_303(reverse("list-results", args=[edit_key]))


@never_cache
@get_or_post
def person(request: HttpRequest, edit_key: str, key: str, score_id: str) -> HttpResponse:
    saved = find(edit_key)
    found, attempts = _find_person(request, _find_lesson(saved, key), score_id)
    if found is None:
        raise Http404
    form = PersonForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        services.rename(found, attempts, form.cleaned_data["name"])
        return redirect_303(reverse("lesson", args=[edit_key, key], fragment="people"))
    context = {"lesson": found.lesson, "person": found, "form": form}
    return _page(request, saved, "person", context, 422 if form.errors else 200)


@require_POST
def delete_person(request: HttpRequest, edit_key: str, key: str, score_id: str) -> HttpResponse:
    saved = find(edit_key)
    for found in results.lessons_of(saved, key):
        services.delete_attempts(found, _find_person(request, found, score_id)[1])
    if results.lessons_of(saved, key):
        return redirect_303(reverse("lesson", args=[edit_key, key], fragment="people"))
    return redirect_303(reverse("list-results", args=[edit_key]))


def _find_lesson(saved: PuzzleList, key: str) -> Lesson:
    if not (found := results.lessons_of(saved, key)):
        raise Http404
    return found[0]


def _find_person(
    request: HttpRequest, lesson: Lesson, score_id: str
) -> tuple[Person | None, list[Attempt]]:
    """Whose attempt this is, and all their attempts, unless the form asks for this one alone."""
    for each in lesson.people:
        if named := [attempt for attempt in each.attempts if str(attempt.pk) == score_id]:
            return each, named if "alone" in request.POST else each.attempts
    return None, []


def _missed_words(request: HttpRequest, saved: PuzzleList) -> set[str]:
    """In the lesson that the form names, or else in all."""
    key = request.POST.get("missed_in", "").replace("\0", "")
    if missed := results.missed_words(saved, results.words_of(results.lessons_of(saved, key))):
        return missed
    raise NotStarted(_("Nobody has missed a word that is still on the list."), 422)


def _words(saved: PuzzleList, lessons: list[Lesson]) -> dict[str, Any]:
    words = results.words_of(lessons)
    return {"words": words, "missed": len(results.missed_words(saved, words))}


def _results_page(
    request: HttpRequest,
    saved: PuzzleList,
    form: AssignmentForm,
    problem: str = "",
    status: int = 200,
) -> HttpResponse:
    lessons = results.lessons_of(saved)
    context = _words(saved, lessons) | {"lessons": lessons[::-1], "form": form, "problem": problem}
    return _page(request, saved, "results", context, status)


def _page(
    request: HttpRequest, saved: PuzzleList, name: str, context: dict[str, Any], status: int
) -> HttpResponse:
    is_kept = saved.is_kept_by(browsers.identify(request))
    context = {"saved": saved, "tab": "results", "is_kept": is_kept} | context
    response = render(request, f"lessons/{name}.html", context, status=status)
    return browsers.remember(request, response)
