provenance:
  rulebook: >-
    The action, the goal, the cards, who takes each upgrade and its reward, Dominance's starting Power, and what the
    Chronossus does.
  transcribed: >-
    The Power slots and the Chronossus's Resource slots, from ShawnMarx/AnachronyChronossus; not checked against a box.
  stand-in: Each Path's Resource slots and Sensor Upgrade price, and the slots on side B of the Chronossus's board.

actions:
  adventure: {exosuit: true, worker: any, do: {adventure: 1}}

goals:
  adventures: {most: adventures, vp: 3}

pioneers:
  power_slots: [2, 1, 0, -1]
  no_slot: -3
  prices: {near: 1, far: 2}

upgrade_boards:
  harmony:
    sensor_power: 2
    slots: [{resource: titanium, power: 2}, {resource: titanium, power: 2}, {resource: gold, power: 3}, {resource: neutronium, power: 4}]
  dominance:
    power: 2
    slots: [{resource: titanium, power: 2}, {resource: titanium, power: 2}, {resource: uranium, power: 3}, {resource: neutronium, power: 4}]
  progress:
    slots:
      - {resource: titanium, power: 2}
      - {resource: titanium, power: 2}
      - {resource: gold, power: 3}
      - {resource: uranium, power: 3}
      - {resource: neutronium, power: 4}
  salvation:
    slots:
      - {resource: titanium, power: 2}
      - {resource: gold, power: 2}
      - {resource: uranium, power: 2}
      - {resource: uranium, power: 3}
      - {resource: neutronium, power: 4}
  chronossus:
    power: 2
    token_power: 2
    slots: [{resource: titanium, power: 2}, {resource: uranium, power: 3}, {resource: gold, power: 3}, {resource: neutronium, power: 4}]
  chronossus_b:
    power: 3
    token_power: 3
    slots: [{resource: titanium, power: 2}, {resource: uranium, power: 3}, {resource: gold, power: 3}, {resource: neutronium, power: 4}]

power_upgrades:
  harmony: {worker: any, do: {power_upgrade: 1}}
  dominance: {worker: engineer, do: {power_upgrade: 1}}
  progress: {worker: any, do: {power_upgrade: 1}}
  salvation: {free: true, pay: {water: 1}, do: {power_upgrade: 1}}

sensor_upgrades:
  harmony: {worker: scientist, pay: {water: 2}, do: {sensor_upgrade: 1}}
  dominance: {worker: scientist, pay: {titanium: 1}, gain: {vp: 2}, do: {sensor_upgrade: 1}}
  progress: {worker: scientist, pay: {water: 1}, gain: {vp: 2}, do: {sensor_upgrade: 1}}
  salvation: {worker: any, pay: {gold: 1}, gain: {vp: 2}, do: {sensor_upgrade: 1}}

