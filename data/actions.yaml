provenance:
  rulebook: Everything here.

actions:
  construct:
    exosuit: true
    hexes: [0, 1, 2]
    worker: [scientist, engineer]
    do: {construct: 1}
    specialist: {worker: engineer, modifiers: {titanium_discount: 1}}
  recruit:
    exosuit: true
    hexes: [0, 1, 2]
    worker: [engineer, administrator]
    do: {recruit: 1}
    specialist: {worker: administrator, modifiers: {recruit_genius: 1}}
  research: {exosuit: true, hexes: [0, 1, 2], worker: scientist, do: {research: 1}}
  council: {exosuit: true, hexes: [2, 1], worker: any, do: {council: 1}}
  mine: {exosuit: true, hexes: [0, 0, 0], worker: any, motivated: engineer, do: {mine: 1}}
  purify: {exosuit: true, worker: any, gain: {water: 3}, specialist: {worker: scientist, gain: {water: 1}}}
  trade:
    exosuit: true
    worker: any
    either:
      water_for_core: {exchange: true, pay: {water: 3}, gain: {cores: 1}}
      core_for_water: {exchange: true, pay: {cores: 1}, gain: {water: 3}}
      core_for_neutronium: {exchange: true, pay: {cores: 1}, gain: {neutronium: 1}}
      neutronium_for_core: {exchange: true, pay: {neutronium: 1}, gain: {cores: 1}}
      neutronium_for_cubes: {exchange: true, pay: {neutronium: 1}, gain: {cube: 2}}
      cubes_for_neutronium: {exchange: true, pay: {cube: 2}, gain: {neutronium: 1}}
      cubes_for_water: {exchange: true, pay: {cube: 2}, gain: {water: 3}}
      water_for_cubes: {exchange: true, pay: {water: 3}, gain: {cube: 2}}
    specialist: {worker: administrator, may: {trade: 1}}
  evacuate: {exosuit: true, worker: any, do: {evacuate: 1}}
  supply: {worker: any, motivated: administrator, do: {supply: 1}}
  force: {free: true, do: {force: 1}}
  anomaly: {worker: any, pay: [{cube: 2, water: 2}, {neutronium: 1, water: 2}], do: {remove_anomaly: 1}}
