provenance:
  rulebook: Its limits, priorities and rewards, from the Solo Opponents rulebook.
  transcribed: Its board and track, from mcdull76's fan app and ShawnMarx/AnachronyChronossus; not checked against a box.

chronobot_2020:
  loops:  # A token goes round its loop in this order.
    - [life_support, time_travel, superproject, remove_anomaly]
    - [mine, power_plant, recruit, factory, reboot, genius_or_research, lab, research]
  tokens: [factory, life_support, power_plant, research]  # Where tokens 2 to 5 start.
  minimum: 3  # Turns in each Era.
  exosuits: 6
  exosuits_after_impact: 4
  warp_tiles: 8
  most_buildings: 3  # Of each type.
  most_superprojects: 3
  most_anomalies: 3
  failure_vp: 1
  recruit_vp: 1
  set_vp: 5
  worker_priority: [genius, administrator, engineer, scientist]
  resource_priority: [neutronium, uranium, gold, titanium]
  time_travel_vp: [0, 2, 4, 6, 8, 10, 12]
