"""Django's own pages for users and groups, with the same search as the rest of the admin."""

from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.models import Group, User

from puzzles.search import folded

admin.site.unregister([User, Group])
admin.site.register(User, auth.UserAdmin, search_fields=folded(*auth.UserAdmin.search_fields))
admin.site.register(Group, auth.GroupAdmin, search_fields=folded(*auth.GroupAdmin.search_fields))
