"""The leaderboard, lists and blocked words in Django's admin."""

from django.contrib import admin

from games.leaderboard.admin import LeaderboardEntryAdmin
from games.leaderboard.blocked_words_admin import BlockedWordAdmin
from games.lists.admin import PuzzleListAdmin
from games.models import BlockedWord, LeaderboardEntry, PuzzleList

admin.site.register(LeaderboardEntry, LeaderboardEntryAdmin)
admin.site.register(BlockedWord, BlockedWordAdmin)
admin.site.register(PuzzleList, PuzzleListAdmin)
