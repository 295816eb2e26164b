module:
  quantum_loops:
    name: Quantum Loops
    about: Warp a powerful favour, and repay it with a Breakthrough. The price of Multiverse Hub is our own stand-in.

name:
  quantum: Quantum Loop
  superproject:
    multiverse_hub: Multiverse Hub
  loop:
    foreign_labor: Foreign Labor
    interdimensional_espionage: Interdimensional Espionage
    future_blueprints: Future Blueprints
    privileges_of_the_multiverse: Privileges of the Multiverse
    time_loop_amplifier: Time Loop Amplifier
    cosmic_data_leak: Cosmic Data Leak
    high_density_universe: High Density Universe
    timewave_neutralizer: Timewave Neutralizer

item:
  quantum: {one: a Quantum Loop, other: "{count} Quantum Loops"}

log:
  loop_revealed: "{source} joins the Quantum Loops on offer."
  loop_taken: "{seat} took {source}."
  loop_borrowed: "{seat} also used {source}."
  loop_withdrawn: "{seat} took no Quantum Loop, and took the tile back."
  loop_repaid: "{seat} closed the loop of {source}, which returns to the offer."
  loop_untangled: "{seat} untangled {source}."
  loop_looked: {one: "{seat} looked at 1 tile.", other: "{seat} looked at {count} tiles."}
  spied: "{seat} kept the plans of {tile}."
  goal_leaked: "{seat} alone may now score {goal}."
  objective_leaked: "{seat} has another Solo Objective: {objective}."
  loop_die_rolled: "{seat} rolled {rolled} for the Quantum Loops."
  loop_removed: "{seat} took {source} out of the game."

deed:
  loop_taken: took {source}
  loop_repaid: repaid {source}

option:
  loops_on_5: {name: Loop hunter, about: "When it warps, a 5 takes a Quantum Loop out of the game too."}
  loop_vp: {name: Loop bounty, about: It gains 2 VP for each Quantum Loop that it takes out of the game.}

refused:
  must_keep_loop: "{source} works only for whoever takes the card."
  stack_empty: The primary {row} stack is empty.
  no_blueprints: You could not pay for a building in any row.

bad:
  loop_and_tile: A seat has a Quantum Loop card exactly when its Quantum Warp tile is on the Timeline.

table:
  loop:
    repay: Repay {price}
    spied: Only you may build
    none: Not in use

prompt:
  quantum_loop: "{seat}, choose a Quantum Loop. It happens at once."
  second_loop: "{seat}, Multiverse Hub lets you use another card too. You will owe nothing for it."
  use_loop: "{seat}, you may use {source}. {effect}"
  espionage: "{seat}, keep one of these Superprojects. You may build it along with any Construct action."
  construct_spied: "{seat}, you may also build the Superproject that you kept."
  blueprints_stack: "{seat}, choose the stack to build from. You will see its bottom tiles."
  blueprints: "{seat}, choose the building to construct."

button:
  withdraw: Take the tile back
  use_loop: Use it

tray:
  loops: Quantum Loops
  espionage: Superprojects
  blueprints: Future Blueprints

tip:
  loop:
    repay_shape: Repay it with any {face} Breakthrough, by way of a Power Plant.
    repay_icon: Repay it with a {face} Breakthrough of any shape, by way of a Power Plant.
    unpaid: Its Warp tile scores {vp} VP if it is still out at the end, and cannot be taken back unpaid.
    three_workers: Gain three Workers of different types.
    optional: You may take it without using it.
    on_offer: To take it, choose your Quantum tile in the Warp phase.
    tile: In the Warp phase it brings a Quantum Loop card from the offer.
    spied: After any Construct action you may also build it, for 1 Titanium less, until you repay the card.
    stack: {one: "Its primary stack holds 1 tile.", other: "Its primary stack holds {count} tiles."}
    own_goal: Only {seat} can score it, by having the most or sharing the lead.

help:
  do:
    different_workers: {one: Gain a Worker of any type., other: "Gain {count} Workers of different types."}
    espionage: >-
      Look at {count} unused Superprojects and keep one. You alone may build it, along with any Construct action, for 1
      Titanium less.
    blueprints: Look at the bottom {count} tiles of a primary stack, and construct one for 1 Titanium less.
    genius_action: Construct, Recruit or Research now, as a Genius would.
    refocus: Your Focus then returns to the present.
    data_leak: Draw {count} unused Endgame Conditions, which only you can score. Alone, you draw Solo Objectives.
  modifier:
    second_loop: When you take a Quantum Loop, you may also use another from the offer, and owe nothing for it.

advice:
  move:
    loop: take {answer}
    withdraw: take the tile back
    spy: keep {answer}
    stack: look under the {answer} stack
  because:
    loop_repaid: That repays {source} for a Time Travel step.
    toward:
      loop_repaid: It goes toward repaying {source} later in this Era.
    toward_next:
      loop_repaid: It goes toward repaying {source} next turn.
    then_next:
      loop_repaid: The plan is to repay {source} next turn.
    then:
      loop_repaid: The plan is to repay {source} in this Era.

reference:
  loop:
    lead: A Quantum Loop card.
    late: It is never in the first offer.
  note:
    espionage: If you repay the card before you build the Superproject, that goes back too.
    data_leak: You keep them when you repay the card.
    second_loop: Interdimensional Espionage cannot be the second card. The price of this Superproject is a stand-in of our own.
  page:
    module.quantum_loops:
      terms: Quantum Loop
      lead: Borrow from other timelines, and pay in Breakthroughs.
      text: |
        You have one more Warp tile, the Quantum tile <quantum>. When you warp it, take a card from the offer and do what it
          says. Players choose in turn order. If you want none, take the tile back.
        - Repay it with a Power Plant, by handing in the Breakthrough that the card names. You gain a Time Travel step, and
          the card returns to the offer.
        - Nothing else can take it back. At the end it is untangled for you unless that scores less. Left out, it scores
          {unpaid_vp} VP.
        - Each Preparation fills the offer up to {loops_on_offer} cards.
        - Multiverse Hub takes the place of a random Superproject before they are dealt.
        # Against the Chronossus
        It never uses a card. Whenever it warps it rolls its die, and a {loop_roll} takes the leftmost card out of the game. Cards that
          you repay go to that end.
    warp_tile.quantum:
      title: Quantum Warp tile
      terms: Quantum tile
      lead: With Quantum Loops, the Warp tile that brings a card.
      text: |
        It is one of your picks in the Warp phase, and counts for Paradoxes as any Warp tile does. A doubling slot does
          nothing for it. Left out at the end, it scores {unpaid_vp} VP.
