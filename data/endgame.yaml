provenance:
  rulebook: Everything here.

collapsing:
  cube_discount: {action: construct, modifiers: {cube_discount: 1}}
  neutronium_discount: {action: construct, modifiers: {neutronium_discount: 1}}
  spot_vp: {action: construct, modifiers: {spot_vp: 1}}
  superproject_vp: {action: construct, modifiers: {built_superproject_vp: 2}}
  extra_construct: {action: construct, may: {construct: 1}}
  double_bonus: {action: recruit, modifiers: {extra_bonus: 1}}
  powered_exosuit: {action: recruit, gain: {exosuit: 1}}
  gain_morale: {action: recruit, do: {morale: 1}}
  wake_workers: {action: recruit, do: {wake: 1}}
  extra_recruit: {action: recruit, may: {recruit: 1}}
  set_both_dice: {action: research, modifiers: {set_both_dice: 1}}
  research_vp: {action: research, gain: {vp: 2}}
  build_superproject: {action: research, may: {construct_superproject: 1}}
  return_paradoxes: {action: research, may: {return_paradox: 2}}
  extra_research: {action: research, may: {research: 1}}

goals:
  workers: {most: workers, vp: 3}
  water: {most: water, vp: 3}
  breakthroughs: {most: breakthroughs, vp: 3}
  occupied_spots: {most: occupied_spots, vp: 3}
  morale: {most: morale, vp: 3}
  range: {most: range, vp: 3}
  superprojects: {most: superprojects, vp: 3}
  time_travels: {most: time_travels, vp: 3}
