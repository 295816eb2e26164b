provenance:
  rulebook: Leaders and Evacuation conditions.
  transcribed: Starting assets, from Nicolas Gocel's Board Game Arena adaptation; not checked against a box.

paths:
  harmony:
    leaders: [haulani, zaida]
    evacuations: [welfare_and_prosperity, natures_resurgence]
    b_side: harmony_b
    goods: {water: 6, cores: 3, titanium: 3, uranium: 1}
    active: [scientist, scientist, engineer, engineer]
    tired: [genius]
  dominance:
    leaders: [wolfe, samira]
    evacuations: [industrial_revolution, power_of_unity]
    b_side: dominance_b
    goods: {water: 3, cores: 4, titanium: 2, gold: 1, uranium: 2}
    active: [scientist, scientist, engineer, engineer]
    tired: [engineer]
  progress:
    leaders: [valerian, cornella]
    evacuations: [technological_superiority, apex_of_humanity]
    b_side: progress_b
    goods: {water: 3, cores: 4, titanium: 2, gold: 1, uranium: 1}
    active: [scientist, scientist, administrator, administrator]
    tired: [engineer]
    breakthroughs: 1
  salvation:
    leaders: [caratacus, amena]
    evacuations: [overwhelming_power, masters_of_time]
    b_side: salvation_b
    goods: {water: 4, cores: 3, titanium: 2, gold: 2, neutronium: 1}
    active: [scientist, scientist, scientist, engineer]
    tired: [administrator]

leaders:
  haulani: {free: true, do: {place_on_player_board: 1}}
  zaida: {clean_up: {takes: [scientist, engineer, administrator, genius], prices: [2]}}
  wolfe: {modifiers: {core_price: 2}}
  samira: {clean_up: {takes: [titanium, gold, uranium], prices: [0, 2]}}
  valerian: {free: true, do: {place_empty_exosuit: 1}}
  cornella: {modifiers: {second_die_price: 1}}
  caratacus:
    free: true
    either:
      gain_paradox: {gain: {water: 2}, do: {paradox: 1}}
      return_paradox: {pay: {water: 2}, do: {return_paradox: 1}}
  amena: {modifiers: {keep_hexes: 1}}

evacuations:
  welfare_and_prosperity: {needs: {life_support: 3}, vp: 2, per: {genius: 1, gold: 1}, each: 3}
  natures_resurgence: {needs: {occupied_spots: 6}, vp: 2, per: {buildings: 1, administrator: 1}, each: 3}
  industrial_revolution: {needs: {factory: 3}, vp: 5, per: {engineer: 1, titanium: 1}, each: 2}
  power_of_unity: {needs: {morale: 7}, vp: 3, per: {workers: 1}, each: 1}
  technological_superiority: {needs: {lab: 3}, vp: 5, per: {scientist: 1, breakthroughs: 1}, each: 2}
  apex_of_humanity: {needs: {water: 8}, vp: 3, per: {superprojects: 1}, each: 4}
  overwhelming_power: {needs: {power_plant: 3}, vp: 3, per: {neutronium: 1}, each: 3}
  masters_of_time: {needs: {anomalies: 2}, vp: 6, per: {unused_warps: 1, uranium: 1}, each: 2}
