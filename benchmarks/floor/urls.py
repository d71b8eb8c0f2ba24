from datetime import timedelta

from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.test.utils import CaptureQueriesContext
from django.urls import path
from django.utils import timezone

from games.models import RateLimitCounter
from games.screens.moves import move
from wof_site import urls

KILOBYTE = "".join(f"<p>{number:9}</p>" for number in range(64))


def floor(request: HttpRequest) -> HttpResponse:
    """The least that a move could cost: lock one row, update it, and answer."""
    with transaction.atomic():
        row, _ = RateLimitCounter.objects.select_for_update().get_or_create(
            key="floor", defaults={"expires_at": timezone.now() + timedelta(days=1)}
        )
        row.used += 1
        row.save(update_fields=["used"])
    return HttpResponse(KILOBYTE)


def counted_move(request: HttpRequest, game_id: str) -> HttpResponse:
    with CaptureQueriesContext(connection) as queries:
        response = move(request, game_id)
    response["Queries"] = len(queries)  # BEGIN and COMMIT among them
    return response


urlpatterns = [
    path("floor/", floor),
    *urls.urlpatterns,
    path("counted/games/<slug:game_id>/moves/", counted_move),
]
