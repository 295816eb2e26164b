# Result: {"era": 7, "scores": [3, 6, 10], "winners": [2]}
setup:
  seed: 0
  edition: revised
  modules: [doomsday, planned_experiments, alternate_timeline, asset_draft, goal_draft, fixed_paradox]
  seats:
  - {path: harmony, leader: choose, evacuation: natures_resurgence}
  - {path: dominance, leader: choose, evacuation: power_of_unity}
  - {path: progress, leader: choose, evacuation: apex_of_humanity}
moves: [
  keep superprojects, keep morale, keep time_travels, keep 4, keep 2, keep 1, keep 8, keep 16, keep 14, keep 6,
  keep 5, keep 11, keep 3, keep 12, keep 7, leader zaida, leader wolfe, leader valerian, power_up 2, power_up 1 buy:4,
  power_up 5 cores:2, warp titanium, warp titanium uranium, warp engineer neutronium, place engineer construct.2,
  construct building.309, place engineer purify, place scientist research.1, set circle, pass, place scientist supply,
  place engineer supply, free force, pass, place engineer mine.2, mine titanium, place scientist trade,
  choose neutronium_for_core, choose cubes_for_neutronium, pay gold uranium, place engineer recruit.1,
  place engineer purify, free force, pass, skip, power_up 2, power_up 2, power_up 6 cores:3, warp scientist,
  warp administrator gold, warp gold uranium, first administrator, place engineer mine.2, mine gold, free force,
  place scientist construct.1, construct building.212, place engineer experiment, pay titanium, move seal_fate,
  place administrator experiment, move save_earth, place engineer recruit.2, recruit engineer, free force,
  place scientist construct.2, construct building.204, place scientist supply, place engineer building.212,
  place scientist purify, free force, pass, pass, place engineer trade, choose cubes_for_neutronium,
  pay gold titanium, place engineer mine.1, mine uranium, place engineer mine.3, mine uranium, pass, skip,
  site life_support.1, site power_plant.1, return 2.gold, return 1.neutronium, power_up 6 cores:3,
  power_up 5 cores:2 sell:3, power_up 3, warp uranium water, warp neutronium scientist, warp administrator scientist,
  first water, place scientist trade, choose water_for_core, place engineer building.212, place scientist recruit.2,
  recruit genius, gain vp, place scientist mine.1, mine neutronium, place scientist supply, place genius research.2,
  set society, place engineer purify, place scientist mine.3, mine titanium, place administrator trade,
  choose cubes_for_neutronium, pay titanium uranium, choose cubes_for_neutronium, pay titanium uranium,
  place engineer council.1, place scientist purify, free force, place scientist anomaly, pay uranium:2 water:2,
  free force, place administrator mine.2, mine uranium, place engineer recruit.1, recruit scientist,
  place scientist building.204, place scientist trade, choose water_for_cubes, gain uranium:2,
  place administrator purify, pass, pass, place engineer anomaly, pay titanium:2 water:2, place scientist purify,
  free force, pass, accept, gain administrator, site power_plant.1, return 1.engineer, power_up 0, power_up 1 buy:5,
  power_up 1, warp gold, warp engineer, warp exosuit, site lab.1, skip, place administrator building.309,
  place engineer trade, choose core_for_water, place engineer mine.3, mine titanium, free force,
  place scientist supply, free force, place administrator anomaly, pay gold titanium water:2, place scientist purify,
  pass, place scientist supply, place engineer mine.2, mine uranium, place engineer building.212, free force,
  pay administrator, place engineer building.204, pass, place scientist anomaly, pay gold uranium water:2,
  place engineer supply, pass, accept, gain genius, site factory.1, site life_support.1, site life_support.1,
  return 1.titanium, return 3.neutronium, return 4.exosuit, power_up 1, power_up 0 buy:3, power_up 1,
  warp administrator exosuit, warp none, warp neutronium titanium, place genius recruit.2, recruit scientist,
  place engineer anomaly, pay neutronium water:2, place engineer mine.1, mine uranium, place scientist mine.3,
  mine uranium, free force, place engineer building.212, place engineer supply, free force, place scientist anomaly,
  pay titanium:2 water:2, pass, place engineer building.204, place administrator mine.2, mine neutronium,
  place scientist anomaly, pay gold titanium water:2, place engineer supply, free force, pass,
  place administrator building.309, pass, accept, gain scientist, site lab.1, site lab.1, return 2.scientist,
  return 3.scientist, power_up 1, power_up 4 cores:3, power_up 1, warp engineer scientist, warp gold neutronium,
  warp scientist, place engineer mine.3, mine gold, place engineer trade, choose neutronium_for_core,
  place engineer mine.2, mine neutronium, place administrator supply, place scientist trade,
  choose neutronium_for_core, place scientist anomaly, pay gold:2 water:2, place genius anomaly,
  pay titanium uranium water:2, place scientist research.2, set technology, place engineer building.204, free force,
  pass, place scientist purify, free force, pass, free force, pay scientist, place engineer supply, pass, skip,
  site factory.1, site power_plant.1, return 6.engineer, skip, power_up 0, power_up 3 cores:2 sell:4, power_up 1,
  warp none, warp exosuit water, warp exosuit, place scientist supply, free force, place scientist mine.3,
  mine titanium, place engineer experiment, pay uranium, place engineer anomaly, pay uranium:2 water:2,
  place scientist construct.2, construct building.414, place genius supply, free force, pass, place scientist supply,
  place engineer mine.1, mine uranium, place engineer mine.2, mine titanium, place engineer building.204,
  free building.414, place engineer council.1, free force, pass, pass, skip
]
