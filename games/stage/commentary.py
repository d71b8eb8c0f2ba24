"""What just happened, in words. The past tense suits a name and a team's plural alike."""

from collections.abc import Callable, Iterable, Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.rules import View, events
from games.rules.events import Event
from games.rules.rulebook import RoundKind
from games.rules.wedges import Kind
from games.stage.wedge_looks import wedge_name
from games.stage.wording import filled, money, round_name

LONGEST_QUOTE = 40
# The events that are always told in the same words.
SENTENCES = {
    events.Revealed: gettext_noop("The answer is “%(answer)s”."),
    events.Passed: gettext_noop("%(name)s passed."),
    events.MysteryKept: gettext_noop("%(name)s kept %(earned)s."),
    events.ExpressBoarded: gettext_noop("All aboard the Express!"),
    events.ExpressDeclined: gettext_noop("%(name)s stayed off the Express."),
    events.WildPlayed: gettext_noop("%(name)s played the Wild."),
    events.TossUpStarted: gettext_noop("The toss-up has begun."),
    events.TileTurned: gettext_noop("A tile was turned."),
    events.Buzzed: gettext_noop("%(name)s buzzed!"),
    events.LockedOut: gettext_noop("%(name)s is locked out."),
    events.AnswerShown: gettext_noop("Nobody won this toss-up."),
    events.Swept: gettext_noop("A sweep! All three toss-ups, for %(dollars)s in all."),
    events.SpinsAgain: gettext_noop("The final spin needs a plain amount, so that costs nothing."),
    events.ConsonantsPriced: gettext_noop("Every consonant is now worth %(dollars)s."),
    events.LettersPicked: gettext_noop("%(name)s picked %(letters)s."),
    events.BonusSolved: gettext_noop("%(name)s solved it!"),
    events.GaveUp: gettext_noop("%(name)s gave up."),
    events.TimeRanOut: gettext_noop("Time is up."),
    events.TurnTimedOut: gettext_noop("%(name)s ran out of time."),
    events.Resumed: gettext_noop("The break is over."),
    events.FinishCalled: gettext_noop("This is now the last round."),
    events.Undone: gettext_noop("The last move was undone."),
    events.TurnGiven: gettext_noop("The turn goes to %(name)s."),
    events.Renamed: gettext_noop("Player %(number)d is now %(name)s."),
    events.WheelChanged: gettext_noop("Wheel %(design)d is up."),
    events.Helped: gettext_noop("Here is a letter to help."),
    events.NotYet: gettext_noop("Good thinking, %(name)s! Not yet."),
    events.WordFinished: gettext_noop("We did it together!"),
}


def commentary(
    happened: Iterable[Event], view: View, wording: Callable[[Event], str] = lambda _event: ""
) -> str:
    """`wording` may give all that is said of an event instead, with the same placeholders."""
    sentences = []
    for event in happened:
        own = wording(event)
        sentences.append(_filled_in(own or _sentence(event, view), event, view))
        if isinstance(event, events.Solved) and not own:
            sentences += _round_money(event, view)
    return " ".join(filter(None, sentences))


def _round_money(solved: events.Solved, view: View) -> Iterator[str]:
    """Where the banked money came from, beyond the podium's, and what was lost."""
    currency = view.rules.currency
    if view.toss_up or view.rules.for_children:
        return
    if solved.banked > view.players[solved.seat].score + sum(prize.worth for prize in view.prizes):
        yield _("That is the minimum for a solve.")
    for prize in view.prizes:
        sentence = _("Also won: “%(prize)s”.")
        if prize.worth:
            sentence = _("That includes the %(prize)s (%(worth)s).")
        name = wedge_name(prize.kind, prize.prize)
        yield filled(sentence, currency, prize=name, worth=prize.worth)
    losers = [each for seat, each in enumerate(view.players) if each.score and seat != solved.seat]
    lost = sum(loser.score for loser in losers)
    if len(losers) == 1:
        yield filled(_("%(name)s lost %(lost)s."), currency, name=losers[0].name, lost=lost)
    elif losers:
        yield filled(_("The others lost %(lost)s."), currency, lost=lost)


def _filled_in(sentence: str, event: Event, view: View) -> str:
    """With the event's own fields as they are shown, and the name of its player."""
    values = vars(event) | {"name": view.players[event.seat].name, "number": event.seat + 1}
    match event:
        case events.Spun():
            values["wedge"] = wedge_name(event.kind) or money(event.dollars, view.rules.currency)
        case events.TokenTaken():
            values["prize"] = wedge_name(event.kind, event.prize)
        case events.AwardShown():
            values["prize"] = wedge_name(Kind.PRIZE, event.prize)
        case events.AnsweredWrong(attempt=text) if len(text) > LONGEST_QUOTE:
            values["attempt"] = text[: LONGEST_QUOTE - 1] + "…"
        case events.LettersGiven() | events.LettersPicked() | events.PicksTurned():
            values["letters"] = " ".join(event.letters)
        case events.Revealed():
            values["answer"] = view.board
        case events.LetterTried(letter=letter):
            values["letter"] = view.language.small_letters(letter)
        case events.RoundStarted():
            values |= {"round": round_name(view), "category": view.category}
    return filled(sentence, view.rules.currency, **values)


