"""Every text for players can be translated: it is marked, and it is whole."""

import ast
import re
from html.parser import HTMLParser

import pytest
from django.template.base import Lexer, TokenType
from django.utils.translation.template import templatize

from benchmarks.server import CHECKOUT

TEMPLATES = sorted((CHECKOUT / "templates").rglob("*.html"))
MODULES = [
    path for app in ("wof_site", "games", "puzzles") for path in (CHECKOUT / app).rglob("*.py")
]

WORD = re.compile(r"[A-Za-z]{2}")
# The product's name, and the attributes in a partial that holds only part of a tag.
NOT_WORDS = re.compile(r"Wheel of !Fortune|data-[\w-]+")
SPOKEN_ATTRIBUTES = {"title", "placeholder", "alt", "aria-label"}
NOT_PROSE = {"code", "kbd", "script", "style"}
# Blocks that hold a class or an address.
NOT_TEXT = re.compile(r"block (?:\w+_class|way_back)")
STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
# Names of files, classes and icons are in lower case.
CAPITALISED = re.compile(r"[A-Z][a-z]+\b(?![-_])")


class Prose(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.skipping = [], None
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        if not self.skipping and (tag in NOT_PROSE or ("translate", "no") in attrs):
            self.skipping = None if tag == "input" else tag
        for name, value in attrs:
            for_a_script = name.startswith("data-") and CAPITALISED.match(value or "")
            if name in SPOKEN_ATTRIBUTES or for_a_script:
                self.texts.append(value or "")

    def handle_endtag(self, tag):
        if tag == self.skipping:
            self.skipping = None

    def handle_data(self, data):
        if not self.skipping:
            self.texts.append(data)


def unmarked_in(template):
    html, arguments, until = "", [], None
    for token in Lexer(template).tokenize():
        tag = token.contents.split()[0] if token.token_type is TokenType.BLOCK else None
        if until:
            until = None if tag == until else until
        elif tag in ("blocktranslate", "comment") or NOT_TEXT.match(token.contents):
            until = f"end{tag}"
        elif token.token_type is TokenType.TEXT:
            html += token.contents
        elif tag != "translate" and token.token_type is not TokenType.COMMENT:
            html += " "
            rest = re.sub(rf"(?:_\(|date:|time:){STRING}", "", token.contents)
            strings = (string[1:-1] for string in re.findall(STRING, rest))
            arguments += filter(CAPITALISED.match, strings)
    texts = (" ".join(text.split()) for text in Prose(html).texts + arguments)
    return [text for text in texts if WORD.search(NOT_WORDS.sub("", text))]


# Which arguments of each function are messages.
GETTEXT = {
    "_": (0, 1),
    "gettext": (0, 1),
    "ngettext": (0, 2),
    "pgettext": (1, 2),
    "npgettext": (1, 3),
}
FAULTS = {
    "has an unnamed placeholder": r"%[-#0-9.]*[sdrf]\b|\{[0-9]*(?:[:!][^}]*)?\}",
    "has a space at one end": r"\A\s|\s\Z",
    "begins in mid-sentence": r"\A(?:[,;:.](?!\w)|(?:and|but|or)\b)",
    "ends in mid-sentence": r"(?:[,;]|\b(?:a|an|and|but|of|or|the))\Z",
    "is only an ending": r"\A['’]?e?s\Z",
}


def messages_in(python):
    """None stands for a message that is built as the program runs, which no one can extract."""
    for call in ast.walk(ast.parse(python)):
        if isinstance(call, ast.Call):
            name = re.sub("_lazy|_noop", "", ast.unparse(call.func).rpartition(".")[2])
            for message in call.args[slice(*GETTEXT.get(name, (0, 0)))]:
                if isinstance(message, ast.Constant | ast.JoinedStr | ast.BinOp):
                    yield getattr(message, "value", None)


def as_python(template):
    """The calls that `makemessages` would give to xgettext."""
    call = rf"\b(?:n?p?gettext|_)\(u?{STRING}(?:, (?:u?{STRING}|count))*\)"
    return "\n".join(re.findall(call, templatize(template)))


def faults_in(python):
    for message in messages_in(python):
        if message is None:
            yield "A message is built from pieces."
            continue
        for fault, pattern in FAULTS.items():
            if re.search(pattern, message.replace("%%", "")):
                yield f"{message!r} {fault}."


def found_by(find, paths):
    found = {path: list(find(path.read_text(encoding="utf-8"))) for path in paths}
    return [f"{path.relative_to(CHECKOUT)}: {each}" for path in found for each in found[path]]


def test_no_template_outside_the_admin_has_unmarked_english():
    pages = [path for path in TEMPLATES if "admin" not in path.relative_to(CHECKOUT).parts]
    assert found_by(unmarked_in, pages) == []


def test_every_message_is_whole_and_names_its_placeholders():
    in_templates = found_by(lambda template: faults_in(as_python(template)), TEMPLATES)
    assert found_by(faults_in, MODULES) + in_templates == []


@pytest.mark.parametrize(
    ("template", "unmarked"),
    [
        ("<p>{% if won %}You won{% endif %}</p>", ["You won"]),
        ('<img alt="A wheel"><b data-lost="No answer">', ["A wheel", "No answer"]),
        ('<a aria-label="seat {{ number }}">', ["seat"]),
        ('{{ locked|yesno:"Unlock,Lock" }}', ["Unlock,Lock"]),
        ('{% include "x.html" with a="Close" b=_("Open") icon="phone" %}', ["Close"]),
        ("""<a title="{% translate 'Menu' %}">{# Why #}<kbd>Esc</kbd></a>""", []),
        ("{% blocktranslate %}<b>{{ name }}</b> wins{% endblocktranslate %} again", ["again"]),
    ],
)
def test_unmarked_english_is_found(template, unmarked):
    assert unmarked_in(template) == unmarked


@pytest.mark.parametrize(
    ("python", "faults"),
    [
        ('_("%s wins.")', 1),
        ('gettext_lazy("{} wins.")', 1),
        ('_(f"{name} wins.")', 1),
        ('ngettext("One letter", "%d letters", count)', 1),
        ('pgettext("a verb, or", "and the winner is ")', 2),
        ('_("%(name)s wins 100%% sure.")', 0),
        (as_python('{% translate "Call a" %} {{ x|default:_("or pass") }}'), 2),
        (
            as_python(
                "{% blocktranslate count n=n %}One of{% plural %}Two,{% endblocktranslate %}"
            ),
            2,
        ),
    ],
)
def test_a_fragment_or_an_unnamed_placeholder_is_found(python, faults):
    assert len(list(faults_in(python))) == faults
