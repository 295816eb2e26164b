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
  experiment_marked: "{seat} put its Path marker on {source}, under Era {era}."
  marker_moved: "{seat} moved {marker} to step {step}."
  trajectory_rolled: The Trajectory dice show {first} and {second}, and the Doomsday track adds {track}.
  impact_stays: The Impact stays after Era {era}.
  impact_moved: The Impact now comes after Era {era}.
  fate_sealed: Earth’s fate is sealed, so no dice are rolled.
  earth_saved: Earth is saved. There will be no Impact, which ends the game.

option:
  c07_b: {name: C07 flipped, about: Its Level 1 Experiment tile also gives it an Energy Core.}
  c08_b: {name: C08 flipped, about: Its Level 2 Experiment tile also gives it 1 VP and an Energy Core.}
  marked_1: {name: 1 marked, about: It starts with its Path marker on the Experiment of Era 2.}
  marked_2: {name: 2 marked, about: It starts with its Path markers on the Experiments of Eras 2 and 3.}
  marked_3: {name: 3 marked, about: It starts with its Path markers on the Experiments of Eras 2 to 4.}

chronobot:
  action:
    experiment_1: Level 1 Experiment
    experiment_2: Level 2 Experiment
    c07_a: Level 1 Experiment (C07A)
    c07_b: Level 1 Experiment (C07B)
    c08_a: Level 2 Experiment (C08A)
    c08_b: Level 2 Experiment (C08B)
  reason:
    none_marked: No Experiment of that level carries its marker yet, so it completes none.
    none_to_mark: No Experiment of the past or the present is left to mark.
    marker_discarded: No later Experiment is free for its marker, which is discarded.

refused:
  no_experiment: No Experiment lies under Era {era}, where your Focus is.
  experiment_unmet: "You do not meet the condition of {source}. {measure}: {have} of {needed}."

table:
  doomsday: Doomsday
  short:
    experiment_1: Level 1 Experiment
    experiment_2: Level 2 Experiment
    c07_a: Level 1 Experiment
    c07_b: Level 1
    c08_a: Level 2 Experiment
    c08_b: Level 2

objective:
  experiments: Experiments

would:
  experimented: complete {source}

ladder:
  race_to_doom: {name: Race to Doom, about: "A charged-up Chronossus, with Doomsday"}

prompt:
  doomsday_marker: "{seat}, you may move {marker} one step. Click it on the Doomsday track."
  marker_vp: You will gain {count} VP.

tray:
  doomsday: {save_earth: "{mark} Impact later", seal_fate: "{mark} Impact sooner"}

moment:
  trajectory:
    title: The asteroid’s trajectory
    prompt: More (+) than (−) puts the Impact off by an Era. More (−) brings it an Era closer.

tip:
  experiment:
    level: Level {level} Experiment, worth {count} VP.
    focus: To complete it, send a Worker to Experiment with your Focus on Era {era}.
    ready: "{mark} You meet its condition, and could pay for it."
    marked: "{mark} {seat} has marked it. Take it first, and the marker moves to a later Experiment."
  action_2020:
    experiment_1: It places an Exosuit, completes its oldest marked Level 1 Experiment, and then marks another.
    experiment_2: It places an Exosuit, completes its oldest marked Level 2 Experiment, and then marks another.
  hidden_experiment: {title: Face-down Experiment, text: "It is revealed in the Preparation of Era {era}."}
  no_experiment: {title: Experiment, text: This Era’s Experiment has been completed.}
  experiments: {title: Experiments, text: "Completed: {names}."}
  doomsday:
    title: Doomsday track
    text: >-
      After an Experiment, Harmony and Dominance may move Save Earth on, and Progress and Salvation may move
      Seal Fate. In each Clean up the symbols beside both trackers are added to two Trajectory dice, and the Impact moves.
    row: "Step {step}: {marks}"
    step: "{marker}, step {step}"
    vp: "{name} gains {count} VP for moving the tracker here."
    later: "While the tracker is here it adds {count} {mark} (+), which puts the Impact off."
    sooner: "While the tracker is here it adds {count} {mark} (−), which brings the Impact closer."
    end:
      save_earth: Earth is saved. The game ends in this Era’s Clean up, with no Impact and no Evacuation.
      seal_fate: The Impact comes in this Era’s Clean up.
    locked: The trackers can no longer move.

