import pytest
from django.contrib.auth.models import Group

from puzzles.permissions import EDITORS


@pytest.fixture
def editor(client, django_user_model):
    """A client logged in with the ready-made group's permissions and no others."""
    user = django_user_model.objects.create_user("editor", is_staff=True)
    user.groups.add(Group.objects.get(name=EDITORS))
    client.force_login(user)
    return client
