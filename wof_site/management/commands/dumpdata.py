from pathlib import Path
from typing import Any

from django.core.management.base import OutputWrapper
from django.core.management.commands import dumpdata

COMPRESSED = (".bz2", ".gz", ".lzma", ".xz", ".zip")


class Command(dumpdata.Command):
    """Writes UTF-8, which `loaddata` reads. Django's own writes the locale's encoding."""

    def handle(self, *app_labels: str, output: str | None, **options: Any) -> None:
        if not output or output.endswith(COMPRESSED):
            super().handle(*app_labels, output=output, **options)
            return
        with Path(output).open("w", encoding="utf-8") as file:
            self.stdout = OutputWrapper(file)
            super().handle(*app_labels, output=None, **options)
