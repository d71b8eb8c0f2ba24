import pytest
from pygments.lexer import inherit
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, Punctuation, Text

from benchmarks.server import CHECKOUT
from wof_site.static_files import OPEN_POPOVER, minified

STATIC = CHECKOUT / "static"


class Lexer(JavascriptLexer):
    # Pygments takes a regular expression after an arrow for a division.
    tokens = {"root": [(r"=>", Punctuation, "slashstartsregex"), inherit]}


def tokens(script):
    found = Lexer().get_tokens(script)
    return [text for kind, text in found if text and kind not in Comment and kind not in Text]


def test_our_scripts_lose_only_their_comments_and_layout():
    """rjsmin misreads a regular expression after `=>`, and a template inside a template."""
    scripts = list(STATIC.rglob("*.js"))
    assert scripts
    for script in scripts:
        source = script.read_text("utf-8").replace(*OPEN_POPOVER)
        assert tokens(minified(script)) == tokens(source), script


@pytest.mark.parametrize(
    ("source", "sent"),
    [
        (".a { top: 0; b { top: 1px } }", ".a{top:0}.a b{top:1px}"),
        (".a b { .c & { top: 0 } }", ".c :is(.a b){top:0}"),
        ("b { user-select: none }", "b{-webkit-user-select:none;user-select:none}"),
        ("b:popover-open { top: 0 }", "b:is(:popover-open,.popover-open){top:0}"),
    ],
)
def test_a_style_sheet_is_rewritten_for_old_browsers(tmp_path, source, sent):
    (tmp_path / "sheet.css").write_text(source)
    assert minified(tmp_path / "sheet.css") == sent


def test_none_of_our_style_sheets_is_sent_with_nesting():
    assert [sheet for sheet in STATIC.rglob("*.css") if "&" in minified(sheet)] == []


def test_a_broken_style_sheet_is_named(tmp_path):
    (tmp_path / "sheet.css").write_text("b {\n top 0; }")
    with pytest.raises(ValueError, match=r"sheet\.css"):
        minified(tmp_path / "sheet.css")
