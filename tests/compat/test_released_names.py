"""Every public name of every release still imports, and takes the arguments that it took."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from tests.compat.store_names import parameters_of

RELEASED = [
    pytest.param(module, names, id=f"{path.stem}-{module}")
    for path in sorted(Path(__file__).with_name("releases").glob("*.json"))
    for module, names in json.loads(path.read_text(encoding="utf-8")).items()
]


def accepts(now, was):
    """Whether every call that fitted the parameters `was` fits the parameters `now`."""
    (now_first, now_rest), (was_first, was_rest) = _split(now), _split(was)
    names = [[word.rstrip("=") for word in words] for words in (now_first, was_first)]
    if names[0][: len(was_first)] != names[1]:
        return False
    now_all, was_all = {*now_first, *now_rest}, {*was_first, *was_rest}
    still_there = all(word in now_all or f"{word}=" in now_all for word in was_all)
    none_required = all(word[0] == "*" or word[-1] == "=" for word in now_all - was_all)
    return still_there and none_required


def _split(parameters):
    """Those that may be given by position, and the rest."""
    words = parameters.split(", ") if parameters else []
    star = next((index for index, word in enumerate(words) if word[0] == "*"), len(words))
    return words[:star], [word for word in words[star:] if word != "*"]


def fault_of(module, name, was):
    owner_name, _, member = name.rpartition(".")
    owner = getattr(module, owner_name, None) if owner_name else module
    if not hasattr(owner, member):
        return None if member in _fields_of(owner) else "is gone"
    now = parameters_of(getattr(owner, member))
    if was is None or (now is not None and accepts(now, was)):
        return None
    return f"took ({was}), and takes ({now})"


def _fields_of(owner):
    """A dataclass's and a form's, which are no attributes of the class."""
    annotated = (vars(each).get("__annotations__", ()) for each in getattr(owner, "__mro__", ()))
    return set(getattr(owner, "base_fields", ())).union(*annotated)


@pytest.mark.parametrize(("module", "names"), RELEASED)
def test_a_released_module_keeps_its_names_and_their_parameters(module, names):
    imported = import_module(module)
    faults = {name: fault_of(imported, name, was) for name, was in names.items()}
    assert {name: fault for name, fault in faults.items() if fault} == {}


@pytest.mark.parametrize(
    ("was", "now", "fits"),
    [
        ("a, b", "a, b=, c=, *, d=", True),
        ("a, *, b", "a, b", True),
        ("a, b", "a, c", False),
        ("a, b", "b, a", False),
        ("a, b=", "a, b", False),
        ("a", "a, b", False),
        ("a, b", "a, *, b", False),
        ("a, **more", "a", False),
    ],
)
def test_only_a_change_that_keeps_every_call_working_is_let_through(was, now, fits):
    assert accepts(now, was) is fits
