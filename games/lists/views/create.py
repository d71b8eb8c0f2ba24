"""Makes a list: from pasted text or a file, from nothing, or as a copy."""

from contextlib import suppress

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.lists import services, throttles
from games.lists.forms import PasteForm
from games.lists.services import Refused
from games.lists.views import pictures
from games.models import PuzzleList
from games.models.game import KEY_LENGTH
from games.stage.responses import get_or_post, redirect_303
from games.start import occasions
from games.start.launch import NotStarted, launch
from games.start.list_form import setup_of
from games.visitors import browsers, site_password
from puzzles import limits
from puzzles.editing.edits import clean_cell
from puzzles.previewing import Preview, preview, read_as_visitor

OLD_COOKIE = "wof_lists"  # the keys of the lists that this browser made in release 1.0.0


@never_cache
@get_or_post
def create(request: HttpRequest) -> HttpResponse:
    site_password.require(request)  # Now, so that no file has to be chosen twice.
    if request.method != "POST":
        claim_old_lists(request)
        return _paste_page(request)
    try:
        return _create(request)
    except Refused as refusal:
        return _paste_page(request, refusal)


def _create(request: HttpRequest) -> HttpResponse:
    saved = services.new_list(browsers.identify(request))
    saved.settings |= _choices(request)
    if request.POST.get("cover"):
        saved.settings["cover"] = "on"
    form = PasteForm(request.POST, request.FILES)
    if not form.is_valid():
        if "empty" in request.POST and form.has_error("__all__", "empty"):
            return _store(request, saved)
        raise Refused(str(next(iter(form.errors.values()))[0]), 422)
    try:
        if form.source:
            services.add_source(saved, form.source, read(request, form.source, {}))
    except Refused as refusal:
        # The pictures of a list whose rows have no answers yet are still worth taking.
        if not (form.pictures and refusal.status == 422):
            raise
    editor = _store(request, saved, form.source or str([each.file_name for each in form.pictures]))
    if form.pictures:
        return pictures.add(request, saved.edit_key, form.pictures)
    if "start" in request.POST:
        saved = PuzzleList.objects.get(edit_key=saved.edit_key)
        if saved.rows and not saved.unused_lines and saved.playable_rows == saved.checked_rows:
            with suppress(NotStarted):  # The editor opens, and its Game tab gives the reason.
                return start_game(request, saved)
    return editor


def start_game(request: HttpRequest, saved: PuzzleList) -> HttpResponse:
    """As the list's Game tab has it, or open that tab if it has a fault."""
    fields = occasions.from_the_page(occasions.for_the_page(saved.settings, saved))
    try:
        setup = setup_of(saved, fields, by_owner=True)
    except ValidationError:
        return browsers.remember(request, redirect_303(reverse("list-game", args=[saved.edit_key])))
    page = "phones" if "phones" in fields else "stage"
    return launch(request, setup, request.POST.get("ticket", ""), page=page)


def _choices(request: HttpRequest) -> dict[str, str]:
    """The players, game and options that came with the words from the start page."""
    names = occasions.SetupForm().fields.keys() - services.FIRST_SETTINGS.keys()
    return {name: text for name in names if (text := clean_cell(request.POST.get(name, "")))}


def claim_old_lists(request: HttpRequest) -> None:
    """That cookie is the only record of their owner, and is sent only below /lists/."""
    if keys := request.get_signed_cookie(OLD_COOKIE, default=""):
        for saved in PuzzleList.objects.filter(copy_key__in=keys.split(".")).only("owner"):
            services.keep(saved, browsers.identify(request))


def read(request: HttpRequest, source: bytes | str, fields: dict[str, str]) -> Preview:
    """A reading or a question. Anything else raises `Refused`."""
    throttles.count_reading(request)
    seen = preview(read_as_visitor(source), fields)
    if not (seen.reading or seen.is_question):
        raise Refused(str(seen.problem), 503 if seen.is_busy else 422)
    return seen


@require_POST
def copy(request: HttpRequest, **key: str) -> HttpResponse:
    """By the private link or by the link for a colleague."""
    original = get_object_or_404(PuzzleList.objects, **key)
    site_password.require(request)
    try:
        return _store(request, services.copy_of(original, browsers.identify(request)))
    except Refused as refusal:
        return _paste_page(request, refusal)


def _store(request: HttpRequest, saved: PuzzleList, source: bytes | str = "") -> HttpResponse:
    """A form that is sent twice carries one ticket, and so makes one list."""
    if ticket := request.POST.get("ticket"):
        sent = repr((saved.owner, request.path, ticket, source))
        saved.edit_key = salted_hmac("edit key", sent, algorithm="sha256").hexdigest()[:KEY_LENGTH]
    if not PuzzleList.objects.filter(edit_key=saved.edit_key).exists():
        throttles.count_new_list(request)
        with suppress(IntegrityError), transaction.atomic():  # The other may be saving it now.
            saved.save()
    return browsers.remember(request, redirect_303(reverse("edit-list", args=[saved.edit_key])))


def _paste_page(request: HttpRequest, refusal: Refused | None = None) -> HttpResponse:
    context = {
        "problem": refusal,
        "choices": _choices(request),
        "text": request.POST.get("text", "").replace("\0", ""),
        "most_puzzles": limits.MAX_PASTED_PUZZLES,
        "lists_an_hour": throttles.lists_for_a_browser(),
    }
    browsers.identify(request)
    status = refusal.status if refusal else 200
    return browsers.remember(request, render(request, "lists/paste.html", context, status=status))
