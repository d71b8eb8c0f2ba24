"""What holds in every game, whatever its rules and whatever is played."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules import (
    PRIME_TIME,
    SHOW,
    Action,
    Correction,
    Phase,
    Refused,
    State,
    apply,
    events,
    view,
)
from games.rules.rulebook import EVERYONE, LITTLE_ONES, Pace
from games.rules.state import Mode
from games.rules.wedges import ENVELOPE
from tests.games.rules.chance import (
    eventful_move,
    house_rules,
    proper_move,
    random_move,
    seeds,
    tables,
)
from tests.games.rules.table import Table
from tests.games.rules.test_little_ones import points_kept

MOVES = 120
quick = settings(max_examples=60)


class Step(NamedTuple):
    before: State
    action: Action
    after: State
    events: list


def wander(table, rng, moves=MOVES):
    """Make random moves, legal and not, and give each one that is played."""
    for _ in range(moves):
        before = table.state
        if before.over:
            return
        move = eventful_move(table, rng)
        with suppress(Refused):
            table.wait(rng.choice([0, 1, 20])).make(move)
            yield Step(before, move.action, table.state, table.events)


def test_wandering_meets_every_phase_and_every_event():
    steps = [
        step
        for seed in range(60)
        for step in wander(
            Table(rules=SHOW, wheels=(5,), rounds=2, mode=list(Mode)[seed % 3], seed=seed),
            Random(seed),
        )
    ]
    sweep = replace(PRIME_TIME, opening_toss_ups=(), rounds=0)
    for seed in range(60):
        table = Table(rules=sweep, players=2, pace=Pace.OFF, seed=seed)
        table.next().buzz(0).solve().next().next().buzz(0).solve()
        steps += wander(table, Random(seed))
    steps += wander(Table(turn_seconds=15, rounds=1, bonus=False), Random(0), moves=10)
    for seed in range(5):
        steps += wander(Table(rules=EVERYONE, seed=seed), Random(seed))
        steps += wander(Table("OX", "RABBIT", rules=LITTLE_ONES, seed=seed), Random(seed))
    heard = {type(event) for step in steps for event in step.events}
    assert {step.after.phase for step in steps} == set(Phase) - {Phase.PICK}
    assert heard == set(events.EVENTS.values()) - {events.Undone}


@quick
@given(tables(), seeds)
def test_no_money_is_negative_and_totals_change_only_for_a_reason(table, seed):
    for before, action, after, heard in wander(table, Random(seed)):
        totals = [player.total for player in before.players]
        for event in heard:
            if before.rules.for_children and any(kept := points_kept(event, before, after)):
                totals = [sum(pair) for pair in zip(totals, kept, strict=True)]
            elif isinstance(event, events.Solved):
                totals[event.seat] += event.banked
            elif isinstance(event, events.AwardShown) and event.won:
                totals[event.seat] += event.dollars
            elif isinstance(event, events.Ticked):
                taken_back = before.players[event.seat].score
                totals[event.seat] = max(totals[event.seat] + event.earned - taken_back, 0)
            elif isinstance(event, events.MoneyCorrected) and (
                action is not Action.SET_SCORE or before.phase is Phase.ROUND_OVER
            ):
                totals[event.seat] = table.totals[event.seat]
        assert table.totals == totals
        assert min(table.scores + totals) >= 0
        assert after.turn in (after.winners or after.round.contenders)


@quick
@given(tables(), seeds)
def test_no_letter_is_called_twice_and_no_token_is_in_two_places(table, seed):
    for step in wander(table, Random(seed)):
        called, held = step.after.round.called, [kind for hand in table.tokens for kind in hand]
        assert len(set(called)) == len(called)
        assert len(set(held)) == len(held)
        assert step.after.in_bonus or set(held).isdisjoint(w.kind for w in step.after.round.wheel)


@quick
@given(tables(), seeds)
def test_a_refused_move_gives_a_reason_and_uses_up_no_puzzle_and_no_luck(table, seed):
    rng, drawn = Random(seed), []
    spare = table.draw()
    table.draw = lambda: drawn.append(spare) or spare
    for _ in range(MOVES):
        before = (table.state, table.rng.getstate(), len(drawn))
        try:
            table.make(random_move(table.view, table.state.round.puzzle.answer, rng))
        except Refused as refused:
            reason = str(refused)
        else:
            continue
        assert reason.endswith(".")
        assert (table.state, table.rng.getstate(), len(drawn)) == before


@settings(max_examples=40)
@given(tables(), seeds)
def test_an_action_is_offered_exactly_when_it_is_not_refused(table, seed):
    rng = Random(seed)
    for step in wander(table, rng, moves=80):
        seen, played = view(step.after), set()
        move = proper_move(Action.CHOOSE, seen, step.after.round.puzzle.answer, rng)
        vowel = proper_move(Action.BUY, seen, "", rng).letter
        for action in Action:
            tried = replace(move, action=action, letter=vowel if action == "buy" else move.letter)
            if action is Action.SET_SCORE:
                tried = replace(tried, seat=seen.turn, amount=seen.player.score)
            elif action is Action.CORRECT:
                tried = replace(tried, corrections=(Correction(0, name=move.name),))
            with suppress(Refused):
                apply(step.after, tried, rng, now=0, draw=table.draw)
                played.add(action)
        # Undo needs the history, which the rules do not keep.
        assert played == set(seen.actions) - {Action.UNDO}


@quick
@given(tables(), seeds, st.integers(0, MOVES))
def test_every_game_can_be_played_to_a_winner_by_people_who_never_know_the_answer(
    table, seed, moves
):
    rng = Random(seed)
    list(wander(table, rng, moves))
    if table.phase is Phase.QUIT:
        return
    for _ in range(3000):
        seen = table.view
        if seen.over:
            break
        if seen.round_kind == "tie_break" and seen.phase is Phase.TOSS_UP:
            table.buzz(seen.active_seats[0]).solve()  # Only an answer can settle it.
            continue
        ways_on = ("resume", "next", "reveal", "keep", "call", "spin", "buy", "pick", "pass")
        if seen.mode is Mode.SPINNER:
            ways_on = ("finish", "right", *ways_on)
        action = next(Action(action) for action in ways_on if action in seen.actions)
        table.make(proper_move(action, seen, "", rng))
    assert table.phase is Phase.WON
    assert "_" not in table.board


def what_is_told(seen):
    return seen.board, seen.consonants_left, seen.vowels_left


@settings(max_examples=150)
@given(house_rules(), st.sampled_from([Mode.HOT_SEAT, Mode.HOSTED]), st.booleans(), seeds)
def test_two_puzzles_of_one_shape_look_alike_until_the_board_or_a_notice_differs(
    rules, mode, at_the_bonus, seed
):
    rng = Random(seed)
    one, other = (
        Table(answer, bonus=answer, rules=rules, mode=mode, seed=seed, totals=[500])
        for answer in rng.choice([("JAZZ BOX", "FUZZ BOX"), ("TAXI 4", "TAXÉ 4"), ("TEQ", "TEU")])
    )
    if at_the_bonus and rules.bonus and not rules.has_toss_ups:
        one.to_bonus(), other.to_bonus()
    for _ in range(MOVES):
        if what_is_told(one.view) != what_is_told(other.view):
            # Nothing can tell them apart before a letter is called or the answer is out.
            seen = one.view
            turned = seen.toss_up and (seen.toss_up.turned or seen.phase is Phase.ROUND_OVER)
            turned = turned or (one.state.children and one.state.children.given)
            assert seen.called or turned or seen.solver is not None or seen.phase is Phase.WON
            return
        assert one.view == other.view
        assert _without_skips(one.events) == _without_skips(other.events)
        move = random_move(one.view, "", rng)
        assert _reason(one, move) == _reason(other, move)


def _without_skips(heard):
    return [event for event in heard if not isinstance(event, events.Skipped)]


def _reason(table, move):
    try:
        table.make(move)
    except Refused as refused:
        return str(refused)
    return None


@quick
@given(tables(), seeds)
def test_the_board_shows_a_letter_only_once_it_is_called_or_the_puzzle_is_done(table, seed):
    for step in wander(table, Random(seed)):
        seen = view(step.after)
        if step.after.round.answer_is_out or seen.phase is Phase.WON:
            continue
        if seen.toss_up:
            assert seen.hidden_tiles == seen.toss_up.tiles - seen.toss_up.turned > 0
        else:
            given = step.after.children.given if step.after.children else 0
            assert set(map(seen.language.key_for, seen.board[given:])) <= {None, *seen.called}


@quick
@given(seeds)
def test_no_envelope_is_seen_or_heard_before_the_game_is_won(seed):
    table = Table(rules=SHOW, seed=seed).to_bonus()
    for step in wander(table, Random(seed)):
        seen = view(step.after)
        assert set(seen.wheel) == {ENVELOPE}
        if seen.phase is not Phase.WON:
            assert seen.award is None
            assert not any(getattr(event, "dollars", 0) for event in step.events)
