# What happened. Saves name these entries, so none is ever removed or renamed.

log:
  phase: "Era {era}: {phase}"
  superproject_revealed: "{tile} is revealed above Era {era}."
  pools_filled: The Recruit pool holds {goods}. The Mine pool holds {more_goods}.
  leader_chosen: "{seat} chose {source}."
  no_paradox: No Warp tile lies in the past, so nobody rolls.
  paradox_rolled:
    one: "{seat} rolled 1 Paradox for Era {era}."
    other: "{seat} rolled {count} Paradoxes for Era {era}."
  paradox_gained: {one: "{seat} gained a Paradox.", other: "{seat} gained {count} Paradoxes."}
  paradox_returned: {one: "{seat} returned a Paradox.", other: "{seat} returned {count} Paradoxes."}
  anomaly: "{seat} suffered an Anomaly."
  anomaly_removed: "{seat} removed an Anomaly."
  building_lost: "{seat} gave up {tile} to escape an Anomaly."
  powered: {one: "{seat} powered 1 Exosuit.", other: "{seat} powered {count} Exosuits."}
  warped: "{seat} warped {goods}."
  warped_nothing: "{seat} warped nothing."
  placed: "{seat} placed {worker} on {space}."
  leader_acted: "{seat}’s leader, {source}, acted in Clean up."
  free_action: "{seat} used {source}."
  passed: "{seat} passed."
  paid: "{seat} paid {goods}."
  rebate: "{seat} saved {goods} on this turn’s first Water cost."
  gained: "{seat} gained {goods}."
  short: "{seat} went without {goods}: none was left."
  built: "{seat} built {tile}."
  building_revealed: "{tile} is now on offer."
  recruited: "{seat} recruited {worker}."
  mined: "{seat} mined {goods}."
  die_set: "{seat} set a die to {face}."
  research_rolled: "{seat} rolled {face}."
  breakthrough_gone: No such Breakthrough is left, so {seat} rerolls a die.
  researched: "{seat} discovered {goods}."
  copied: "{seat} took the action of {source}."
  first_player: "{seat} became First Player."
  stayed_first_player: "{seat} stayed First Player."
  evacuated: "{seat} evacuated for {count} VP."
  woke: {one: "{seat} made 1 Tired Worker Active.", other: "{seat} made {count} Tired Workers Active."}
  morale_up: "{seat} rose to Morale step {step}."
  morale_down: "{seat} fell to Morale step {step}."
  focused: "{seat} set Focus on Era {era}."
  repaid: "{seat} sent {goods} back to Era {era}."
  time_travel: "{seat} reached Time Travel step {step}."
  warp_returned: "{seat} took back the Warp tile for {goods} from Era {era}."
  worker_lost: "{seat} lost {worker}."
  collapsed: A {space} hex has collapsed.
  impact: The asteroid strikes. The Capital begins to collapse, and Evacuation is open.
  capital_fell: The last Capital hex has collapsed, which ends the game.
  last_era: The last Era is over, which ends the game.
  goal_met: "{seat} scored {count} VP for {goal}."
  final_score: "{seat} finished with {count} VP."
  chronobot_rolled: "{seat} rolled {rolled}: {bot_action}."
  chronobot_placed: "{seat} sent an Exosuit to {space}."
  chronobot_reason: "{reason}"
  chronobot_failed: "{failure}"
  chronobot_set: "{seat} exchanged a full set, {goods}, for {count} VP."
  chronobot_warped:
    one: "{seat} rolled {rolled} and placed 1 Warp tile."
    other: "{seat} rolled {rolled} and placed {count} Warp tiles."
  chronobot_unwarped: "{seat} took a Warp tile from Era {era}, the past Era where it had most."
  token_pushed: "That space was full, so token {rolled} was pushed on to {bot_action}."

chronobot:
  action:
    power_plant: Construct Power Plant
    factory: Construct Factory
    life_support: Construct Life Support
    lab: Construct Lab
    superproject: Construct Superproject
    recruit: Recruit
    research: Research
    mine: Mine
    water: Take Water
    supply: Supply or Recruit
    time_travel: Time Travel
    remove_anomaly: Remove Anomaly
    genius_or_research: Genius or Research
    reboot: Reboot
  reason:
    building: It takes the tile worth more VP; the secondary stack wins a tie.
    superproject: It takes the Superproject worth most VP; the oldest wins a tie.
    early_superproject: It builds no Superproject before the Impact.
    recruit: It prefers a type of Worker that it lacks.
    mine: It prefers the Resources that it lacks.
    top_morale: Its Morale is at the top, so it recruits.
    no_water: It lacks the Water for Supply, so it recruits.
    no_exosuits: The Chronobot is out of Exosuits, so it Time Travels if it can and passes.
    enough_anomalies: It can hold no more Anomalies, so it only returns its Paradoxes.
    minimum: You have passed, but it has yet to take its minimum of actions.
    extra_turn: You have passed, so it takes its extra turn.
    council: That action has no free hex, so it goes through the World Council.
    superproject_2020: It spends the shape that it has most of, on the Superproject worth most VP; the oldest wins a tie.
    genius: There is a Genius in the pool, so it recruits.
    no_genius: There is no Genius in the pool, so it researches.
    lacking_shape: It rolls until it gets a shape that it lacks.
    most_held: It pays with what it has most of.
    reboot: It does nothing this turn.
  failure:
    no_hex: It fails, as neither that action nor the World Council has a free hex.
    no_mine_hex: It fails, as the Mine has no free hex.
    enough_buildings: It fails, as its row of those buildings is full.
    enough_superprojects: It fails, as it can hold no more Superprojects.
    nothing_left: It fails, as nothing is left to take.
    no_past_warp: It fails, as it has no Warp tile in a past Era.
    no_anomaly: It fails, as it has no Anomaly.
    cannot_pay: It fails, as it cannot pay.
    no_breakthrough: It fails, as it has no Breakthrough to spend.
