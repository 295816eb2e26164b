# What a component does, put together from its declaration.

help:
  free: Use it once an Era, as a Free Action.
  any_worker: Any Worker can go here.
  workers: Only {workers} can go here.
  pay: Pay {costs}.
  gain: Gain {costs}.
  gain_more: You gain {costs} more.
  pay_and_gain: Pay {costs} to gain {gains}.
  either: "Choose one:"
  both_ways: Exchange {costs} for {gains}, or the reverse.
  twice: Do this twice.
  times: Do this {count} times.
  then: "{first} Then {second:run_on}"
  exact_x:
    water: Pay 1 or more Water, then set your Focus exactly that many Eras back. You may repay one Warp tile there to gain a Time Travel step.
    cube: >-
      Pay 1 or more of Titanium, Gold and Uranium, then set your Focus exactly that many Eras back. You may repay one
      Warp tile there to gain a Time Travel step.
  pay_x:
    water: Pay 1 or more Water, then set your Focus up to that many Eras back. You may repay one Warp tile there to gain a Time Travel step.
    cube: >-
      Pay 1 or more of Titanium, Gold and Uranium, then set your Focus up to that many Eras back. You may repay one Warp
      tile there to gain a Time Travel step.
  gain_x: Gain {goods} for each piece paid.
  specialist: With {worker} or a Genius, {effect:run_on}
  motivated: The Worker stays Motivated and comes back Active.
  motivated_type: If you send {worker} or a Genius, it stays Motivated and comes back Active.
  dies: The Worker is lost in Clean up.
  once: When you build it, {effect:run_on}
  worth: It is worth {count} VP.
  clean_up_gift: In every Clean up, {effect:run_on}
  clean_up_offer: In Clean up, if you wish, {effect:run_on}
  project_cost: It costs {goods}. You also hand in {tiles}.
  project_focus: To construct it, your Focus must be on Era {era}.
  collapsing: "This hex collapses after one more use, and has a bonus. {effect}"
  hex_cost: This hex costs {goods}.
  hex_pool: Any number of Exosuits can go here.
  mine_hex: This hex also gives {goods}.
  council:
    left: On this hex you also become First Player, and copying is optional.
    right: On this hex you must copy an action.
  salvage:
    free: In Clean up you may take one {pieces} that is left in its pool.
    paid: In Clean up you may pay {goods} for one {pieces} that is left in its pool, with no bonus.
    next: Then you may pay {goods} for another.
  do:
    construct: Build one of the buildings on offer, paying the price of its spot on your board, or build the Superproject in your Focus.
    recruit: Take a Worker from the Recruit pool, with its bonus.
    research: Set one Research die, roll the other, and take that Breakthrough.
    council: Copy Construct, Recruit or Research, if that action has no free hex left. Your Worker must be one that could go there.
    mine: Take one Resource from the Mine pool.
    trade: Make an exchange with the Nomads.
    evacuate: Score your Evacuation, if you meet its condition. You can do this only once, and only after the Impact.
    supply: >-
      All your Tired Workers become Active, and you gain 1 Morale. At the top step you gain VP instead. Your Morale step
      sets the price in Water.
    force: All your Tired Workers become Active, and you lose 1 Morale. At the bottom step you lose a Worker instead.
    remove_anomaly: The Anomaly is removed, and the Worker is lost with it.
    construct_superproject: Construct the Superproject in your Focus.
    capital_action: Construct, Recruit or Research. Your Worker must be one that could take that action.
    copy_action: Take the Worker Action of any player’s building or Superproject, paying its cost.
    clone: Gain a Tired Worker of the same type as the one you sent.
    lose_morale: Lose {count} Morale. At the bottom step you lose a Worker instead.
    random_cube: Gain {count} Titanium, Gold or Uranium, at random.
    hire: Take a Worker from the supply. It must be of a type that the Recruit pool offered in this Era, and brings no bonus.
    wake: All your Tired Workers become Active.
    morale: Gain {count} Morale.
    paradox: {one: Take a Paradox., other: "Take {count} Paradoxes."}
    return_paradox: {one: Return a Paradox., other: "Return {count} Paradoxes."}
    focus:
      one: Set your Focus 1 Era back. You may repay one Warp tile there to gain a Time Travel step.
      other: Set your Focus up to {count} Eras back. You may repay one Warp tile there to gain a Time Travel step.
    fixed_focus: >-
      Set your Focus up to {count} Eras back; Labs do not extend this. You may repay one Warp tile there to gain a Time Travel
      step.
    return_warp: Take back one of your Warp tiles without paying. This earns no Time Travel step.
    place_on_main_board: Place an extra Worker, in an Exosuit, on the main board.
    place_on_player_board: Place an extra Worker on your own board.
    place_empty_exosuit: This turn, place an Exosuit with no Worker in it. It acts as a Scientist.
  may:
    construct: You may Construct again.
    recruit: You may Recruit again.
    research: {one: You may Research again., other: "You may take {count} Research actions without sending a Worker."}
    trade: You may make a second exchange.
    capital_action:
      one: You may Construct, Recruit or Research.
      other: You may Construct, Recruit or Research, up to {count} times.
    remove_anomaly: {one: You may remove an Anomaly., other: "You may remove up to {count} Anomalies."}
    construct_superproject: You may then Construct the Superproject in your Focus.
    return_paradox: You may return up to {count} Paradoxes.
    return_warp:
      one: You may take back one of your Warp tiles without paying.
      other: You may take back up to {count} of your Warp tiles without paying.
  modifier:
    titanium_discount: You pay {count} Titanium less.
    cube_discount: Construct costs {count} Titanium, Gold or Uranium less; you choose which.
    neutronium_discount: Construct costs {count} Neutronium less.
    spot_vp: A building on the first, second or third spot of its row gives 1, 2 or 3 VP.
    built_superproject_vp: Constructing a Superproject gives {count} VP.
    recruit_genius: You may recruit a Genius.
    extra_bonus: You get the Recruit bonus twice.
    second_die_price: In Research you may pay {count} Water to set both dice.
    set_both_dice: You may set both dice.
    mine_cube: When you Mine, you may also take {count} Titanium, Gold or Uranium from the supply.
    water_rebate: The first time that you pay Water in each turn, you pay {count} less. This does not apply to trades.
    range: {one: Your Power Plants reach 1 Era further back., other: "Your Power Plants reach {count} Eras further back."}
    paradox_limit:
      one: It takes 1 more Paradox to bring you an Anomaly.
      other: It takes {count} more Paradoxes to bring you an Anomaly.
    supply_halved: Supply costs half its Water, rounded up. With two of these it is free.
    free_supply: Supply is a Free Action.
    supply_tires: No Worker stays Motivated on Supply.
    painless_force: Force Workers never costs you a Worker.
    scientists_motivated: Scientists stay Motivated on your Power Plants, Factories and Labs.
    keep_hexes: You lose no Exosuit hexes at the Impact.
    core_price: When you Power up, you may buy and sell Energy Cores at {count} Water each.
    superproject_anywhere: A Superproject may go on any two empty spots side by side.
    anomaly_anywhere: An Anomaly may go on any empty spot.
    building_for_anomaly: You may give up a building instead of taking an Anomaly.
    evacuation_ready: Your Evacuation condition counts as met.
    anomaly_vp: Each of your Anomalies costs {count} VP less.
    time_travel_vp: Each Time Travel step scores {count} more VP.
    superproject_vp: Each of your Superprojects scores {count} more VP.
    no_morale_penalty: Low Morale costs you no VP.
    lost_building_tires: A Worker on a building that you give up comes back Tired.
    scientists_as_geniuses: Your Scientists count as Geniuses when they are placed and retrieved.
    never_motivated: Your Workers never stay Motivated.
    short_range: The range of each of your Power Plants is {count} less, but never below 1.
    core_water: Each Energy Core that you spend also costs {count} Water, which you must have.
  needs: You need at least {amounts}.
  just_one: 1 {thing}
  evacuation:
    about: You can score this once, after the Impact, by sending a Worker to Evacuation.
    set: It scores {vp} VP, plus {each} VP for each set of {per}.
    single: It scores {vp} VP, plus {each} VP for each {per}.
    now: Right now it would score {count} VP.
    done: It has been scored.
    most: It scores {count} VP at most.
  one:
    titanium: Titanium
    gold: Gold
    uranium: Uranium
    neutronium: Neutronium
    scientist: Scientist
    engineer: Engineer
    administrator: Administrator
    genius: Genius
    workers: Worker
    buildings: building
    superprojects: Superproject
    breakthroughs: Breakthrough
    unused_warps: unused Warp tile
    water: Water
    cores: Energy Core
    power_plant: Power Plant
    factory: Factory
    life_support: Life Support
    lab: Lab
    anomalies: Anomaly
    occupied_spots: occupied spot
    morale: Morale step
    range: Era of range
    time_travels: Time Travel step
    exosuits: powered Exosuit
    morale_vp: Morale VP
    time_travel_icons: Time Travel Breakthrough
    warfare_icons: Warfare Breakthrough
    genetics_icons: Genetics Breakthrough
    technology_icons: Technology Breakthrough
    society_icons: Society Breakthrough
  many:
    titanium: "{count} Titanium"
    gold: "{count} Gold"
    uranium: "{count} Uranium"
    neutronium: "{count} Neutronium"
    scientist: "{count} Scientists"
    engineer: "{count} Engineers"
    administrator: "{count} Administrators"
    genius: "{count} Geniuses"
    workers: "{count} Workers"
    buildings: "{count} buildings"
    superprojects: "{count} Superprojects"
    breakthroughs: "{count} Breakthroughs"
    unused_warps: "{count} unused Warp tiles"
    water: "{count} Water"
    cores: "{count} Energy Cores"
    power_plant: "{count} Power Plants"
    factory: "{count} Factories"
    life_support: "{count} Life Supports"
    lab: "{count} Labs"
    anomalies: "{count} Anomalies"
    occupied_spots: "{count} occupied spots on your board"
    range: "{count} Eras of range"
    time_travels: "{count} Time Travel steps"
    exosuits: "{count} other powered Exosuits"
    morale_vp: "{count} VP on the Morale track"
    time_travel_icons: "{count} Time Travel Breakthroughs"
    warfare_icons: "{count} Warfare Breakthroughs"
    genetics_icons: "{count} Genetics Breakthroughs"
    technology_icons: "{count} Technology Breakthroughs"
    society_icons: "{count} Society Breakthroughs"
    morale: "step {count} on the Morale track"
