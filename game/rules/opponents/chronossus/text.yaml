opponent:
  chronossus:
    name: Chronossus
    short: Chronossus
    edition: The 2020 rules
    about: It draws on an Energy pool, plays on after you pass, and wins a tie. Solo Objectives give you VP to aim for.

name:
  chronossus: Chronossus

option:
  b_sides: {name: All B sides, about: Every Action tile shows its stronger side.}
  c01_b: {name: C01 flipped, about: "Tile C01 gives it 1 VP with Autoleap, in place of a Reboot."}
  c02_b: {name: C02 flipped, about: Tile C02 gives it an Energy Core as well as 2 VP.}
  c03_b: {name: C03 flipped, about: Tile C03 gives its Energy Core with Autoleap.}
  swap_tiles: {name: Swap I and III, about: "The tiles on slots I and III change places, so its Energy tile comes up far more often."}
  random_tiles: {name: Random tiles, about: The three Action tiles are dealt to the slots at random.}
  energy_1: {name: Energy +1, about: Its Energy pool starts with 1 more live Core.}
  energy_2: {name: Energy +2, about: Its Energy pool starts with 2 more live Cores.}
  energy_3: {name: Energy +3, about: Its Energy pool starts with 3 more live Cores.}
  free_exosuit: {name: Free Exosuit, about: "It powers up one more Exosuit, and gains 2 VP for each one over its limit."}
  leftover_energy: {name: Leftover energy, about: It scores 1 VP for each live Core in its pool at the end.}
  objectives_2: {name: 2 Objectives, about: You have two Solo Objectives in place of three.}
  objectives_1: {name: 1 Objective, about: You have one Solo Objective in place of three.}
  objectives_0: {name: No Objectives, about: You have no Solo Objectives.}
  better_failures: {name: Better failures, about: A failed action gives it 2 VP in place of 1.}
  smart_research: {name: Smart Research, about: "It researches a shape that it lacks, if there is one."}

log:
  energy_drawn: "{seat} drew {live} live and {exhausted} exhausted from its Energy pool."
  energy_gained:
    one: "{seat} added a live Core to its Energy pool."
    other: "{seat} added {count} live Cores to its Energy pool."
  token_leapt: "Autoleap: token {rolled} reached {bot_action}, which happens at once. The token moves on."
  leftover_energy: "{seat} scored {count} VP for the live Cores left in its Energy pool."
  objective_met: "{seat} scored {count} VP for a Solo Objective. {objective}: {have}."

chronobot:
  action:
    c01_a: Reboot (C01A)
    c01_b: Score (C01B)
    c02_a: Score (C02A)
    c02_b: Score and Energy (C02B)
    c03_a: Energy (C03A)
    c03_b: Energy (C03B)
  reason:
    needs_exosuit: That needs an Exosuit and it has none left, so it passes.
    lost_exosuit: With no hex to go to, it loses one powered Exosuit for this Era.
    spare_exosuits: It gains VP for each Exosuit over its limit.

bad:
  module_with_chronossus: "{name} has no rules for a game against the Chronossus."
  unplayable:
    objective_levels: Each level must need more than the one before and be worth more, which {value} is not.

objective:
  workers: Workers
  breakthroughs: Breakthroughs
  water: Water
  occupied_spots: Occupied spots
  morale: Top Morale
  range: Total range
  superprojects: Superprojects
  time_travels: Time Travels

score: {objectives: Solo Objectives}

results:
  about: {objectives: The best level that you reached on each Solo Objective.}

would:
  token_leapt: go on to {bot_action} by Autoleap

table:
  energy: Energy pool
  objectives: Your Solo Objectives
  you_have: You have {number}
  short: {c01_a: Reboot, c01_b: C01B, c02_a: C02A, c02_b: C02B, c03_a: C03A, c03_b: C03B}

