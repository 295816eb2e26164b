provenance:
  rulebook: How each B-side differs from side A.
  transcribed: Spot costs, tracks and hexes, from Nicolas Gocel's Board Game Arena adaptation; not checked against a box.

boards:
  A:
    spots:
      power_plant:
        - {neutronium: 1, titanium: 2, water: 1}
        - {neutronium: 1, titanium: 2, gold: 1, water: 2}
        - {neutronium: 2, titanium: 2, water: 2}
      factory:
        - {titanium: 2, gold: 1}
        - {titanium: 2, gold: 1, water: 2}
        - {titanium: 2, gold: 2, water: 2}
      life_support:
        - {titanium: 2}
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, gold: 1, water: 2}
      lab:
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, water: 2}
        - {uranium: 2, titanium: 2, gold: 1, water: 2}
    morale_vp: [-6, -4, -2, 0, 2, 4, 6]
    morale_start: 4
    supply_water: [4, 4, 5, 5, 6, 7, 7]
    top_morale_vp: 2
    time_travel_vp: [0, 2, 4, 6, 8, 10, 12, 14, 16]
    hexes:
      - {}
      - {lost: true}
      - {lost: true}
      - {pay: {cores: 1}}
      - {pay: {cores: 1}}
      - {pay: {cores: 1}}
    empty_hex_water: 1
  harmony_b:
    spots:
      power_plant:
        - {neutronium: 1, titanium: 2, water: 1}
        - {neutronium: 1, titanium: 2, gold: 1, water: 2}
        - {neutronium: 2, titanium: 2, water: 2}
      factory:
        - {titanium: 2, gold: 1, water: 1}
        - {titanium: 2, gold: 1, water: 2}
        - {titanium: 2, gold: 2, water: 2}
      life_support:
        - {titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, gold: 1, water: 2}
      lab:
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, water: 2}
        - {uranium: 2, titanium: 2, gold: 1, water: 2}
    morale_vp: [-4, -2, 0, 2, 4, 6, 8]
    morale_start: 3
    supply_water: [4, 4, 5, 5, 6, 7, 8]
    top_morale_vp: 3
    time_travel_vp: [0, 2, 4, 6, 8, 10, 12, 14, 16]
    hexes:
      - {}
      - {lost: true}
      - {lost: true}
      - {pay: [{cores: 1}, {water: 3}]}
      - {pay: {cores: 1}, lost: true}
      - {pay: [{cores: 1}, {water: 3}]}
    empty_hex_water: 2
    modifiers: {building_for_anomaly: 1}
  dominance_b:
    spots:
      power_plant:
        - {neutronium: 1, titanium: 2, water: 1}
        - {neutronium: 1, titanium: 2, water: 2}
        - {neutronium: 2, titanium: 2, water: 2}
      factory:
        - {titanium: 2, gold: 1}
        - {titanium: 2, gold: 1, water: 2}
        - {titanium: 2, gold: 1, water: 2}
      life_support:
        - {titanium: 2}
        - {titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, gold: 1, water: 2}
      lab:
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, water: 2}
        - {uranium: 2, titanium: 2, gold: 1, water: 2}
    morale_vp: [-3, -2, -1, 0, 2, 4, 6]
    morale_start: 4
    supply_water: [4, 4, 4, 4, 5, 5, 5]
    top_morale_vp: 2
    time_travel_vp: [0, 2, 4, 6, 8, 10, 12, 12, 12]
    hexes:
      - {}
      - {lost: true}
      - {lost: true}
      - {pay: {cores: 1}}
      - {pay: {cores: 1}}
      - {pay: {cores: 1}}
    empty_hex_water: 0
    modifiers: {free_supply: 1, superproject_anywhere: 1}
  progress_b:
    spots:
      power_plant:
        - {neutronium: 1, titanium: 2, gold: 1, water: 1}
        - {neutronium: 1, titanium: 2, gold: 1, water: 2}
        - {neutronium: 2, titanium: 2, water: 2}
      factory:
        - {titanium: 2, gold: 1}
        - {titanium: 2, gold: 1, water: 2}
        - {titanium: 2, gold: 2, water: 2}
      life_support:
        - {uranium: 1, titanium: 2}
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, gold: 1, water: 2}
      lab:
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, water: 2}
        - {uranium: 2, titanium: 2, gold: 1, water: 2}
    morale_vp: [-6, -4, -2, 0, 3, 5, 7]
    morale_start: 4
    supply_water: [4, 4, 5, 5, 7, 8, 8]
    top_morale_vp: 2
    time_travel_vp: [0, 1, 2, 4, 8, 10, 12, 14, 16]
    hexes:
      - {}
      - {lost: true}
      - {lost: true}
      - {pay: [{cores: 1}, {cube: 1}]}
      - {pay: [{cores: 1}, {cube: 1}]}
      - {pay: [{cores: 1}, {cube: 1}]}
    empty_hex_water: 1
    modifiers: {scientists_motivated: 1, supply_tires: 1, paradox_limit: 1}
  salvation_b:
    spots:
      power_plant:
        - {neutronium: 1, titanium: 2, water: 1}
        - {neutronium: 1, titanium: 2, water: 2}
        - {neutronium: 2, titanium: 2, water: 2}
      factory:
        - {titanium: 2, gold: 1}
        - {titanium: 2, gold: 1, water: 2}
        - {titanium: 2, gold: 2, water: 2}
      life_support:
        - {titanium: 2}
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, gold: 1, water: 2}
      lab:
        - {uranium: 1, titanium: 2, water: 1}
        - {uranium: 1, titanium: 2, water: 2}
        - {neutronium: 1, titanium: 2, water: 2}
    morale_vp: [-8, -6, -4, -2, 0, 2, 4]
    morale_start: 5
    supply_water: [4, 4, 4, 5, 5, 6, 7]
    top_morale_vp: 2
    time_travel_vp: [0, 2, 4, 6, 8, 12, 14, 16, 20]
    hexes:
      - {}
      - {pay: {cube: 1}, lost: true}
      - {pay: {cores: 1}, lost: true}
      - {pay: {cube: 1}}
      - {}
      - {pay: {cores: 1}}
    empty_hex_water: 1
    modifiers: {anomaly_anywhere: 1}
