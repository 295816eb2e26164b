provenance:
  rulebook: What each Superproject does.
  transcribed: >-
    VP and costs, from Nicolas Gocel's Board Game Arena adaptation; not checked against a box. That source numbers
    its shapes and icons, so their names are inferred.

superprojects:
  anti_gravity_field:
    vp: 6
    cost: {titanium: 4, engineer: 1}
    exact: triangle.technology
    shapes: [circle, square]
    modifiers: {cube_discount: 1}
  archive_of_the_eras:
    vp: 5
    cost: {neutronium: 1, titanium: 2, gold: 2}
    exact: circle.time_travel
    shapes: [triangle, square]
    modifiers: {time_travel_vp: 1}
  cloning_vat:
    vp: 6
    cost: {uranium: 2, titanium: 2, water: 4}
    shapes: [circle, circle]
    worker: any
    do: {clone: 1}
  continuum_stabilizer:
    vp: 6
    cost: {titanium: 2, gold: 2}
    exact: square.time_travel
    shapes: [triangle, circle]
    once: {may: {return_warp: 3}}
  dark_matter_converter:
    vp: 6
    cost: {titanium: 2, gold: 2, water: 2}
    exact: circle.genetics
    shapes: [triangle, square]
    free: true
    pay: {worker: 1}
    gain: [{genius: 1}, {neutronium: 1}, {cores: 1}]
  exocrawler:
    vp: 6
    cost: {uranium: 2, titanium: 3}
    exact: circle.warfare
    shapes: [triangle, square]
    free: true
    do: {place_on_main_board: 1}
  grand_reservoir:
    vp: 6
    cost: {uranium: 2, titanium: 2, water: 2, engineer: 1}
    exact: square.society
    shapes: [triangle, circle]
    modifiers: {water_rebate: 1}
  neutronium_research_center:
    vp: 8
    cost: {neutronium: 2, titanium: 3, scientist: 1}
    exact: circle.technology
    shapes: [triangle, square]
    once: {may: {research: 2}}
  outback_conditioner:
    vp: 4
    cost: {uranium: 2, titanium: 2, gold: 2}
    exact: square.genetics
    shapes: [triangle, circle]
    worker: any
    pay: {water: 2}
    do: {capital_action: 1}
  particle_collider:
    vp: 7
    cost: {uranium: 1, titanium: 2, gold: 1, water: 2}
    exact: square.technology
    shapes: [triangle, circle]
    free: true
    either:
      cubes_for_neutronium: {exchange: true, pay: {cube: 2}, gain: {neutronium: 1}}
      neutronium_for_cubes: {exchange: true, pay: {neutronium: 1}, gain: {cube: 2}}
  quantum_chameleon:
    vp: 5
    cost: {neutronium: 1, uranium: 1, titanium: 1, gold: 1}
    shapes: [square, square]
    worker: genius
    do: {copy_action: 1}
  rescue_pods:
    vp: 5
    cost: {cores: 1, titanium: 2, water: 3}
    exact: triangle.society
    shapes: [circle, square]
    modifiers: {evacuation_ready: 1}
  synthetic_endorphins:
    vp: 5
    cost: {titanium: 3, water: 3, scientist: 1}
    exact: triangle.genetics
    shapes: [circle, square]
    modifiers: {no_morale_penalty: 1, painless_force: 1}
  tectonic_drill:
    vp: 6
    cost: {titanium: 3, gold: 1, engineer: 1}
    exact: square.warfare
    shapes: [triangle, circle]
    modifiers: {mine_cube: 1}
  temporal_tourism:
    vp: 6
    cost: {neutronium: 1, titanium: 3, water: 3}
    exact: triangle.time_travel
    shapes: [circle, square]
    free: true
    do: {fixed_focus: 3}
  ultimate_plan:
    vp: 3
    cost: {uranium: 1, titanium: 2, gold: 1, scientist: 1}
    shapes: [triangle, triangle]
    modifiers: {superproject_vp: 3}
  uranium_cores:
    vp: 5
    cost: {uranium: 3, titanium: 1, scientist: 1}
    exact: triangle.warfare
    shapes: [circle, square]
    free: true
    gain: {exosuit: 1}
  welfare_society:
    vp: 6
    cost: {titanium: 2, gold: 2, water: 4}
    exact: circle.society
    shapes: [triangle, square]
    worker: administrator
    pay: {water: 1}
    do: {morale: 1}
