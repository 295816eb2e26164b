"""Fits the weights of a module's own counts by self-play, with the rest of the evaluation fixed, and prints them."""

import argparse
from collections.abc import Mapping, Sequence

import numpy as np

from build_tools.tuning.fitting import PER_SWEEP, SWEEPS, returns
from build_tools.tuning.samples import Samples, joined, of_courses
from build_tools.tuning.self_play import FIRST_SEED, play_module
from game.ai.stages import FINISHED, STAGES
from game.ai.weights import VP, Network, Table, Weights, by_stage, read_network, read_table, weights_path
from game.catalog.modules import MODULES
from game.catalog.vocabulary import ERAS

TO_PRIOR = 100.0  # In positions' worth of evidence: how firmly a weight keeps to the module's present one.


def fit(samples: Samples, table: Table, network: Network, prior: Mapping[str, int]) -> dict[str, int]:
    """One weight for each count of `prior`. A weight of 1 marks a count that is a worth already, and stays."""
    weights, names = Weights({**table, **by_stage(prior)}, network), [name for name in prior if prior[name] != 1]
    rows = (dict(zip(samples.names, row, strict=True)) for row in samples.counts.tolist())
    worths = np.array([weights.weigh(row, stage) for row, stage in zip(rows, samples.stages.tolist(), strict=True)])
    settled = (samples.scores + worths / VP).astype(np.float32)
    # A constant for each stage and number of Eras left takes up what the module adds to every seat's score.
    moments = np.eye(len(STAGES) * ERAS)[samples.stages * ERAS + samples.eras_left]
    counts = samples.counts[:, [samples.names.index(name) for name in names]]
    inputs = np.hstack([counts, moments * (samples.stages != FINISHED)[:, None]])
    real = inputs[samples.real]
    scale = (real * real).sum(0) / np.maximum(np.count_nonzero(real, 0), 1) + 1e-3
    scale[len(names) :] *= 0.001
    solver, change = np.linalg.solve(real.T @ real + TO_PRIOR * np.diag(scale), real.T), np.zeros(len(scale))
    for _ in range(SWEEPS * PER_SWEEP):
        change = solver @ (returns(samples, (settled + inputs @ change).astype(np.float32)) - settled[samples.real])
    return {**prior, **{name: prior[name] + round(VP * more) for name, more in zip(names, change, strict=False)}}


def main(arguments: Sequence[str] | None = None) -> None:
    """Alternate self-play and fitting. The last line goes in the module's `__init__.py`."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module", choices=[name for name, module in MODULES.items() if module.weights])
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--games", type=int, default=60, help="in each round")
    args = parser.parse_args(arguments)
    table, network = read_table(weights_path("tuned")), read_network(weights_path("tuned"))
    prior, rounds = MODULES[args.module].weights, list[Samples]()
    fitted = dict(prior)
    for first in range(FIRST_SEED, FIRST_SEED + args.rounds * args.games, args.games):
        rounds.append(of_courses(play_module(table, network, args.module, fitted, range(first, first + args.games))))
        fitted = fit(joined(rounds, list(prior)), table, network, prior)
        print(f"weights={fitted},", flush=True)


if __name__ == "__main__":
    main()
