# Doomsday, the variants and the revised edition.

name:
  experiment:
    ai_research: AI Research
    examine_temporal_distortion: Examine Temporal Distortion
    hydro_plant_upgrades: Hydro Plant Upgrades
    interstellar_missile_system: Interstellar Missile System
    life_support_improvements: Life Support Improvements
    quantum_mechanics: Quantum Mechanics
    resistant_genotype: Resistant Genotype
    reverse_water_gas_shift: Reverse Water-Gas Shift
    technological_singularity: Technological Singularity
    timeline_protection_doctrine: Timeline Protection Doctrine
    alien_studies: Alien Studies
    augmented_time_rifts: Augmented Time Rifts
    austerity_measures: Austerity Measures
    caste_system: Caste System
    colony_coordination_protocol: Colony Coordination Protocol
    fortunate_accident: Fortunate Accident
    hive_mind: Hive Mind
    irrigation_systems: Irrigation Systems
    outback_mapping: Outback Mapping
    pocket_universe: Pocket Universe
  slot:
    good_news: Good News
    bright_future: Bright Future
    parallel_timeline: Parallel Timeline
    stable_rift: Stable Rift
    grim_news: Grim News
    failing_rift: Failing Rift
  save_earth: Save Earth
  seal_fate: Seal Fate

log:
  paradox_taken: "{seat} took 1 Paradox for Era {era}."
  cube_rolled: "{seat} rolled {goods}."
  experiment_revealed: "{source} is revealed under Era {era}."
  experiment_planned: "{source} is the next Level 2 Experiment."
  experimented: "{seat} completed {source} for {count} VP."
  marker_moved: "{seat} moved {marker} to step {step}."
  trajectory_rolled: The Trajectory dice show {first} and {second}, and the Doomsday track adds {track}.
  impact_stays: The Impact stays after Era {era}.
  impact_moved: The Impact now comes after Era {era}.
  fate_sealed: Earth’s fate is sealed, so no dice are rolled.
  earth_saved: Earth is saved. There will be no Impact, which ends the game.
  slot_reached: "{seat} put the Warp tile for {goods} on {source}."
  cards_dealt: Everyone was dealt {count} cards.
  cards_passed: Everyone passed their hand to the right.
  assets_drafted: "{seat} drafted {goods}, on cards that add up to {number}."
  goal_drafted: "{seat} chose the goal {goal}."
  goal_drawn: The goal {goal} was drawn at random.

refused:
  no_such_action: "{source} is not part of this game."
  no_experiment: No Experiment lies under Era {era}, where your Focus is.
  experiment_unmet: "You do not meet the condition of {source}. {measure}: {have} of {needed}."

module:
  doomsday:
    name: Doomsday
    about: >-
      Experiments score VP and push the Impact later or sooner; Earth can even be saved. The symbols on the track and the
      Trajectory dice are our own stand-ins.
  planned_experiments:
    name: Planned Experiments
    about: The next Level 2 Experiment is in view, and replaces a completed one at once.
  alternate_timeline:
    name: Alternate Timeline
    about: >-
      Warp tiles are revealed in turn order, onto slots with bonuses and penalties. The layouts of the twelve tiles are
      our own stand-ins.
  asset_draft:
    name: Starting asset draft
    about: Draft your starting goods; the poorest cards go first. The sixteen cards are our own stand-ins.
  goal_draft:
    name: Goal draft
    about: The players choose most of the five Endgame Conditions.
  fixed_paradox:
    name: Fixed Paradox
    about: Take exactly 1 Paradox wherever you would roll for them.

table:
  doomsday: Doomsday
  start: Start
  tokens: >-
    A die roll picks the token with that number. The Chronobot takes the action there, then the token follows the arrow.

prompt:
  doomsday_marker: "{seat}, you may move {marker} one step. Click it on the Doomsday track."
  marker_vp: You will gain {count} VP.
  warp_order: "{seat}, one of your next slots doubles. Click the tile that takes the first slot."
  first_slot: "This tile takes the first slot. You will get {goods}."
  leader_offer: "{seat}, you may use {source}: {effect}"
  draft:
    assets: "{seat}, keep one card. The rest go to the player on your right."
    goals: {one: "{seat}, keep one goal.", other: "{seat}, click {count} goals to keep, then confirm."}

tray:
  warp_order: The first of your two Warp tiles
  hand: Your hand
  kept: "Kept so far: {goods}"
  card: Card {number}
  lowest: The lowest sum of card numbers goes first.

button:
  accept: Pay {goods}
  keep: Keep these
  more: More

moment:
  trajectory:
    title: The asteroid’s trajectory
    prompt: More (+) than (−) puts the Impact off by an Era. More (−) brings it an Era closer.
  draft:
    title: What everyone drafted
    prompt: The draft is over.

tip:
  token: "It does this when it rolls a {number}."
  crowd: When three tokens meet, the highest of them moves on.
  experiment:
    level: Level {level} Experiment, worth {count} VP.
    focus: To complete it, send a Worker to Experiment with your Focus on Era {era}.
    ready: "{mark} You meet its condition, and could pay for it."
    next: It will replace the next Experiment that is completed.
  hidden_experiment: {title: Face-down Experiment, text: "It is revealed in the Preparation of Era {era}."}
  no_experiment: {title: Experiment, text: This Era’s Experiment has been completed.}
  experiments: {title: Experiments, text: "Completed: {names}."}
  doomsday:
    title: Doomsday track
    text: >-
      After an Experiment, Harmony and Dominance may move Save Earth up, and Progress and Salvation may move Seal Fate
      down. In each Clean up the symbols beside both markers are added to two Trajectory dice, and the Impact moves.
    step: "{marker}, step {step}"
    vp: "{name} gains {count} VP for moving the marker here."
    later: "While the marker is here it adds {count} {mark} (+), which puts the Impact off."
    sooner: "While the marker is here it adds {count} {mark} (−), which brings the Impact closer."
    end:
      save_earth: Earth is saved. The game ends in this Era’s Clean up, with no Impact and no Evacuation.
      seal_fate: The Impact comes in this Era’s Clean up.
    locked: The markers can no longer move.
  slot:
    title: Timeline slot
    text: Warp tiles fill these slots from the left. This one has no effect.
    effect: "A Warp tile placed here: {effect}"
  card:
    text: You start with {goods}.
    number: The lowest sum of card numbers makes the First Player.

new_game:
  label:
    modules: Optional rules
    edition: Edition
    house_rules: House rules
  stand_ins: "* Some of its components are stand-ins that we designed, as we found no record of the printed ones."
  stand_in_mark: "{name} *"
  edition: {original: Original, revised: Revised}
  edition_hint:
    original: The rules of the 2017 rulebook.
    revised: "A later printing: an unlimited supply, three changed Evacuations and four changed leaders."
  no_house_rules: None
  house_rules_hint: Change any component’s values with a small file of your own.
  house_rules_about: "Put YAML files in this folder to see them here. The manual has a worked example."
  house_rules_damaged: "Those house rules cannot be used. {cause}"
