from django.utils import timezone

from benchmarks import big_site
from games.leaderboard import ranks
from games.leaderboard.listings import Listing
from games.models import Game, LeaderboardEntry
from games.play import storage
from puzzles.models import Puzzle


def test_the_benchmarks_site_has_the_size_asked_for_and_its_pages_work(client, db):
    big_site.fill(entries=300, games=4, puzzles=50)
    assert [rows.objects.count() for rows in (LeaderboardEntry, Game, Puzzle)] == [300, 4, 50]
    assert len({storage.load(game.pk).state for game in Game.objects.all()}) == 1
    classic = Listing("classic", timezone.localdate())
    assert ranks.count_all(classic) == classic.entries().count()
    for address in big_site.leaderboard_pages().values():
        assert client.get(address).text.count('id="entry-') == 20
