"""Who does what now, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.rules import Action, Phase, View
from games.rules.rulebook import Pay, RoundKind
from games.rules.special_wedges import MYSTERY_JACKPOT
from games.rules.state import Mode, Stake
from games.rules.wedges import TOKENS, Kind
from games.stage.wedge_looks import wedge_name
from games.stage.wording import filled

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
# Where `_sentence` has nothing more fitting.
_USUAL = {
    Phase.CHOOSING: gettext_noop("The host is choosing the puzzle."),
    Phase.MYSTERY: gettext_noop(
        "%(name)s: keep %(earned)s, or flip for even odds of %(jackpot)s or Bankrupt."
    ),
    Phase.EXPRESS: gettext_noop("%(name)s: ride for %(pay)s a letter? A miss is Bankrupt."),
    Phase.TOSS_UP_READY: gettext_noop("Fingers on buzzers, for %(value)s!"),
    Phase.TOSS_UP: gettext_noop("Buzz when you know it!"),
    Phase.TOSS_UP_ANSWER: gettext_noop("%(name)s: what is the answer? You have one try."),
    Phase.FINAL_SPIN: gettext_noop("%(name)s: make the final spin."),
    Phase.FINAL_CALL: gettext_noop("%(name)s: call one letter. Vowels are free."),
    Phase.FINAL_SOLVE: gettext_noop("%(name)s: solve or pass."),
    Phase.EVERYONE_SPIN: gettext_noop("The wheel sets the stake!"),
    Phase.EVERYONE: gettext_noop("Everyone: what is the answer?"),
    Phase.BONUS_SPIN: gettext_noop("%(name)s: spin for your prize."),
    Phase.BONUS_PICK: gettext_noop("%(name)s: pick %(consonants)d consonants and 1 vowel."),
    Phase.BONUS_SOLVE: gettext_noop("%(name)s: solve it! Try as often as you like."),
    Phase.QUIT: gettext_noop("This game was quit, and has no winner."),
}
_COMING = {
    RoundKind.REGULAR: gettext_noop("On to the next round."),
    RoundKind.TIE_BREAK: gettext_noop("A tie! Next is a tie-break."),
    RoundKind.TOSS_UP: gettext_noop("Next is a toss-up."),
    RoundKind.FINAL_SPIN: gettext_noop("Next is the final spin."),
    RoundKind.BONUS: gettext_noop("Next is the bonus round."),
    None: gettext_noop("That was the last round."),
}


def prompt(view: View) -> str:
    return filled(
        _sentence(view),
        view.rules.currency,
        name=view.player.name,
        names=", ".join(view.players[seat].name for seat in view.winners),
        total=view.player.total,
        jackpot=MYSTERY_JACKPOT,
        consonants=view.consonants_to_pick,
        seconds=view.rules.bonus_seconds,
        pay=view.stake and view.stake.wedge.dollars,
        earned=view.stake and view.stake.worth,
        prize=view.stake and wedge_name(view.stake.wedge.kind, view.stake.wedge.prize),
        value=view.toss_up and view.toss_up.value,
    )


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
    if view.paused:
        return _("The game is on a break.")
    if view.computer_to_move:
        return _("%(name)s is thinking…")
    match view.phase:
        case Phase.ROUND_OVER:
            return _after_a_round(view)
        case Phase.WON:
            return _after_the_game(view)
        case Phase.TURN if view.rules.for_children and Action.SOLVE in view.actions:
            return _("%(name)s, spin! Or do you know it?")
        case Phase.TURN if view.rules.for_children:
            return _("%(name)s, spin!")
        case Phase.CALL if view.rules.for_children:
            return _("%(name)s, pick a letter!")
        case Phase.CALL if view.stake:
            return _call(view.stake)
        case Phase.TURN | Phase.RIDING:
            choices = _(_TURN[tuple(action for action in _CHOICES if action in view.actions)])
            return choices if view.phase is Phase.TURN else choices + " " + _("A miss is Bankrupt.")
        case Phase.TOSS_UP if view.hidden_tiles == 1:
            return _("Last chance to buzz!")
        case Phase.EVERYONE if view.hidden_tiles == 1 and view.deadline:
            return _("Last chance to answer!")
        case Phase.BONUS_SPIN if view.rules.envelopes:
            return _("%(name)s: spin for your envelope.")
        case Phase.BONUS_READY:
            return ngettext(
                "%(name)s: press Ready, and you have %(seconds)d second.",
                "%(name)s: press Ready, and you have %(seconds)d seconds.",
                view.rules.bonus_seconds or 0,
            )
        case Phase.BONUS_SOLVE if view.rules.one_bonus_try:
            return _("%(name)s: solve it! You have one try.")
    return _(_USUAL[view.phase])


def _after_a_round(view: View) -> str:
    if Action.TICK in view.actions:
        return _("Tick those who had it.")
    if view.rules.everyone_answers:
        return _("On to the next puzzle.") if view.coming else _("That was the last puzzle.")
    if view.rules.for_children:
        return _("Ready for another?") if view.coming else _("That was the last one!")
    if offers_the_bonus(view):
        return _("Play the bonus round, or another round first.")
    return _(_COMING[view.coming])


def _after_the_game(view: View) -> str:
    if view.rules.for_children:
        return _("Well done, everyone!")
    if not view.winners:
        return _("That is the game. Well played, everyone!")
    if len(view.winners) > 1:
        return _("The win is shared, with %(total)s each: %(names)s!")
    return _("The game goes to %(name)s, with %(total)s!")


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
