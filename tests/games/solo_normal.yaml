# Result: {"era": 7, "scores": [-4, 5], "winners": [1]}
setup:
  seed: 11
  board_side: A
  chronobot: normal
  seats:
  - {path: harmony, leader: haulani, evacuation: welfare_and_prosperity}
moves: [
  power_up 4 cores, warp gold uranium, place engineer recruit.1, recruit engineer, place engineer council.1,
  copy construct, construct building.302, place engineer council.2, construct building.415,
  place scientist building.415, free building.302, place scientist mine.3, mine titanium, pass, power_up 5 cores:2,
  warp none, free building.302, pass, site power_plant.1, return 1.uranium, power_up 3, warp exosuit uranium,
  free building.302, pass, power_up 3, warp scientist water, place scientist construct.2, construct building.312,
  free building.302, pass, return 3.exosuit, power_up 2 cores, warp titanium, free building.302, pass, site factory.2,
  return 4.scientist, power_up 1, warp engineer exosuit, place engineer construct.1, construct building.411,
  free building.302, pass, return 6.engineer, power_up 1, warp scientist, place scientist building.415,
  free building.302, pass,
]
