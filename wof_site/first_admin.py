"""There is no default password: a link that `wof serve` prints creates the first admin, once."""

from pathlib import Path

from django.conf import settings
from django.contrib import admin, auth
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from wof_site import key_files
from wof_site.views import error_response


def is_needed() -> bool:
    return not User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exists()


def setup_path() -> str | None:
    """The link's path, while there is no admin."""
    if is_needed():
        return reverse("first-admin", args=[key_files.read_or_create(_key_file())])
    _key_file().unlink(missing_ok=True)
    return None


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest, key: str) -> HttpResponse:
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    # The lock holds across workers, so two who send the form at once make one admin.
    with key_files.lock_for(_key_file()):
        if not _is_valid_key(key):
            return _invalid_link(request)
        if form.is_valid():
            form.instance.is_staff = form.instance.is_superuser = True
            user = form.save()
            _key_file().unlink()
            auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")
            return redirect("admin:index")
    context = admin.site.each_context(request) | {
        "form": form,
        "title": _("Create the first admin"),
    }
    return render(request, "site/first_admin.html", context)


def _key_file() -> Path:
    return Path(settings.WOF_DATA_DIR, "first-admin-key")


def _is_valid_key(key: str) -> bool:
    path = _key_file()
    return path.exists() and constant_time_compare(key, path.read_text()) and is_needed()


def _invalid_link(request: HttpRequest) -> HttpResponse:
    if request.user.is_staff:  # The second request of a double click.
        return redirect("admin:index")
    message = _("It is mistyped, or the first admin has been created. Admins log in at /admin/.")
    return error_response(request, _("This link does not work"), message, status=404)