goal:
  experiments: Most Completed Experiments

measure:
  experiments: Experiments

deed:
  experimented: completed {source}

help:
  do:
    experiment: >-
      Complete the Experiment in your Focus, if you meet its condition and pay its cost. Then you may move your tracker on
      the Doomsday track.
  one:
    experiments: Experiment
  many:
    experiments: "{count} Experiments"

advice:
  because:
    experimented: "{source} scores {count} VP."
    toward:
      experimented: It goes toward {source} later in this Era.
    toward_next:
      experimented: It goes toward {source} next turn.
    then_next:
      experimented: The plan is to take {source} next turn.
    then:
      experimented: The plan is to take {source} in this Era.

bad:
  solo_with:
    doomsday: "Against the Chronossus, {name} cannot be mixed with Doomsday: their Action tiles clash."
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
        This is a hex pool. Pay first, then take the card and its VP as tokens. You may then move your Path’s tracker one
          step on the Doomsday track. Experiments still score once the trackers can no longer move.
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
        - Completing one lets you move a tracker on the Doomsday track.
        - Most Completed Experiments joins the Endgame Conditions that can be drawn.
        # In each Clean up until the Impact
        Two Trajectory dice are rolled, after the leaders have acted, and the symbols beside both trackers are added.
          More <later> (+) than <sooner> (−) puts the Impact off by an Era. More (−) brings it an Era closer. A tie leaves
          it where it is.
        It never moves before the end of the current Era, or past Era {eras}. If it strikes after the last Era, the game
          ends there, and nobody evacuates.
    doomsday_track:
      title: Doomsday track
      terms: Save Earth, Seal Fate, Earth, tracker, trackers
      lead: Two trackers that pull the Impact in opposite directions.
      text: |
        After an Experiment you may move your Path’s tracker one step: it is the one whose table below names your Path. You
          alone gain your Path’s VP for the step that it reaches. Neither tracker moves after the Impact, or once either is
          on its last step. Both start before the first step, where there are no symbols.
        = doomsday_track save_earth
        On its last step Earth is saved. The game ends in this Era’s Clean up, with no Impact and so no Evacuation.
          You Untangle the Continuum and score as usual.
        = doomsday_track seal_fate
        On its last step no dice are rolled, and the Impact strikes in this Era’s Clean up.
        The symbols on the track are stand-ins of our own.
    doomsday_solo:
      title: Doomsday against the Chronossus
      lead: It marks Experiments with Path markers, and comes back to take them.
      text: |
        Tiles C07 and C08 go on slots I and II, and Experiments joins the Solo Objectives. On either tile it sends an
          Exosuit to the Experiment hex and does both of these. A step that it cannot do is no failure.
        - It completes the oldest Experiment of the tile’s level that carries its marker, with no condition or cost. It
          gains the card’s VP. Then it must move the tracker that your Path does not move, and gains all the VP printed
          on that step.
        - It marks an Experiment of the present or a past Era: Level 1 first, and then the oldest.
        If you complete a marked Experiment, the marker moves to an unmarked one in a later Era, up to the present. If
          there is none, it is discarded.
        Planned Experiments makes the game a little easier.
    experiments:
      title: Experiments
      terms: Experiment, Level 1, Level 2
      lead: Doomsday’s cards. Each has a condition to meet, a cost to pay, and VP.
      text: |
        Every Era starts with a Level 1 Experiment, which turns face up with that Era’s Superproject. You can complete
          only the one in your Focus. Each Preparation fills the gaps from the Level 2 deck, while it lasts.

addition:
  chronossus_modules.doomsday: |
    It can play Doomsday, with Action tiles of its own.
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
