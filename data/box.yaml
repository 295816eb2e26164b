provenance:
  rulebook: Piece counts, Warp tiles and the numbers.
  transcribed: >-
    The Paradox die, from Nicolas Gocel's Board Game Arena adaptation, and the AI die, from ShawnMarx/AnachronyChronossus;
    not checked against a box.

box:
  supply:
    water: 70
    titanium: 25
    gold: 20
    uranium: 20
    neutronium: 15
    scientist: 25
    engineer: 25
    administrator: 15
    genius: 15
  each_breakthrough: 3
  exosuits: 6
  free_action_markers: 7  # The eighth Path marker is the Focus.
  warp_tiles:
    scientist: {scientist: 1}
    engineer: {engineer: 1}
    administrator: {administrator: 1}
    titanium: {titanium: 1}
    gold: {gold: 1}
    uranium: {uranium: 1}
    neutronium: {neutronium: 1}
    water: {water: 2}
    exosuit: {exosuit: 1}
  paradox_die: [0, 1, 1, 1, 1, 2]
  ai_die: [2, 3, 3, 4, 4, 5]

numbers:
  impact_after: 4
  starting_water: [0, 1, 1, 2]  # In turn order.
  goals_in_play: 5
  paradox_limit: 3
  warps_per_era: 2
  warped_worker_water: 1
  anomaly_vp: -3
  warp_vp: -2
  breakthrough_vp: 1
  breakthrough_set_vp: 2
  last_evacuation_vp: -3

rules:
  focus_needs_past: false
  undealt_goals_first: false
  choices_before_preparation: false