adventures:
  exosuit_malfunction: {deck: near, power: 5, success: {gain: {cores: 1, water: 3}}, failure: {lose: {cores: 1}, gain: {water: 1}}}
  mystical_teachings: {deck: near, power: 5, success: {gain: {genius: 1, water: 3}}, failure: {lose: {worker: 1}, gain: {genius: 1}}}
  raid_on_nomad_village: {deck: near, power: 5, success: {gain: {cube: 1, administrator: 1}}, failure: {lose: {worker: 1}, gain: {cube: 1}}}
  data_archives:
    deck: near
    power: 6
    success: [{may: {exact_research: 1}}, {gain: {vp: 1}}]
    failure: {lose: {titanium: 1}, may: {research: 1}}
  journey_through_the_rift: {deck: near, power: 6, modifiers: {paradox_limit: 1}, failure: [{do: {paradox: 1}}, {gain: {vp: 1}}]}
  nuclear_winter: {deck: near, power: 6, success: {gain: {water: 6, vp: 1}}, failure: {lose: {worker: 1}, do: {morale: 1}}}
  passage_of_the_five_beasts: {deck: near, power: 7, modifiers: {top_morale_bonus: 4}, failure: [{do: {lose_morale: 1}}, {gain: {vp: 2}}]}
  ancient_gold_mine: {deck: near, power: 7, success: {gain: {gold: 2, vp: 2}}, failure: {lose: {water: 2}, gain: {gold: 1, vp: 1}}}
  forgotten_time_capsule: {deck: near, power: 7, modifiers: {extra_goal: 1}, failure: {lose: {water: 2}, gain: {vp: 1}}}
  irradiated_vermin_tide: {deck: near, power: 7, success: {gain: {uranium: 2, vp: 2}}, failure: {lose: {cores: 1}, gain: {uranium: 1, vp: 1}}}
  electromagnetic_hurricane: {deck: near, power: 8, success: {gain: {cores: 2, vp: 1}}, failure: {lose: {water: 2}, gain: {vp: 1}}}
  secret_tunnels: {deck: near, power: 8, success: {may: {capital_action: 2}}, failure: {lose: {water: 2}, may: {capital_action: 1}}}
  temporal_crack:
    deck: near
    power: 8
    success: [{may: {return_warp: 1}}, {gain: {vp: 2}}]
    failure: [{do: {paradox: 1}}, {gain: {vp: 1}}]
  tribes_of_the_outback: {deck: near, power: 8, free: true, do: {trade: 1}, failure: {lose: {water: 1}, may: {trade: 1}}}
  cargo_ship_wreckage:
    deck: near
    power: 9
    success: {gain: {titanium: 1, uranium: 1, gold: 1, vp: 1}}
    failure: {lose: {cube: 1}, gain: {vp: 1}}
  giant_sandworm: {deck: near, power: 9, modifiers: {power: 4}, failure: {lose: {cores: 1}, gain: {vp: 1}}}
  hidden_resource_storage: {deck: near, power: 9, free: true, pay: {water: 1}, gain: {cube: 1}, failure: {lose: {cube: 1}, gain: {vp: 1}}}
  old_sewers: {deck: near, power: 9, modifiers: {purify_water: 2}, failure: {lose: {titanium: 1}, gain: {water: 2}}}

  hostile_nomads:
    deck: far
    power: 10
    success: [{gain: {water: 6}, may: {trade: 2}}, {gain: {vp: 2}}]
    failure: {lose: {worker: 1}, gain: {vp: 1}}
  neutronium_cave: {deck: far, power: 10, success: {gain: {neutronium: 2, vp: 1}}, failure: [{do: {paradox: 2}}, {gain: {neutronium: 1}}]}
  time_maker: {deck: far, power: 10, success: {do: {time_steps: 2}}, failure: [{do: {paradox: 1}}, {gain: {vp: 1}}]}
  broadcast_from_the_past: {deck: far, power: 11, success: {do: {morale: 2}}, failure: [{do: {lose_morale: 1}}, {gain: {vp: 2}}]}
  fountain_of_life: {deck: far, power: 11, success: {gain: {water: 8, vp: 2}}, failure: {lose: {worker: 1}, gain: {uranium: 1}}}
  abandoned_factory: {deck: far, power: 12, success: {may: {free_factory: 1}}, failure: {lose: {cores: 1}, gain: {titanium: 2}}}
  uncontaminated_reservoir:
    deck: far
    power: 12
    success: [{may: {free_life_support: 1}}, {gain: {vp: 1}}]
    failure: {lose: {worker: 1}, gain: {water: 4}}
  underground_laboratory: {deck: far, power: 12, success: {may: {free_lab: 1}}, failure: [{do: {lose_morale: 1}}, {gain: {scientist: 1}}]}
  ancient_temple_ruins: {deck: far, power: 13, success: {gain: {gold: 4, vp: 2}}, failure: {lose: {worker: 1}, do: {morale: 1}}}
  deserted_carrier: {deck: far, power: 13, free: true, gain: {exosuit: 1}, failure: {lose: {cores: 1}, gain: {cube: 1}}}
  ice_bound_cryochamber:
    deck: far
    power: 13
    success: [{may: {recruit: 1}}, {gain: {genius: 1, vp: 2}}]
    failure: {lose: {worker: 1}, gain: {water: 2, vp: 1}}
  adrenaline_shots: {deck: far, power: 14, success: {gain: {water: 3}, may: {more_adventures: 2}}, failure: {lose: {worker: 1}, gain: {cores: 1}}}
  rogue_ai: {deck: far, power: 14, success: {may: {exact_research: 2}}, failure: {lose: {breakthrough: 1}, gain: {vp: 2}}}
  asteroid_debris:
    deck: far
    power: 15
    success: {gain: {neutronium: 1, titanium: 1, uranium: 1, gold: 1, vp: 1}}
    failure: {lose: {worker: 1}, gain: {cube: 2}}
  trails_to_the_lost_city:
    deck: far
    power: 15
    free: true
    pay: {water: 1}
    do: {morale: 1}
    failure: {lose: {water: 2, worker: 1}, do: {morale: 1}}
  secret_military_facility: {deck: far, power: 16, success: {gain: {cores: 3, vp: 3}}, failure: {lose: {cores: 1}, gain: {vp: 2}}}
  unstable_neutronium_core:
    deck: far
    power: 16
    success: [{may: {free_power_plant: 1}}, {may: {remove_anomaly: 1}}]
    failure: {lose: {worker: 1}, gain: {neutronium: 1}}
  metropolis_ruins: {deck: far, power: 18, success: {may: {ruins: 1}}, failure: {lose: {cores: 1, worker: 1}, gain: {vp: 2}}}

chronossus:
  layouts:
    pioneers: [c03, c09, c02]
  covers: {genius_or_research: c10}
  tiles:
    c09: {a: {action: adventure}, b: {action: adventure, vp: 1}}
    c10: {a: {action: adventure}, b: {action: adventure, energy: 1}}
  objectives:
    adventures: {counts: adventures, levels: [[6, 1], [9, 2], [12, 4]]}
