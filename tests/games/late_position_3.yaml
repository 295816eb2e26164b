# Result: {"era": 7, "scores": [46, 24], "winners": [0]}
setup:
  seed: 163
  board_side: B
  chronobot: normal
  seats:
  - {path: dominance, leader: samira, evacuation: industrial_revolution}
position:
  era: 7
  phase: actions
  seats:
  - water: 3
    gold: 2
    uranium: 2
    neutronium: 2
    titanium: 4
    cores: 3
    vp: 11
    active: [engineer, administrator, genius, administrator]
    tired: [engineer]
    exosuits: 2
    morale: 5
    time_travel: 5
    paradoxes: 2
    anomalies: 2
    buildings: [103, 203, 415]
    superprojects: [quantum_chameleon, uranium_cores, grand_reservoir]
    breakthroughs: [square.warfare, square.technology, triangle.society, triangle.society, square.technology, triangle.warfare,
      square.society]
    warps: [5.uranium, 6.exosuit, 3.gold, 1.water, 1.neutronium, 2.administrator, 3.scientist]
  - water: 1
    neutronium: 1
    gold: 2
    uranium: 2
    active: []
    exosuits: 0
    morale: 3
    time_travel: 6
    paradoxes: 1
    anomalies: 2
    buildings: [110, 104, 102, 201, 413]
    superprojects: []
    breakthroughs: [triangle.time_travel]
    warps: [5.blank, 2.blank, 2.blank, 1.blank, 5.blank, 6.blank, 3.blank, 2.blank]
moves: [
  free superproject.uranium_cores, place engineer mine.2, mine neutronium,
  place genius superproject.quantum_chameleon, copy building.201, place administrator recruit.2, recruit engineer,
  place engineer building.103, focus 6, repay exosuit, place engineer building.203, gain uranium,
  place administrator anomaly, pay gold uranium water, remove lab.2, pass, take gold, take uranium,
]
