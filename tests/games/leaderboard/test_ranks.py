from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from games.leaderboard import moderation, ranks
from games.leaderboard.listings import Listing, Period
from games.models import LeaderboardEntry, Tally
from tests.games.leaderboard.winners import Match, entry, listed

pytestmark = pytest.mark.django_db

BAND_EDGES = [width * n + off for width in ranks.WIDTHS for n in (1, 31, 32) for off in (-1, 0, 1)]
scores = st.sampled_from([0, *BAND_EDGES]) | st.integers(0, 3_000_000)
wins = st.tuples(
    scores,
    st.sampled_from(["classic", "show"]),
    st.sampled_from([0, 1, 40]),  # days ago
    st.sampled_from([None, 1, 2]),  # the bank
    st.sampled_from(["stays", "stays", "hidden", "shown again", "deleted", "hidden, deleted"]),
)


@settings(max_examples=25)
@given(st.lists(wins, max_size=20), scores)
def test_the_tally_always_agrees_with_counting_the_entries(wins, score):
    today = timezone.localdate()
    with transaction.atomic():
        for points, board, days_ago, bank_id, fate in wins:
            day = today - timedelta(days_ago)
            [added] = listed(entry(points, board=board, day=day, bank_id=bank_id))
            it = LeaderboardEntry.objects.filter(pk=added.pk)
            if fate not in ("stays", "deleted"):
                moderation.set_hidden(it, True)
            if fate == "shown again":
                moderation.set_hidden(it, False)
            if fate.endswith("deleted"):
                moderation.delete(it)
        for listing in [Listing("classic", today, each, b) for each in Period for b in (None, 1)]:
            assert ranks.count_all(listing) == listing.entries().count()
            for bar in {score, *(win[0] for win in wins[:3])}:
                assert (
                    ranks.count_above(listing, bar)
                    == listing.entries().filter(score__gt=bar).count()
                )
        transaction.set_rollback(True)


def test_hiding_an_entry_twice_counts_it_out_once():
    listed(300, 200)
    best = LeaderboardEntry.objects.filter(score=300)
    assert [moderation.set_hidden(best, True), moderation.set_hidden(best, True)] == [1, 0]
    assert ranks.count_all(Listing("classic", timezone.localdate())) == 1


def test_a_win_clears_away_the_tallies_of_days_and_months_gone_by(monkeypatch):
    then = timezone.now()
    listed(500)
    monkeypatch.setattr(timezone, "now", lambda: then + timedelta(days=40))
    Match().win()
    kept = set(Tally.objects.values_list("listing", flat=True))
    assert [each for each in Period if Listing("classic", then.date(), each).key in kept] == ["all"]
    assert ranks.count_all(Listing("classic", timezone.localdate())) == 2
