# Result: {"era": 7, "scores": [-1, 9, 17, -6], "winners": [2]}
setup:
  seed: 14
  board_side: B
  seats:
  - {path: salvation, leader: amena, evacuation: overwhelming_power}
  - {path: progress, leader: cornella, evacuation: apex_of_humanity}
  - {path: dominance, leader: wolfe, evacuation: industrial_revolution}
  - {path: harmony, leader: haulani, evacuation: natures_resurgence}
moves: [
  power_up 4 cores gold, power_up 6 cores gold titanium, power_up 0 buy:1, power_up 5 cores water:3, warp neutronium,
  warp gold uranium, warp administrator neutronium, warp administrator exosuit, place scientist construct.1,
  construct building.108, place administrator mine.3, mine titanium, pass, place engineer construct.3,
  construct building.301, place scientist research.1, set genetics, place scientist construct.2,
  construct building.208, place scientist council.2, construct building.405, place engineer trade,
  choose water_for_core, place scientist mine.1, mine gold, place engineer purify, place scientist trade,
  choose core_for_neutronium, place administrator building.208, place administrator purify, pass, pass,
  free building.301, place scientist research.3, set square, pass, power_up 3 gold, power_up 6 cores:2 titanium,
  power_up 6 cores:3, power_up 6 cores:2 water:3, warp gold water, warp neutronium water, warp water,
  warp scientist titanium, pass, pass, place scientist trade, choose cubes_for_water, pay uranium:2,
  place scientist purify, place scientist construct.2, construct building.107, free building.301, pass,
  place administrator purify, place engineer trade, choose water_for_core, place engineer recruit.3,
  recruit administrator, place administrator purify, free supply, pass, site lab.1, return 1.administrator,
  power_up 4 cores:2, power_up 3, power_up 3 sell:3, power_up 5 water:6, warp titanium uranium, warp engineer exosuit,
  warp administrator gold, warp water, pass, place engineer trade, choose neutronium_for_core,
  place administrator recruit.1, recruit scientist, free building.301, pass, pass, place scientist anomaly,
  place engineer mine.3, mine uranium, free supply, place scientist building.107, focus 1, place engineer construct.1,
  construct building.303, free building.303, pass, site life_support.1, site lab.1, lose building.405,
  return 3.titanium, return 2.neutronium, power_up 4 gold titanium, power_up 5 uranium:2, power_up 0 buy:1,
  power_up 5 water:6, warp administrator engineer, warp neutronium scientist, warp engineer titanium, warp none,
  place engineer mine.1, mine neutronium, place scientist supply, free building.303, pass, free building.301, pass,
  place administrator recruit.1, recruit administrator, place administrator recruit.2, recruit administrator,
  place administrator mine.2, mine uranium, place administrator mine.3, mine neutronium, pass,
  place engineer construct.1, construct building.314, place engineer trade, choose neutronium_for_core,
  place scientist purify, place scientist anomaly, pass, site lab.1, site lab.1, site factory.1, lose building.301,
  return 2.water, return 3.engineer, return 2.water, power_up 4 gold uranium, power_up 2 cores, power_up 1 sell:1,
  power_up 2 water:3, warp exosuit titanium, warp titanium, warp none, warp uranium, place engineer construct.1,
  construct building.103, place administrator purify, place administrator mine.3, mine uranium, pass, pass, pass,
  place administrator building.107, focus 3, free building.303, free supply, pass, site power_plant.3,
  return 5.exosuit, power_up 4 uranium:2, power_up 2 titanium, power_up 1, power_up 2 water:3, warp water, warp none,
  warp scientist, warp gold, pass, pass, free building.303, place engineer construct.2, construct building.310, pass,
  place scientist building.310, free supply, pass, site factory.2, site life_support.1, return 1.neutronium,
  return 3.administrator, return 3.water, power_up 2, power_up 2 cores, power_up 1 buy:1, power_up 2 water:3,
  warp exosuit scientist, warp administrator engineer, warp exosuit, warp engineer neutronium,
  place scientist building.103, focus 6, repay water, place administrator recruit.1, recruit engineer,
  place scientist building.310, place engineer anomaly, pay titanium uranium water:2, pass, place engineer purify,
  place engineer construct.3, construct building.410, pass, place engineer supply, place administrator building.410,
  place administrator anomaly, free building.303, place genius trade, choose core_for_water, choose water_for_cubes,
  gain titanium uranium, pass, place engineer building.107, focus 4, repay titanium, free supply, pass,
]
