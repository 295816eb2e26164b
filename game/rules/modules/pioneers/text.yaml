module:
  pioneers:
    name: Pioneers of New Earth
    about: Upgrade your Exosuits, and send them on risky Adventures. The Paths’ Upgrade boards are partly our own stand-ins.

name:
  adventure: Adventure
  near: 5+ deck
  far: 10+ deck

name.power_upgrade: {harmony: Power Upgrade, dominance: Power Upgrade, progress: Power Upgrade, salvation: Power Upgrade}
name.sensor_upgrade: {harmony: Sensor Upgrade, dominance: Sensor Upgrade, progress: Sensor Upgrade, salvation: Sensor Upgrade}

log:
  set_out: "{seat} set out with Power {power}."
  adventures_drawn: {one: "{seat} drew an Adventure.", other: "{seat} drew {count} Adventures."}
  adventure_rolled: "{seat} rolled {rolled}, for Power {power}."
  adventure_won: "{seat} succeeded at {source}."
  adventure_lost: "{seat} failed at {source}."
  upgraded: "{seat} upgraded to Power {power}."
  sensor_installed: "{seat} upgraded the sensors, and now draws {count} Adventures."

deed:
  adventure_won: succeeded at {source}
  adventure_lost: failed at {source}
  upgraded: reached Power {power}
  sensor_installed: upgraded the sensors

would:
  set_out: set out with Power {power}

option:
  c09_b: {name: C09 flipped, about: Its first Adventure tile also gives it 1 VP.}
  c10_b: {name: C10 flipped, about: Its second Adventure tile also gives it an Energy Core.}
  upgrades_b: {name: Heavy armour, about: "It uses side B of its Upgrade board: Power 3, and 3 for each VP token there."}
  upgrades_score: {name: Trophies, about: The VP tokens on its Upgrade board score.}

chronobot:
  action:
    adventure: Adventure
    c09_a: Adventure (C09A)
    c09_b: Adventure (C09B)
    c10_a: Adventure (C10A)
    c10_b: Adventure (C10B)
  reason:
    no_adventure: It reaches neither of its two cards.
    lasting_card: It takes VP and an Energy Core in place of a lasting reward.

refused:
  deck_empty: That deck has no Adventure left.
  slots_full: Every Resource slot of your Upgrade board is filled.
  shape_installed: Your sensors already have a {face} Breakthrough.
  no_new_shape: You need a Breakthrough of a shape that your sensors lack.

table:
  power: Power {power}
  exosuit_power: Exosuit Power
  short:
    adventure: Adventure
    c09_a: Adventure
    c09_b: Adventure
    c10_a: Adventure
    c10_b: Adventure

objective:
  adventures: Adventures

goal:
  adventures: Most Successful Adventures

measure:
  adventures: Successful Adventures

prompt:
  adventure_deck: "{seat}, you set out with Power {power}, and will add a die. Choose a deck."
  adventure: "{seat}, your Power is {power}. Click the Adventure to attempt, and the die is rolled."
  power_upgrade: "{seat}, choose the Resource to build into your Exosuits."
  sensor_upgrade: "{seat}, choose the Breakthrough to build into your sensors."
  free_construct: "{seat}, choose a building to construct for nothing."
  ruins: "{seat}, choose any face-up Superproject, or the first of two buildings, to construct for nothing."

tray:
  adventure:
    chance: "{chance} to succeed"
  power_upgrade: Power Upgrade
  sensor_upgrade: Sensor Upgrade

