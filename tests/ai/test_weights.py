import random

from build_tools.tuning.__main__ import main as tune
from game.ai.stages import FINISHED, STAGES
from game.ai.weights import FINE, Weights, network_path, read_table, read_weights


def test_the_packed_sums_are_the_plain_ones():
    rng, names = random.Random(1), [f"count.{number}" for number in range(40)]
    table = {name: tuple(rng.randint(-900, 900) for _ in STAGES) for name in names[:30]}
    network = {name: [rng.randint(-4000, 4000) for _ in range(32)] for name in (*names[10:], "stage.early")}
    weights = Weights(table, network)
    for _ in range(200):
        counts, stage = {name: rng.randint(-30, 99) for name in rng.sample(names, 25)}, rng.randrange(len(STAGES))
        inputs = {**counts, f"stage.{STAGES[stage]}": 1}
        units = [
            sum(count * network[name][unit] for name, count in inputs.items() if name in network) for unit in range(32)
        ]
        hidden = sum(max(unit, 0) for unit in units[::2]) - sum(max(unit, 0) for unit in units[1::2])
        plain = sum(count * table[name][stage] for name, count in counts.items() if name in table)
        assert weights.weigh(counts, stage) == plain + (0 if stage == FINISHED else hidden // FINE)


def test_two_things_together_can_be_worth_more_than_each():
    # One unit, which is above zero only with both: 3 VP for the pair.
    weights = Weights({}, {"gold": [300 * FINE], "genius": [300 * FINE], "stage.opening": [-300 * FINE]})
    assert [weights.weigh(counts, 0) for counts in ({"gold": 1}, {"genius": 1}, {"gold": 1, "genius": 1})] == [
        0,
        0,
        300,
    ]


def test_tuning_that_is_stopped_and_resumed_writes_the_same_files(tmp_path):
    def run(name, rounds):
        out = tmp_path / f"{name}.yaml"
        tune(
            ["--rounds", str(rounds), "--games", "1", "--jobs", "1", "--keep", str(tmp_path / name), "--out", str(out)]
        )
        return out.read_bytes(), network_path(out).read_bytes()

    first = run("stopped", 1)
    assert run("stopped", 2) == run("whole", 2) != first
    assert "water.first" in read_table(tmp_path / "whole.yaml")
    assert read_weights(tmp_path / "whole.yaml").weigh({"water.first": 3}, 0) > 0
