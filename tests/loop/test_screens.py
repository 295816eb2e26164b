"""The LOOP in the window, played by mouse and by keyboard."""

import itertools
import time

import pygame
import pytest

from build_tools.checks import random_input
from game.core.folders import records_folder, saves_by_age
from game.kit.dialogs import Dialog
from game.loop import LoopGame
from game.loop.catalog.catalog import catalog_for
from game.loop.computer.planner import plan, view_for_computer
from game.loop.rules.engine import CHOICES
from game.loop.screens import guide, style
from game.loop.screens.results import ResultsScene
from game.loop.screens.rules import TABS
from game.loop.session.house_rules import rule_folder
from game.loop.session.records import Records
from tests.support.desk import LARGE, SMALL, Desk, shared_canvas
from tests.support.inspection import assert_fits_every_size, fine_flaws, flaws, tips_cut_short, unexplained
from tests.support.loop import LoopDesk, LoopTypist, count, places, play, table
from tests.support.loop_scenarios import DECISIONS, SCENARIOS, ending

ENERGY = {"do": "add_energy"}


def at(game, kind=LoopDesk):
    return kind(SMALL, game)


def until(desk, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        desk.stage.update(0.5)
        time.sleep(0.01)


def every_flaw(desk):
    return flaws(desk) + fine_flaws(desk)


@pytest.mark.parametrize("name", SCENARIOS)
def test_nothing_is_clipped_overlapping_or_unexplained(name):
    with SCENARIOS[name](SMALL) as desk:
        if name in ("crowded", "either", "guide"):
            assert_fits_every_size(desk, every_flaw)
        assert unexplained(desk) + every_flaw(desk) + tips_cut_short(desk) == []
        desk.resize(LARGE)
        desk.shell.change("text_size", "largest")
        assert every_flaw(desk) == []


def test_every_page_of_the_reference_fits_and_so_every_card():
    with SCENARIOS["rules"](SMALL) as desk:
        seen = set()
        for tab in TABS:
            desk.click(f"tab.{tab}")
            for _ in range(3 if desk.enabled("more") else 1):
                assert every_flaw(desk) == [], tab
                seen |= {target.name for target in desk.stage.targets()}
                desk.key(pygame.K_PAGEDOWN)
        assert {f"card.{card}" for card in catalog_for().cards} <= seen


def test_every_card_and_agent_has_its_own_picture():
    catalog, atlas = catalog_for(), shared_canvas().sprites.atlas
    assert all(
        style.picture(catalog, card).endswith(card) and style.picture(catalog, card) in atlas for card in catalog.cards
    )
    assert list(catalog.agents) == list(style.AGENT_COLOURS)


@pytest.mark.parametrize("kind", sorted(CHOICES))
def test_the_first_and_the_last_answer_to_every_kind_of_decision_can_be_given(kind):
    for index, player in ((0, LoopDesk), (-1, LoopDesk), (0, LoopTypist)):
        with at(DECISIONS[kind](), player) as desk:
            assert desk.game.snapshot()["decision"]["kind"] == kind
            assert index or every_flaw(desk) == []
            desk.answer(desk.game.legal_commands()[index], by_clicks=player is LoopTypist)


@pytest.mark.parametrize("player", [LoopDesk, LoopTypist])
def test_a_whole_game_from_the_menu_to_the_records(player, monkeypatch):
    monkeypatch.setattr("game.loop.session.setup.secrets.randbelow", lambda _: 4)
    with player() as desk:
        desk.click("loop", "new_game", "quill.human", "start")
        desk.run_on()
        while not desk.game.is_over:
            for command in plan(view_for_computer(desk.game)) if player is LoopDesk else desk.game.legal_commands()[:1]:
                desk.answer(command, by_clicks=player is LoopTypist or len(desk.moves) % 2)
                desk.run_on()
        desk.rest(3)
        state = desk.game.state
        assert (
            isinstance(desk.scene, ResultsScene)
            and desk.reads(f"on turn {state.turn}")
            and desk.reads("in your records")
        )
        desk.click("main_menu", "records")
        assert desk.reads("Ember, Dame Bramble and Maestro Quill")
    assert LoopGame.load(saves_by_age()[0]).state == state
    assert [(result.outcome, result.marks) for result in Records().results] == [(state.outcome, ())]


def test_the_guide_allows_one_move_at_a_time_and_says_what_is_true():
    with LoopDesk() as desk:
        desk.click("loop", "learn")
        rifts = []
        for step in guide.script().steps:
            assert every_flaw(desk) == [], step.text
            assert {*step.marks} - {"danger"} <= {target.name for target in desk.stage.targets()}
            rifts.append(desk.game.snapshot()["eras"]["dawn"]["rifts"])
            if step.move:
                assert not desk.enabled("suggest") and desk.enabled("end") == (step.move == "end")
                desk.answer(next(command for command in desk.game.legal_commands() if str(command) == step.move))
            else:
                desk.click("guide.next")
        assert (rifts[0], rifts[-3], len(desk.game.state.marks["jam"])) == (2, 0, 2)
        assert "A clone is destroyed in Dawn." in desk.game.log_lines()
        desk.run_on()
        assert desk.enabled("suggest") and desk.shell.settings.finished_lessons == [guide.LESSON]


def test_a_move_that_could_be_free_or_paid_asks_which():
    with at(table(energy={"dawn": 1})) as desk:
        desk.drag("agent.ember", "era.end")
        assert desk.moves == []
        desk.click("by.move", "era.robots")
        assert desk.moves == ["move end", "free_move robots"]


def test_a_card_that_is_dropped_on_an_era_is_played_there_and_one_put_back_is_not():
    with at(table({**ENERGY, "at": "adjacent"})) as desk:
        desk.drag("card.test", "end")
        assert desk.moves == []
        desk.drag("card.test", "era.medieval")
        assert count(desk.game, "energy") == {"medieval": 1}


def test_a_refused_drop_or_click_says_why_and_changes_nothing():
    with at(play(table({"do": "pull"}, offers={"dawn": ["dynamo"]}), "play test", "free_move end")) as desk:
        for gesture, words in (
            ("card.test", "exhausted"),
            ("era.dawn", "it has none"),
            ("loop.star", "costs 1 energy"),
        ):
            desk.click(gesture)
            assert words in desk.stage.message
        assert len(desk.moves) == 2
    with at(table()) as desk:
        desk.drag("agent.ember", "era.industrial")
        assert "adjacent" in desk.stage.message and (desk.moves, desk.table.held) == ([], "")


def test_undo_warns_only_past_a_reveal_and_escape_takes_back_a_card_that_is_asking():
    with at(table({**ENERGY, "at": "adjacent"})) as desk:
        desk.click("card.test")
        desk.key(pygame.K_ESCAPE)
        assert desk.moves == [] and desk.scene is desk.table
        desk.click("era.end", "end")
        desk.run_on()
        desk.click("undo")
        assert isinstance(desk.scene, Dialog) and desk.reads("counts as a rewind")
        desk.click("confirm", "undo")
        assert (desk.moves, desk.game.rewinds) == ([], 1)
        desk.click("redo")
        assert places(desk.game)[0] == "end"


def test_an_agent_that_may_stay_put_can_still_be_dragged():
    with at(table({"do": "move", "at": "anywhere"})) as desk:
        desk.click("card.test")
        desk.drag("agent.ember", "era.industrial")
        assert places(desk.game)[0] == "industrial"


def test_the_second_half_of_a_double_click_does_not_answer_the_next_question():
    board = {"offers": {"dawn": ["dynamo"]}, "missions": {"dawn": "overload"}}
    with at(play(table({**ENERGY, "count": 6}, **board), "play test", "end")) as desk:
        desk.stage.now = itertools.count(step=0.02).__next__
        desk.click("skip", "skip")
        assert desk.game.snapshot()["decision"]["kind"] == "archive"


def test_clicking_through_the_playback_makes_no_move():
    with at(table(foo_next="industrial")) as desk:
        desk.click("end", "confirm")
        clock = [100.0]
        desk.stage.now = lambda: clock[0]
        for _ in range(12):
            clock[0] += 0.2
            desk.click("era.end")
        assert desk.table.play.asked and desk.moves == ["end"]
        clock[0] += 1
        desk.click("era.end")
        assert desk.moves == ["end", "free_move end"]


def test_a_card_is_not_played_on_an_era_that_it_cannot_reach():
    with at(table({"do": "remove_rift", "at": "adjacent"}, rifts={"medieval": 1, "robots": 1})) as desk:
        for era in ("era.end", "era.robots"):
            desk.drag("card.test", era)
            assert desk.moves == [] and "nothing there" in desk.stage.message


@pytest.mark.parametrize("name", ["card.test", "loop.star", "ability"])
def test_an_action_that_would_do_nothing_asks_first(name):
    with at(table({"do": "pull"}, energy={"dawn": 1}, abilities={"ember": {"action": {"do": "use_offer"}}})) as desk:
        desk.click(name)
        assert desk.moves == [] and desk.reads("achieve nothing")
        desk.click("confirm")
        assert len(desk.moves) == 1


def test_an_agent_from_house_rules_keeps_its_figure_unless_a_team_mate_has_it():
    own = {"name": "New", "home": "dawn", "ability": {}}
    card = {"name": "Cup", "dimension": "star", "origin": "dawn", "does": {"do": "pull"}}
    catalog = catalog_for({"agents": {name: {**own, "cards": {f"{name}{n}": card for n in "123"}} for name in "ab"}})
    assert style.looks(catalog, ["b", "patch"]) == [style.looks(catalog)[-1], "patch"] == ["bramble", "patch"]
    assert style.looks(catalog, ["b", "bramble"]) == ["ember", "bramble"]


def test_the_shortcuts():
    with at(table(ENERGY, abilities={"ember": {"action": ENERGY}})) as desk:
        for key in (pygame.K_1, pygame.K_x, pygame.K_a):
            desk.key(key)
        desk.key(pygame.K_z, pygame.KMOD_CTRL)
        desk.key(pygame.K_e)
        assert desk.moves == ["play test", "loop star", "end"]


def test_the_drop_is_shown_and_heard_before_the_next_decision_and_each_era_tells_its_danger():
    with at(table(rifts={"end": 3}, turn=6, rules={"cycles": [{"clones": 0, "artifacts": 0}] * 3})) as desk:
        assert "vortex here in the next drop: 56%" in desk.tip("era.end") and desk.reads("56%")  # 1 - (2/3) ** 2
        desk.click("end", "confirm")
        assert not desk.enabled("end") and desk.reads("Turn 7 of 21")
        desk.rest(8)
        assert desk.enabled("end") and "tumble" in desk.stage.speaker.heard


def test_the_computer_plays_its_seat_and_suggests_for_a_person():
    setup = {"seed": 2, "agents": [{"agent": "ember"}, {"agent": "bramble", "control": "computer"}], "first": 1}
    with at(LoopGame.new(setup)) as desk:
        until(desk, lambda: desk.table.play.asked)
        assert desk.game.snapshot()["turn"] == 2 and not desk.enabled("undo")
        expected, made = plan(view_for_computer(desk.game)), len(desk.moves)
        desk.click("suggest")
        until(desk, lambda: desk.enabled("follow"))
        assert every_flaw(desk) == [] and desk.reads("Suggested plan")
        desk.click("follow", "follow")
        assert (desk.moves[made:], desk.game.hints) == ([str(command) for command in expected[:2]], 1)


def test_continue_and_the_load_screen_open_it_and_the_replay_steps_through_it():
    with at(play(LoopGame.new({"seed": 7}), "end")) as desk:
        state = desk.game.state
    with LoopDesk() as desk:
        desk.click("continue")
        assert desk.game.state == state
        desk.click("menu", "main_menu")
        assert desk.reads("Back to Anachrony") and desk.enabled("continue")
        desk.click("load")
        assert desk.reads("The LOOP, turn")
        desk.click("replay.0")
        assert desk.reads("End the actions.")
        desk.click("on", "close", "open.0")
        assert desk.game.state == state


def test_a_game_that_cannot_be_saved_is_not_left_unasked(monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    with at(table()) as desk, monkeypatch.context() as patch:
        patch.setattr("game.core.writer.write_file", full)
        desk.click("era.end")
        desk.shell.writer.flush()
        desk.rest(0.1)
        assert desk.enabled("save_as")
        desk.click("menu", "main_menu")
        assert desk.reads("No space left")


def test_a_fault_keeps_the_game_and_writes_a_report_that_opens(home):
    with at(play(LoopGame.new({"seed": 7}), "end")) as desk:
        game = desk.game
        desk.shell.recover(RuntimeError("a fault"))
        assert desk.game is game
    assert LoopGame.load(next((home / "reports").iterdir())).state == game.state


def test_house_rules_are_chosen_from_their_folder_and_the_team_is_remembered():
    with Desk() as desk:
        desk.click("loop", "new_game", "ember.out")
        assert not desk.enabled("start")
        desk.click("piston.computer", "house_rules", "example", "file.example.yaml")
    with LoopDesk() as desk:
        desk.click("loop", "new_game", "start")
        assert [(seat.agent, seat.control) for seat in desk.game.setup.agents] == [
            ("bramble", "human"),
            ("piston", "computer"),
        ]
        assert "lucky_horseshoe" in desk.game.state.catalog.cards
        (rule_folder().path / "example.yaml").write_text("chutes: 5")
        desk.shell.open_menu()
        desk.click("new_game", "start")
        assert desk.reads("example.yaml, line 1")


def test_a_result_is_entered_once_and_a_damaged_one_is_set_aside():
    with ending(SMALL) as desk:
        desk.click("close", "undo", "archive")
        assert len(Records().results) == 1
    (records_folder() / "loop" / "broken.json").write_text("{")
    records = Records()
    assert len(records.results) == 1 and "set aside" in records.notices[0]


def test_random_input_finds_no_fault():
    assert random_input.run(3, 400, shared_canvas(), loop=True)["TableScene"] > 50
