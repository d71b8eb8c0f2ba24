"""The `wof` command: Django's command line, which first checks or upgrades the database."""

import errno
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import OperationalError

from wof_site.environment import BadSetting, as_origin

HELP = {"-h", "--help"}
# So do `serve`, once it has its port, and `migrate`. Others would hide a wrong DATABASE_URL.
CREATE_A_SITE = {"import_puzzles", "createsuperuser"}
NEED_A_SITE = {"backup", "dumpdata", "loaddata", "changepassword", "clearsessions", "dbshell"}
# Shown as one line: a traceback would not help.
DISK_ERRORS = {errno.ENOSPC, errno.EACCES, errno.EROFS}


def main() -> None:
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in HELP):
        args = ["serve", *args]
    with plain_errors():
        if args[0] == "serve":
            _export_public_url(args)
        set_up_django()
        if not HELP.intersection(args):
            _prepare_for(args[0])
        execute_from_command_line(["wof", *args])


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wof_site.settings")
    django.setup()


@contextmanager
def plain_errors() -> Iterator[None]:
    """Exits with one line for an error that the user can put right."""
    try:
        yield
    except (BadSetting, CommandError) as error:
        sys.exit(str(error))
    except OperationalError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"The database cannot be used: {error}.")
    except OSError as error:
        if error.errno not in DISK_ERRORS:
            raise
        sys.exit(f"Cannot use {error.filename or 'the disk'}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(130)


def _export_public_url(args: list[str]) -> None:
    parser = ArgumentParser(prog="wof serve", add_help=False)
    parser.add_argument("--public-url")
    if url := parser.parse_known_args(args)[0].public_url:
        os.environ["WOF_PUBLIC_URL"] = as_origin(url, "--public-url")


def _prepare_for(command: str) -> None:
    from wof_site import auto_migrate  # Needs the apps loaded.

    app = get_commands().get(command)
    uses_our_models = app in ("games", "puzzles")
    if command in CREATE_A_SITE:
        auto_migrate.prepare_database()
    elif uses_our_models or app == "axes" or command in NEED_A_SITE:
        auto_migrate.require_site()
        if uses_our_models:
            auto_migrate.prepare_database()