tip:
  tile:
    vp: It gains {count} VP.
    energy: {one: It adds a live Core to its Energy pool., other: "It adds {count} live Cores to its Energy pool."}
    leap: "{mark} Autoleap: this happens as soon as a token arrives, in the same turn, and the token moves on."
    needs_exosuit: If it has no Exosuit left, it passes instead. If it finds no hex, it loses one.
  energy:
    holds: "Live Cores: {live}. Exhausted Cores: {exhausted}."
    text: >-
      In Power up it draws {drawn}, and each live one powers an extra Exosuit. One exhausted Core goes back, and the rest
      of the draw leaves the game.
    next: "Its next Power up, from this pool:"
    odds: {one: "1 Exosuit: {chance}", other: "{count} Exosuits: {chance}"}
  objective:
    title: "Solo Objective: {name}"
    text: At the end of the game you score the best level that you reach, after repaying your Warp tiles.
    level: "{needed} or more: {count} VP"
    now: "{measure}: {have}, which is worth {count} VP now."

reference:
  column: {token: Token, chance: Chance, loop: "Its loop, from where it starts"}
  cell: {chance: "{count} in {sides}"}
  tile_slot: {slot_1: slot I, slot_2: slot II, slot_3: slot III}
  action_tile:
    title: Action tile {name}
    lead: A tile for a slot of the Chronossus’s board. Side A is up, unless an option flips it.
  objective:
    lead: "A Solo Objective, for a game against the Chronossus. It counts this: {measure}."
  page:
    chronossus:
      title: Chronossus
      lead: The most varied solo opponent. It cannot be starved of turns, and it brings you Solo Objectives.
      text: |
        Its Energy pool sets how many Exosuits it has in each Era. On its turn it rolls the AI die, takes the action under
          that token, and moves the token on.
        - A failed action gives it {chronossus_failure_vp} VP. If it found no hex, it also loses a powered Exosuit.
        - With no Exosuit left it still rolls. It takes an action that needs none. On one that needs an Exosuit it passes,
          and the token stays.
        - The Action Rounds end only when you have both passed.
        - You need more VP than it has. A tie is a loss.
        [[chronossus_modules]]
        # Its limits and rewards
        It has {chronossus_warp_tiles} Warp tiles, and holds up to {chronossus_most_buildings} buildings of a type,
          {chronossus_most_superprojects} Superprojects and {chronossus_most_anomalies} Anomalies. Recruiting gives it
          {chronossus_recruit_vp} VP, and a full set of Workers or Resources {chronossus_set_vp} VP.
    chronossus_board:
      title: The Chronossus’s board
      lead: Each of its four Command tokens goes round a loop of its own.
      text: |
        = chronossus_loops
        The three slots hold Action tiles. Two loops share slot I. Tokens never get in each other’s way.
    die.energy:
      title: Energy pool
      terms: Energy
      lead: A bag that starts with {chronossus_live_cores} live and {chronossus_exhausted_cores} exhausted Energy Cores.
      text: |
        In Power up the Chronossus draws {chronossus_cores_drawn} Cores, or all that are left.
        - Before the Impact it powers {chronossus_base_exosuits} Exosuits and one for each live Core, up to
          {chronossus_exosuits}.
        - After the Impact it powers {chronossus_base_exosuits_after_impact} and one for each live Core, up to
          {chronossus_exosuits_after_impact}.
        If it drew any exhausted Cores, one goes back into the bag. The rest of the draw leaves the game. Only its Action
          tiles add Cores, and those are live.
    action_tiles:
      title: Action tiles
      terms: Action tile, Autoleap
      lead: They lie on slots I, II and III of the Chronossus’s board, and have a harder side B.
      text: |
        A plain game has C01, C02 and C03, in that order. A tile’s VP and Energy Cores are gained even if its action did
          nothing, but not if the Chronossus passes.
        # <autoleap> Autoleap
        When a token moves onto a tile with Autoleap, the tile acts at once, in the same turn. The token then moves one
          more space, so it never rests there.
    objectives:
      title: Solo Objectives
      terms: Solo Objective, Objective, Objectives
      lead: "{chronossus_objectives_in_play} are revealed for a game against the Chronossus. Only you can score them."
      text: |
        At the end, after you Untangle the Continuum, each scores the best level that you reach. They are counted as the
          matching Endgame Conditions are.
    chronossus_options:
      title: Harder games against the Chronossus
      lead: Choose any of these, alone or together.
      text: |
        = options chronossus
        In this game’s rules, “Better failures” gives {chronossus_better_failure_vp} VP, and “Free Exosuit”
          {chronossus_spare_exosuit_vp} VP for each one over the limit.
        [[harder_solo]]
