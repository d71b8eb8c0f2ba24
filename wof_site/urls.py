from django.contrib import admin
from django.http import HttpResponse
from django.urls import include, path
from django.views.i18n import set_language

from wof_site import first_admin, lan, owner, views

handler400 = views.bad_request

urlpatterns = [
    path("", include("games.urls")),
    path("language/", set_language, name="set_language"),
    path("healthz", views.healthz, name="healthz"),
    path("network/open/", lan.change, {"opens": True}, name="open-network"),
    path("network/close/", lan.change, {"opens": False}, name="close-network"),
    path("computer/", owner.page, name="owner"),
    path("computer/enter/<slug:given>/", owner.enter, name="owner-enter"),
    path("computer/backup/", owner.back_up, name="owner-backup"),
    path("computer/restore/", owner.restore, name="owner-restore"),
    path("computer/quit/", owner.quit_app, name="owner-quit"),
    # Browsers ask for this for any response that names no icon, such as state.json.
    path("favicon.ico", lambda request: HttpResponse(status=204)),
    path("admin/first/<slug:key>/", first_admin.create, name="first-admin"),
    path("admin/", admin.site.urls),
]
