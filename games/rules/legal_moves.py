"""Which actions are open now. One check both lights the controls and words a refusal."""

from games.rules import little_ones
from games.rules.letters import consonants_left, hidden_places, vowel_price, vowels_left
from games.rules.moves import BREAK_ACTIONS, CORRECTIONS, HOST_ACTIONS, RULINGS, Action
from games.rules.refusals import Why
from games.rules.rulebook import RoundKind
from games.rules.state import Mode, Phase, State
from games.rules.wedges import Kind

_ANSWER = {Action.SOLVE, Action.PASS, *RULINGS}
_ROUND = {Action.SKIP, Action.FINISH, Action.GIVE_TURN}
_ANY_TIME = {Action.UNDO, Action.QUIT, Action.SET_WHEEL, *CORRECTIONS}
_IN_SOLO = {Action.SPIN, Action.PICK, Action.SOLVE, Action.PASS, Action.NEXT, Action.QUIT}

# What each phase is open to, and what it says to any other action.
PHASES: dict[Phase, tuple[set[Action], str]] = {
    Phase.CHOOSING: ({Action.CHOOSE, Action.NEXT, Action.FINISH}, Why.HOST_CHOOSES()),
    Phase.TURN: ({Action.SPIN, Action.BUY, Action.WILD, *_ANSWER, *_ROUND}, Why.TAKE_A_TURN()),
    Phase.CALL: ({Action.CALL, *_ROUND}, Why.CALL_FIRST()),
    Phase.MYSTERY: ({Action.KEEP, Action.FLIP, Action.SKIP, Action.FINISH}, Why.KEEP_OR_FLIP()),
    Phase.EXPRESS: ({Action.KEEP, Action.RIDE, *_ROUND}, Why.RIDE_OR_NOT()),
    Phase.RIDING: ({Action.CALL, Action.BUY, *_ANSWER, *_ROUND}, Why.RIDING()),
    Phase.PICK: ({Action.PICK, Action.PASS}, Why.PICK_FIRST()),
    Phase.TOSS_UP_READY: ({Action.NEXT, Action.SKIP, Action.FINISH}, Why.NOT_BEGUN()),
    Phase.TOSS_UP: ({Action.BUZZ, Action.NEXT, Action.SKIP, Action.FINISH}, Why.BUZZ_FIRST()),
    Phase.TOSS_UP_ANSWER: ({*_ANSWER, Action.SKIP, Action.FINISH}, Why.ANSWER_FIRST()),
    Phase.FINAL_SPIN: ({Action.SPIN, *_ROUND}, Why.FINAL_SPIN_FIRST()),
    Phase.FINAL_CALL: ({Action.CALL, Action.BUY, Action.PASS, *_ROUND}, Why.CALL_A_LETTER()),
    Phase.FINAL_SOLVE: ({*_ANSWER, *_ROUND}, Why.SOLVE_OR_PASS()),
    Phase.EVERYONE_SPIN: ({Action.SPIN, Action.SKIP, Action.FINISH}, Why.SPIN_FOR_THE_STAKE()),
    Phase.EVERYONE: (
        {Action.REVEAL, Action.NEXT, Action.SKIP, Action.FINISH},
        Why.EVERYONE_ANSWERS(),
    ),
    Phase.ROUND_OVER: ({Action.NEXT, Action.TICK, Action.FINISH}, Why.ROUND_OVER()),
    Phase.BONUS_SPIN: ({Action.SPIN, Action.PASS}, Why.BONUS_SPIN()),
    Phase.BONUS_PICK: ({Action.PICK, Action.WILD, Action.PASS}, Why.PICK_FIRST()),
    Phase.BONUS_READY: ({Action.NEXT, Action.PASS}, Why.READY_FIRST()),
    Phase.BONUS_SOLVE: (_ANSWER, Why.ONLY_SOLVE()),
}
SOLO_PHASES = PHASES | {Phase.TURN: ({Action.SPIN, *_ANSWER}, Why.SOLVE_OR_SPIN())}
CHILDRENS_PHASES = PHASES | {
    Phase.TURN: ({Action.SPIN, Action.HELP, *_ANSWER, *_ROUND}, Why.SPIN_THE_WHEEL()),
    Phase.CALL: ({Action.CALL, Action.HELP, Action.PASS, *_ROUND}, Why.PICK_A_LETTER()),
}

