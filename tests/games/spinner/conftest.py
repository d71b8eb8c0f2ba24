import pytest

from tests.games.spinner.host import Host


@pytest.fixture
def host(db):
    host = Host()
    host.seat(name0="Owls", name1="Foxes", name2="Otters")
    return host
