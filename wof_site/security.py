"""HTTPS for everyone but the server's own browser, and who may put the site in a frame."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware import security
from django.utils.translation import gettext as _

from games.visitors.this_machine import is_own_browser
from wof_site.views import error_response


class SecurityMiddleware(security.SecurityMiddleware):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:  # type: ignore[override]
        redirect = super().process_request(request)
        if not redirect or is_own_browser(request):
            return None
        if request.headers.get("X-Forwarded-Proto") == "https":  # It would come straight back.
            message = _("Whoever runs this site must name its proxy in WOF_TRUSTED_PROXIES.")
            return error_response(request, _("This site is not set up yet"), message, status=400)
        return redirect

    def process_response(  # type: ignore[override]
        self, request: HttpRequest, response: HttpResponse
    ) -> HttpResponseBase:
        in_frames = may_be_embedded(request)
        if in_frames:
            del response["X-Frame-Options"]
        for cookie in response.cookies.values():
            if not request.is_secure():
                cookie["secure"] = ""  # Safari would drop it, on this machine too.
            elif in_frames and cookie.key != settings.SESSION_COOKIE_NAME:
                # Browsers keep no other cookie in a frame. Python 3.11 lacks the last attribute.
                cookie.update({"secure": "True", "samesite": "None; Partitioned"})
        return super().process_response(request, response)


def may_be_embedded(request: HttpRequest) -> bool:
    return bool(settings.WOF_EMBED_SITES) and not request.path.startswith("/admin/")
