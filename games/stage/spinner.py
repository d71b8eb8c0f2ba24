"""The spinner's own parts of a frame, which replace the board and the letter keys."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop

from games.rules import Action, Phase, View
from games.rules.arguments import MOST_HITS
from games.rules.wheels import DESIGNS
from games.stage.controls import Control, row_of
from games.stage.partials import render
from games.stage.podiums import spinner_scoreboard
from games.stage.screen import Screen
from games.stage.wording import money, round_name

ONE_DIGIT = range(10)
TWO_DIGITS = range(10, MOST_HITS + 1)

# These have a row of their own, under the choices.
ANSWERS = (
    Control(Action.RIGHT, gettext_noop("Solved"), "right"),
    Control(Action.WRONG, gettext_noop("Wrong"), "danger"),
)
# Of the stage's buttons, Buy stands with the answers, and Wrong does the work of Pass.
NOT_CHOICES = {Action.BUY, Action.PASS}
SHORTCUTS = {Action.BUY: "V", Action.RIGHT: "S", Action.WRONG: "W"}


def spinner_parts(screen: Screen) -> dict[str, SafeString]:
    view = screen.view
    design = view.rules.design_for(view.round)
    worth = view.stake.wedge.dollars if view.phase is Phase.CALL and view.stake else 0
    high_counts = TWO_DIGITS if Action.CALL in view.actions else ()
    return {
        "round": render("round", name=round_name(view)),
        "undo": render("spinner/undo.html", open=Action.UNDO in screen.table_actions),
        "design": render("spinner/design.html", designs=DESIGNS, mounted=design),
        "letter_value": render("spinner/letter_value.html", worth=worth and money(worth)),
        "choices": _choices(view),
        "answers": _answers(view),
        "high_counts": render("spinner/high_counts.html", counts=high_counts),
        "scoreboard": spinner_scoreboard(screen),
        "ending": _ending(view),
        "envelope": render("spinner/envelope.html", sealed=view.phase is Phase.BONUS_SOLVE),
    }


def _choices(view: View) -> SafeString:
    open_now = set(view.actions) - NOT_CHOICES
    row = [control for control in row_of(view) if control.action in open_now]
    return render(
        "spinner/choices.html",
        counts=ONE_DIGIT if Action.CALL in view.actions else (),
        row=row,
        may_give_turn=Action.GIVE_TURN in view.actions,
        replaced=view.phase is Phase.QUIT,
        bonus_letters=" ".join(view.language.bonus_letters) if view.in_bonus else "",
        solving=view.phase is Phase.BONUS_SOLVE,
    )


def _answers(view: View) -> SafeString:
    buy = Control(Action.BUY, gettext_noop("Buy a vowel"), note=money(view.vowel_price))
    row = [(each, each.action in view.actions, SHORTCUTS[each.action]) for each in (buy, *ANSWERS)]
    return render("spinner/answers.html", row=row)


def _ending(view: View) -> SafeString:
    """What the question "End the game?" says would happen."""
    if Action.FINISH not in view.actions:
        return render("spinner/ending.html")
    best = max(player.total for player in view.players)
    at_stake = [] if view.phase is Phase.ROUND_OVER else view.players
    held = (
        (each.name, each.score + sum(token.worth for token in each.tokens)) for each in at_stake
    )
    return render(
        "spinner/ending.html",
        best=money(best),
        leaders=[player.name for player in view.players if player.total == best],
        unbanked=[(name, money(amount)) for name, amount in held if amount],
    )
