module:
  doomsday:
    name: Doomsday
    about: >-
      Experiments score VP and push the Impact later or sooner; Earth can even be saved. The symbols on the track and the
      Trajectory dice are our own stand-ins.

name:
  save_earth: Save Earth
  seal_fate: Seal Fate
  experiment: Experiment

log:
  experiment_revealed: "{source} is revealed under Era {era}."
  experimented: "{seat} completed {source} for {count} VP."
  marker_moved: "{seat} moved {marker} to step {step}."
  trajectory_rolled: The Trajectory dice show {first} and {second}, and the Doomsday track adds {track}.
  impact_stays: The Impact stays after Era {era}.
  impact_moved: The Impact now comes after Era {era}.
  fate_sealed: Earth’s fate is sealed, so no dice are rolled.
  earth_saved: Earth is saved. There will be no Impact, which ends the game.

refused:
  no_experiment: No Experiment lies under Era {era}, where your Focus is.
  experiment_unmet: "You do not meet the condition of {source}. {measure}: {have} of {needed}."

table:
  doomsday: Doomsday
  start: Start

prompt:
  doomsday_marker: "{seat}, you may move {marker} one step. Click it on the Doomsday track."
  marker_vp: You will gain {count} VP.

moment:
  trajectory:
    title: The asteroid’s trajectory
    prompt: More (+) than (−) puts the Impact off by an Era. More (−) brings it an Era closer.

tip:
  experiment:
    level: Level {level} Experiment, worth {count} VP.
    focus: To complete it, send a Worker to Experiment with your Focus on Era {era}.
    ready: "{mark} You meet its condition, and could pay for it."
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

goal:
  experiments: Most Experiments

measure:
  experiments: Experiments

deed:
  experimented: completed {source}

help:
  do:
    experiment: >-
      Complete the Experiment in your Focus, if you meet its condition and pay its cost. Then you may move your marker on
      the Doomsday track.
  one:
    experiments: Experiment
  many:
    experiments: "{count} Experiments"

advice:
  because:
    experimented: "{source} scores {count} VP."
    goods_then:
      experimented: That brings {more_goods}, with a view to {source}.
    then:
      experimented: The plan is to take {source} in this Era.

bad:
  unplayable:
    few_experiments: The Timeline needs {needed} Level 1 Experiments, but there would be {found}.
    needs_experiments: "Experiments exist only with Doomsday, so only a goal with “module: doomsday” can depend on them."

reference:
  experiment:
    how: To complete it, have your Focus on its Era and send any Worker to the Experiment hex.
  counts:
    exosuits: The Exosuit that you send to the Experiment does not count.
  page:
    action.experiment:
      terms: Experiment hex
      lead: With Doomsday, complete the Experiment in your Focus.
      text: |
        = ability experiment
        This is a hex pool. Pay first, then take the card and its VP as tokens. You may then move your Path’s marker one
          step on the Doomsday track. Experiments still score once the markers can no longer move.
        # Fine points
        - A condition counts your busy Workers, the one just placed included. That Worker cannot be the cost.
        - If the cost brings you an Anomaly, it is settled before you take the card.
    die.trajectory:
      title: Trajectory dice
      terms: Trajectory
      lead: With Doomsday, two of these push the Impact later or sooner.
      text: |
        = die trajectory
        They are rolled in every Clean up until the Impact, and added to the symbols on the Doomsday track. Their faces
          are stand-ins of our own.
    module.doomsday:
      lead: Experiments score VP, and let the players move the Impact, or even prevent it.
      text: |
        - The Impact starts after Era {doomsday_impact_after}.
        - Each Era has an Experiment, and the main board gains the Experiment hex.
        - Completing one lets you move a marker on the Doomsday track.
        - Most Experiments joins the goals that can be drawn.
        # In each Clean up until the Impact
        Two Trajectory dice are rolled, after the leaders have acted, and the symbols beside both markers are added.
          More <later> (+) than <sooner> (−) puts the Impact off by an Era. More (−) brings it an Era closer. A tie leaves
          it where it is.
        It never moves before the end of the current Era, or past Era {eras}. If it strikes after the last Era, the game
          ends there, and nobody evacuates.
    doomsday_track:
      title: Doomsday track
      terms: Save Earth, Seal Fate, Earth
      lead: Two markers that pull the Impact in opposite directions.
      text: |
        After an Experiment you may move your Path’s marker one step: it is the one whose table below names your Path. You
          alone gain your Path’s VP for the step that it reaches. Neither marker moves after the Impact, or once either is
          on its last step. Both start before the first step, where there are no symbols.
        = doomsday_track save_earth
        On its last step Earth is saved. The game ends in this Era’s Clean up, with no Impact and so no Evacuation.
          Untangling and goals follow as usual.
        = doomsday_track seal_fate
        On its last step no dice are rolled, and the Impact strikes in this Era’s Clean up.
        The symbols on the track are stand-ins of our own.
    experiments:
      title: Experiments
      terms: Experiment, Level 1, Level 2
      lead: Doomsday’s cards. Each has a condition to meet, a cost to pay, and VP.
      text: |
        Every Era starts with a Level 1 Experiment, which turns face up with that Era’s Superproject. You can complete
          only the one in your Focus. Each Preparation fills the gaps from the Level 2 deck, while it lasts.

addition:
  before_impact.doomsday: |
    - With Doomsday, the Trajectory dice may move the Impact.
  impact.doomsday: |
    With Doomsday the Impact starts after Era {doomsday_impact_after}, and can move.
  game_end.doomsday: |
    With Doomsday, saving Earth also ends the game.
  focus_uses.doomsday: ", and with Doomsday which Experiment you can complete"
  vp_sources.doomsday: "Experiments, "
  vp_tokens.doomsday: " and your Experiments"

name.experiment:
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
