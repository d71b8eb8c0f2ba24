"""Keeps the Python names of earlier releases working. The product's own code uses none of it.

Each table in `moved/` lists old modules, and where their names are now:

    ["games.old_module"]
    "*" = "games.new_module"                # every name that is not listed
    old_name = "games.other_module.new_name"
    "NewClass.old_member" = "new_member"    # under the module that has the class now

What today's code no longer has at all is kept in `retired/`.
"""

import sys
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from inspect import getattr_static
from pathlib import Path
from types import ModuleType
from typing import Any

EVERY_OTHER_NAME = "*"

MOVED: dict[str, dict[str, str]] = {}
for _table in sorted(Path(__file__).with_name("moved").glob("*.toml")):
    for _module, _names in tomllib.loads(_table.read_text(encoding="utf-8")).items():
        MOVED.setdefault(_module, {}).update(_names)

_replaced: defaultdict[tuple[ModuleType, str], list[Any]] = defaultdict(list)


class ReleasedModule(ModuleType):
    """Reads and writes each old name at its new place."""

    def __getattr__(self, name: str) -> Any:
        if name == "__all__" and "__file__" not in vars(self):
            return _names_of(self.__name__)
        if place := _place_of(self.__name__, name):
            return getattr(*place)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        is_own = name in vars(self) or isinstance(value, ModuleType)
        if not is_own and (place := _place_of(self.__name__, name)):
            _replaced[place].append(getattr(*place, None))
            setattr(*place, value)
        else:
            super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        # Patching tools undo a patch by deleting its name, so this restores what it replaced.
        if (place := _place_of(self.__name__, name)) and _replaced[place]:
            setattr(*place, _replaced[place].pop())
        else:
            super().__delattr__(name)


class Loader(SourceFileLoader):
    """Its path is empty for a module that no longer has a file."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return ReleasedModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        for old, new in MOVED[self.name].items():
            owner, _, member = old.rpartition(".")
            if owner:
                _alias_member(getattr(module, owner), member, new)


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in MOVED:
            return None
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = Loader(name, spec.origin or "")
        was_a_package = any(other.startswith(f"{name}.") for other in MOVED)
        if was_a_package and spec.submodule_search_locations is None:
            spec.submodule_search_locations = []
        return spec


def _place_of(module: str, name: str) -> tuple[ModuleType, str] | None:
    moved = MOVED[module]
    if name in moved:
        new_module, _, new_name = moved[name].rpartition(".")
        return import_module(new_module), new_name
    if EVERY_OTHER_NAME in moved and not name.startswith("__"):
        return import_module(moved[EVERY_OTHER_NAME]), name
    return None


def _names_of(module: str) -> list[str]:
    moved = MOVED[module]
    others = vars(import_module(moved[EVERY_OTHER_NAME])) if EVERY_OTHER_NAME in moved else {}
    return [name for name in {*moved, *others} if name.isidentifier() and name[0] != "_"]


def _alias_member(owner: type, old: str, new: str) -> None:
    attribute = property(
        lambda self: getattr(self, new), lambda self, value: setattr(self, new, value)
    )
    setattr(owner, old, getattr_static(owner, new, attribute))


sys.meta_path.insert(0, Finder())
