# The solo challenges. `python -m build_tools.benchmarks.ladder_benchmark` measures each `mean_score`: the opponent's
# against `hard`, in tenths of a VP. A module's own `ladder.yaml` adds more.

rungs:
  first_steps: {opponent: chronobot, difficulty: [beginner, minimum_3], mean_score: 365}
  old_rival: {opponent: chronobot, difficulty: [normal, minimum_3], mean_score: 383}
  rebuilt: {opponent: chronobot_2020, mean_score: 421}
  colossus: {opponent: chronossus, mean_score: 512}
  tireless: {opponent: chronobot, difficulty: [expert, minimum_6], mean_score: 586}
  quickened: {opponent: chronossus, difficulty: [b_sides, swap_tiles, better_failures], mean_score: 657}
  overclocked: {opponent: chronobot_2020, difficulty: [no_reboot, no_leader, extra_turn, minimum_6], mean_score: 699}
  power_surge: {opponent: chronossus, difficulty: [energy_3, free_exosuit, leftover_energy], mean_score: 727}
