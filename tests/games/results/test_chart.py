from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from games.results.chart import MOST_LABELS_ALONG, MOST_STEPS_UP, chart_of
from games.results.services import Standing
from games.rules.rulebook import RoundKind


def played(number, *totals, kind=RoundKind.REGULAR):
    standings = [Standing(seat, "Owls", False, 0, total) for seat, total in enumerate(totals)]
    return SimpleNamespace(number=number, kind=kind, skipped=False, standings=standings)


def test_each_line_climbs_from_nothing_to_its_total_on_round_numbers():
    chart = chart_of([played(1, 500, 0), played(2, 500, 2400, kind=RoundKind.BONUS)])
    assert [line.points for line in chart.lines] == [
        [(0, 100), (50, 80), (100, 80)],
        [(0, 100), (50, 100), (100, 4)],
    ]
    assert [tick.label for tick in chart.amounts] == ["$0", "$500", "$1K", "$1.5K", "$2K", "$2.5K"]
    assert sorted(chart.rounds) == [(0, "Start"), (50, "R1"), (100, "Bonus")]


@given(st.lists(st.integers(1, 10**10), min_size=1, max_size=40))
def test_any_totals_stay_inside_the_chart_with_few_labels(totals):
    chart = chart_of([played(number, total) for number, total in enumerate(totals, 1)])
    assert all(0 <= place <= 100 for point in chart.lines[0].points for place in point)
    assert 2 <= len(chart.amounts) <= MOST_STEPS_UP + 1
    assert len(chart.rounds) <= MOST_LABELS_ALONG
    assert (100, f"R{len(totals)}") in chart.rounds