# What each way of playing has no use for.
UNUSED: dict[Mode, set[Action]] = {
    Mode.HOT_SEAT: set(HOST_ACTIONS),
    Mode.HOSTED: {Action.SET_WHEEL},
    Mode.SPINNER: {Action.SOLVE, Action.SKIP, *BREAK_ACTIONS},
    Mode.SOLO: set(Action) - _IN_SOLO,
}

_NOT_IN_THE_BONUS = {
    Action.SKIP: Why.NO_BONUS_SKIP(),
    Action.SET_SCORE: Why.NO_SCORES_IN_THE_BONUS(),
    Action.SET_WHEEL: Why.BONUS_WHEEL_STAYS(),
}


def why_closed(state: State, action: Action) -> str | None:
    for_children = state.rules.for_children
    is_unused = action in UNUSED[state.mode] and not (for_children and action in RULINGS)
    corrects_a_win = action in CORRECTIONS and state.phase is Phase.WON and not is_unused
    if state.over and not corrects_a_win:
        return Why.GAME_OVER()
    if is_unused:
        return Why.NOT_IN_THIS_MODE()
    if state.paused and action not in {*_ANY_TIME, Action.FINISH}:
        return None if action is Action.RESUME else Why.ON_A_BREAK()
    if action in BREAK_ACTIONS:
        return None if action is Action.PAUSE else Why.NO_BREAK()
    if action in _NOT_IN_THE_BONUS and state.in_bonus:
        return _NOT_IN_THE_BONUS[action]
    if action is Action.SET_SCORE and state.in_toss_up:
        return Why.NO_SCORES_IN_A_TOSS_UP()
    leaves_a_round = action is Action.NEXT and state.mode is Mode.SPINNER and not state.in_bonus
    if action in _ANY_TIME or leaves_a_round:
        return None
    if action is Action.CALL and state.phase is Phase.TURN and not for_children:
        return Why.SPIN_FIRST()
    phases = CHILDRENS_PHASES if for_children else SOLO_PHASES if state.round.solo else PHASES
    open_to, otherwise = phases[state.phase]
    return _why_not_yet(state, action) if action in open_to else otherwise


def _why_not_yet(state: State, action: Action) -> str | None:
    toss_up, solo = state.round.toss_up, state.round.solo
    match action:
        case Action.SPIN if solo and not solo.chances:
            return Why.NO_CHANCES()
        case Action.SPIN if solo and len(hidden_places(state)) <= 1:
            return Why.LAST_TILE()
        case Action.HELP if len(hidden_places(state)) == 1:
            return Why.ONE_TILE_TO_FIND()
        case Action.SOLVE | Action.RIGHT | Action.WRONG if little_ones.awaits_a_turn(state):
            return Why.EVERYONE_HAS_A_TURN_FIRST()
        case Action.NEXT if state.phase is Phase.EVERYONE and state.round.deadline is not None:
            return Why.CLOCK_TURNS_TILES()
        case Action.NEXT if state.phase is Phase.EVERYONE and toss_up and toss_up.hidden == 1:
            return Why.LAST_TILE_STAYS()
        case Action.TICK if not state.rules.everyone_answers:
            return Why.ROUND_OVER()
        case Action.TICK if toss_up and toss_up.on_phones:
            return Why.NO_TICKS()
        case Action.BUY if not vowels_left(state):
            return Why.NO_VOWELS()
        case Action.BUY if state.player.score < vowel_price(state):
            return Why.VOWEL_PRICE(money=state.money(vowel_price(state)))
        case Action.WILD if not state.player.holds(Kind.WILD):
            return Why.NO_WILD()
        case Action.WILD if not state.in_bonus and state.stake is None:
            return Why.WILD_NEEDS_A_HIT()
        case Action.SPIN | Action.CALL | Action.WILD if not consonants_left(state):
            return Why.NO_CONSONANTS()
        case Action.PASS if state.round.solver is not None:
            return Why.BONUS_SOLVED()
        case Action.FINISH if is_last_round(state):
            return Why.LAST_ROUND()
    return None


def is_last_round(state: State) -> bool:
    is_last = state.mode is not Mode.SPINNER and state.round.number >= state.rules.last_round
    return is_last or state.round.kind in (RoundKind.TIE_BREAK, RoundKind.BONUS)
