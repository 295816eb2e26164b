# A crowded table after the Impact, for the benchmark and the README.
setup:
  seed: 8
  modules: [doomsday]
  seats:
    - {name: Ada, path: salvation, leader: caratacus}
    - {name: Bram, path: dominance, leader: samira}
    - {name: Chen, path: progress, leader: valerian}
    - {name: Dara, path: harmony, leader: haulani, evacuation: welfare_and_prosperity}
position:
  era: 6
  markers: {save_earth: 2, seal_fate: 2}
  seats:
    - {water: 11, cores: 2, titanium: 5, gold: 3, uranium: 2, neutronium: 3, vp: 14, exosuits: 4, time_travel: 4, morale: 5,
       active: [scientist, scientist, engineer, engineer, administrator, genius], tired: [scientist], anomalies: 1,
       buildings: [102, 109, 113, 202, 303, 313, 412], superprojects: [temporal_tourism], paradoxes: 1,
       breakthroughs: [circle.society, triangle.warfare, square.genetics], warps: [3.gold, 5.water, 6.titanium]}
    - {water: 9, cores: 2, titanium: 6, gold: 2, uranium: 2, vp: 9, exosuits: 4, time_travel: 2, morale: 6,
       active: [scientist, engineer, engineer, engineer, administrator], buildings: [105, 205, 212, 207, 307],
       superprojects: [exocrawler], warps: [4.engineer, 6.water], experiments: [hive_mind]}
    - {water: 8, cores: 3, titanium: 4, gold: 2, uranium: 3, vp: 11, exosuits: 4, time_travel: 3, paradoxes: 2,
       active: [scientist, scientist, administrator, administrator, genius], buildings: [108, 413, 404, 410, 305],
       breakthroughs: [triangle.society, circle.warfare], warps: [2.neutronium, 5.gold, 6.uranium]}
    - {water: 12, cores: 1, titanium: 4, gold: 4, uranium: 1, vp: 7, exosuits: 4, time_travel: 1,
       active: [scientist, engineer, genius, genius], tired: [administrator], buildings: [103, 301, 306, 309, 204],
       warps: [4.uranium, 5.titanium]}
  mine_pool: [neutronium, gold, uranium, uranium, titanium]
moves:
  - place scientist purify
  - place engineer mine.3
  - mine titanium
  - place scientist purify
  - place genius evacuate
