"""Who does what now, in words."""

from games.rules import Action, Phase, View
from games.rules.rulebook import Pay
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.rules.state import RoundKind, Stake
from games.rules.wedges import TOKENS
from games.stage.wording import WEDGE_NAMES, listed, money

TURN_CHOICES = {
    Action.SPIN: "spin",
    Action.CALL: "call a consonant",
    Action.BUY: "buy a vowel",
    Action.WILD: "play the Wild",
}


def prompt(view: View) -> str:
    player = view.player
    match view.phase:
        case Phase.CHOOSING:
            return "The host is choosing the puzzle."
        case Phase.ROUND_OVER:
            return _coming(view)
        case Phase.WON:
            return f"The game goes to {player.name}, with {money(player.total)}!"
        case Phase.QUIT:
            return "This game was quit, and has no winner."
    if view.computer_to_move:
        return f"{player.name} is thinking…"
    return f"{player.name}: {_task(view)}"


def shortage(view: View) -> str:
    """What has run out, if anything."""
    if not view.consonants_left:
        return "Only vowels are left" + ("." if view.vowel_price else ", and they are free.")
    return "" if view.vowels_left else "No vowels are left."


def _coming(view: View) -> str:
    if view.coming is RoundKind.TIE_BREAK:
        return "A tie! Next is a tie-break."
    return "Next is the bonus round." if view.coming is RoundKind.BONUS else "On to the next round."


def _task(view: View) -> str:
    match view.phase, view.stake:
        case Phase.CALL, Stake() as stake:
            return f"call a consonant{_for(stake)}."
        case Phase.MYSTERY, Stake() as stake:
            sure, jackpot = money(stake.worth), money(MYSTERY_JACKPOT)
            return f"keep {sure}, or flip for even odds of {jackpot} or Bankrupt."
        case Phase.EXPRESS, Stake() as stake:
            return f"ride for {money(stake.wedge.dollars)} a letter? A miss is Bankrupt."
        case Phase.RIDING, _:
            return f"{_choices(view)}. A miss is Bankrupt."
        case Phase.BONUS_SPIN, _:
            return "spin for your envelope." if view.rules.envelopes else "spin for your prize."
        case Phase.BONUS_PICK, _:
            return f"pick {view.consonants_to_pick} consonants and 1 vowel."
        case Phase.BONUS_READY, _:
            return f"press Ready, and you have {view.rules.bonus_seconds} seconds."
        case Phase.BONUS_SOLVE, _:
            tries = "You have one try." if view.rules.one_bonus_try else "Try as often as you like."
            return f"solve it! {tries}"
    return f"{_choices(view)}."


def _choices(view: View) -> str:
    choices = [words for action, words in TURN_CHOICES.items() if action in view.actions]
    return listed([*choices, "solve"])


def _for(stake: Stake) -> str:
    wedge = stake.wedge
    if stake.pay is Pay.ON_SPIN:
        return ""
    each = " each" if stake.pay is Pay.EACH_LETTER else ""
    token = f" and the {wedge.prize or WEDGE_NAMES[wedge.kind]}" if wedge.kind in TOKENS else ""
    return f" for {money(wedge.dollars)}{each}{token}"
