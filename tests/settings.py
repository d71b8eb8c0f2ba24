"""The site's own settings, on a throwaway data folder. DATABASE_URL chooses PostgreSQL."""

import atexit
import hashlib
import os
import shutil
import tempfile
from pathlib import Path

for name in [name for name in os.environ if name.startswith("WOF_")]:
    del os.environ[name]
os.environ["WOF_DATA_DIR"] = tempfile.mkdtemp(prefix="wof-tests-")
os.environ["WOF_TIME_ZONE"] = "UTC"
atexit.register(shutil.rmtree, os.environ["WOF_DATA_DIR"], ignore_errors=True)

# Collected static files are kept between runs. The site itself notices a change in their sources.
_checkout = Path(__file__).parents[1]
_collector = [_checkout / "wof_site/static_files.py", _checkout / "requirements/dev.txt"]
_edition = hashlib.sha256(b"".join(map(Path.read_bytes, _collector))).hexdigest()[:12]
os.environ["WOF_CACHE_DIR"] = str(_checkout / ".pytest_cache" / f"site-{_edition}")

from wof_site.settings import *  # noqa: E402, F403
from wof_site.settings import DATABASES, STORAGES, WOF_DATA_DIR  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, where Django would use memory, so that threads lock as they do on a real site.
    DATABASES["default"]["TEST"] = {"NAME": str(WOF_DATA_DIR / "test.sqlite3")}

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# Only tests that run a server collect the static files; see tests/servers.py.
REAL_STORAGES = STORAGES
STORAGES = STORAGES | {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
}
