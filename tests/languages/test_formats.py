"""Numbers, money and dates follow the language."""

import re
from datetime import UTC, datetime

import pytest
from django.http import QueryDict
from django.utils import translation

from games.desk.forms import PlayerForm
from games.models import Game
from games.stage.wording import figure, money
from tests.games.rooms.party import Party
from tests.games.rules.table import Table
from tests.puzzles.pages import soup


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["$12,500", "−€1,000", "1,000 points", "1,000"]),
        ("es", ["12 500 $", "−1 000 €", "1 000 puntos", "1 000"]),
        ("fr", ["12 500 $", "−1 000 €", "1 000 points", "1 000"]),
        ("de", ["12.500 $", "−1.000 €", "1.000 Punkte", "1.000"]),
    ],
)
def test_money(language, written):
    with translation.override(language):
        shown = [money(12_500), money(-1000, "euros"), money(1000, "points")]
        shown.append(figure(1000, "points"))
    assert [each.replace("\N{NO-BREAK SPACE}", " ") for each in shown] == written
    assert " " not in shown[0]  # An amount is never broken across lines.


@pytest.mark.parametrize(
    ("language", "typed", "amount"),
    [
        ("en", "$1,500", 1500),
        ("en", "1.500", None),
        ("de", "1.500\N{NO-BREAK SPACE}$", 1500),
        ("de", "1,500", None),
        ("es", "1.500", 1500),
        ("fr", "1\N{NO-BREAK SPACE}500 $", 1500),
        ("fr", "1,500", None),
    ],
)
def test_a_host_types_an_amount_as_the_language_writes_it(language, typed, amount):
    sent = QueryDict(mutable=True)
    sent.update({"total0": typed, "initial-total0": "0"})
    with translation.override(language):
        form = PlayerForm(Table().state, 0, sent)
        assert (form.correction.total if form.is_valid() else None) == amount


@pytest.mark.parametrize(
    ("language", "date"), [("en", "Oct 3, 2025"), ("fr", "3 oct. 2025"), ("de", "3. Okt. 2025")]
)
def test_a_record_has_its_date_in_words_and_its_chart_in_plain_numbers(db, language, date):
    party = Party(interface=language)
    party.play().spin(600).call("T").solve()
    party.move(party.table, "quit")
    Game.objects.update(moved_at=datetime(2025, 10, 3, 12, tzinfo=UTC))
    page = soup(party.table.get(f"{party.url}record/"))
    assert page.time.text == date
    lines = page.select(".chart line")
    assert lines
    assert all(re.fullmatch(r"[\d.]+%?", line[name]) for line in lines for name in ("x1", "y2"))
