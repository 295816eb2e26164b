# Stand-ins for what only the printed components show.

# By the era where a clone appears: the era where each dies.
clones:
  dawn: [robots, end, medieval, renaissance]
  medieval: [end, dawn, renaissance, industrial]
  renaissance: [dawn, medieval, industrial, globalization]
  industrial: [medieval, renaissance, globalization, robots]
  globalization: [renaissance, industrial, robots, end]
  robots: [industrial, globalization, end, dawn]
  end: [globalization, robots, dawn, medieval]

# What arrives at the start of each turn. The rulebook gives only the first cycle.
cycles:
  - {clones: 1, artifacts: 1}
  - {clones: 2, artifacts: 1}
  - {clones: 3, artifacts: 1}

# The odds that a rift falls in the previous era, in Dr. Foo's and in the next.
chutes: [1, 1, 1]
