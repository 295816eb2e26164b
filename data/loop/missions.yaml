# The ten sabotage tiles. Each is marked once for its deed, done in the right era:
# `foo` is Dr. Foo's, `tile` is the tile's own, and `each` is any that it has no mark for yet.

pincer:      {deed: surround, where: any, target: 3, once_a_turn: true}
quiet_spell: {deed: calm, where: each, target: 3, once_a_turn: true}
jam:         {deed: rift, where: foo, target: 5}
feedback:    {deed: loop, where: foo, target: 4}
heckle:      {deed: clone, where: foo, target: 4}
darning:     {deed: rift, where: each, target: 7}
grand_tour:  {deed: loop, where: each, target: 6}
round_up:    {deed: clone, where: each, target: 6}
full_grid:   {deed: energy, where: tile, target: 3, energy_everywhere: true}
overload:    {deed: energy, where: tile, target: 6}
