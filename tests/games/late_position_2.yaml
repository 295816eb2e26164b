# Result: {"era": 7, "scores": [53, 49, 38], "winners": [0]}
setup:
  seed: 125
  board_side: A
  seats:
  - {path: progress, leader: valerian, evacuation: technological_superiority}
  - {path: dominance, leader: wolfe, evacuation: power_of_unity}
  - {path: salvation, leader: amena, evacuation: masters_of_time}
position:
  era: 6
  phase: actions
  seats:
  - water: 6
    gold: 1
    uranium: 3
    neutronium: 3
    titanium: 17
    cores: 5
    vp: 1
    active: [engineer, engineer]
    tired: [administrator, administrator, administrator, administrator, administrator, administrator, administrator,
      administrator, administrator, administrator, administrator, administrator]
    exosuits: 3
    morale: 1
    time_travel: 8
    paradoxes: 0
    anomalies: 0
    buildings: [112, 115, 108, 211, 204, 213, 314, 312, 306, 413, 409, 412]
    superprojects: []
    breakthroughs: [triangle.time_travel, triangle.time_travel, square.genetics, circle.technology, triangle.time_travel,
      triangle.warfare, circle.genetics]
    warps: [1.titanium, 1.uranium, 4.gold, 2.administrator]
  - water: 13
    gold: 17
    uranium: 3
    neutronium: 1
    titanium: 4
    cores: 3
    vp: 8
    active: [scientist, genius, administrator, genius, engineer, administrator]
    tired: [scientist, genius, engineer]
    exosuits: 3
    morale: 7
    time_travel: 2
    paradoxes: 1
    anomalies: 2
    buildings: [103, 101, 111, 205, 201, 207, 301, 305, 310, 407, 411, 401]
    superprojects: []
    breakthroughs: [square.genetics, circle.society, circle.warfare, triangle.technology, circle.genetics, square.genetics]
    warps: [4.administrator, 4.scientist, 4.neutronium]
  - water: 13
    gold: 1
    uranium: 14
    neutronium: 11
    titanium: 3
    cores: 1
    vp: 1
    active: [engineer, scientist]
    tired: [administrator, engineer, scientist, scientist, scientist, scientist, scientist, scientist, scientist,
      scientist, scientist, scientist, scientist, scientist, scientist, scientist, scientist, scientist, scientist,
      scientist, scientist, scientist, engineer, engineer, engineer, engineer, engineer, engineer, engineer, engineer,
      engineer, engineer, engineer, engineer, engineer, engineer, engineer, engineer, engineer, engineer, engineer,
      genius, genius, genius, genius, genius, genius, genius, genius, genius, genius, genius, genius]
    exosuits: 5
    morale: 5
    time_travel: 4
    paradoxes: 1
    anomalies: 0
    buildings: [202, 315]
    superprojects: [rescue_pods]
    breakthroughs: [circle.genetics, triangle.genetics, circle.society, circle.society, circle.warfare, square.technology,
      triangle.society]
    warps: [2.uranium, 6.administrator]
moves: [
  place engineer building.115, focus 4, place genius building.310, place scientist construct.2,
  construct building.106, place engineer building.412, pay uranium, place administrator building.111, focus 5,
  place engineer construct.1, construct building.212, free leader, place empty research.1, set circle, reroll shape,
  set circle, take circle.warfare, place engineer building.305, pass, pass, place genius anomaly,
  pay gold uranium water:2, remove power_plant.1, place scientist building.205, place administrator mine.2, mine gold,
  free building.301, pass, site lab.2, return 2.administrator, return 2.uranium, power_up 4 cores:3,
  power_up 2 cores buy:10, power_up 4 cores, warp scientist water, warp exosuit water, warp exosuit water,
  place scientist building.306, place engineer building.305, pass, free leader, place empty mine.3, mine neutronium,
  free building.301, pass, pass,
]
