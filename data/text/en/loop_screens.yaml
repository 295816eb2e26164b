# The LOOP: its screens, its guide and its reference.

menu:
  loop: The LOOP
  loop_hint: A second game, for one to four players on one team. Stop Dr. Foo before he unravels time.

load:
  turn_of_loop: The LOOP, turn {turn}, last played {date}
  finished_loop: The LOOP, finished {date}

keys:
  loop_enter: {key: "[[key.enter]]", does: "Choose it: play a card, pick up a piece, put it down, or press a button."}
  loop_escape: {key: Escape, does: "Put the piece back, take back a card that is asking, or open the menu."}
  loop_space: {key: Space, does: "Press the gold button, or skip what is being shown."}
  loop_cards: {key: 1 to 9, does: Play or choose that card.}
  loop_loop: {key: Z  X  C, does: "LOOP Spiral, Star or Stripe."}
  loop_end: {key: A / E, does: "Use your ability, or end your actions."}
  loop_log: {key: L, does: Open the full log.}

loop:
  menu:
    motto: Seven eras. One madman. Twenty-one turns.
    continue: Go back to the game of The LOOP that you played last.
    back: Back to Anachrony
    credit: |-
      An unofficial fan adaptation of The LOOP by Catch Up Games,
      designed by Maxime Rambourg and Théo Rivière.
      The agents and cards are our own stand-ins, not the printed ones.
  new_game:
    title: Choose two to four agents
    size: A team is two to four agents. One person may play them all.
    human: A person
    computer: The computer
    out: Stays at home
    house_rules: "House rules: {name}"
    stand_ins: >-
      The agents and cards are stand-ins that we designed. If you own the game, you can enter the printed ones as house
      rules.
  label:
    turn: Turn {turn} of {turns}
    cycle: Cycle {number}
    piles: Deck {deck} · Destroyed {destroyed} · Bag {bag}
    marks: "{done}/{target}"
    complete: Done! End a turn in {era} to archive it.
    free_move: Free move
    deck: Deck {count}
    discard: Discard {count}
    loop: LOOP for {cost}
    exhausted: Exhausted
    destroyed: Destroyed, newest first
    offers: Also on offer
    clone: Clone
    vortex: Vortex
    hidden: Hidden mission
    foo: Dr. Foo
    goal: Winning and losing
    plan: Suggested plan
  tip:
    card: "{dimension}, from {era}"
    era: "Rifts: {rifts} of {most}. Energy: {energy}."
    due: Dr. Foo may come here next. As it stands, he would drop {count} rifts.
    danger: "Chance of a vortex here in the next drop: {chance}."
    fatal: A vortex here loses the game.
    clone:
      one: It dies in {era}, 1 era away. Push, pull or carry it there.
      other: It dies in {era}, {count} eras away. Push, pull or carry it there.
    clones: Each clone in Dr. Foo’s era adds a rift to his drop.
    agent: In {era}. Deck {deck}, discard {discard}.
    vortex: This era has lost its mission, and no card stays on offer here. A second vortex here loses the game.
    hidden: It opens when fewer than two missions are open and it is the first clockwise from Dr. Foo.
    progress: "{done} of {target} marks. Once it has them all, end a turn in {era} to archive it."
    complete: It has all its marks. End a turn in {era} to archive it.
    foo:
      one: Next turn 1 clone appears. Then he goes to one of {eras} and drops 2 rifts, plus 1 for each clone there.
      other: Next turn {count} clones appear. Then he goes to one of {eras} and drops 2 rifts, plus 1 for each clone there.
    last_turn: He has made his last move.
    win: Archive {count} missions to win.
    lose: You lose at a second vortex in one era, at a fourth in all, or after turn 21.
    free_move: Once a turn you move without paying. Any other move costs 1 energy from the era that you leave.
    deck: In the deck, by name
    discard: Discarded, newest first
    loop:
      one: Spend energy from your era to ready your exhausted {dimension} cards. You have 1.
      other: Spend energy from your era to ready your exhausted {dimension} cards. You have {count}.
    log: Read everything that has happened (L).
    suggest: Show how the computer would play on from here (H). The save counts each suggestion.
  button:
    end: End actions
    skip: No, thanks
    accept: Do it
    archive: Archive it
    free_move: Use the free move
    move: Pay 1 energy
    follow: Play this step
    thinking: Thinking…
  ask:
    action: "{seat}: play a card, move or LOOP, in any order."
    acquire_phase: "{seat}: you may put one of these cards on top of your deck."
    take: "{seat}: choose your reward. It goes on top of your deck."
    archive: "{mission} is complete. Archive it?"
    cancel: "{seat}: you may cancel a falling rift. Click its era."
    carry: You may carry a clone. Drag it to where you leave it.
    either: "{source}: choose one."
    agent: "{source}: click an agent."
    effect: "{source}: {effect}"
    how: How do you move to {era}?
    put_down: Put it down on a place that glows.
    not_there: It cannot go there.
    not_yet: You acquire a card after your actions, from the era where you end them.
    ability_first: To use it now, click your ability first. You can acquire it after your actions.
    out_of_reach: That card would do nothing there. To play it where you stand, click it.
    computer: The computer is playing {seat}.
    suggested: "Suggested: {move}"
    idle: You have taken no action in this turn.
    rewind: >-
      A card, a clone or a drop has been shown since that move. Taking it back counts as a rewind, which costs nothing
      but is noted in the results. The rifts will fall the same way again.
  move:
    a_clone: the clone in {era} that dies in {dies}
    play: Play {card}.
    discard: Discard {card}.
    scrap: Destroy {card}.
    use: Use {card}.
    acquire: Acquire {card}.
    take: Take {card}.
    move: Pay to move to {era}.
    free_move: Move to {era} for free.
    energy: Add the energy in {era}.
    rift: Remove from {era}.
    cancel: Cancel a rift in {era}.
    send: Move {piece} to {era}.
    destroy: Destroy {piece}.
    swap: Swap places with {piece}.
    swap_two: Swap {piece} with {other}.
    agent: Choose {piece}.
    loop: LOOP {dimension}.
    choose: Take option {number}.
    ability: Use the ability.
    accept: Do it.
    archive: Archive the mission.
    skip: Decline.
    end: End the actions.
  results:
    won: The Machine is wrecked!
    lost: Dr. Foo has the last laugh
    outcome:
      won: Won
      second_vortex: Lost to a second vortex in one era
      fourth_vortex: Lost to a fourth vortex
      out_of_time: Out of time
    summary: "{why} on turn {turn}, with {done} of {target} missions."
    deed: {rift: Rifts, clone: Clones, energy: Energy, loop: LOOPs, archive: Missions}
    helps: "Rewinds: {rewinds}. Hints: {hints}."
    fastest: Your fastest win yet!
    table: See the table
    again: Play again
  records:
    agents: "{count} agents"
    won: Won {wins} of {count}
    marks: A * marks a game that had rewinds, hints or house rules.
  replay:
    move: "{seat}: {move}"
    end: This is where the game stands.
    back: ‹ Step
    on: Step ›
    turn_back: ‹ Turn
    turn_on: Turn ›
    hint: The arrow keys and the wheel step too.
  guide:
    title: Guided first turn
    leave: Leave the guide
    follow: Do what the guide says, or leave the guide.
    welcome: |-
      Dr. Foo is tearing holes in seven eras. You play both agents, and they win or lose together.
      Point at anything to read about it in the panel above.
    missions: |-
      To win, finish and archive four missions within 21 turns.
      Two are open at a time, on the left. Each lies in an era, under a gold cog.
    arrivals: |-
      Every turn begins with Dr. Foo. First a clone appears, and an artifact goes on offer.
      A clone’s monocle shows the era where it dies. The new one dies at the Dawn.
    drop: |-
      Then he moves, and his Machine drops 2 rifts, plus 1 for each clone in his era.
      They fall there or next door. An era holds three; a fourth makes a vortex.
    danger: |-
      Two vortexes in one era, or four in all, lose the game.
      His face marks the eras that he has yet to visit. A warning sign gives the chance of a vortex in his next drop.
    mend: |-
      Now Ember acts. The Dawn, where she stands, has two rifts.
      Click Ochre Handprint to remove one.
    pull: |-
      That rift was in Dr. Foo’s era, so it earned a mark on Jam the Chutes.
      Next, play Bone Flute.
    drag: Drag the glowing clone from the End of Time to the Dawn, where it dies.
    energy: |-
      Energy lies in eras, and whoever stands there can spend it.
      Play Flint Spark to add some.
    loop: |-
      Your cards are exhausted, but all three are Spirals. For 1 energy a LOOP readies every card of one dimension.
      Press the Spiral LOOP button, at the bottom left.
    ability: |-
      Each agent has an ability. After Ember’s first LOOP, she adds energy next door.
      Click the End of Time.
    again: The cards are ready again. Play Ochre Handprint for another rift and another mark.
    move: |-
      One move in each turn is free. Any other costs 1 energy from the era that you leave.
      Drag Ember to Medieval.
    once_more: Cards work from where you stand now. Play Flint Spark to leave energy here for later.
    end: That will do. Press End actions.
    acquire: |-
      You may take one artifact from the era where you end. It goes on top of your deck.
      Take Jester’s Bells.
    done: |-
      That is a whole turn. To archive a finished mission, end your actions in its era.
      The game is yours from here. If you are stuck, press Suggest.
  rules:
    title: The rules of The LOOP
    more: More ({page} of {pages})
    mission: "{text} It needs {count} marks."
    tab: {game: The game, turn: A turn, words: Card words, missions: Missions, agents: Agents, artifacts: Artifacts}
    game:
      goal:
        title: Winning
        text: The agents are one team. You all win the moment that the fourth mission is archived.
      defeat:
        title: Losing
        text: You all lose if an era would get its second vortex, if a fourth vortex would open, or when turn 21 ends.
      ring:
        title: The ring
        text: >-
          Seven eras form a ring. The next era is clockwise and the previous one anticlockwise; both are adjacent. Energy
          belongs to an era, and whoever stands there can spend it.
      missions:
        title: Missions
        text: >-
          Seven of the ten are dealt, one to an era, and two are open at a time. Only open ones earn marks. When one
          leaves, the first hidden one clockwise from Dr. Foo’s own era opens.
      clones:
        title: Clones
        text: >-
          A clone’s monocle shows the era where it dies. Move it there and it goes back into the bag. Each clone in Dr.
          Foo’s era adds a rift to his drop.
      decks:
        title: Your cards
        text: >-
          You begin with six cards and hold three, face up. When you must draw from an empty deck, your discards are
          shuffled into a new one.
      danger:
        title: Reading the danger
        text: >-
          Dr. Foo visits each era once in a cycle of seven turns, and his face marks those still to come. A warning sign
          gives the chance that his next drop opens a vortex there.
      stand_ins:
        title: Stand-ins
        text: >-
          The rules and missions are the rulebook’s. The agents, the cards, the clones’ eras, what arrives in cycles 2 and
          3 and the even odds of the three chutes are ours. House rules can replace them all.
    turn:
      foo:
        title: 1. Dr. Foo
        text: >-
          Clones appear, more in each cycle, and a card goes on offer. Dr. Foo moves, and drops 2 rifts plus 1 for each
          clone in his era. Each falls there or in an adjacent era.
      vortex:
        title: A fourth rift is a vortex
        text: >-
          The era loses its rifts, its mission and its cards on offer, and no card can be offered there again. It goes on
          collecting rifts.
      move:
        title: "2. Actions: move"
        text: >-
          Take any actions, as often as you like and in any order. To move to an adjacent era, spend 1 energy from the era
          that you leave. One move in each turn is free.
      play:
        title: "2. Actions: play a card"
        text: Exhaust a ready card in your hand, and do what it says. It stays in your hand until the turn ends.
      loop:
        title: "2. Actions: LOOP"
        text: >-
          Spend energy from your era to ready all your cards of one dimension: Spiral, Star or Stripe, never Black hole.
          A turn’s first LOOP costs 1, its second 2, and so on.
      acquire:
        title: 3. Acquire
        text: You may put one card that is on offer in your era on top of your deck, so that you draw it next.
      archive:
        title: 4. Archive
        text: >-
          If the mission in your era has all its marks, you may archive it. One card more than there are agents is turned
          up, and each agent puts one on their deck.
      end:
        title: 5. End of the turn
        text: Your free move comes back and you discard your hand. Every agent with fewer than three cards draws up to three.
    words:
      order:
        title: In order, as far as possible
        text: >-
          You must do each sentence of a card unless it says “you may”. What cannot be done is passed over, and the rest
          still happens. “Or” means exactly one. “If you did” asks whether the sentence before did anything at all.
      cubes:
        title: Add, remove and match
        text: >-
          Energy comes from a supply of 30 cubes. Matching changes only the thing that it names, and only in the
          direction that it says.
      push:
        title: Push and pull
        text: >-
          To push is to move a clone one era either way. To pull is to bring one from an adjacent era into yours. With
          several, each is chosen by itself.
      carry:
        title: Carry
        text: >-
          As you move, you may take one clone from any era on your way and leave it in any later one. It dies only where
          you leave it. A move straight to a named era has no eras on the way.
      who:
        title: Any agent, another agent
        text: >-
          “Any agent” includes you. “Another agent” does not, though they may share your era. An agent who is told to
          play a card does so from where they stand, and it is still exhausted in their own turn.
      offer:
        title: Draw, offer and destroy
        text: >-
          You draw from your own deck, and offer the main deck’s top card in its origin era. A card that you discard or
          destroy may be exhausted, or the very one that you played.
      use:
        title: Use
        text: >-
          Do what another card says, from where you stand; it stays where it is. A card that uses or plays another
          cannot itself be used or played that way.
      its_era:
        title: Its era
        text: >-
          This is the origin era of the card that was just drawn or offered, shown at the corner of its picture. After a
          clone is destroyed, it is the era where that happened.
