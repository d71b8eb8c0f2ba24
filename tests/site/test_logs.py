import logging

import pytest
from django.test import Client

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.urls("tests.site.views")]

ANSWER = "BETTER LATE THAN NEVER"
KEY = "private-key-of-a-game"


@pytest.fixture
def log(caplog):
    """All that is logged, in the words of the site's own handler."""
    ours = next(each for each in logging.getLogger().handlers if each.name == "stderr")
    return lambda: "\n".join(ours.format(record) for record in caplog.records)


def test_a_crash_is_logged_by_its_route_kind_and_place_and_nothing_else(log):
    reply = Client(raise_request_exception=False).get(f"/crash/{KEY}/", {"q": ANSWER})
    assert reply.status_code == 500
    for told in ["500 GET /crash/<key>/", "LookupError", "django.db.utils.", "in crash"]:
        assert told in log()
    assert KEY not in log()
    assert "BETTER" not in log()


def test_a_refused_form_is_logged_without_its_link(log):
    Client(enforce_csrf_checks=True).post(f"/crash/{KEY}/", {"answer": ANSWER})
    assert "django.security.csrf: 403 POST /crash/<key>/" in log()
    assert KEY not in log()


def test_an_unknown_host_is_logged_with_the_setting_that_would_allow_it(log, client):
    client.get(f"/crash/{KEY}/", headers={"host": "wheel.example.org"})
    assert "'wheel.example.org'. Behind a tunnel" in log()
    assert "ALLOWED_HOSTS" not in log()
    assert KEY not in log()


def test_a_failed_task_on_the_event_loop_is_logged_without_its_message(log):
    error = ValueError(ANSWER)
    logging.getLogger("asyncio").error(f"A task failed\nfuture: {error!r}", exc_info=error)
    assert log().endswith("A task failed\nValueError")


def test_a_password_typed_as_a_name_is_not_logged(log, client):
    for _ in range(5):
        client.post("/admin/login/", {"username": ANSWER, "password": KEY})
    assert "Too many wrong passwords from 127.0.0.1" in log()
    assert ANSWER not in log()
    assert KEY not in log()
