provenance:
  rulebook: Its limits, priorities, levels and rewards.
  transcribed: >-
    Its board and tracks, from fullstackcardboard/chronobot alone; not checked against a box. That its die shows
    1 to 6 is inferred.

chronobot:
  spaces:
    power_plant: {action: power_plant, next: time_travel}
    time_travel: {action: time_travel, next: remove_anomaly}
    remove_anomaly: {action: remove_anomaly, next: power_plant}
    lab: {action: lab, next: research}
    research: {action: research, next: mine}
    mine: {action: mine, next: life_support}
    life_support: {action: life_support, next: recruit}
    recruit: {action: recruit, next: factory}
    factory: {action: factory, next: supply}
    supply: {action: supply, next: lab}
    entry: {action: water, next: life_support}
    water: {action: water, next: superproject}
    superproject: {action: superproject, next: water}
  tokens: [power_plant, lab, mine, life_support, entry, water]  # Where tokens 1 to 6 start.
  levels:
    beginner: {failure: {water: 2}}
    normal: {failure: {water: 2, vp: 1}}
    expert: {failure: {water: 2, vp: 1}, leader: false}
  exosuits: 6
  exosuits_after_impact: 4
  warp_tiles: 8
  most_buildings: 3  # Of each type.
  most_superprojects: 2
  most_anomalies: 3
  water: {water: 2}
  early_superproject: {vp: 1}
  set_vp: 5
  anomaly_water: 2
  worker_priority: [genius, administrator, engineer, scientist]
  resource_priority: [neutronium, uranium, gold, titanium]
  morale_vp: [0, 2, 5, 8]
  supply_water: [5, 6, 7]
  time_travel_vp: [0, 2, 4, 6, 8, 10, 12]
