from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.contrib.auth.signals import user_logged_in


class SiteConfig(AppConfig):
    name = "wof_site"

    def ready(self) -> None:
        from wof_site import logins  # it needs the models, which are loaded only now

        user_logged_in.connect(logins.keep_csrf_secret)


class AdminConfig(admin_apps.AdminConfig):
    default_site = "wof_site.admin_site.AdminSite"
