# Result: {"era": 7, "scores": [-4, 19], "winners": [1]}
setup:
  seed: 13
  board_side: A
  seats:
  - {path: salvation, leader: choose, evacuation: masters_of_time}
  - {path: progress, leader: choose, evacuation: technological_superiority}
moves: [
  leader caratacus, leader valerian, power_up 5 cores:2, power_up 3, warp gold titanium,
  warp administrator neutronium, place scientist construct.2, construct building.112, place scientist construct.1,
  construct building.114, place scientist building.112, range 3, place scientist mine.1, mine neutronium,
  place scientist mine.3, mine gold, place administrator recruit.1, recruit scientist, place engineer mine.2,
  mine titanium, place administrator supply, free leader, pass, pass, power_up 4 cores, power_up 6 cores:3,
  warp engineer water, warp engineer scientist, place engineer building.112, range 2, repay titanium,
  place administrator mine.3, mine neutronium, place engineer construct.1, construct building.306,
  place administrator mine.1, mine titanium, free leader, choose return_paradox, pass, place engineer purify,
  place scientist construct.2, construct building.404, place scientist building.114, repay neutronium,
  place engineer mine.2, mine uranium, free leader, place empty trade, choose core_for_neutronium, pass, site lab.1,
  site factory.1, return 2.engineer, return 2.scientist, power_up 3, power_up 3, warp engineer uranium,
  warp neutronium water, place engineer building.306, place engineer recruit.1, recruit engineer, free leader,
  choose gain_paradox, pass, place engineer mine.1, mine neutronium, free leader, place empty research.1,
  set time_travel, pass, return 3.uranium, return 3.neutronium, power_up 3, power_up 4 cores, warp scientist titanium,
  warp exosuit neutronium, place engineer construct.1, construct building.411, place engineer supply,
  place scientist anomaly, pay gold titanium water:2, remove factory.1, place administrator purify, free leader,
  choose gain_paradox, pass, place scientist building.114, focus 2, repay engineer, focus 1, repay administrator,
  place scientist mine.2, mine titanium, place engineer construct.2, construct building.205,
  place scientist research.1, set warfare, place administrator recruit.1, recruit administrator, pass, return 1.gold,
  power_up 1, power_up 1, warp none, warp administrator scientist, free leader, choose gain_paradox, pass,
  place scientist mine.1, mine uranium, place scientist building.404, place administrator building.205, pass,
  site life_support.2, return 4.scientist, power_up 1, power_up 1, warp administrator exosuit, warp engineer uranium,
  place administrator building.306, place engineer building.205, free leader, choose gain_paradox, pass,
  place administrator mine.3, mine gold, pass, site power_plant.2, site power_plant.2, return 2.water,
  return 5.administrator, power_up 1, power_up 1, warp water, warp gold, place administrator building.112, range 14,
  focus 5, free leader, place empty trade, choose neutronium_for_core, free leader, choose gain_paradox, pass, pass,
]
