provenance:
  rulebook: The action, the goal, the Experiments, where the Impact tile starts, and what the Chronossus gets.
  transcribed: The track's VP, from ShawnMarx/AnachronyChronossus (2020 printing); not checked against a box.
  stand-in: The track's symbols and the Trajectory dice.

actions:
  experiment: {exosuit: true, worker: any, do: {experiment: 1}}

goals:
  experiments: {most: experiments, vp: 3}

doomsday:
  impact_after: 5
  trajectory_die: [1, -1, 0, 0, 0, 0]
  tracks:
    save_earth:
      symbols: [0, 1, 1, 2, 0]
      vp:
        dominance: [1, 1, 1, 2, 0]
        harmony: [0, 0, 0, 2, 3]
    seal_fate:
      symbols: [1, 1, 2, 0]
      vp:
        progress: [1, 1, 2, 0]
        salvation: [0, 0, 2, 2]

experiments:
  ai_research: {level: 1, vp: 2, needs: {technology_icons: 1}, pay: {cube: 1}}
  examine_temporal_distortion: {level: 1, vp: 2, needs: {time_travel_icons: 1}, pay: {cube: 1}}
  hydro_plant_upgrades: {level: 1, vp: 2, needs: {power_plant: 1, life_support: 1}, pay: {water: 2}}
  interstellar_missile_system: {level: 1, vp: 2, needs: {warfare_icons: 1}, pay: {cube: 1}}
  life_support_improvements: {level: 1, vp: 2, needs: {society_icons: 1}, pay: {cube: 1}}
  quantum_mechanics: {level: 1, vp: 2, needs: {lab: 1, factory: 1}, pay: {water: 2}}
  resistant_genotype: {level: 1, vp: 2, needs: {genetics_icons: 1}, pay: {cube: 1}}
  reverse_water_gas_shift: {level: 1, vp: 2, needs: {lab: 1, life_support: 1}, pay: {water: 2}}
  technological_singularity: {level: 1, vp: 2, needs: {power_plant: 1, factory: 1}, pay: {water: 2}}
  timeline_protection_doctrine: {level: 1, vp: 2, needs: {unused_warps: 6}, do: {paradox: 1}}
  alien_studies: {level: 2, vp: 3, needs: {breakthroughs: 3}, pay: {breakthrough: 1}}
  augmented_time_rifts: {level: 2, vp: 3, needs: {time_travels: 4}, pay: {uranium: 1, water: 2}}
  austerity_measures: {level: 2, vp: 3, needs: {morale_vp: 0}, do: {lose_morale: 1}}
  caste_system:
    level: 2
    vp: 3
    needs: {scientist: 1, engineer: 1, administrator: 1, genius: 1}
    pay: {worker: 1, water: 2}
  colony_coordination_protocol: {level: 2, vp: 3, needs: {buildings: 5}, pay: {administrator: 1}}
  fortunate_accident: {level: 2, vp: 3, needs: {superprojects: 1}, pay: {genius: 1}}
  hive_mind: {level: 2, vp: 3, needs: {workers: 8}, pay: {gold: 1, water: 2}}
  irrigation_systems: {level: 2, vp: 3, needs: {water: 10}, pay: {water: 4}}
  outback_mapping: {level: 2, vp: 3, needs: {exosuits: 3}, pay: {cores: 1}}
  pocket_universe: {level: 2, vp: 3, needs: {anomalies: 1}, do: {paradox: 2}}

chronossus:
  layouts:
    doomsday: [c07, c08, c03]
  tiles:
    c07: {a: {action: experiment_1}, b: {action: experiment_1, energy: 1}}
    c08: {a: {action: experiment_2}, b: {action: experiment_2, vp: 1, energy: 1}}
  objectives:
    experiments: {counts: experiments, levels: [[4, 1], [7, 2], [10, 4]]}
