"""Collects static files at start-up, minified, hashed and compressed, and serves them."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast
from wsgiref.types import WSGIApplication

import lightningcss
import rjsmin
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.management import call_command
from filelock import FileLock
from whitenoise import WhiteNoise
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

from wof_site import prebuilt_site
from wof_site.apps import IGNORED_STATIC_FILES

OLDEST_BROWSERS = ["chrome 108", "safari 16.4", "ios_saf 16.4", "firefox 121"]
# A browser with no popovers skips what it does not know inside :is(). See js/popover.js.
OPEN_POPOVER = ":popover-open", ":is(:popover-open,.popover-open)"


def minified(source: Path) -> str:
    """An imported sheet must hold no relative `url()`, which would then point elsewhere."""
    if source.suffix == ".css":
        text = lightningcss.bundle_css(str(source), browsers_list=OLDEST_BROWSERS)
    else:  # Django needs the space to find the module's name.
        text = rjsmin.jsmin(source.read_text("utf-8")).replace("export*", "export *")
    return text.replace(*OPEN_POPOVER)


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Django cannot hash modules that import each other in a circle.
    support_js_module_import_aggregation = True
    max_post_process_passes = 20  # one for each module in the longest chain of imports

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        """Minifies our own style sheets and scripts, before Django hashes them."""
        for name, (storage, path) in list(paths.items()):
            source = Path(storage.path(path))
            is_ours = any(map(source.is_relative_to, settings.STATICFILES_DIRS))
            if is_ours and source.suffix in (".css", ".js"):
                Path(self.path(name)).write_text(minified(source), "utf-8")
                paths[name] = self, name
        return super().post_process(paths, **options)

    def create_compressor(self, **options: Any) -> Compressor:
        return QuickCompressor(**options)


class QuickCompressor(Compressor):  # type: ignore[misc]
    """Brotli would spend seconds of the first start on the admin's files. They get gzip."""

    def compress(self, path: str) -> Iterable[str]:
        for_admin = Path(path).is_relative_to(Path(settings.STATIC_ROOT, "admin"))
        return list(Compressor(use_brotli=not for_admin, quiet=True).compress(path))


def collect_if_changed() -> None:
    """Old files stay, for pages that were open during an upgrade."""
    root = Path(settings.STATIC_ROOT)
    root.mkdir(parents=True, exist_ok=True)
    command = collectstatic.Command()
    command.storage = Storage()
    stamp, edition = root / "edition", _hash_of_sources()
    with FileLock(root.with_suffix(".lock")):
        if stamp.exists() and stamp.read_text() == edition:
            return
        # No stamp after a collection that was cut short, which may have left half a file.
        clear = not stamp.exists()
        stamp.unlink(missing_ok=True)
        if not prebuilt_site.copy_static_files(root):
            call_command(command, interactive=False, verbosity=0, clear=clear)
        stamp.write_text(edition)


def _hash_of_sources() -> str:
    digest = hashlib.sha256(repr(OLDEST_BROWSERS).encode())
    found = (each for finder in get_finders() for each in finder.list(IGNORED_STATIC_FILES))
    for name, path in sorted((name, storage.path(name)) for name, storage in found):
        digest.update(Path(name).as_posix().encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()[:12]


def with_static_files(pages: WSGIApplication) -> WSGIApplication:
    collect_if_changed()
    files = WhiteNoise(
        pages,
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=r"\.[0-9a-f]{8,12}\.\w+$",
        allow_all_origins=False,
    )
    return cast(WSGIApplication, files)
