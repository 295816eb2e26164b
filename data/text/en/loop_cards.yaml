# The LOOP: its components, and the words that a card's text is made of.

loop:
  era:
    dawn: Dawn
    medieval: Medieval
    renaissance: Renaissance
    industrial: Industrial
    globalization: Globalization
    robots: Robots
    end: End of Time
  dimension: {spiral: Spiral, star: Star, stripe: Stripe, black_hole: Black hole}
  piece:
    energy: {one: 1 energy, other: "{count} energy"}
    rift: {one: 1 rift, other: "{count} rifts"}
    clone: {one: 1 clone, other: "{count} clones"}
    card: {one: 1 card, other: "{count} cards"}
  agent:
    ember: {name: Ember, about: "Keeps the fires going, and LOOPs her Spiral cards."}
    bramble: {name: Dame Bramble, about: "Hunts clones, and mends time where they fall."}
    quill: {name: Maestro Quill, about: Tries every artifact before anyone has bought it.}
    piston: {name: Captain Piston, about: "Gets anywhere, often with a clone in the hold."}
    patch: {name: Patch, about: Stands where the rifts will fall.}
  mission:
    pincer:
      name: Pincer Movement
      text: Stand on one side of Dr. Foo’s era with another agent on the other. Once a turn.
    quiet_spell:
      name: Quiet Spell
      text: Stand in an era with no clone and no rift. Once a turn, and once in each era.
    jam: {name: Jam the Chutes, text: Remove rifts in Dr. Foo’s era.}
    feedback: {name: Feedback, text: Make LOOPs in Dr. Foo’s era.}
    heckle: {name: Under His Nose, text: Destroy clones in Dr. Foo’s era.}
    darning: {name: Darn the Ages, text: Remove a rift in each of the seven eras.}
    grand_tour: {name: Grand Tour, text: Make a LOOP in six different eras.}
    round_up: {name: Round-Up, text: Destroy a clone in six different eras.}
    full_grid: {name: Full Grid, text: Add energy to this mission’s era while all seven eras hold some.}
    overload: {name: Overload, text: Add energy to this mission’s era.}
  who: {you: you, any: any agent, another: another agent, each: each agent}
  at:
    yours: in your era
    theirs: in their era
    next: in the next era
    previous: in the previous era
    adjacent: in an adjacent era
    anywhere: in any era
    foo: in Dr. Foo’s era
    vortex: in a vortex
    agent: in any agent’s era
    other_agent: in another agent’s era
    there: in its era
    each_adjacent: in each adjacent era
    each_vortex: in each vortex
    each_agent: in each era with an agent
  to:
    yours: to your era
    theirs: to their era
    next: to the next era
    previous: to the previous era
    adjacent: to an adjacent era
    anywhere: anywhere
    foo: to Dr. Foo’s era
    vortex: to a vortex
    agent: to any agent’s era
    other_agent: to another agent’s era
    there: to its era
  effect:
    sentence: "{clause:capital}."
    may: you may {clause}
    if_you_wish: if you wish, {clause}
    ordered: have {who} {clause}
    when:
      done: if you did, {clause}
      together: if another agent is with you, {clause}
      foo: if Dr. Foo is with you, {clause}
      vortex: if you are in a vortex, {clause}
    add_energy: add {energy} {at}
    remove_rift: remove {rifts} {at}
    match_energy: "{at}, add energy until it matches the rifts"
    match_rifts: "{at}, remove rifts until they match the energy"
    push: push {clones} {at}
    pull: pull {clones}
    destroy_clone: destroy {clones} {at}
    swap_clones: swap {clones} {at} with another clone
    swap_with_clone: swap places with {clones} {at}
    swap_agents: swap places with another agent
    move: move {way}
    move_agent: move {who} {way}
    eras: {one: 1 era, other: "exactly {count} eras"}
    up_to: {one: 1 era, other: "up to {count} eras"}
    carry: "{clause}, carrying up to {clones}"
    draw: draw {cards}
    discard: discard {cards}
    destroy_card: destroy {cards} in your hand
    play: play {cards}
    offer: offer {cards}
    acquire: acquire {cards} {at}
    use_offer: use {cards} on offer {at}
    use_ally: use {cards} in another agent’s hand
    use_discard: use {cards} in your discards
    use_destroyed: use the top destroyed card
    theirs:
      destroy_card: destroy {cards} in their hand
      use_discard: use {cards} in their discards
    by_agent:
      draw: "{who} draws {cards}"
      discard: "{who} discards {cards}"
      play: "{who} plays {cards}"
  ability:
    action: "Once a turn, as an action: {does}"
    after_loop: "After your first LOOP of a turn: {does}"
    after_clone:
      one: "When a clone is destroyed in your turn: {does}"
      other: "When clone number {count} or a later one is destroyed in your turn: {does}"
    cancel_rift: In each drop, you may cancel {rifts} that falls {at}.
    free_move: Your free move goes up to {count} eras.
    push: You push clones up to {count} eras.
    none: No ability.
  log:
    turn: "Turn {turn}: {seat}"
    cycle: Dr. Foo begins cycle {number}.
    spawned: A clone appears in {era}. It dies in {dies}.
    offered: "{card} is on offer in {era}."
    foo_moved: Dr. Foo goes to {era}.
    dropped: "The Machine drops {rifts}: {shares}."
    share: "{count} in {era}"
    cancelled: "{seat} cancels a rift in {era}."
    vortex: A vortex opens in {era}!
    overflowed: "{era} overflows with rifts."
    mission_opened: "{mission} opens in {era}."
    mission_lost: "{mission} is lost."
    marked: "{mission}: {count} of {target}."
    archived: "{seat} archives {mission}."
    reward: The reward is a choice of {cards}.
    took: "{seat} takes {card}."
    acquired: "{seat} acquires {card}."
    card_destroyed: "{card} is destroyed."
    reshuffled: "{seat} shuffles the discards into a new deck."
    drew: "{seat} draws {card}."
    discarded: "{seat} discards {card}."
    played: "{seat} plays {card}."
    used: "{seat} uses {card}."
    ability: "{seat} uses their ability."
    paid: "{seat} spends {energy} in {era}."
    moved: "{seat} moves to {era}."
    looped: "{seat} LOOPs {dimension} for {energy}."
    energy_added: "{seat} adds {energy} in {era}."
    rifts_removed: "{seat} removes {rifts} in {era}."
    clone_moved: A clone goes from {start} to {era}.
    clone_destroyed: A clone is destroyed in {era}.
    won: The fourth mission is archived. The agents win!
    second_vortex: That is its second vortex. Dr. Foo wins.
    fourth_vortex: That is a fourth vortex. Dr. Foo wins.
    out_of_time: The third cycle is over. Dr. Foo wins.
  bad:
    id: "{value} cannot be an id. Use up to 40 lower-case letters, digits and underscores, and put the title under “name”."
    no_effect: A card needs at least one effect.
    idle_key: “{key}” means nothing to “{word}”.
    one_era: “{word}” works in one era, not in each of several.
    needs_parts: “{word}” needs two or three effects under “of”.
    move_twice: A move goes either “count” eras or to the place in “at”, not both.
    nothing_there: “there” needs an earlier “draw” or “offer” to name an era.
    nothing_done: “done” needs an effect before it.
    too_few: "With the stand-ins left out, “{key}” needs at least {count} entries."
    dies_at_birth: A clone cannot die in the era where it appears.
  card:
    flint_spark: Flint Spark
    hearth_stone: Hearth Stone
    ochre_handprint: Ochre Handprint
    bone_flute: Bone Flute
    mammoth_hide: Mammoth Hide
    smoke_signal: Smoke Signal
    tilting_lance: Tilting Lance
    hunting_horn: Hunting Horn
    thorn_shield: Thorn Shield
    morning_star: Morning Star
    muddy_spurs: Muddy Spurs
    camp_stew: Camp Stew
    goose_quill: Goose Quill
    sketchbook: Sketchbook
    brass_compass: Brass Compass
    plaster_trowel: Plaster Trowel
    paper_wings: Paper Wings
    magnifying_lens: Magnifying Lens
    cargo_net: Cargo Net
    coal_scuttle: Coal Scuttle
    steam_whistle: Steam Whistle
    rivet_gun: Rivet Gun
    mooring_line: Mooring Line
    weather_vane: Weather Vane
    solder_finger: Solder Finger
    duct_tape: Duct Tape
    spare_battery: Spare Battery
    magnet_palm: Magnet Palm
    repair_drone: Repair Drone
    roller_feet: Roller Feet
    first_wheel: First Wheel
    amber_mosquito: Amber Mosquito
    standing_stone: Standing Stone
    sabre_tooth: Sabre Tooth
    dinosaur_egg: Dinosaur Egg
    tar_pit: Tar Pit
    meteor_shard: Meteor Shard
    trebuchet: Trebuchet
    stained_glass: Stained Glass
    alchemists_flask: Alchemist’s Flask
    jesters_bells: Jester’s Bells
    drawbridge: Drawbridge
    monks_candle: Monk’s Candle
    royal_seal: Royal Seal
    aerial_screw: Aerial Screw
    astrolabe: Astrolabe
    marble_chisel: Marble Chisel
    carnival_mask: Carnival Mask
    bottled_galleon: Bottled Galleon
    fresco_brush: Fresco Brush
    spyglass: Spyglass
    dynamo: Dynamo
    penny_farthing: Penny-Farthing
    sewing_machine: Sewing Machine
    telegraph_key: Telegraph Key
    dynamite: Dynamite
    pocket_watch: Pocket Watch
    night_express: Night Express
    cargo_container: Cargo Container
    energy_drink: Energy Drink
    bubble_wrap: Bubble Wrap
    satellite_dish: Satellite Dish
    boarding_pass: Boarding Pass
    paper_shredder: Paper Shredder
    conference_phone: Conference Phone
    tractor_beam: Tractor Beam
    nanite_swarm: Nanite Swarm
    fusion_cell: Fusion Cell
    teleport_pad: Teleport Pad
    hologram_twin: Hologram Twin
    recycler_bot: Recycler Bot
    logic_bomb: Logic Bomb
    last_star: Last Star
    entropy_broom: Entropy Broom
    empty_hourglass: Empty Hourglass
    void_anchor: Void Anchor
    final_page: Final Page
    cosmic_needle: Cosmic Needle
    exit_door: Exit Door

refused:
  loop:
    not_in_hand: That card is not in your hand.
    exhausted: That card is exhausted. A LOOP of its dimension would ready it.
    spent: That card is exhausted, and no LOOP readies a black hole.
    out_of_reach: {one: That move goes only to an adjacent era., other: "Your free move goes 1 to {count} eras."}
    no_energy: A move costs 1 energy from the era that you leave, and it has none.
    no_free_move: You have used this turn’s free move.
    cost: This LOOP costs {count} energy from your era, which has too little.
    black_hole: A LOOP cannot be made in the black hole dimension.
    ability_used: You have used your ability in this turn.
    no_action: Your ability is not an action. It works by itself.
