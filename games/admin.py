"""The leaderboard and blocked words in Django's admin."""

from django.contrib import admin

from games.leaderboard.admin import LeaderboardEntryAdmin
from games.models import BlockedWord, LeaderboardEntry
from games.visitors.admin import BlockedWordAdmin

admin.site.register(LeaderboardEntry, LeaderboardEntryAdmin)
admin.site.register(BlockedWord, BlockedWordAdmin)
