# Result: {"era": 7, "scores": [43, 61, 80], "winners": [2]}
setup:
  seed: 269
  board_side: A
  seats:
  - {path: dominance, leader: choose, evacuation: power_of_unity}
  - {path: progress, leader: choose, evacuation: technological_superiority}
  - {path: harmony, leader: choose, evacuation: natures_resurgence}
position:
  era: 5
  phase: power_up
  seats:
  - water: 4
    gold: 0
    uranium: 19
    neutronium: 11
    titanium: 3
    cores: 1
    vp: 4
    active: [scientist, administrator]
    tired: [administrator]
    exosuits: 0
    morale: 2
    time_travel: 3
    paradoxes: 1
    anomalies: 1
    buildings: [106, 109, 103, 211, 310, 408]
    superprojects: [tectonic_drill, temporal_tourism, exocrawler]
    breakthroughs: [square.time_travel, circle.time_travel, circle.time_travel, triangle.genetics, triangle.technology,
      triangle.technology, triangle.technology, square.warfare, square.technology]
    warps: [2.engineer, 2.exosuit, 4.scientist]
  - water: 4
    gold: 1
    uranium: 0
    neutronium: 1
    titanium: 17
    cores: 3
    vp: 7
    active: [scientist, scientist, genius, engineer, engineer, scientist]
    tired: [engineer, genius, engineer]
    exosuits: 0
    morale: 2
    time_travel: 5
    paradoxes: 1
    anomalies: 2
    buildings: [110, 415, 414, 411]
    superprojects: [neutronium_research_center]
    breakthroughs: [square.society, circle.warfare, circle.warfare, circle.warfare, square.genetics, square.genetics,
      square.genetics]
    warps: [3.water, 1.scientist, 4.gold, 3.engineer, 3.neutronium, 1.administrator, 3.exosuit]
  - water: 14
    gold: 18
    uranium: 1
    neutronium: 3
    titanium: 5
    cores: 3
    vp: 11
    active: [administrator, engineer, administrator, administrator, engineer]
    tired: [administrator]
    exosuits: 0
    morale: 2
    time_travel: 5
    paradoxes: 0
    anomalies: 1
    buildings: [115, 114, 102, 213, 305, 307, 301, 410]
    superprojects: [welfare_society, continuum_stabilizer]
    breakthroughs: [square.warfare, circle.technology, triangle.warfare, triangle.society, circle.technology, circle.genetics,
      circle.genetics, circle.genetics, circle.technology, circle.society, triangle.time_travel, triangle.time_travel,
      triangle.warfare, triangle.society, triangle.society, square.time_travel, square.time_travel]
    warps: [1.neutronium]
moves: [
  leader wolfe, leader valerian, leader zaida, power_up 0 buy:3, power_up 3 cores:2, power_up 3 cores:2,
  warp administrator water, warp none, warp engineer scientist, place scientist building.109, focus 3,
  place engineer building.110, focus 4, repay gold, place scientist mine.2, place administrator building.103, focus 4,
  place genius building.415, place administrator building.102, focus 4, place administrator building.408, free leader,
  place empty research.2, set square technology, return 1, place engineer building.305,
  place administrator building.310, place engineer evacuate, place engineer supply,
  free superproject.temporal_tourism, focus 2, pass, free building.414, place scientist anomaly,
  pay neutronium water:2, remove life_support.1, free building.301, place administrator building.307,
  place scientist purify, place engineer building.213, pay gold:2, place scientist supply,
  place administrator anomaly, pay gold:2 water:2, place engineer anomaly,
  place administrator superproject.welfare_society, pass, pass, take genius, site lab.1, return 2.engineer,
  return 1.scientist, power_up 3 cores:2, power_up 2 cores, power_up 3 cores:2, warp neutronium, warp none,
  warp administrator exosuit, free superproject.exocrawler, place administrator purify,
  free superproject.temporal_tourism, focus 3, pass, place genius construct.2,
  construct superproject.anti_gravity_field, pay tired.engineer, pay circle.warfare square.technology,
  site life_support.2, place administrator building.115, focus 4, free building.414, place engineer building.110,
  focus 3, repay water, place genius superproject.welfare_society, free leader, place empty purify, free building.301,
  place engineer building.213, pay gold:2, pass, pass, take genius, site factory.1, return 5.water,
  return 1.administrator, power_up 1 buy:2, power_up 1, power_up 4 cores:3, warp titanium water, warp water,
  warp gold water, free superproject.temporal_tourism, focus 4, pass, free building.414, free leader,
  place empty research.1, set circle time_travel, place genius building.114, focus 6, repay exosuit, focus 5, pass,
  free building.301, pass, take genius,
]
