"""The options that benchmarks share, and how they say whether a target was met."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Mapping
from typing import Any, NoReturn


def parser_for(name: str, description: str | None) -> ArgumentParser:
    parser = ArgumentParser(prog=f"scripts/bench {name}", description=description)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    return parser


def add_server_options(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database-url", default="", help="of a database that can be thrown away")


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def print_figures(figures: Mapping[str, Any], at_most: Mapping[str, float]) -> None:
    for name, value in figures.items():
        line = f"{name:<24}{_shown(value)}"
        if name in at_most:
            line += f"  target {at_most[name]:,}: {verdict(value <= at_most[name])}"
        print(line)


def finish(figures: Mapping[str, Any], at_most: Mapping[str, float], *, as_json: bool) -> NoReturn:
    """Prints the figures, and exits with 1 if any has missed its target."""
    if as_json:
        print(json.dumps({**figures, "targets": at_most}))
    else:
        print_figures(figures, at_most)
    sys.exit(any(figures[name] > most for name, most in at_most.items() if name in figures))


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
