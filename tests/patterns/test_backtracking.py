"""No regular expression of ours, in Python or JavaScript, takes more than linear time."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.patterns.steps import slow_text

ROOT = Path(__file__).parents[2]
FOLDERS = ("wof_site", "games", "puzzles", "benchmarks", "scripts")
ANCHORED = ("fullmatch", "match")
METHODS = {*ANCHORED, "search", "findall", "finditer", "split", "sub", "subn"}
SCRIPT_LITERAL = re.compile(
    r"(?<=[(=,:!&|?>] |.[(!])/(?![/*])((?:[^/\\\n]|\\.){1,300}+)/[a-z]{0,6}[.,;)]"
)


def python_patterns(path):
    """(line, pattern, flags, method) for each call of `re` in a file."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    names = {
        node.value: node.targets[0].id
        for node in tree.body
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    for call in ast.walk(tree):
        function = getattr(call, "func", None)
        if function not in attributes or getattr(function.value, "id", "") != "re":
            continue
        if function.attr not in {*METHODS, "compile"}:
            continue
        module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
        flags = sum({getattr(re, name) for name in _flag_names(call)})
        pattern = _text_of(call.args[0], vars(module))
        uses = {each.attr for each in attributes if getattr(each.value, "id", 0) == names.get(call)}
        for method in uses & METHODS or {function.attr}:
            yield call.lineno, pattern, flags, method if method in ANCHORED else "search"


def _flag_names(call):
    return [n.attr for n in ast.walk(call) if getattr(n, "attr", "") in re.RegexFlag.__members__]


def _text_of(node, known):
    """The pattern as the module builds it. A part known only at run time stands as a letter."""
    try:
        text = eval(compile(ast.Expression(node), "pattern", "eval"), dict(known))
    except NameError:
        if isinstance(node, ast.FormattedValue):
            return _text_of(node.value, known)
        parts = getattr(node, "values", [])
        return "".join(_text_of(part, known) for part in parts) or "A"
    return text.decode("latin-1") if isinstance(text, bytes) else str(text)


def script_patterns(path):
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        assert "RegExp(" not in line, "Write it as a literal, so that it is checked."
        for pattern in SCRIPT_LITERAL.findall(line):
            in_python = re.sub(r"\\[pP]\{[\w=]{1,30}\}", r"\\w", pattern)
            yield number, re.sub(r"\(\?<(?=\w)", "(?P<", in_python), 0, "search"


def our_patterns():
    for folder in FOLDERS:
        for path in sorted((ROOT / folder).rglob("*.py")):
            if "import re\n" in path.read_text(encoding="utf-8"):
                yield from ((path, *found) for found in python_patterns(path))
    for path in sorted((ROOT / "static").rglob("*.js")):
        yield from ((path, *found) for found in script_patterns(path))


def test_no_pattern_of_ours_backtracks():
    patterns = list(our_patterns())
    assert {path.suffix for path, *_ in patterns} == {".py", ".js"}
    slow = [
        f"{path.relative_to(ROOT)}:{line} is slow on {text}"
        for path, line, *pattern in patterns
        if (text := slow_text(*pattern))
    ]
    assert not slow, "\n".join(slow)


@pytest.mark.parametrize(
    ("pattern", "method", "is_slow"),
    [
        (r"(a+)+b", "match", True),
        (r"(?:\w{2,12}: *_{3,}[\s_/]*)+", "fullmatch", True),
        (r"\s*x", "search", True),
        (r"\s*x", "match", False),
        (r"'(?:[^'\\]|\\.){0,2000}+'", "search", True),
        (r"\(.*?\)", "search", True),
        (r"(?<!\s)\s++x", "search", False),
        (r"[a-z]+|\d+", "search", False),
    ],
)
def test_the_check_tells_slow_patterns_from_quick_ones(pattern, method, is_slow):
    assert bool(slow_text(pattern, method=method)) is is_slow
