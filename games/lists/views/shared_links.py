"""The pages of the two links that a list's owner gives out. Neither can change the list."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import opponents
from games.lists.views.create import claim_old_lists
from games.models import PuzzleList
from games.stage.responses import get_or_post
from games.start import quick_game, seats
from games.start.launch import NotStarted, launch
from games.start.list_form import ListGameForm, setup_of
from games.start.seats import SEAT_FIELDS
from games.visitors import browsers


@never_cache
@require_safe
def for_a_colleague(request: HttpRequest, copy_key: str) -> HttpResponse:
    claim_old_lists(request)
    saved = get_object_or_404(PuzzleList.objects, copy_key=copy_key)
    is_kept = saved.is_kept_by(browsers.identify(request))
    context = {"saved": saved, "language": _(saved.language.name), "is_kept": is_kept}
    return browsers.remember(request, render(request, "lists/colleague.html", context))


@never_cache
@get_or_post
def play(request: HttpRequest, play_key: str) -> HttpResponse:
    """This page must show no puzzle, and no other key of the list."""
    saved = get_object_or_404(PuzzleList.objects, play_key=play_key)
    is_posted = request.method == "POST"
    if quick_game.is_asked_for(request.POST.dict()):
        try:
            setup = setup_of(saved, {"rules": "solo"}, by_owner=False)
            return launch(request, setup, request.POST.get("ticket", ""))
        except NotStarted as error:
            notice = {"title": _("No new game has started"), "message": error.message}
            return render(request, "notice.html", notice, status=error.status)
    chosen = request.POST.dict() if is_posted else saved.settings
    typed = {name: chosen.get(name, "") for name in SEAT_FIELDS}
    form = ListGameForm(saved, seats.solo(typed) if "solo" in request.POST else typed)
    is_valid, problem, status = form.is_valid(), "", 422 if is_posted else 200
    if is_valid and is_posted:
        try:
            setup = form.game_setup(by_owner=False)
            return launch(request, setup, request.POST.get("ticket", ""))
        except NotStarted as error:
            problem, status = error.message, error.status
    form.data = saved.settings | typed  # as they were typed, not as Play solo changed them
    context = {
        "title": saved.name,
        "form": form,
        "is_ready": form.errors.keys() <= set(SEAT_FIELDS),
        "has_computers": opponents.supports_language(saved.language.code),
        "language": _(saved.language.name),
        "problem": problem,
    }
    browsers.identify(request)
    return browsers.remember(request, render(request, "lists/play.html", context, status=status))