tip:
  adventure:
    power: It needs Power {power}.
    success: "Success: {effect}"
    lasting: "Success, for the rest of the game: {effect}"
    failure: "Failure: {effect}"
    lose: Lose {goods}, as far as you can.
    may:
      research: {one: You may Research., other: "You may Research up to {count} times."}
      recruit: {one: You may Recruit., other: "You may Recruit up to {count} times."}
      trade: {one: You may make an exchange with the Nomads., other: "You may make up to {count} exchanges with the Nomads."}
    kept: "Successful Adventures: {names}."
  adventure_deck:
    text: It costs {goods}. The chance supposes that you attempt the easiest card that you draw.
    powers: "Still in it, by Power: {powers}."
  power:
    text: An Adventure adds a Power slot and a die to it, and succeeds if that reaches the card’s Power.
    slots: "Resource slots: {slots}"
    sensors: {one: "With 1 sensor, an Adventure draws a second card.", other: "With {count} sensors, an Adventure draws that many more cards."}
    sensor_power: Each sensor adds {count} Power.
    tokens: "VP tokens on its board: {count}."
  power_slots:
    title: Power slots
    text: >-
      Each Adventure takes the highest free slot, and adds its value to your Power. With none free it adds {no_slot}. They
      are cleared in Clean up.
  action_2020:
    adventure: >-
      It places an Exosuit, draws two Adventures and wins the harder one that it reaches, or else 1 VP. Then it upgrades its
      Power.

help:
  do:
    adventure: Pay Water to draw from a deck, and roll a die. If your Power reaches the card’s, you succeed and keep it.
    more_adventures: {one: You may take another Adventure., other: "You may take up to {count} more Adventures."}
    power_upgrade: Spend a Resource to fill its slot on your Upgrade board, for lasting Power.
    sensor_upgrade: Spend a Breakthrough of a shape that your sensors lack, to draw one more card on every Adventure.
    exact_research:
      one: You may Research, and set both dice.
      other: You may Research up to {count} times, and set both dice each time.
    free_power_plant: You may construct a Power Plant for nothing.
    free_factory: You may construct a Factory for nothing.
    free_life_support: You may construct a Life Support for nothing.
    free_lab: You may construct a Lab for nothing.
    ruins: You may construct any face-up Superproject, or two buildings, for nothing.
    time_steps: {one: Gain a Time Travel step., other: "Gain {count} Time Travel steps."}
  modifier:
    power: Your Power is {count} higher.
    top_morale_bonus: The top Morale step scores {count} more VP at the end.
    extra_goal:
      one: At the end you score one Endgame Condition that you do not meet.
      other: At the end you score {count} Endgame Conditions that you do not meet.
    purify_water: Purify Water gives you {count} more Water.
  one:
    adventures: successful Adventure
  many:
    adventures: "{count} successful Adventures"

advice:
  move:
    deck: draw from the {answer}
    attempt: attempt {answer}
    upgrade: upgrade with {answer}
    install: build in {answer}
  because:
    set_out: That sets out on an Adventure with Power {power}, before the die.
    upgraded: That raises your Power to {power}.
    sensor_installed: That lets you choose from {count} cards on each Adventure.
    toward:
      set_out: It goes toward an Adventure later in this Era.
      upgraded: It goes toward a Power Upgrade later in this Era.
      sensor_installed: It goes toward a Sensor Upgrade later in this Era.
    then:
      set_out: The plan is to go on an Adventure in this Era.
      upgraded: The plan is to take a Power Upgrade in this Era.
      sensor_installed: The plan is to take a Sensor Upgrade in this Era.

