# What things are called. `{value}` is filled in by the game; `one` and `other` are the forms for each number.

list:
  comma: ", "
  and: "{first} and {last}"
  and_many: "{first} and {last}"  # For three or more.
  or: "{first} or {last}"
  or_wide: "; or "
  and_then: "{first} and {last}"  # These two join clauses.
  or_else: "{first} or {last}"
  nothing: nothing
  decimal: "{whole}.{tenths}"

item:
  water: "{count} Water"
  cores: {one: an Energy Core, other: "{count} Energy Cores"}
  titanium: "{count} Titanium"
  gold: "{count} Gold"
  uranium: "{count} Uranium"
  neutronium: "{count} Neutronium"
  cube: {one: "1 Titanium, Gold or Uranium", other: "any {count} of Titanium, Gold and Uranium"}
  vp: "{count} VP"
  exosuit: {one: a powered Exosuit, other: "{count} powered Exosuits"}
  empty: an empty Exosuit
  worker: {one: a Worker, other: "{count} Workers"}
  scientist: {one: a Scientist, other: "{count} Scientists"}
  engineer: {one: an Engineer, other: "{count} Engineers"}
  administrator: {one: an Administrator, other: "{count} Administrators"}
  genius: {one: a Genius, other: "{count} Geniuses"}
  tired:
    scientist: {one: a Tired Scientist, other: "{count} Tired Scientists"}
    engineer: {one: a Tired Engineer, other: "{count} Tired Engineers"}
    administrator: {one: a Tired Administrator, other: "{count} Tired Administrators"}
    genius: {one: a Tired Genius, other: "{count} Tired Geniuses"}
  circle: {one: any circle Breakthrough, other: "any {count} circle Breakthroughs"}
  triangle: {one: any triangle Breakthrough, other: "any {count} triangle Breakthroughs"}
  square: {one: any square Breakthrough, other: "any {count} square Breakthroughs"}
  breakthrough: {one: any Breakthrough, other: "any {count} Breakthroughs"}
  exact_breakthrough: {one: "a {shape} {icon} Breakthrough", other: "{count} {shape} {icon} Breakthroughs"}

name:
  player: Player {number}
  with_path: "{name} ({path})"
  chronobot: Chronobot
  water: Water
  cores: Energy Cores
  titanium: Titanium
  gold: Gold
  uranium: Uranium
  neutronium: Neutronium
  vp: VP tokens
  exosuit: Exosuit
  scientist: Scientist
  engineer: Engineer
  administrator: Administrator
  genius: Genius
  empty: Empty Exosuit
  circle: circle
  triangle: triangle
  square: square
  time_travel: Time Travel
  warfare: Warfare
  genetics: Genetics
  technology: Technology
  society: Society
  any: any icon
  power_plant: Power Plant
  factory: Factory
  life_support: Life Support
  lab: Lab
  building: "{kind} {number}"
  construct: Construct
  recruit: Recruit
  research: Research
  council: World Council
  mine: Mine Resource
  purify: Purify Water
  trade: Trade with Nomads
  evacuate: Evacuation
  supply: Supply
  force: Force Workers
  anomaly: Remove Anomaly
  harmony: Harmony
  dominance: Dominance
  progress: Progress
  salvation: Salvation
  path:
    harmony: Path of Harmony
    dominance: Path of Dominance
    progress: Path of Progress
    salvation: Path of Salvation
  hex_unavailable: Hex Unavailable tile
  ability:
    haulani: Inspiring Charisma
    zaida: Saving Grace
    wolfe: Hydrocores
    samira: Treasure Hunt
    valerian: Neuroenhancement
    cornella: Focused Research
    caratacus: Meddle with Time
    amena: Hardened Exosuits
  revised_ability: {valerian: Neuroenhancement}
  called:  # A leader's name without the title.
    {haulani: Haulani, zaida: Zaida, wolfe: Wolfe, samira: Samira, valerian: Valerian, cornella: Cornella, caratacus: Caratacus, amena: Amena}
  leader:
    haulani: Patriarch Haulani
    zaida: Matriarch Zaida
    wolfe: Captain Wolfe
    samira: Treasure Hunter Samira
    valerian: Patron Valerian
    cornella: Librarian Cornella
    caratacus: Shepherd Caratacus
    amena: High Sunwalker Amena
  superproject:
    anti_gravity_field: Anti-Gravity Field
    archive_of_the_eras: Archive of the Eras
    cloning_vat: Cloning Vat
    continuum_stabilizer: Continuum Stabilizer
    dark_matter_converter: Dark Matter Converter
    exocrawler: Exocrawler
    grand_reservoir: Grand Reservoir
    neutronium_research_center: Neutronium Research Center
    outback_conditioner: Outback Conditioner
    particle_collider: Particle Collider
    quantum_chameleon: Quantum Chameleon
    rescue_pods: Rescue Pods
    synthetic_endorphins: Synthetic Endorphins
    tectonic_drill: Tectonic Drill
    temporal_tourism: Temporal Tourism
    ultimate_plan: The Ultimate Plan
    uranium_cores: Uranium Cores
    welfare_society: Welfare Society
  evacuation:
    welfare_and_prosperity: Welfare and Prosperity
    natures_resurgence: Nature’s Resurgence
    industrial_revolution: Industrial Revolution
    power_of_unity: The Power of Unity
    technological_superiority: Technological Superiority
    apex_of_humanity: The Apex of Humanity
    overwhelming_power: Overwhelming Power
    masters_of_time: Masters of Time
  collapsing: Collapsing Capital tile

phase:
  preparation: Preparation
  paradox: Paradox
  power_up: Power up
  warp: Warp
  actions: Action Rounds
  clean_up: Clean up

goal:
  workers: Most Workers
  water: Most Water
  breakthroughs: Most Breakthroughs
  occupied_spots: Most occupied spots
  morale: Highest Morale
  range: Greatest total range
  superprojects: Most Superprojects
  time_travels: Most Time Travels

measure:
  cores: Energy Cores
  water: Water
  titanium: Titanium
  gold: Gold
  uranium: Uranium
  neutronium: Neutronium
  scientist: Scientists
  engineer: Engineers
  administrator: Administrators
  genius: Geniuses
  power_plant: Power Plants
  factory: Factories
  life_support: Life Supports
  lab: Labs
  workers: Workers
  buildings: Buildings
  superprojects: Superprojects
  anomalies: Anomalies
  occupied_spots: Occupied spots
  breakthroughs: Breakthroughs
  morale: Morale step
  range: Range
  time_travels: Time Travel steps
  unused_warps: Unused Warp tiles
  exosuits: Other powered Exosuits
  morale_vp: Morale VP
  time_travel_icons: Time Travel Breakthroughs
  warfare_icons: Warfare Breakthroughs
  genetics_icons: Genetics Breakthroughs
  technology_icons: Technology Breakthroughs
  society_icons: Society Breakthroughs

score:
  buildings: Buildings
  superprojects: Superprojects
  anomalies: Anomalies
  time_travel: Time Travel
  morale: Morale
  breakthroughs: Breakthroughs
  tokens: VP tokens
  warps: Timeline penalties
  goals: Endgame Conditions
  total: Total
