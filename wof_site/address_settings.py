"""The settings that follow from the site's addresses. `wof serve --public-url` reads them anew."""

from wof_site import environment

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
