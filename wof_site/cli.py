"""The `wof` command: Django's command line, which first creates or upgrades the database."""

import errno
import os
import sys

import django
from django.core.management import CommandError, execute_from_command_line, get_commands
from django.db import OperationalError

from wof_site.environment import BadSetting

HELP = {"-h", "--help"}
# Shown as one line: a traceback would not help.
DISK_ERRORS = {errno.ENOSPC, errno.EACCES, errno.EROFS}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wof_site.settings")
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in HELP):
        args = ["serve", *args]
    try:
        django.setup()
        if _needs_database(args[0]) and not HELP.intersection(args):
            from wof_site.auto_migrate import prepare_database  # Needs the apps loaded.

            prepare_database()
        execute_from_command_line(["wof", *args])
    except (BadSetting, CommandError) as error:
        sys.exit(str(error))
    except OperationalError as error:
        if "--traceback" in args:
            raise
        sys.exit(f"The database cannot be used: {error}.")
    except OSError as error:
        if error.errno not in DISK_ERRORS:
            raise
        sys.exit(f"Cannot use {error.filename or 'the disk'}: {error.strerror}.")
    except KeyboardInterrupt:
        sys.exit(130)


def _needs_database(command: str) -> bool:
    """`serve` and `backup` are left out: each prepares it for itself."""
    return command == "createsuperuser" or get_commands().get(command) in ("games", "puzzles")
