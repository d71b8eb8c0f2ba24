"""Fixtures that run the site for real: in this process, or as `wof serve`."""

import os
import shutil
import threading
import time
import uuid
from contextlib import ExitStack
from itertools import count
from urllib.parse import urlsplit

import pytest
import uvicorn
from django.conf import settings as django_settings
from django.test import override_settings
from filelock import FileLock

from benchmarks.server import Server
from wof_site import server as serving

SUITE_DATABASE_URL = os.environ.get("DATABASE_URL", "")
ON_POSTGRESQL = SUITE_DATABASE_URL.startswith("postgres")


class Site:
    """Our ASGI application on a thread. `site / "games/"` and `site.url` are addresses."""

    def __init__(self):
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def __truediv__(self, path):
        return f"{self.url}/{path.removeprefix('/')}"

    def start(self):
        listener = serving.listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        config = serving.configure()
        config.load()
        self.server = uvicorn.Server(config)
        self.thread = threading.Thread(target=self.server.run, args=[[listener]], daemon=True)
        self.thread.start()
        while not self.server.started:
            assert self.thread.is_alive(), "The site did not start."
            time.sleep(0.01)

    def stop(self):
        """Lets requests finish, and ends streams. It can be started again, on the same port."""
        self.server.should_exit = True
        self.thread.join()


@pytest.fixture
def site(transactional_db):
    """The real site on the test database, so that a test can arrange games through the ORM."""
    with override_settings(STORAGES=django_settings.REAL_STORAGES):
        running = Site()
        running.start()
        yield running
        running.stop()


@pytest.fixture
def new_database():
    """Gives the DATABASE_URL of a new, empty database: on SQLite, the empty default."""
    if not ON_POSTGRESQL:
        yield lambda: ""
        return

    import psycopg

    def run(statement):
        with psycopg.connect(SUITE_DATABASE_URL, autocommit=True) as connection:
            connection.execute(statement)

    def create():
        name = f"wof_test_{uuid.uuid4().hex}"
        run(f"CREATE DATABASE {name}")
        cleanup.callback(run, f"DROP DATABASE {name} WITH (FORCE)")
        return urlsplit(SUITE_DATABASE_URL)._replace(path=f"/{name}").geturl()

    with ExitStack() as cleanup:
        yield create


@pytest.fixture(scope="session")
def prepared_database(tmp_path_factory, pytestconfig):
    """Gives a SQLite file with its tables and banks, made once: that is most of a first start."""
    folder = tmp_path_factory.getbasetemp()
    if hasattr(pytestconfig, "workerinput"):
        folder = folder.parent  # The workers of a run share this one.
    file = folder / "prepared.sqlite3"

    def prepare():
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                site = Server(tmp_path_factory.mktemp("prepared"))
                site.wof("migrate")
                site.wof("prune")  # Any of our commands adds the built-in banks.
                site.wof("backup", file)
        return file

    return prepare


@pytest.fixture
def new_server(tmp_path, new_database, prepared_database):
    """Makes a Server, not yet started, on new data in the suite's kind of database.

    `beside=other` makes a second server of the same site. Other options go to Server.
    """
    numbers = count(1)

    class PreparedServer(Server):
        def start(self):
            file = self.data_dir / "wof.sqlite3"
            if not (self.env["DATABASE_URL"] or file.exists()):
                shutil.copy(prepared_database(), file)
            return super().start()

    def create(*, beside=None, **options):
        options["env"] = {"WOF_CACHE_DIR": os.environ["WOF_CACHE_DIR"], **options.get("env", {})}
        if beside:
            options["database_url"] = (
                beside.env["DATABASE_URL"] or f"sqlite:///{beside.data_dir / 'wof.sqlite3'}"
            )
            key = (beside.data_dir / "secret-key").read_text()
            options["env"] = {"WOF_SECRET_KEY": key, **options["env"]}
        elif "database_url" not in options:
            options["database_url"] = new_database()
        server = PreparedServer(tmp_path / f"site-{next(numbers)}", **options)
        cleanup.callback(server.kill)
        return server

    with ExitStack() as cleanup:
        yield create
