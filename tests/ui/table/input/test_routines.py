"""How many clicks the things that happen in every Era take."""

import pytest

from game.kit.dialogs import Dialog
from game.ui.scenes.hand_over import HandOverScene
from tests.support.desk import Desk

PERSON = {"path": "salvation", "leader": "amena"}
TABLES = {
    "chronobot": {"seats": [PERSON], "chronobot": "normal"},
    "chronossus": {"seats": [PERSON], "opponent": "chronossus"},
    "doomsday": {"seats": [PERSON], "opponent": "chronossus", "modules": ["doomsday"]},
    "computers": {
        "seats": [PERSON, {"path": "harmony", "control": "random"}, {"path": "progress", "control": "random"}]
    },
}


class Counter(Desk):
    """Clicks only when the table will not go on by itself."""

    clicks = 0

    def press(self, *args):
        self.clicks += 1
        super().press(*args)

    def wait(self):
        while self.scene.wait() is not None:
            self.stage.update(1)

    def clicks_to_next_turn(self):
        while True:
            self.wait()
            if isinstance(self.scene, Dialog):
                self.click("confirm")
            elif self.table.play.asked and self.table.play.asked.kind == "turn":
                return self.clicks
            else:
                self.click(next(name for name in ("continue", "end_turn", "confirm") if self.enabled(name)))


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("left", [{}, {"active": ["scientist"], "exosuits": 1}])
def test_from_pass_to_the_next_eras_first_placement_takes_four_clicks(name, left):
    rival = {"warps": ["1.gold" if name == "computers" else "1.blank"]}
    with Counter.at({"era": 2, "seats": [left, rival]}, **TABLES[name]) as desk:
        desk.click("pass")
        assert desk.clicks_to_next_turn() == 4
        assert desk.game.state.era == 3 and any("Paradox" in line for line in desk.game.log_lines()[2:])


def test_two_people_warp_two_tiles_each_in_eight_clicks():
    with Counter.at({"phase": "warp"}) as desk:
        for _ in range(2):
            desk.wait()
            assert isinstance(desk.scene, HandOverScene)
            desk.click("continue", "tile.gold", "tile.water", "confirm")
        assert desk.reads("Everyone look")
        assert desk.clicks_to_next_turn() == 8
        assert [len(seat.warps) for seat in desk.game.state.seats] == [2, 2]
        assert desk.reads("Bram warped")  # The recap has it.


def test_a_paradox_phase_with_no_rolls_is_no_stop():
    with Desk.at({"era": 2}, **TABLES["chronobot"]) as desk:
        desk.click("pass", "end_turn")
        phases = []
        while desk.table.play.moment:
            phases.append(desk.table.play.state.phase)
            desk.stage.update(5)
        assert phases[-3:] == ["clean_up", "preparation", "power_up"]


def test_a_click_does_not_land_on_a_button_that_has_just_come_by_itself():
    with Desk.at({"era": 2, "seats": [{}, {"warps": ["1.gold"]}]}) as desk:
        desk.table.play.people[:] = [0]
        desk.click("pass", "end_turn")
        while not desk.enabled("continue"):
            desk.stage.update(5)
        clock, place = [1000.0], desk.move("continue")
        desk.stage.now = lambda: clock[0]
        while not desk.table.play.asked:
            desk.stage.targets()
            desk.stage.update(5)
        before = len(desk.moves)
        for seconds, made in ((0.1, 0), (0.5, 1)):
            clock[0] += seconds
            desk.press(place)
            desk.release(place)
            assert len(desk.moves) == before + made
