"""What just happened, in words. The past tense suits a name and a team's plural alike."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _

from games.rules import View, events
from games.rules.events import Event
from games.rules.rulebook import RoundKind
from games.rules.wedges import Kind
from games.stage.little_ones import childrens_wording
from games.stage.wedge_looks import wedge_name
from games.stage.wording import money, round_name

LONGEST_QUOTE = 40


def commentary(
    happened: Iterable[Event], view: View, wording: Callable[[Event], str] = lambda _event: ""
) -> str:
    """`wording` may give all that is said of an event instead, with the same placeholders."""
    sentences = []
    for event in happened:
        own = childrens_wording(event, view) or wording(event)
        sentences.append((own or _sentence(event, view)) % _values(event, view))
        if isinstance(event, events.Solved) and not view.toss_up and not own:
            sentences += _round_money(event, view)
    return " ".join(filter(None, sentences))


def _round_money(solved: events.Solved, view: View) -> Iterator[str]:
    """Where the banked money came from, beyond the podium's, and what was lost."""
    currency = view.rules.currency
    if solved.banked > view.players[solved.seat].score + sum(prize.worth for prize in view.prizes):
        yield _("That is the minimum for a solve.")
    for prize in view.prizes:
        values = {
            "prize": wedge_name(prize.kind, prize.prize),
            "worth": money(prize.worth, currency),
        }
        if prize.worth:
            yield _("That includes the %(prize)s (%(worth)s).") % values
        else:
            yield _("Also won: “%(prize)s”.") % values
    losers = [each for seat, each in enumerate(view.players) if each.score and seat != solved.seat]
    if losers:
        lost = money(sum(loser.score for loser in losers), currency)
        sentence = (
            _("%(name)s lost %(lost)s.") if len(losers) == 1 else _("The others lost %(lost)s.")
        )
        yield sentence % {"name": losers[0].name, "lost": lost}


def _values(event: Event, view: View) -> dict[str, Any]:
    """The event's own fields as they are shown, and the name of its player."""
    values = vars(event).copy()
    values.update(name=view.players[event.seat].name, number=event.seat + 1)
    for field in values.keys() & {"dollars", "earned", "lost", "banked", "worth"}:
        values[field] = money(values[field], view.rules.currency)
    match event:
        case events.Spun():
            values["wedge"] = wedge_name(event.kind) or values["dollars"]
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
    return values


def _sentence(event: Event, view: View) -> str:
    match event:
        case events.Spun(kind=Kind.ENVELOPE):
            return _("The envelope stays sealed.")
        case events.Spun() if view.round_kind is RoundKind.EVERYONE:
            return _("The stake is %(wedge)s.")
        case events.Revealed():
            return _("The answer is “%(answer)s”.")
        case events.Ticked(earned=0):
            return _("The tick for %(name)s was taken back.")
        case events.Ticked():
            return _("%(name)s had it, for %(earned)s.")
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
        case events.ConsonantCalled():
            return _consonant(event)
        case events.VowelBought():
            return _vowel(event)
        case events.AnsweredWrong(attempt=""):
            return _("%(name)s gave a wrong answer.")
        case events.AnsweredWrong():
            return _("%(name)s tried “%(attempt)s”: wrong.")
        case events.Passed():
            return _("%(name)s passed.")
        case events.Solved():
            return _("%(name)s solved it, and banked %(banked)s!")

        case events.TokenTaken(kind=Kind.NAMED_PRIZE):
            return _("Picked up: “%(prize)s”.")
        case events.TokenTaken(worth=0):
            return _("Picked up: the %(prize)s.")
        case events.TokenTaken():
            return _("Picked up: the %(prize)s (%(worth)s).")
        case events.MysteryKept():
            return _("%(name)s kept %(earned)s.")
        case events.MysteryFlipped(earned=0):
            return _("%(name)s flipped it.")
        case events.MysteryFlipped():
            return _("%(name)s flipped it: %(earned)s!")
        case events.ExpressBoarded():
            return _("All aboard the Express!")
        case events.ExpressDeclined():
            return _("%(name)s stayed off the Express.")
        case events.WildPlayed():
            return _("%(name)s played the Wild.")

        case events.TossUpStarted():
            return _("The toss-up has begun.")
        case events.TileTurned():
            return _("A tile was turned.")
        case events.Buzzed():
            return _("%(name)s buzzed!")
        case events.LockedOut():
            return _("%(name)s is locked out.")
        case events.AnswerShown():
            return _("Nobody won this toss-up.")
        case events.Swept():
            return _("A sweep! All three toss-ups, for %(dollars)s in all.")
        case events.SpinsAgain():
            return _("The final spin needs a plain amount, so that costs nothing.")
        case events.ConsonantsPriced():
            return _("Every consonant is now worth %(dollars)s.")

        case events.LettersGiven(letters=""):
            return _("No letters are given.")
        case events.LettersGiven():
            return _("Given: %(letters)s.")
        case events.LettersPicked():
            return _("%(name)s picked %(letters)s.")
        case events.PicksTurned(hits=0):
            return _("%(letters)s: not there.")
        case events.PicksTurned():
            return _("%(letters)s: %(hits)d on the board.")
        case events.BonusSolved():
            return _("%(name)s solved it!")
        case events.GaveUp():
            return _("%(name)s gave up.")
        case events.TimeRanOut():
            return _("Time is up.")
        case events.TurnTimedOut():
            return _("%(name)s ran out of time.")
        case events.Resumed():
            return _("The break is over.")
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
        case events.FinishCalled():
            return _("This is now the last round.")
        case events.Undone():
            return _("The last move was undone.")
        case events.TurnGiven():
            return _("The turn goes to %(name)s.")
        case events.MoneyCorrected() if _finalist_is_behind(view):
            return _("Money corrected for %(name)s. To change who plays the bonus, undo its start.")
        case events.MoneyCorrected():
            return _("Money corrected for %(name)s.")
        case events.Renamed():
            return _("Player %(number)d is now %(name)s.")
        case events.WheelChanged():
            return _("Wheel %(design)d is up.")
        case events.GameWon() | events.GameQuit() | events.Paused():
            return ""  # The prompt says it, for as long as it holds.
    raise NotImplementedError(f"{type(event).__name__} has no sentence.")


def _finalist_is_behind(view: View) -> bool:
    is_behind = any(player.total > view.player.total for player in view.players)
    return view.in_bonus and is_behind


def _consonant(event: events.ConsonantCalled) -> str:
    """The spinner is told no letter."""
    match bool(event.letter), event.hits, event.earned:
        case True, 0, _:
            return _("%(name)s called %(letter)s: not there.")
        case False, 0, _:
            return _("%(name)s called a consonant: not there.")
        case True, _, 0:
            return _("%(name)s called %(letter)s: %(hits)d on the board.")
        case False, _, 0:
            return _("%(name)s called a consonant: %(hits)d on the board.")
        case True, _, _:
            return _("%(name)s called %(letter)s: %(hits)d on the board, for %(earned)s.")
    return _("%(name)s called a consonant: %(hits)d on the board, for %(earned)s.")


def _vowel(event: events.VowelBought) -> str:
    match bool(event.letter), event.hits:
        case True, 0:
            return _("%(name)s bought %(letter)s: not there.")
        case False, 0:
            return _("%(name)s bought a vowel: not there.")
        case True, _:
            return _("%(name)s bought %(letter)s: %(hits)d on the board.")
    return _("%(name)s bought a vowel: it was there.")
