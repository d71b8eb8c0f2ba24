"""Who does what now, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.rules import Action, Phase, View
from games.rules.rulebook import Pay, RoundKind
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.rules.state import Mode, Stake
from games.rules.wedges import TOKENS, Kind
from games.stage.everyone import everyone_prompt
from games.stage.little_ones import childrens_prompt
from games.stage.wedge_looks import wedge_name
from games.stage.wording import money

_SPIN, _CALL, _BUY, _WILD = _CHOICES = (Action.SPIN, Action.CALL, Action.BUY, Action.WILD)
# By which of those are open. Solving always is.
_TURN = {
    (_SPIN, _BUY, _WILD): gettext_noop("%(name)s: spin, buy a vowel, play the Wild or solve."),
    (_SPIN, _BUY): gettext_noop("%(name)s: spin, buy a vowel or solve."),
    (_SPIN, _WILD): gettext_noop("%(name)s: spin, play the Wild or solve."),
    (_SPIN,): gettext_noop("%(name)s: spin or solve."),
    (_CALL, _BUY): gettext_noop("%(name)s: call a consonant, buy a vowel or solve."),
    (_CALL,): gettext_noop("%(name)s: call a consonant or solve."),
    (_BUY,): gettext_noop("%(name)s: buy a vowel or solve."),
    (): gettext_noop("%(name)s: solve."),
}


def prompt(view: View) -> str:
    stake, currency = view.stake, view.rules.currency
    values = {
        "name": view.player.name,
        "names": ", ".join(view.players[seat].name for seat in view.winners),
        "total": money(view.player.total, currency),
        "jackpot": money(MYSTERY_JACKPOT, currency),
        "consonants": view.consonants_to_pick,
        "seconds": view.rules.bonus_seconds,
        "pay": stake and money(stake.wedge.dollars, currency),
        "earned": stake and money(stake.worth, currency),
        "value": view.toss_up and money(view.toss_up.value, currency),
        "prize": stake and wedge_name(stake.wedge.kind, stake.wedge.prize),
    }
    if view.rules.everyone_answers and not view.paused and (own := everyone_prompt(view)):
        return own
    return ((view.rules.for_children and childrens_prompt(view)) or _sentence(view)) % values


def shortage(view: View) -> str:
    """What has run out, if anything."""
    if view.consonants_left:
        return "" if view.vowels_left else _("No vowels are left.")
    if view.vowel_price:
        return _("Only vowels are left.")
    return _("Only vowels are left, and they are free.")


def offers_the_bonus(view: View) -> bool:
    """Whether the players choose between the bonus round and more rounds."""
    has_had_its_rounds = view.coming is RoundKind.REGULAR and view.round >= view.rules.last_round
    return view.mode is Mode.SPINNER and has_had_its_rounds


def _sentence(view: View) -> str:
    match view.phase, view.stake:
        case _ if view.paused:
            return _("The game is on a break.")
        case Phase.CHOOSING, _:
            return _("The host is choosing the puzzle.")
        case Phase.ROUND_OVER, _ if offers_the_bonus(view):
            return _("Play the bonus round, or another round first.")
        case Phase.ROUND_OVER, _:
            return _coming(view.coming)
        case Phase.WON, _ if len(view.winners) > 1:
            return _("The win is shared, with %(total)s each: %(names)s!")
        case Phase.WON, _:
            return _("The game goes to %(name)s, with %(total)s!")
        case Phase.QUIT, _:
            return _("This game was quit, and has no winner.")
        case _ if view.computer_to_move:
            return _("%(name)s is thinking…")
        case Phase.TOSS_UP_READY, _:
            return _("Fingers on buzzers, for %(value)s!")
        case Phase.TOSS_UP, _ if view.hidden_tiles == 1:
            return _("Last chance to buzz!")
        case Phase.TOSS_UP, _:
            return _("Buzz when you know it!")
        case Phase.TOSS_UP_ANSWER, _:
            return _("%(name)s: what is the answer? You have one try.")
        case Phase.FINAL_SPIN, _:
            return _("%(name)s: make the final spin.")
        case Phase.FINAL_CALL, _:
            return _("%(name)s: call one letter. Vowels are free.")
        case Phase.FINAL_SOLVE, _:
            return _("%(name)s: solve or pass.")
        case Phase.CALL, Stake() as stake:
            return _call(stake)
        case Phase.MYSTERY, _:
            return _("%(name)s: keep %(earned)s, or flip for even odds of %(jackpot)s or Bankrupt.")
        case Phase.EXPRESS, _:
            return _("%(name)s: ride for %(pay)s a letter? A miss is Bankrupt.")
        case Phase.BONUS_SPIN, _ if view.rules.envelopes:
            return _("%(name)s: spin for your envelope.")
        case Phase.BONUS_SPIN, _:
            return _("%(name)s: spin for your prize.")
        case Phase.BONUS_PICK, _:
            return _("%(name)s: pick %(consonants)d consonants and 1 vowel.")
        case Phase.BONUS_READY, _:
            return ngettext(
                "%(name)s: press Ready, and you have %(seconds)d second.",
                "%(name)s: press Ready, and you have %(seconds)d seconds.",
                view.rules.bonus_seconds or 0,
            )
        case Phase.BONUS_SOLVE, _ if view.rules.one_bonus_try:
            return _("%(name)s: solve it! You have one try.")
        case Phase.BONUS_SOLVE, _:
            return _("%(name)s: solve it! Try as often as you like.")
    choices = _(_TURN[tuple(action for action in _CHOICES if action in view.actions)])
    warning = _("A miss is Bankrupt.")
    return f"{choices} {warning}" if view.phase is Phase.RIDING else choices


def _coming(kind: RoundKind | None) -> str:
    match kind:
        case RoundKind.TIE_BREAK:
            return _("A tie! Next is a tie-break.")
        case RoundKind.TOSS_UP:
            return _("Next is a toss-up.")
        case RoundKind.FINAL_SPIN:
            return _("Next is the final spin.")
        case RoundKind.BONUS:
            return _("Next is the bonus round.")
        case None:
            return _("That was the last round.")
    return _("On to the next round.")


def _call(stake: Stake) -> str:
    if stake.wedge.kind is Kind.NAMED_PRIZE:
        return _("%(name)s: call a consonant for %(pay)s each and “%(prize)s”.")
    if stake.wedge.kind in TOKENS:
        return _("%(name)s: call a consonant for %(pay)s each and the %(prize)s.")
    if stake.pay is Pay.EACH_LETTER:
        return _("%(name)s: call a consonant for %(pay)s each.")
    if stake.pay is Pay.ONCE:
        return _("%(name)s: call a consonant for %(pay)s.")
    return _("%(name)s: call a consonant.")
