import pytest

from games.live.hub import hub
from tests.games.live.screens import eventually
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable
from tests.servers import ON_POSTGRESQL

collect_ignore = [] if ON_POSTGRESQL else ["test_postgresql.py"]


@pytest.fixture
def table(site):
    """A game played in the site's own process. No screen may outlast the test."""
    yield SavedTable.of(Table())
    eventually(lambda: (hub.screens, hub.cursors()) == (0, {}))
