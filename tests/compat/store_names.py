"""Prints the public names of the checkout that it is run in, with their parameters.

At a release:  python tests/compat/store_names.py > tests/compat/releases/VERSION.json
"""

import ast
import inspect
import json
import os
import sys
from importlib import import_module
from pathlib import Path

PACKAGES = ("wof_site", "games", "puzzles")
STARS = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def parameters_of(thing):
    """As in "a, b=, *, c", where "=" marks a default. None if it cannot be called."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    words = []
    for each in parameters:
        if each.kind is each.KEYWORD_ONLY and not any(word[0] == "*" for word in words):
            words.append("*")
        words.append(STARS.get(each.kind, "") + each.name + "=" * (each.default is not each.empty))
    return ", ".join(words)


def defined_in(body):
    """Each public name with the statement that defines it."""
    for node in body:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                names = [node.name]
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                names = ast.literal_eval(node.value)
            case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
                parts = target.elts if isinstance(target, ast.Tuple) else [target]
                names = [each.id for each in parts if isinstance(each, ast.Name)]
            case ast.If():
                yield from defined_in(node.orelse or node.body)
                continue
            case _:
                continue
        yield from ((name, node) for name in names if not name.startswith("_"))


def names_of(owner, body, prefix=""):
    for name, node in defined_in(body):
        thing = getattr(owner, name, None)
        has_parameters = not isinstance(node, ast.Assign | ast.AnnAssign)
        yield prefix + name, parameters_of(thing) if has_parameters else None
        if isinstance(node, ast.ClassDef) and not prefix:
            members = [each for each in node.body if not isinstance(each, ast.ClassDef)]
            yield from names_of(thing, members, f"{name}.")


def modules():
    for path in sorted(path for package in PACKAGES for path in Path(package).rglob("*.py")):
        if not {"migrations", "compat", "__main__.py"} & set(path.parts):
            yield ".".join(path.with_suffix("").parts).removesuffix(".__init__"), path


if __name__ == "__main__":
    import django

    sys.path.insert(0, "")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    names = {
        name: dict(names_of(import_module(name), ast.parse(path.read_bytes()).body))
        for name, path in modules()
    }
    print(json.dumps(names, indent=1))
