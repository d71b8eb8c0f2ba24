from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from games import models, service
from games.play import storage
from games.rules import SHOW, Action, Correction, Move, Phase, Refused, events
from games.rules.state import Level, Mode
from games.rules.wedges import BANKRUPT, ENVELOPE, Kind
from games.service import NotYours, OldVersion
from tests.games.rules.chance import eventful_move, seeds, tables
from tests.games.rules.table import PHRASE, Table
from tests.games.saved_table import SavedTable

pytestmark = pytest.mark.django_db
NOTHING_TO_UNDO = "There is no move to undo."


def casual(state):
    return replace(state, casual=True)


def rounds_of(table):
    return list(models.Round.objects.filter(game=table.game.id).values())


def comparable(state, rounds):
    """Everyone answers stops its clock at an undo, or the puzzle would only end again."""
    if not state.rules.everyone_answers:
        return state, rounds
    stopped = state.with_round(replace(state.round, deadline=None))
    return stopped, [row | {"deadline": None} for row in rounds]


@settings(max_examples=15)
@given(tables(), seeds)
def test_undo_gives_back_the_same_play_move_by_move_to_the_start(unsaved, seed):
    table, rng, history = SavedTable.of(unsaved), Random(seed), []

    def undo_one():
        assert comparable(table.undo().state, rounds_of(table)) == comparable(*history.pop())

    for _ in range(40):
        before, move = (casual(table.state), rounds_of(table)), eventful_move(table, rng)
        if move.action in (Action.UNDO, Action.PAUSE):  # Neither can be undone.
            continue
        with suppress(Refused, NotYours):
            if table.make(move).state.over:
                return
            history.append(before)
        while history and rng.random() < 0.2:
            undo_one()
    while history:
        undo_one()
    assert table.refusal("undo") == NOTHING_TO_UNDO


def test_undo_is_a_move_with_a_version_of_its_own():
    table = SavedTable.of(Table()).pass_turn().pass_turn().undo()
    assert (table.game.version, table.turn) == (4, 1)
    assert [type(event) for event in table.events] == [events.Undone]
    for version in (2, 3):
        with pytest.raises(OldVersion):
            table.make(Move(Action.UNDO), version)


def test_with_nothing_to_undo_the_game_does_not_become_casual():
    table = SavedTable.of(Table())
    assert table.refusal("undo") == NOTHING_TO_UNDO
    assert not table.look().state.casual


def test_a_game_stays_casual_however_far_it_is_undone():
    table = SavedTable.of(Table()).pass_turn().play("skip").undo().undo()
    table.to_bonus().pass_turn()
    assert models.LeaderboardEntry.objects.get().board == "casual"


def test_undo_crosses_the_end_of_a_round_and_hides_its_answer_again():
    table = SavedTable.of(Table(PHRASE, "SECOND HAND", rules=SHOW)).spin(Kind.GIFT).call("T")
    before = table.state
    table.solve().next().spin(600).call("D").undo().undo().undo()
    assert (table.phase, table.board, table.totals) == (Phase.ROUND_OVER, PHRASE, [3000, 0, 0])
    assert table.undo().state == casual(before)
    assert table.board == "__TT__ __T_ T___ _____"
    assert len(rounds_of(table)) == 1


def test_going_on_again_brings_the_same_puzzle_and_shows_none_of_a_later_one():
    table = SavedTable.of(Table(PHRASE, "SECOND HAND", "THIRD TIME")).solve().next()
    table.pass_turn().undo().undo().next()
    assert (table.answer, table.board) == ("SECOND HAND", "______ ____")


def test_undo_gives_back_what_bankrupt_took():
    table = SavedTable.of(Table(rules=SHOW)).spin(Kind.WILD).call("T").spin(BANKRUPT).undo()
    assert (table.scores[0], table.tokens[0], table.turn) == (2000, [Kind.WILD], 0)
    assert Action.WILD in table.view.actions


