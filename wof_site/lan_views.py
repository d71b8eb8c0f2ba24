"""The buttons that open the site to the local network, and close it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.stage.responses import redirect_303
from games.visitors.this_machine import is_own_browser
from wof_site import lan
from wof_site.views import error_response


def switch_for(request: HttpRequest) -> lan.Lan | None:
    return lan.switch if is_own_browser(request) else None


@require_POST
def change(request: HttpRequest, opens: bool) -> HttpResponse:
    if not (switch := switch_for(request)):
        raise PermissionDenied(_("Only a browser on the computer that runs the game can do that."))
    try:
        switch.open() if opens else switch.close()
    except lan.NoNetwork:
        message = _("This computer is on no network. Join the phones' Wi-Fi, then try again.")
        return error_response(
            request, _("Phones cannot join yet"), message, status=503, retry_after=5
        )
    back = request.POST.get("next", "")
    is_ours = back.isprintable() and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect_303(back if is_ours else "/")
