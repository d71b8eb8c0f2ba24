import pytest
from playwright.sync_api import expect

from games.models import Round
from games.rules import Phase, view
from games.rules.wedges import Kind
from games.stage.wording import money
from puzzles.builtin import add_builtin_banks
from tests.browser.playing import Stage
from tests.games.rules.table import Table


@pytest.fixture(autouse=True)
def _banks(site):
    add_builtin_banks()


@pytest.mark.parametrize(
    "scripted",
    [True, pytest.param(False, marks=pytest.mark.long)],
    ids=["with scripts", "without scripts"],
)
def test_three_people_play_a_classic_game_through_to_the_leaderboard(new_page, scripted):
    page = new_page(java_script_enabled=scripted, reduced_motion="reduce")
    stage = Stage.start(page, scripted=scripted)
    while not stage.state.player.score:
        stage.step()
    stage.buy("U").play_to_the_end()

    winner = stage.state.player
    played = Round.objects.exclude(kind="tie_break").order_by("position")
    assert [each.kind for each in played] == ["regular"] * 4 + ["bonus"]
    expect(page.get_by_role("heading", name=f"The winner {winner.name}")).to_be_visible()
    page.get_by_role("link", name="Rank 1 on the Classic leaderboard").click()
    expect(page.locator(":target")).to_contain_text(winner.name)
    expect(page.locator(":target")).to_contain_text(money(winner.total))

    page.go_back()
    stage.button("Play again").click()
    expect(page.locator("#round")).to_have_text("Round 1 of 4")
    expect(page.locator(".podium bdi")).to_have_text(["Owls", "Foxes", "Otters"])


@pytest.mark.parametrize("scripted", [True, False], ids=["with scripts", "without scripts"])
def test_a_tie_is_broken_by_one_more_round_between_the_leaders(new_page, site, scripted):
    page = new_page(java_script_enabled=scripted, reduced_motion="reduce")
    stage = Stage.open(page, site, Table(rounds=1, totals=[900, 0, 900]), scripted)
    stage.solve()
    expect(stage.status).to_contain_text("A tie! Next is a tie-break.")
    stage.press("Next round")
    expect(page.locator("#round")).to_contain_text("Tie-break")

    stage.press("Pass").solve().play_to_the_end()
    expect(page.get_by_role("heading", name="The winner Player 3")).to_be_visible()


@pytest.mark.parametrize("scripted", [True, False], ids=["with scripts", "without scripts"])
@pytest.mark.long
def test_a_show_game_passes_through_every_special_wedge(new_page, luck, scripted):
    page = new_page(java_script_enabled=scripted, reduced_motion="reduce")
    stage = Stage.start(page, scripted=scripted, rules="show")

    def hit(kind):
        stage.spin(kind).press(stage.hidden_consonant())

    hit(Kind.WILD)
    hit(Kind.MILLION)
    expect(page.locator(".tokens span")).to_have_text(["Wild", "Million"])
    stage.solve().press("Next round").press("Pass").press("Pass")

    hit(Kind.MYSTERY)
    expect(stage.status).to_contain_text("even odds of $10,000 or Bankrupt")
    luck.flip_to(jackpot=True)
    stage.press("Flip the wedge")
    expect(page.locator(".score").first).to_have_text("$10,000")
    expect(page.locator(".wedge.mystery")).to_have_count(0)
    stage.solve().press("Next round")

    hit(Kind.EXPRESS)
    stage.press("Ride the Express").solve("not this")
    expect(stage.status).to_contain_text("Bankrupt")
    stage.solve().press("Next round").solve().press("Next round")

    stage.spin().press("Play the Wild")
    expect(stage.status).to_contain_text("pick 4 consonants and 1 vowel")
    stage.pick().press("Ready").solve("not this either")
    assert stage.state.phase is Phase.BONUS_SOLVE
    stage.solve()
    expect(page.locator(".winner")).to_contain_text("Bonus won")
    expect(page.get_by_role("link", name="Rank 1 on the Show leaderboard")).to_be_visible()


def test_a_computer_moves_with_nobody_pressing_anything(calm_page):
    stage = Stage.start(calm_page, names=["Owls"], computers=True)
    expect(calm_page.locator(".podium").nth(1)).to_contain_text("normal computer")
    stage.press("Pass")
    expect(calm_page.locator("#cue")).not_to_have_attribute("data-version", "2")


@pytest.mark.long
def test_one_person_plays_solo_to_the_end_hurrying_the_computers(calm_page, computers_wait):
    stage = Stage.start(calm_page, names=["Owls"], computers=True, rounds="2")

    stage.press("Pass")
    while not (state := stage.state).over:
        if view(state).computer_to_move:
            with stage.moving():
                calm_page.keyboard.press("Enter")
        elif state.round.number == 2 and state.phase is Phase.TURN:
            stage.press("Pass")
        else:
            stage.step()
    expect(calm_page.locator(".winner")).to_contain_text(state.player.name)


def test_without_scripts_a_computer_moves_at_a_press_of_continue(new_page):
    page = new_page(java_script_enabled=False)
    stage = Stage.start(page, names=["Owls"], scripted=False, computers=True)
    stage.press("Pass")
    expect(stage.status).to_contain_text("Bolt is thinking")
    stage.press("Continue")
    expect(stage.status).to_contain_text("Bolt")
    assert stage.game.version == 3
