setup:
  seed: 21
  seats:
    - {name: Ada, path: harmony, leader: zaida}
    - {name: Bram, path: dominance, leader: wolfe}
    - {name: Chen, path: progress, leader: cornella}
    - {name: Dara, path: salvation, leader: amena}
position:
  era: 3
  seats:
    - {water: 6, cores: 1, titanium: 3, gold: 1, uranium: 1, vp: 2, exosuits: 4, time_travel: 1, paradoxes: 1,
       active: [scientist, scientist, engineer, engineer, administrator], tired: [genius], buildings: [102, 305, 307, 202],
       breakthroughs: [circle.society], warps: [1.gold, 2.water, 3.titanium]}
    - {water: 5, cores: 2, titanium: 2, gold: 1, uranium: 2, neutronium: 1, exosuits: 3, paradoxes: 2,
       active: [scientist, engineer, engineer], buildings: [205, 212], warps: [1.engineer, 3.water]}
    - {water: 4, cores: 3, titanium: 2, uranium: 1, vp: 3, exosuits: 3, active: [scientist, administrator, administrator],
       buildings: [413, 404], breakthroughs: [triangle.warfare], warps: [2.neutronium]}
    - {water: 3, cores: 1, titanium: 1, gold: 2, exosuits: 3, active: [scientist, scientist, engineer],
       tired: [administrator], buildings: [108], time_travel: 2, warps: [2.uranium, 1.titanium]}
  recruit_pool: [scientist, engineer, administrator, genius]
  mine_pool: [neutronium, gold, uranium, uranium, titanium]
  rolls: {icon: [genetics]}
moves:
  - place scientist research.1
  - set circle
  - place scientist purify
  - place administrator recruit.1
  - recruit engineer
  - place engineer mine.1
  - mine neutronium