reference:
  adventure:
    lead: An Adventure of Power {power}, from the {source}.
  upgrades:
    path: Path
    power: Power
    slots: Resource slots
    power_upgrade: Power Upgrade
    sensor_upgrade: Sensor Upgrade
  note:
    extra_goal: A solo game has no Endgame Conditions, so there it scores nothing.
  page:
    module.pioneers:
      terms: Pioneers
      lead: Build up your Exosuits’ Power, and risk it in the Outback.
      text: |
        - The main board gains the Adventure hex, with two decks of cards.
        - Your Upgrade board has two more actions, which need no Exosuit.
        - Most Successful Adventures joins the Endgame Conditions that can be drawn.
    action.adventure:
      terms: Adventure hex, Power slot, Power slots
      lead: With Pioneers, test your Power against a card.
      text: |
        = ability adventure
        - Take the highest free Power slot, which adds {power_slots}. With none free, add {no_power_slot}.
        - Pay {near_price} Water for the {near_deck}, or {far_price} for the {far_deck}.
        - Draw a card, and one more for each of your sensors. Choose one; the others go under the deck.
        - Roll the die. If your total reaches the card’s Power, take its success and keep it. Otherwise take its failure.
        # Fine points
        - If you cannot pay a loss in full, pay what you have. You still get whatever follows.
        - A Worker that you gain is Active. One that you lose may be Tired, but not busy.
        - The Worker whom you sent neither limits nor helps a card’s Capital actions.
    die.adventure:
      title: Adventure die
      lead: With Pioneers, it adds to your Power on an Adventure.
      text: |
        = die adventure
        It is rolled after you have chosen your card.
    upgrade_boards:
      title: Upgrade boards
      terms: Upgrade board, Power Upgrade, Sensor Upgrade, Exosuit Power, Power, sensors
      lead: With Pioneers, where you get your Exosuit Power and your sensors.
      text: |
        A Power Upgrade <power> spends a Resource on a free slot of its type, for that much Power from then on.
        A Sensor Upgrade <sensor> spends a Breakthrough, at most one of each shape. Each lets you draw one more card.
        = upgrade_boards
        The Resource slots and the Sensor Upgrade prices are stand-ins of our own. House rules can replace them.
    adventures:
      title: Adventures
      terms: Successful Adventures
      lead: The Pioneers’ cards. Each has a Power to reach, a success and a failure.
      text: |
        Most rewards come once. A purple one lasts: it gives you a Free Action or a standing benefit. Even a failure gives
          something, after taking something away. You keep your Successful Adventures.
    pioneers_solo:
      title: Pioneers against the Chronossus
      lead: It grows stronger with every Adventure.
      text: |
        Tile C09 goes on a slot, C10 covers Genius or Research, and Adventures joins the Solo Objectives. On either tile it
          sends an Exosuit and takes the best Power slot.
        - It draws two cards: from the {far_deck} with Power {far_from} or more, and otherwise from the {near_deck}. It
          rolls, and wins the harder one that it reaches. If it reaches neither, it gains {consolation_vp} VP.
        - It then fills a slot with the Resource that it has most of. If it cannot, a VP token goes on its board, which adds
          Power and does not score.
        It takes half of any Water as VP, rounded up, and {vp_for_morale} VP for each Morale. A Capital action is Research
          for it. A purple card gives it {lasting_vp} VP and an Energy Core. It skips exchanges and further Adventures.

name.adventure:
  exosuit_malfunction: Exosuit Malfunction
  mystical_teachings: Mystical Teachings
  raid_on_nomad_village: Raid on Nomad Village
  data_archives: Data Archives
  journey_through_the_rift: Journey through the Rift
  nuclear_winter: Nuclear Winter
  passage_of_the_five_beasts: Passage of the Five Beasts
  ancient_gold_mine: Ancient Gold Mine
  forgotten_time_capsule: Forgotten Time Capsule
  irradiated_vermin_tide: Irradiated Vermin Tide
  electromagnetic_hurricane: Electromagnetic Hurricane
  secret_tunnels: Secret Tunnels
  temporal_crack: Temporal Crack
  tribes_of_the_outback: Tribes of the Outback
  cargo_ship_wreckage: Cargo Ship Wreckage
  giant_sandworm: Giant Sandworm
  hidden_resource_storage: Hidden Resource Storage
  old_sewers: Old Sewers
  hostile_nomads: Hostile Nomads
  neutronium_cave: Neutronium Cave
  time_maker: The Time Maker
  broadcast_from_the_past: Broadcast from the Past
  fountain_of_life: Fountain of Life
  abandoned_factory: Abandoned Factory
  uncontaminated_reservoir: Uncontaminated Reservoir
  underground_laboratory: Underground Laboratory
  ancient_temple_ruins: Ancient Temple Ruins
  deserted_carrier: Deserted Carrier
  ice_bound_cryochamber: Ice-bound Cryochamber
  adrenaline_shots: Adrenaline Shots
  rogue_ai: Rogue AI
  asteroid_debris: Asteroid Debris
  trails_to_the_lost_city: Trails to the Lost City
  secret_military_facility: Secret Military Facility
  unstable_neutronium_core: Unstable Neutronium Core
  metropolis_ruins: Metropolis Ruins
