"""The catalogues match the source. `scripts/catalogues` refreshes and compiles them."""

import ast
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog
from django.conf import settings

from benchmarks.server import CHECKOUT
from scripts import catalogues

LANGUAGES = [code for code, _name in settings.LANGUAGES if code != "en"]


def test_every_language_on_offer_has_a_catalogue():
    assert catalogues.languages() == sorted(LANGUAGES)


def test_no_translation_is_missing_or_stale_and_none_has_other_placeholders():
    source = catalogues.source_messages()
    faults = {code: list(catalogues.faults(catalogues.read(code), source)) for code in LANGUAGES}
    assert faults == {code: [] for code in LANGUAGES}, "Run scripts/catalogues, and translate."


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_catalogue_is_up_to_date(language):
    def texts(compiled):
        return GNUTranslations(BytesIO(compiled))._catalog | {"": "the header"}

    shipped = catalogues.path_of(language).with_suffix(".mo").read_bytes()
    assert texts(shipped) == texts(catalogues.compiled(catalogues.read(language)))


def catalogue_of(messages):
    catalogue = Catalog("de")
    for english, translation in messages.items():
        catalogue.add(english, translation)
    return catalogue


@pytest.mark.parametrize(
    ("english", "translation", "is_sound"),
    [
        ("%(name)s has %(count)d.", "%(count)d hat %(name)s.", True),
        ("%(name)s wins.", "%(nombre)s gewinnt.", False),
        ("%(count)s points", "%(count)d Punkte", False),
        ("%(name)s wins.", "%(name)s gewinnt zu 100%.", False),
        ("Row {number}", "Zeile", False),
        ("Row {number}", "Zeile {number} }", False),
        ("<b>Won</b>", "<b>Gewonnen", False),
        (("One row", "{count} rows"), ("Eine Zeile", "{count} Zeilen"), True),
        (("One row", "{count} rows"), ("Eine Zeile", "Zeilen"), False),
    ],
)
def test_a_placeholder_or_a_tag_that_differs_is_found(english, translation, is_sound):
    catalogue = catalogue_of({english: translation})
    differs = [f"Its placeholders or tags differ: {english!r}"]
    assert list(catalogues.faults(catalogue, catalogue)) == ([] if is_sound else differs)


def test_missing_stale_and_doubtful_translations_are_found():
    source = catalogue_of(dict.fromkeys(["Buy", "Pass", "Solve", "Spin"]))
    catalogue = catalogue_of({"Pass": "", "Solve": "Lösen", "Spin": "Drehen", "Twirl": "Wirbeln"})
    catalogue["Spin"].flags.add("fuzzy")
    assert list(catalogues.faults(catalogue, source)) == [
        "Not translated: 'Buy'",
        "Not translated: 'Pass'",
        "Not translated: 'Spin'",
        "No longer in the source: 'Twirl'",
    ]


def test_no_text_is_marked_inside_an_f_string_where_it_would_not_be_extracted():
    inside = [
        f"{path.name}:{call.lineno}"
        for package in ("games", "puzzles", "wof_site")
        for path in (CHECKOUT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("_", "gettext", "ngettext", "pgettext")
        and isinstance(call.args[0], ast.Constant)
    ]
    assert inside == []
