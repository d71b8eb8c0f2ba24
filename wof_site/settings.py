"""Django's settings. What a site may change comes from the environment: see docs/running.md."""

from datetime import timedelta
from pathlib import Path

import platformdirs

from wof_site import database, environment, key_files

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "static").is_dir() else PACKAGE_DIR.parent

WOF_DATA_DIR = environment.folder(
    "WOF_DATA_DIR",
    # Asked only if it is needed: a container's user may have no home folder.
    Path(
        environment.text("WOF_DATA_DIR")
        or platformdirs.user_data_dir("wheel-of-not-fortune", appauthor=False)
    ),
)
# For one address, which may be a whole school's.
WOF_GAMES_AN_HOUR = environment.number("WOF_GAMES_AN_HOUR", 2000)
WOF_LISTS_AN_HOUR = environment.number("WOF_LISTS_AN_HOUR", 1200)
WOF_MOST_SCREENS = environment.number("WOF_MOST_SCREENS", 10_000)  # for each worker
WOF_SITE_PASSWORD = environment.text("WOF_SITE_PASSWORD")
WOF_EMBED_SITES = environment.origins("WOF_EMBED_SITES")
WOF_PICTURE_MEGABYTES = environment.number("WOF_PICTURE_MEGABYTES", 5000)
WOF_PRUNE_DAYS = environment.number("WOF_PRUNE_DAYS", 0, most=36_500)

DEBUG = environment.flag("WOF_DEBUG")
SECRET_KEY = environment.text("WOF_SECRET_KEY") or key_files.read_or_create(
    WOF_DATA_DIR / "secret-key"
)
DATABASES = {"default": database.configure(environment.text("DATABASE_URL"), WOF_DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = environment.time_zone("WOF_TIME_ZONE")
USE_I18N = True
LANGUAGE_CODE = "en"
# Of the interface, each by its own name. See docs/developing/languages.md.
LANGUAGES = [("en", "English"), ("es", "Español"), ("fr", "Français"), ("de", "Deutsch")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_HTTPONLY = True

WOF_PUBLIC_URL = environment.origin("WOF_PUBLIC_URL")
# Where phones reach us, or "". `wof serve` sets the variable when it listens on a network.
WOF_PHONE_URL = WOF_PUBLIC_URL or environment.origin("WOF_PHONE_URL")

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *environment.hosts("WOF_ALLOWED_HOSTS")]
if WOF_PHONE_URL:  # which is the public one, if there is that
    ALLOWED_HOSTS.append(environment.host_of(WOF_PHONE_URL))
CSRF_TRUSTED_ORIGINS = [WOF_PUBLIC_URL] if WOF_PUBLIC_URL else []

HTTPS = WOF_PUBLIC_URL.startswith("https:")
WOF_TRUSTED_PROXIES = environment.networks("WOF_TRUSTED_PROXIES") or (
    ["127.0.0.1", "::1"] if HTTPS else []
)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = WOF_PUBLIC_URL.removeprefix("https://") if HTTPS else None
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
# Over plain HTTP, browsers ignore this header and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = environment.flag("WOF_HSTS_SUBDOMAINS")
# Our addresses are private links: they must not be sent to other sites.
SECURE_REFERRER_POLICY = "same-origin"
# The first two do not know our SecurityMiddleware. The others ask for HSTS on every subdomain.
SILENCED_SYSTEM_CHECKS = ["security.W001", "security.W002", "security.W005", "security.W021"]
CSRF_FAILURE_VIEW = "wof_site.views.csrf_failure"

INSTALLED_APPS = [
    "wof_site.apps.SiteConfig",
    "games",
    "puzzles",
    "wof_site.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "wof_site.apps.StaticFilesConfig",
    "django_htmx",
    "axes",
]

MIDDLEWARE = [
    "wof_site.middleware.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "wof_site.middleware.page_language",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "games.visitors.site_password.SitePasswordMiddleware",
    "wof_site.middleware.OutageMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "wof_site.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STATIC_ROOT = environment.folder("WOF_CACHE_DIR", WOF_DATA_DIR) / "collected-static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "wof_site.static_files.Storage"},
}
WHITENOISE_KEEP_ONLY_HASHED_FILES = True

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
# Locks out one name at one address, and not the whole classroom behind that address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_LOCKOUT_CALLABLE = "wof_site.logins.locked_out"
AXES_CLIENT_IP_CALLABLE = "wof_site.logins.address_of"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "site": {
            "class": "logging.Formatter" if DEBUG else "wof_site.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "site"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused move or a mistyped link is not worth logging.
        "django.request": {"level": "WARNING" if DEBUG else "ERROR"},
        "axes": {"level": "ERROR"},
    },
}
