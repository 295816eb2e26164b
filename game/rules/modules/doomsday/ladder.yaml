rungs:
  race_to_doom:
    opponent: chronossus
    difficulty: [b_sides, energy_3, free_exosuit, better_failures, marked_3]
    modules: [doomsday]
    mean_score: 805
