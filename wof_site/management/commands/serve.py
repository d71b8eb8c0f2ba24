import os
from argparse import ArgumentParser
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.management.commands.prune import prune_every_hour
from games.rooms.join_links import configured_phone_url
from wof_site import environment, first_admin, network, owner, running, server, static_files
from wof_site.auto_migrate import prepare_database

MOST_WORKERS = 64


class Command(BaseCommand):
    help = "Sets up whatever is missing, then serves the game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--host", default="127.0.0.1", help="default: this machine only")
        where.add_argument("--lan", action="store_true", help="let phones on your network join")
        parser.add_argument("--port", type=int, help="default: PORT, or 8000; 0 for any")
        # wof_site.cli reads this one, before the settings that depend on it.
        parser.add_argument("--public-url", help="the address of a tunnel or proxy in front of it")
        parser.add_argument("--workers", type=int, default=1, help="processes; default: 1")
        parser.add_argument("--no-browser", action="store_true", help="do not open a browser")

    def handle(self, *args: Any, **options: Any) -> None:
        port = options["port"]
        if port is None:
            port = environment.number("PORT", 8000, most=65535)
        if not 0 <= port <= 65535:
            raise CommandError("--port must be from 0 to 65535.")
        if not 1 <= options["workers"] <= MOST_WORKERS:
            raise CommandError(f"--workers must be from 1 to {MOST_WORKERS}.")
        host = "0.0.0.0" if options["lan"] else options["host"]
        # The port comes first: a server that is still running must not have its tables changed.
        with server.listen(host, port) as listener, running.claim():
            addresses = network.site_addresses(host, *listener.getsockname()[:2])
            _allow_addresses(addresses)
            prepare_database()
            if not settings.DEBUG:
                static_files.collect_if_changed()
            self._fit_screens_to_open_files()
            self._announce(addresses, options["lan"])
            connection.close()
            Thread(target=prune_every_hour, name="prune", daemon=True).start()
            # Not the public address: a tunnel's name changes, and its cookies go with it.
            link = addresses.here + owner.first_path()
            running.publish(link)
            if not options["no_browser"]:
                network.open_browser(link)
            server.run(listener, options["workers"])

    def _fit_screens_to_open_files(self) -> None:
        screens = server.allow_many_connections()
        if screens < settings.WOF_MOST_SCREENS:
            self.stderr.write(
                f"This system allows too few open files for {settings.WOF_MOST_SCREENS:,} live "
                f"screens, so each worker streams to {screens:,}. `ulimit -n` raises the limit."
            )
            settings.WOF_MOST_SCREENS = screens
            os.environ["WOF_MOST_SCREENS"] = str(screens)

    def _announce(self, addresses: network.SiteAddresses, lan: bool) -> None:
        lines = ["Wheel of !Fortune is on the air.", "", f"  Play:         {addresses.here}/"]
        if configured_phone_url():
            lines.append(f"  Phones:       {settings.WOF_PHONE_URL}/")
            lines += [f"                or {url}/" for url in addresses.phones[1:]]
        elif settings.WOF_PHONE_URL:
            lines.append("  Phones:       set WOF_PHONE_URL to this machine's network address")
        elif lan:
            lines.append("  Phones:       no network found. Join one, then start again.")
        else:
            lines.append("  Phones:       press 'Play with phones' in a game, or start with --lan")
        if settings.WOF_SITE_PASSWORD:
            lines.append("  Password:     needed to start a game or make a list, but not to join")
        if path := first_admin.setup_path():
            link = (settings.WOF_PUBLIC_URL or addresses.here) + path
            lines.append(f"  First admin:  {link}")
            lines.append("                (for editing puzzles; works once)")
        self.stdout.write("\n".join([*lines, "", "Press Ctrl-C to stop."]))
        self.stdout.flush()


def _allow_addresses(addresses: network.SiteAddresses) -> None:
    """This process has read its settings already; other workers will read the environment."""
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, *addresses.hosts]
    settings.WOF_PHONE_URL = settings.WOF_PHONE_URL or next(iter(addresses.phones), "")
    os.environ["WOF_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
    os.environ["WOF_PHONE_URL"] = settings.WOF_PHONE_URL
