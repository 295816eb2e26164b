import json

from game import Game
from tests.support.playing import DUEL, RICH, SOLO, holding

SEAT_KEYS = {
    "water", "cores", "titanium", "gold", "uranium", "neutronium", "vp", "active", "tired", "exosuits", "morale",
    "time_travel", "focus", "paradoxes", "anomalies", "buildings", "superprojects", "breakthroughs", "experiments",
    "warps", "score",
}  # fmt: skip
ROWS = ["buildings", "superprojects", "anomalies", "time_travel", "morale", "breakthroughs", "tokens", "warps", "goals"]


def test_keys_and_plain_values():
    snapshot = Game.new(SOLO, {"era": 5, "seats": [RICH]}).snapshot()
    assert json.loads(json.dumps(snapshot)) == snapshot
    assert [snapshot[key] for key in ("era", "impact", "first_seat", "winners")] == [5, True, 0, []]
    assert snapshot["decision"] == {"seat": 0, "kind": "turn"}
    assert [set(seat) for seat in snapshot["seats"]] == [SEAT_KEYS] * 2
    assert list(snapshot["seats"][0]["score"]) == [*ROWS, "total"]


def test_changing_a_snapshot_does_not_change_the_game():
    game = holding(active=["genius"])
    game.snapshot()["seats"][0]["active"].clear()
    assert game.snapshot()["seats"][0]["active"] == ["genius"]


def test_it_depends_on_the_state_and_not_on_the_way_there():
    one, other = (holding(buildings=[301, 303]) for _ in range(2))
    for game, order in ((one, (301, 303)), (other, (303, 301))):
        for building in order:
            game.apply(f"free building.{building}")
    assert one.snapshot() == other.snapshot() == one.copy().snapshot()


def test_a_warp_pick_appears_only_once_revealed():
    one, other = (Game.new(DUEL, {"phase": "warp"}) for _ in range(2))
    one.apply("warp gold water")
    other.apply("warp none")
    assert (one.snapshot(), one.log_lines()) == (other.snapshot(), other.log_lines())
    one.apply("warp none")
    assert one.snapshot()["seats"][0]["warps"] == ["1.gold", "1.water"]


def test_a_placed_worker_is_neither_active_nor_tired():
    game = holding(active=["scientist"], exosuits=2)
    game.apply("place scientist purify")
    seat = game.snapshot()["seats"][0]
    assert (seat["active"], seat["tired"], seat["exosuits"]) == ([], [], 1)


def test_the_chronobot_is_last_and_its_blank_warp_tiles_cost_nothing():
    seats = [{"warps": ["1.gold", "2.water"]}, {"active": ["genius"], "warps": ["1.blank"]}]
    player, bot = Game.new(SOLO, {"era": 2, "seats": seats}).snapshot()["seats"]
    assert player["score"]["warps"] == -4
    assert (bot["active"], bot["warps"], bot["score"]["warps"]) == (["genius"], ["1.blank"], 0)


def test_a_bonus_counts_in_the_row_that_it_raises():
    score = holding(buildings=[406], anomalies=2, superprojects=["ultimate_plan"]).snapshot()["seats"][0]["score"]
    assert (score["buildings"], score["anomalies"], score["superprojects"]) == (2, -2, 6)
    assert score["total"] == sum(score[row] for row in ROWS)


def test_goals_and_winners_wait_for_the_end():
    game = Game.new(DUEL, {"era": 7, "goals": ["water"], "seats": [{}, {"water": 1}]})
    assert [seat["score"]["goals"] for seat in game.snapshot()["seats"]] == [0, 0]
    game.apply("pass")
    game.apply("pass")
    snapshot = game.snapshot()
    assert [seat["score"]["goals"] for seat in snapshot["seats"]] == [0, 3]
    assert (snapshot["decision"], snapshot["winners"]) == (None, [1])
