"""My things: a browser's private link, and using one in another browser."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.models import LinkedBrowser
from games.rooms.join_links import phone_base_url, qr_code
from games.stage.responses import get_or_post, notice, redirect_303
from games.visitors import browsers, owners
from games.visitors.throttle import Limit, address_of

NEW_LINKS = Limit("private links", 2000, timedelta(hours=1))  # for an address: each is a row


@never_cache
@require_safe
def my_things(request: HttpRequest) -> HttpResponse:
    browser = browsers.identify(request)
    if not _may_be_linked(request, browser):
        return _too_many(request)
    path = reverse("use-my-things", args=[owners.private_key(browser)])
    shared = phone_base_url(request)
    context = {
        "link": request.build_absolute_uri(path),
        "shared_link": shared and shared + path,
        "qr": shared and qr_code(shared + path),
        "others": owners.linked_to(browser).exclude(pk=browser),
    }
    return browsers.remember_as_linked(request, render(request, "my_things/page.html", context))


@never_cache
@get_or_post
def use_link(request: HttpRequest, key: str) -> HttpResponse:
    browser = browsers.identify(request)
    if not (giver := LinkedBrowser.objects.filter(key=key).first()):
        message = _("It has been replaced, or was not copied whole. Get it again from My things.")
        return notice(request, _("This private link does not work"), message, 404)
    if request.method != "POST":
        context = {"is_linked": owners.linked_to(browser).contains(giver)}
        return browsers.remember(request, render(request, "my_things/use_link.html", context))
    if not _may_be_linked(request, browser):
        return _too_many(request)
    owners.link(browser, giver)
    return browsers.remember_as_linked(request, redirect_303(reverse("start")))


@require_POST
def renew(request: HttpRequest) -> HttpResponse:
    owners.renew_links(browsers.visitor_of(request).browser)
    return redirect_303(reverse("my-things", query={"renewed": 1}))


@require_POST
def unlink(request: HttpRequest, other: str) -> HttpResponse:
    owners.unlink(browsers.visitor_of(request).browser, other)
    return redirect_303(reverse("my-things"))


def _may_be_linked(request: HttpRequest, browser: str) -> bool:
    return owners.linked_to(browser).exists() or NEW_LINKS.take(address_of(request))


def _too_many(request: HttpRequest) -> HttpResponse:
    message = _("Too many private links were made from your address. Try again in an hour.")
    return notice(request, _("My things"), message, 429)
