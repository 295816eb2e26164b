provenance:
  rulebook: Its Energy pool, Action tiles, Solo Objectives, limits and rewards, from the Solo Opponents rulebook.
  transcribed: Its board and track, from mcdull76's fan app and ShawnMarx/AnachronyChronossus; not checked against a box.

chronossus:
  loops:  # Of tokens 2 to 5. Each starts on the first space of its loop.
    - [power_plant, mine, slot_1, recruit, research]
    - [life_support, time_travel, slot_2, superproject, remove_anomaly]
    - [factory, slot_1, mine, lab, genius_or_research]
    - [recruit, research, power_plant, slot_3]
  layouts:  # The tiles on slots I to III. A module adds its own, and the last whose tiles are all in play is used.
    base: [c01, c02, c03]
  covers: {}  # A module's tiles that lie over printed spaces.
  tiles:
    c01: {a: {action: reboot}, b: {vp: 1, leap: true}}
    c02: {a: {vp: 2}, b: {vp: 2, energy: 1}}
    c03: {a: {energy: 1}, b: {energy: 1, leap: true}}
  objectives:  # For each level, how many are needed and its VP.
    workers: {counts: workers, levels: [[8, 1], [13, 2], [16, 4]]}
    breakthroughs: {counts: breakthroughs, levels: [[3, 1], [6, 2], [9, 4]]}
    water: {counts: water, levels: [[8, 1], [12, 2], [18, 4]]}
    occupied_spots: {counts: occupied_spots, levels: [[8, 1], [10, 2], [12, 4]]}
    morale: {counts: morale, levels: [[7, 2]]}
    range: {counts: range, levels: [[6, 1], [9, 2], [10, 4]]}
    superprojects: {counts: superprojects, levels: [[2, 1], [3, 2], [4, 4]]}
    time_travels: {counts: time_travels, levels: [[5, 1], [7, 2], [8, 4]]}
  objectives_in_play: 3
  live_cores: 5
  exhausted_cores: 5
  cores_drawn: 3
  base_exosuits: 3  # It powers up these, and one more for each live Core drawn.
  base_exosuits_after_impact: 2
  exosuits: 6  # At most.
  exosuits_after_impact: 4
  spare_exosuit_vp: 2  # With `free_exosuit`, for each one over the limit.
  warp_tiles: 8
  most_buildings: 3  # Of each type.
  most_superprojects: 3
  most_anomalies: 3
  failure_vp: 1
  better_failure_vp: 2
  recruit_vp: 1
  set_vp: 5
  worker_priority: [genius, administrator, engineer, scientist]
  resource_priority: [neutronium, uranium, gold, titanium]
  time_travel_vp: [0, 2, 4, 6, 8, 10, 12]
