# Laid over the files in data/, in the way that house rules are.
provenance:
  rulebook: Everything here, from the Essential Edition's.

evacuations:
  technological_superiority: {vp: 6, per: {scientist: 2, breakthroughs: 1}, each: 4}
  apex_of_humanity: {vp: 3, each: 5}
  masters_of_time: {vp: 4, per: {time_travels: 2, uranium: 2}, each: 5}

box:
  unlimited: [water, titanium, gold, uranium, neutronium, scientist, engineer, administrator, genius]
  free_action_markers: null

numbers: {most_evacuation_vp: 30}

boards:
  harmony_b: {modifiers: {building_for_anomaly: 1, lost_building_tires: 1}}

leaders:
  valerian: {free: false, do: null, modifiers: {scientists_as_geniuses: 1}}
  cornella: {modifiers: null, clean_up_offer: {pay: {water: 3}, do: {research: 1}}}
  zaida: {clean_up: null, clean_up_offer: {pay: {water: 2}, do: {hire: 1}}}
  samira:
    clean_up: null
    clean_up_gift: {do: {random_cube: 1}}
    clean_up_offer: {pay: {water: 2}, gain: {cube: 1}}

buildings:
  113: {exact_x: true}

rules: {focus_needs_past: true, undealt_goals_first: true, choices_before_preparation: true}
