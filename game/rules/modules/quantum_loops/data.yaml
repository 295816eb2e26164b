provenance:
  rulebook: >-
    The Warp tile, the cards, and what Multiverse Hub does, from the Future Imperfect rulebook.
    Multiverse Hub's VP comes from its pictures, which we could read only as text.
  stand-in: Multiverse Hub's price.

box:
  warp_tiles:
    quantum: {quantum: 1}

quantum:
  offer: 3
  unpaid_vp: -4

superprojects:
  multiverse_hub:
    vp: 6
    cost: {neutronium: 1, titanium: 2, uranium: 1, water: 3}
    shapes: [square, square]
    modifiers: {second_loop: 1}

loops:
  foreign_labor: {repay: genetics, pay: {water: 2}, do: {lose_morale: 1, different_workers: 3}}
  interdimensional_espionage: {repay: technology, kept: true, do: {espionage: 5}}
  future_blueprints: {repay: society, do: {blueprints: 5}}
  privileges_of_the_multiverse: {repay: warfare, do: {genius_action: 1}}
  time_loop_amplifier: {repay: time_travel, late: true, gain: {neutronium: 1}, do: {fixed_focus: 4}, times: 2, may: {refocus: 1}}
  cosmic_data_leak: {repay: triangle, do: {data_leak: 2}}
  high_density_universe: {repay: circle, optional: true, pay: {worker: 1}, gain: {cube: 4}}
  timewave_neutralizer: {repay: square, late: true, optional: true, pay: {neutronium: 1, water: 2}, may: {remove_anomaly: 2}}
