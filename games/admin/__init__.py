"""The leaderboard and blocked words in Django's admin."""

from django.contrib import admin

from games.admin.blocked_words import BlockedWordAdmin
from games.admin.leaderboard import LeaderboardEntryAdmin
from games.models import BlockedWord, LeaderboardEntry

admin.site.register(LeaderboardEntry, LeaderboardEntryAdmin)
admin.site.register(BlockedWord, BlockedWordAdmin)