def test_undoing_a_call_leaves_the_same_wedge_waiting_and_its_token_on_the_wheel():
    table = SavedTable.of(Table(rules=SHOW)).spin(Kind.MILLION).call("T").undo()
    assert (table.view.stake.wedge.kind, table.tokens[0]) == (Kind.MILLION, [])
    assert Kind.MILLION in {wedge.kind for wedge in table.view.wheel}
    assert "call a consonant" in table.refusal("spin")


def test_undoing_finish_gives_back_the_rounds():
    table = SavedTable.of(Table()).play("finish").undo()
    assert table.state.rules.rounds == 4


def test_undoing_a_bonus_answer_neither_winds_back_the_clock_nor_opens_the_envelope():
    table = SavedTable.of(Table(rules=SHOW)).to_bonus().spin().pick("CDMA").next()
    table.wait(20).solve("WRONG").undo()
    assert (table.view.deadline, table.view.award, set(table.view.wheel)) == (30, None, {ENVELOPE})


def test_undoing_the_hosts_choice_takes_the_puzzle_off_the_stage():
    table = SavedTable.of(Table(mode=Mode.HOSTED))
    table.play("choose", category="Thing", answer="TEAPOT").undo()
    assert (table.phase, table.board, table.answer) == (Phase.CHOOSING, "", PHRASE)


def test_undo_goes_back_past_the_computers_to_a_persons_move():
    table = SavedTable.of(Table(rules=SHOW).deal("computer", [None, Level.EASY, Level.EASY]))
    spun = table.spin(600).state
    table.call("Z")
    while table.view.computer_to_move:
        table.next()
    assert models.Move.objects.filter(by_computer=True).count() >= 2
    assert table.undo().state == casual(spun)
    assert (table.undo().phase, table.game.undoable) == (Phase.TURN, 0)


def test_a_computers_moves_alone_cannot_be_undone():
    table = SavedTable.of(Table().deal("computer", [Level.EASY])).next()
    assert table.refusal("undo") == NOTHING_TO_UNDO


def wrong_in_the_bonus(mode, **columns):
    table = SavedTable.of(Table(mode=mode, totals=[500]), **columns).to_bonus()
    if mode is Mode.HOSTED:
        table.next()
    return table.pick("JZQU").solve("WRONG")


@pytest.mark.parametrize(("mode", "pasted"), [(Mode.HOSTED, False), (Mode.HOT_SEAT, True)])
def test_a_private_game_can_be_undone_after_its_end(mode, pasted):
    table = wrong_in_the_bonus(mode, pasted=pasted)
    assert (table.phase, table.game.is_final) == (Phase.WON, False)
    assert table.undo().solve().spin().totals[0] > 500


def test_a_spinners_end_can_be_undone():
    table = SavedTable.of(Table(rules=SHOW, mode=Mode.SPINNER, totals=[500], scores=[0, 70]))
    before = table.state
    assert table.play("finish").spin().play("wrong").undo().undo().undo().state == casual(before)


def test_the_end_of_a_listed_game_is_final():
    table = wrong_in_the_bonus(Mode.HOT_SEAT)
    assert (table.refusal("undo"), table.game.is_final) == ("This game is over.", True)


def test_an_undo_that_crosses_play_again_is_too_late():
    table = wrong_in_the_bonus(Mode.HOSTED)
    service.forbid_undo(table.game.id)
    with pytest.raises(storage.VersionConflict):
        storage.undo(table.game)
    assert table.look().game.is_final


def test_undoing_time_up_starts_the_clock_again():
    table = SavedTable.of(Table(rules=SHOW, mode=Mode.HOSTED, totals=[500])).to_bonus().next()
    table.spin(50_000).pick("CDMA").next().wait(100).look().undo().look()
    assert (table.phase, table.view.deadline) == (Phase.BONUS_SOLVE, 130)
    assert table.play("right").totals[0] == 50_500


def test_one_undo_takes_back_a_whole_correction_and_the_finalist_that_it_chose():
    table = SavedTable.of(Table(mode=Mode.HOSTED, totals=[500])).to_bonus()
    before = table.state
    table.play("correct", corrections=(Correction(1, "Bob", total=500),))
    assert table.look().view.contenders == (0, 1)
    assert table.undo().state == casual(before)
