import pytest
from django.contrib.auth.models import User

from tests.site.visitor import PASSWORD
from wof_site import first_admin

pytestmark = pytest.mark.django_db

FORM = {"username": "quizmaster", "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_makes_an_admin_and_never_works_again(client):
    link = first_admin.setup_path()
    assert client.post(link, FORM).url == "/admin/"
    assert User.objects.get().is_superuser
    assert first_admin.setup_path() is None

    User.objects.all().delete()
    assert first_admin.setup_path() != link
    assert client.post(link, FORM).status_code == 404


def test_the_link_dies_when_an_admin_is_made_another_way(client):
    link = first_admin.setup_path()
    User.objects.create_superuser("boss")
    assert client.post(link, FORM).status_code == 404


def test_a_guessed_link_makes_nobody(client):
    first_admin.setup_path()
    assert client.post("/admin/first/guess/", FORM).status_code == 404
    assert not User.objects.exists()


def test_a_weak_password_is_explained_and_the_link_still_works(client):
    link = first_admin.setup_path()
    assert "too short" in client.post(link, FORM | {"password1": "a", "password2": "a"}).text
    assert client.post(link, FORM).status_code == 302


def test_the_login_page_says_how_to_become_the_first_admin_but_not_the_link(client):
    link = first_admin.setup_path()
    page = client.get("/admin/login/").text
    assert "There is no admin yet" in page
    assert link not in page
    User.objects.create_superuser("boss")
    assert "There is no admin yet" not in client.get("/admin/login/").text
