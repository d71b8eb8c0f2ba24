"""Counts the steps that a backtracking engine takes on a pattern, so that no test needs a clock.

The pattern is parsed by `re` itself, and then matched here, one node at a time, against texts
that repeat whatever one of its loops can match.
"""

import re
from contextlib import suppress
from itertools import islice, product
from re import _compiler, _parser
from re import _constants as op

ONE_CHARACTER = {op.LITERAL, op.NOT_LITERAL, op.ANY, op.IN}
LOOPS = {op.MAX_REPEAT, op.MIN_REPEAT, op.POSSESSIVE_REPEAT}
SHORT_LOOP = 40
REPEATS = 50
MOST_STEPS = 100_000


class TooManySteps(Exception):
    pass


class Engine:
    def __init__(self, pattern, flags, method):
        self.tree = _parser.parse(pattern, flags)
        self.method = method
        self.alphabet = dict.fromkeys(" a1A_\t\n\0é" + pattern)
        self.compiled = {}

    def count(self, text):
        """The steps of `match`, of `fullmatch`, or of finding every match."""
        self.text, self.steps, start = text, 0, 0
        with suppress(TooManySteps):
            if self.method == "fullmatch":
                any(end == len(text) for end in self.ends(self.tree, 0))
            while self.method != "fullmatch" and start <= len(text):
                start = max(start + 1, next(self.ends(self.tree, start), 0))
                if self.method == "match":
                    break
        return self.steps

    def ends(self, nodes, at, index=0):
        if index == len(nodes):
            yield at
            return
        for end in self.node_ends(nodes[index], at):
            yield from self.ends(nodes, end, index + 1)

    def node_ends(self, node, at):
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooManySteps
        kind, value = node
        if kind is op.BRANCH:
            for branch in value[1]:
                yield from self.ends(branch, at)
        elif kind is op.SUBPATTERN:
            yield from self.ends(value[-1], at)
        elif kind is op.ATOMIC_GROUP:
            yield from islice(self.ends(value, at), 1)
        elif kind in LOOPS:
            ends = self.loop_ends(*value, at, is_lazy=kind is op.MIN_REPEAT)
            yield from islice(ends, 1 if kind is op.POSSESSIVE_REPEAT else None)
        elif kind in (op.ASSERT, op.ASSERT_NOT) and value[0] > 0:
            if (next(self.ends(value[1], at), None) is None) == (kind is op.ASSERT_NOT):
                yield at
        elif kind is not op.GROUPREF and (found := self.single(node).match(self.text, at)):
            yield found.end()

    def loop_ends(self, least, most, body, at, is_lazy):
        if is_lazy and not least:
            yield at
        rounds = [(at, self.ends(body, at))]
        while rounds:
            start, ends = rounds[-1]
            end = next(ends, None) if len(rounds) <= most else None
            if end is None:
                rounds.pop()
                if not is_lazy and len(rounds) >= least:
                    yield start
            elif end > start or len(rounds) <= least:
                if is_lazy and len(rounds) >= least:
                    yield end
                rounds.append((end, self.ends(body, end)))

    def single(self, node):
        if id(node) not in self.compiled:
            alone = _parser.SubPattern(self.tree.state, [node])
            self.compiled[id(node)] = _compiler.compile(alone, self.tree.state.flags)
        return self.compiled[id(node)]

    def examples(self, nodes):
        """A few short texts that these nodes match."""
        return ["".join(each) for each in islice(product(*map(self.node_examples, nodes)), 6)]

    def node_examples(self, node):
        kind, value = node
        if kind in ONE_CHARACTER:
            return list(filter(self.single(node).match, self.alphabet))[:3] or ["a"]
        if kind in LOOPS:
            once = [text * max(1, value[0]) for text in self.examples(value[2])]
            return once if value[0] else ["", *once]
        if kind in (op.ASSERT, op.ASSERT_NOT):
            return [""]
        return [text for inner in inside(node) for text in self.examples(inner)[:2]] or [""]

    def attacks(self, nodes, before=""):
        """(start, repeated part) for each long loop: its own matches, and the way to it."""
        for node in nodes:
            if node[0] in LOOPS and node[1][1] > SHORT_LOOP:
                for text in self.examples(node[1][2]):
                    yield from ((before, text), ("", before + text), ("", before + text[:1]))
            for inner in inside(node):
                yield from self.attacks(inner, before)
            before += self.node_examples(node)[0]


def inside(node):
    kind, value = node
    if kind is op.BRANCH:
        return value[1]
    if kind is op.ATOMIC_GROUP:
        return [value]
    return [value[-1]] if kind in {*LOOPS, op.SUBPATTERN, op.ASSERT, op.ASSERT_NOT} else []


def slow_text(pattern, flags=0, method="search"):
    """A text that takes over three times the steps at twice the length, if one is found."""
    engine = Engine(pattern, flags & ~re.LOCALE, method)
    for (start, part), end in product(dict.fromkeys(engine.attacks(engine.tree)), ("", "\1\n\1")):
        long = engine.count(start + part * 2 * REPEATS + end)
        if long > REPEATS**2 and (
            long > MOST_STEPS or long > 3 * engine.count(start + part * REPEATS + end)
        ):
            return f"{start!r} + {part!r} * n + {end!r}"
    return None
