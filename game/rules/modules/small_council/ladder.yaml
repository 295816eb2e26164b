rungs:
  end_of_time:
    opponent: chronossus
    difficulty:
      [b_sides, swap_tiles, energy_3, free_exosuit, leftover_energy, objectives_0, better_failures, smart_research]
    modules: [small_council]
    mean_score: 885
