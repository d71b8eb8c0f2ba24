"""Every reason for which a move is refused."""

from puzzles.reasons import Code, Reason, gettext_noop


class Refused(Exception):
    """The move is not open now. The message gives the reason, in English."""

    @property
    def reason(self) -> Reason | None:
        """The code and its values. None if it was raised with a plain string."""
        return next((each for each in self.args if isinstance(each, Reason)), None)


class Why(Code):
    # What the phase allows
    GAME_OVER = gettext_noop("This game is over.")
    NOT_IN_THIS_MODE = gettext_noop("That move is not part of this kind of game.")
    HOST_CHOOSES = gettext_noop("The host chooses a puzzle first.")
    TAKE_A_TURN = gettext_noop("Spin, buy a vowel or solve.")
    SPIN_FIRST = gettext_noop("Spin before you call a consonant.")
    CALL_FIRST = gettext_noop("The wheel has been spun: call a consonant.")
    KEEP_OR_FLIP = gettext_noop("Keep the money or flip the wedge first.")
    RIDE_OR_NOT = gettext_noop("Ride the Express or stay off it first.")
    RIDING = gettext_noop("On the Express, call a consonant, buy a vowel or solve.")
    ROUND_OVER = gettext_noop("This round is over.")
    BONUS_SPIN = gettext_noop("Spin the bonus wheel.")
    BONUS_SOLVED = gettext_noop("You have solved it: spin the bonus wheel.")
    PICK_FIRST = gettext_noop("Pick your letters first.")
    READY_FIRST = gettext_noop("Press Ready first.")
    ONLY_SOLVE = gettext_noop("All that is left is to solve.")
    NO_BONUS_SKIP = gettext_noop("The bonus puzzle cannot be skipped.")
    TOO_MANY_SKIPS = gettext_noop(
        "A game can skip until it has shown %(most)s puzzles. Play this one, or start a new game."
    )
    LAST_ROUND = gettext_noop("This is the last round already.")
    ON_A_BREAK = gettext_noop("The game is on a break.")
    NO_BREAK = gettext_noop("The game is not on a break.")
    NOTHING_TO_UNDO = gettext_noop("There is no move to undo.")
    COMPUTERS_TURN = gettext_noop("%(name)s is a computer, and makes its own moves.")

    # Toss-ups and the final spin
    NOT_BEGUN = gettext_noop("The toss-up has not begun yet.")
    BUZZ_FIRST = gettext_noop("Buzz first, and then answer.")
    ANSWER_FIRST = gettext_noop("The player who buzzed answers first.")
    LOCKED_OUT = gettext_noop("%(name)s is locked out of this toss-up.")
    NO_SCORES_IN_A_TOSS_UP = gettext_noop(
        "Round scores do not count in a toss-up. Correct the total instead."
    )
    FINAL_SPIN_FIRST = gettext_noop("Make the final spin first.")
    CALL_A_LETTER = gettext_noop("Call a letter. After a hit you may solve.")
    SOLVE_OR_PASS = gettext_noop("It is one letter a turn: solve or pass.")

    # Everyone answers
    SPIN_FOR_THE_STAKE = gettext_noop("Spin for the stake first.")
    EVERYONE_ANSWERS = gettext_noop("Everyone is answering. Show the answer to end this puzzle.")
    CLOCK_TURNS_TILES = gettext_noop("The clock turns the tiles.")
    LAST_TILE_STAYS = gettext_noop("The last tile is never turned. Show the answer instead.")
    NO_TICKS = gettext_noop("The guests’ own answers scored this puzzle.")

    # Solo
    SOLVE_OR_SPIN = gettext_noop("Type the answer, or spin for help.")
    NO_CHANCES = gettext_noop("No chances are left. You have one last answer.")
    LAST_TILE = gettext_noop("Help never turns the last tile. Type the answer.")
    WRONG_HELP = gettext_noop("Pick just the letters that the wheel gave you.")
    ASSIGNMENT_CLOSED = gettext_noop("This assignment has closed.")

    # Little ones
    SPIN_THE_WHEEL = gettext_noop("Spin the wheel first.")
    PICK_A_LETTER = gettext_noop("Pick a letter first.")
    EVERYONE_HAS_A_TURN_FIRST = gettext_noop("First, everyone has a turn.")
    ONE_TILE_TO_FIND = gettext_noop("The last tile is yours to find.")

    # Letters and answers
    NO_CONSONANTS = gettext_noop("No consonants are left.")
    NO_VOWELS = gettext_noop("No vowels are left.")
    VOWEL_PRICE = gettext_noop("A vowel costs %(money)s, paid from this round's money.")
    NO_WILD = gettext_noop("You do not hold the Wild.")
    WILD_NEEDS_A_HIT = gettext_noop(
        "The Wild is played right after a consonant hits, and not after a flip."
    )
    IS_A_VOWEL = gettext_noop("%(letter)s is a vowel: call a consonant.")
    IS_A_CONSONANT = gettext_noop("%(letter)s is a consonant: choose a vowel.")
    NOT_A_LETTER = gettext_noop("Choose one letter of the %(language)s alphabet.")
    CALLED_ALREADY = gettext_noop("%(letter)s has been called already.")
    HOW_MANY_HITS = gettext_noop("Say how many letters turned, from 0 to %(most)d.")
    WRONG_PICKS = gettext_noop("Pick %(count)d different consonants and 1 vowel.")
    NO_ANSWER = gettext_noop("Type your answer first.")
    ANSWER_HAS_NO_LETTER = gettext_noop(
        "That has no letter of the %(language)s alphabet, so it did not count. Type it again."
    )

    # Typed text
    NO_CATEGORY = gettext_noop("Give the puzzle a category.")
    LONG_ANSWER = gettext_noop("An answer has at most %(most)d characters.")
    LONG_CATEGORY = gettext_noop("A category has at most %(most)d characters.")
    LONG_HINT = gettext_noop("A hint has at most %(most)d characters.")
    LONG_NAME = gettext_noop("A name has at most %(most)d characters; this one has %(length)d.")
    CONTROL_IN_ANSWER = gettext_noop("An answer cannot hold control characters.")
    CONTROL_IN_CATEGORY = gettext_noop("A category cannot hold control characters.")
    CONTROL_IN_HINT = gettext_noop("A hint cannot hold control characters.")
    CONTROL_IN_NAME = gettext_noop("A name cannot hold control characters.")
    UNSEEN_NAME = gettext_noop("A name needs a character that can be seen.")
    BLOCKED_NAME = gettext_noop(
        "This site does not allow a word in that name. Please choose another."
    )
    NAME_TAKEN = gettext_noop("Two players cannot both be called %(name)s.")

    # The host's moves
    NO_SUCH_SEAT = gettext_noop("Choose one of the players.")
    HAS_THE_TURN = gettext_noop("%(name)s has the turn already.")
    NOT_IN_THE_ROUND = gettext_noop("%(name)s is not in this round.")
    NO_SUCH_WHEEL = gettext_noop("Choose a wheel from 1 to %(most)d.")
    BAD_AMOUNT = gettext_noop("Give an amount from %(least)s to %(money)s.")
    NO_CHANGE = gettext_noop("Nothing was changed.")
    NO_SCORES_IN_THE_BONUS = gettext_noop(
        "Round scores do not count in the bonus round. Correct the total instead."
    )
    SCORE_OF_A_SPECTATOR = gettext_noop("%(name)s is not in this round. Correct the total instead.")
    SCORE_WAS_LOST = gettext_noop(
        "%(name)s did not solve this round, so that score is not banked. Correct the total instead."
    )
    TOTAL_BELOW_ZERO = gettext_noop("That would take the total below 0. Correct the total instead.")
    SCORE_HAS_CHANGED = gettext_noop(
        "Not saved: the round score of %(name)s has changed meanwhile, to %(money)s."
    )
    TOTAL_HAS_CHANGED = gettext_noop(
        "Not saved: the total of %(name)s has changed meanwhile, to %(money)s."
    )
    BONUS_WHEEL_STAYS = gettext_noop("The bonus round has a wheel of its own.")
    SEATS_ARE_FIXED = gettext_noop(
        "Players cannot come or go while the game is being decided. Undo its end first."
    )

    # A wheel of one's own
    WHEEL_SIZE = gettext_noop(
        "A wheel has %(least)d to %(most)d wedges, and this one has %(count)d."
    )
    WHEEL_NEEDS_AN_AMOUNT = gettext_noop("A wheel needs at least one wedge with a plain amount.")
    WEDGE_AMOUNT = gettext_noop("Wedge %(number)d needs an amount from 0 to %(most)s.")
    PRIZE_NAME = gettext_noop(
        "The prize on wedge %(number)d needs a name of 1 to %(most)d characters."
    )
