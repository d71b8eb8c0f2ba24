"""Random house rules and random moves, for property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from games.rules import Action, Correction, Move, Phase
from games.rules.letters import hidden
from games.rules.money import CURRENCIES
from games.rules.rulebook import PLAYERS, RANDOM_WEDGES, RULEBOOKS, Pace, Pay
from games.rules.state import Mode
from games.rules.wedges import BANKRUPT, LOSE_A_TURN, dollars, named_prize
from games.rules.wheels import DESIGNS
from tests.games.rules.table import PHRASE, Table

ANSWERS = {
    "en": [PHRASE, "A", "EAU", "TSK", "LETTERS", "R2-D2 & CAFÉ"],
    "de": ["GRÜNE ÄPFEL", "ÖL", "STRASSE"],
    "ru": ["ЁЛКА И ЕЛЬ", "Я", "ОБЪЕМ"],
}
OWN_WHEEL = (
    dollars(1),
    BANKRUPT,
    named_prize("Extra break", 5),
    LOSE_A_TURN,
    dollars(0),
    dollars(9),
)
JUNK = ("", " ", "5", "ab", "ß", "Ж", "\0", "\ud800", "<b>x</b>", "x" * 500)
# These cut a game or a round short, so a player who wants to get somewhere makes few of them.
RARE = {Action.QUIT: 0.01, Action.SKIP: 0.1, Action.FINISH: 0.1, Action.PASS: 0.3}
RARE[Action.PAUSE] = 0.1
WEIGHTS = {Action.SPIN: 10, Action.CALL: 10, Action.BUY: 3, Action.WILD: 10, Action.PICK: 5}
WEIGHTS |= {Action.BUZZ: 2, Action.RESUME: 10} | RARE


def _within(numbers):
    return st.integers(numbers[0], numbers[-1])


table_sizes = _within(PLAYERS)
seeds = st.integers(0, 2**32)


@st.composite
def house_rules(draw):
    """Any rule set, with any of the house rules changed or none."""
    rules = draw(st.sampled_from(list(RULEBOOKS.values())))
    changes = {
        "rounds": st.integers(1, 8),
        "bonus": st.booleans(),
        "minimum": st.sampled_from([1000, 10_000]),
        "own_wheel": st.just(OWN_WHEEL),
        "currency": st.sampled_from(list(CURRENCIES)),
        "vowel_price": st.sampled_from([0, 50, 500, 5000]),
        "wheels": st.sampled_from([(), *((design,) for design in DESIGNS)]),
        "random_wedges": _within(RANDOM_WEDGES),
        "pace": st.sampled_from(Pace),
        "pay": st.sampled_from(Pay),
    }
    if rules.for_children:
        changes = {"rounds": changes["rounds"]}
    elif rules.bonus_seconds:
        changes["bonus_seconds"] = st.sampled_from([None, 60, 120])
    return replace(rules, **draw(st.fixed_dictionaries({}, optional=changes)))


@st.composite
def tables(draw):
    language = draw(st.sampled_from(list(ANSWERS)))
    bonus, *answers = draw(st.permutations(ANSWERS[language]))
    rules = draw(house_rules())
    mode = draw(st.sampled_from([mode for mode in Mode if mode is not Mode.SOLO]))
    if mode is Mode.SPINNER and (rules.has_toss_ups or rules.for_children):
        mode = Mode.HOT_SEAT
    if mode is not Mode.SPINNER and draw(st.integers(0, 3)) == 0:
        rules = replace(rules, listed=True).ending_after(len(answers))
    table = Table(
        *answers,
        bonus=bonus,
        language=language,
        rules=rules,
        players=draw(table_sizes),
        mode=mode,
        seed=draw(seeds),
    )
    if mode is not Mode.SPINNER and draw(st.booleans()):
        table.state = replace(table.state, toss_up_answers=frozenset(answers[1:2]))
    return table


def proper_move(action, seen, answer, rng):
    """This action carrying all that it needs, so that it is played if it is open at all."""
    vowels = [letter for letter in seen.letters if letter in seen.language.vowels] or [""]
    consonants = [letter for letter in seen.letters if letter not in vowels] or [""]
    picked = rng.sample(consonants, min(seen.consonants_to_pick, len(consonants)))
    waiting = [seat for seat in seen.contenders if seat != seen.turn] or [seen.turn]
    wrong = seen.language.alphabet
    amounts = {field: rng.choice([None, 0, 100, 5000]) for field in ("score", "total")}
    correction = Correction(rng.randrange(len(seen.players)), f"{rng.getrandbits(40):x}", **amounts)
    callable_now = list(seen.letters or [""]) if seen.rules.for_children else consonants
    return Move(
        action,
        letter=rng.choice(vowels if action is Action.BUY else callable_now),
        letters="".join(picked) + rng.choice(vowels),
        answer=answer if answer and (action is Action.CHOOSE or rng.random() < 0.5) else wrong[:9],
        category="Phrase",
        name=f"Team {rng.getrandbits(40):x}",
        seat=rng.choice(seen.active_seats if seen.phase is Phase.TOSS_UP else waiting),
        amount=rng.choice([0, 100, 5000]),
        hits=rng.randrange(4),
        wheel=rng.choice(list(DESIGNS)),
        corrections=(correction,) if action is Action.CORRECT else (),
        bonus=rng.random() < 0.7,
    )


def legal_move(seen, answer, rng):
    """A move that is open in this view. It may solve with `answer`, and it never undoes."""
    actions = [action for action in seen.actions if action is not Action.UNDO]
    [action] = rng.choices(actions, [WEIGHTS.get(action, 1) for action in actions])
    return proper_move(action, seen, answer, rng)


def wild_move(seen, rng):
    """Any action, open or not, carrying anything. Most of these are refused."""
    texts = (*JUNK, *rng.sample(seen.language.alphabet, 5))
    numbers = (None, -1, 0, 1, 2, 7, 10**12)
    return Move(
        rng.choice(seen.actions if seen.actions and rng.random() < 0.5 else list(Action)),
        **{field: rng.choice(texts) for field in ("letter", "letters", "answer", "category")},
        **{field: rng.choice(JUNK) for field in ("hint", "name")},
        **{field: rng.choice(numbers) for field in ("seat", "amount", "hits", "wheel")},
    )


def random_move(seen, answer, rng):
    """Mostly a legal move, sometimes a wild one. Only a legal one quits, so that games go on."""
    wild = wild_move(seen, rng)
    if seen.over or (rng.random() < 0.3 and wild.action not in RARE):
        return wild
    return legal_move(seen, answer, rng)


def eventful_move(table, rng):
    """With fair luck the special wedges would hardly ever cross, so they and hits come often."""
    seen, state = table.view, table.state
    move = random_move(seen, state.round.puzzle.answer, rng)
    if move.action not in seen.actions:
        return move
    if move.action is Action.SPIN:
        kinds = sorted({wedge.kind for wedge in state.round.wheel})
        table.rng.land_on(state.round.wheel, rng.choice(kinds))
    if move.action is Action.CALL and rng.random() < 0.7:
        bought = "" if seen.rules.for_children else seen.language.vowels
        return replace(move, letter=rng.choice(sorted(hidden(state) - set(bought))))
    return move
