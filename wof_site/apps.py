from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.contrib.auth.signals import user_logged_in
from django.contrib.staticfiles import apps as static_apps

# Editors' backup files, and the parts of htmx that we never send. Those are slow to compress, and
# Django takes the `import()` in its extensions' comments for missing modules.
IGNORED_STATIC_FILES = [".*", "*~", "htmx-2.js", "*-4.js", "*-4.min.js", "django_htmx/ext/*"]


class SiteConfig(AppConfig):
    name = "wof_site"

    def ready(self) -> None:
        from wof_site import logins  # it needs the models, which are loaded only now

        user_logged_in.connect(logins.keep_csrf_secret)


class AdminConfig(admin_apps.AdminConfig):
    default_site = "wof_site.admin_site.AdminSite"


class StaticFilesConfig(static_apps.StaticFilesConfig):
    ignore_patterns = IGNORED_STATIC_FILES
