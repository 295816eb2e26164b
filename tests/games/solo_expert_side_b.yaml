# Result: {"era": 7, "scores": [13, 38], "winners": [1]}
setup:
  seed: 12
  board_side: B
  chronobot: expert
  seats:
  - {path: progress, leader: valerian, evacuation: apex_of_humanity}
moves: [
  power_up 4 uranium, warp gold uranium, place administrator recruit.1, recruit administrator,
  place scientist construct.2, construct building.314, place administrator council.1, place scientist building.314,
  place administrator purify, pass, power_up 6 cores:3, warp engineer neutronium, place engineer building.314,
  place scientist research.2, set genetics, pass, power_up 3, warp none, place engineer recruit.1, recruit engineer,
  place engineer trade, choose core_for_water, pass, power_up 3, warp scientist titanium, place scientist supply,
  place scientist purify, place engineer trade, choose core_for_water, place engineer mine.3, mine gold,
  place engineer building.314, pass, site power_plant.1, return 2.neutronium, power_up 2 titanium, warp neutronium,
  place engineer construct.1, construct building.312, place engineer anomaly, place scientist supply,
  place engineer purify, pass, site factory.1, return 2.engineer, power_up 1, warp administrator water,
  place administrator evacuate, place administrator supply, place engineer anomaly, pass, site lab.1, return 6.water,
  power_up 1, warp exosuit, place scientist mine.1, mine gold, place scientist building.314,
  place administrator trade, choose water_for_core, choose water_for_cubes, gain uranium:2, place engineer anomaly,
  place administrator supply, pass,
]