def _sentence(event: Event, view: View) -> str:
    match event:
        case _ if type(event) in SENTENCES:
            return _(SENTENCES[type(event)])
        case events.Spun(kind=Kind.ENVELOPE):
            return _("The envelope stays sealed.")
        case events.Spun() if view.round_kind is RoundKind.EVERYONE:
            return _("The stake is %(wedge)s.")
        case events.Spun() if view.round_kind is RoundKind.FINAL_SPIN:
            return _("%(name)s spun %(wedge)s.")
        case events.Spun(kind=kind) if kind == Kind.BANKRUPT or view.in_bonus:
            return ""  # The next event says it.
        case events.Spun(earned=0):
            return _("%(name)s spun %(wedge)s.")
        case events.Spun():
            return _("%(name)s spun %(wedge)s, paid at once.")
        case events.WentBankrupt(lost=0):
            return _("Bankrupt for %(name)s!")
        case events.WentBankrupt():
            return _("Bankrupt! %(name)s lost %(lost)s.")

        case events.ConsonantCalled(letter="", hits=0):  # The spinner is told no letter.
            return _("%(name)s called a consonant: not there.")
        case events.ConsonantCalled(letter="", earned=0):
            return _("%(name)s called a consonant: %(hits)d on the board.")
        case events.ConsonantCalled(letter=""):
            return _("%(name)s called a consonant: %(hits)d on the board, for %(earned)s.")
        case events.ConsonantCalled(hits=0):
            return _("%(name)s called %(letter)s: not there.")
        case events.ConsonantCalled(earned=0):
            return _("%(name)s called %(letter)s: %(hits)d on the board.")
        case events.ConsonantCalled():
            return _("%(name)s called %(letter)s: %(hits)d on the board, for %(earned)s.")
        case events.VowelBought(letter="", hits=0):
            return _("%(name)s bought a vowel: not there.")
        case events.VowelBought(letter=""):
            return _("%(name)s bought a vowel: it was there.")
        case events.VowelBought(hits=0):
            return _("%(name)s bought %(letter)s: not there.")
        case events.VowelBought():
            return _("%(name)s bought %(letter)s: %(hits)d on the board.")
        case events.LetterTried(hits=0):
            return _("Good try, %(name)s! Here is a letter, and %(earned)s.")
        case events.LetterTried():
            return _("Yes, “%(letter)s”! %(earned)s for %(name)s.")

        case events.AnsweredWrong(attempt=""):
            return _("%(name)s gave a wrong answer.")
        case events.AnsweredWrong():
            return _("%(name)s tried “%(attempt)s”: wrong.")
        case events.Solved() if view.rules.for_children:
            return _("%(name)s got it!")
        case events.Solved():
            return _("%(name)s solved it, and banked %(banked)s!")
        case events.Ticked(earned=0):
            return _("The tick for %(name)s was taken back.")
        case events.Ticked():
            return _("%(name)s had it, for %(earned)s.")

        case events.TokenTaken(kind=Kind.NAMED_PRIZE):
            return _("Picked up: “%(prize)s”.")
        case events.TokenTaken(worth=0):
            return _("Picked up: the %(prize)s.")
        case events.TokenTaken():
            return _("Picked up: the %(prize)s (%(worth)s).")
        case events.MysteryFlipped(earned=0):
            return _("%(name)s flipped it.")
        case events.MysteryFlipped():
            return _("%(name)s flipped it: %(earned)s!")

        case events.LettersGiven(letters=""):
            return _("No letters are given.")
        case events.LettersGiven():
            return _("Given: %(letters)s.")
        case events.PicksTurned(hits=0):
            return _("%(letters)s: not there.")
        case events.PicksTurned():
            return _("%(letters)s: %(hits)d on the board.")
        case events.AwardShown(prize="", won=won):
            return _("The bonus is %(dollars)s!") if won else _("The envelope held %(dollars)s.")
        case events.AwardShown(won=True):
            return _("The bonus is the %(prize)s (%(dollars)s)!")
        case events.AwardShown():
            return _("The envelope held the %(prize)s (%(dollars)s).")

        case events.RoundStarted() if not view.category:
            return _("%(round)s.")
        case events.RoundStarted() if view.category.endswith((".", "?", "!")):
            return _("%(round)s: %(category)s")
        case events.RoundStarted():
            return _("%(round)s: %(category)s.")
        case events.Skipped(answer="", shortened=True):
            return _("Skipped. The list is used up, so there is one round less.")
        case events.Skipped(answer=""):
            return _("Skipped.")
        case events.Skipped(shortened=True):
            return _(
                "Skipped: it was “%(answer)s”. The list is used up, so there is one round less."
            )
        case events.Skipped():
            return _("Skipped: it was “%(answer)s”.")
        case events.MoneyCorrected() if view.rules.for_children:
            return _("Points corrected for %(name)s.")
        case events.MoneyCorrected() if _finalist_is_behind(view):
            return _("Money corrected for %(name)s. To change who plays the bonus, undo its start.")
        case events.MoneyCorrected():
            return _("Money corrected for %(name)s.")
        case events.GameWon() | events.GameQuit() | events.Paused():
            return ""  # The prompt says it, for as long as it holds.
    raise NotImplementedError(f"{type(event).__name__} has no sentence.")


def _finalist_is_behind(view: View) -> bool:
    return view.in_bonus and any(player.total > view.player.total for player in view.players)
