# What each part of the table says when it is pointed at.

tip:
  undo: Take back your last step ([[key.undo]]).
  lower: Put this away for a moment, to look at the board.
  price: If you send {worker}, it will cost you {costs}.
  lacking: You lack {goods}.
  redo: Play again what you have just undone ([[key.redo]]).
  rules: Look up any rule, piece or icon (R).
  boards: See every seat’s board at once (B).
  menu: Change the settings, see the keys or leave the game (M). The game is saved after every move.
  end_turn: Nobody else acts until you end your turn (Space), so you can still undo.
  unsaved: "The game cannot be saved ({cause}). It is tried again every few seconds, or you can choose another place."
  era:
    title: Eras
    text: The game ends after Era 7, or sooner if every Capital hex collapses after the Impact.
  phase:
    preparation:
      title: 1. Preparation
      text: The next Superproject is revealed, the top buildings move to the secondary stacks, and the pools are refilled.
    paradox:
      title: 2. Paradox
      text: For each past Era, whoever has the most Warp tiles there rolls for Paradoxes.
    power_up:
      title: 3. Power up
      text: Power the Exosuits that your Workers will need on the main board. On most boards, hexes left empty give Water.
    warp:
      title: 4. Warp
      text: Borrow from the future. Each loan leaves a Warp tile on the Timeline until you repay it.
    actions:
      title: 5. Actions
      text: On your turn, use any Free Actions, then place one Worker or pass. The phase ends when everyone has passed. A solo opponent may stop when you do.
    clean_up:
      title: 6. Clean up
      text: Workers come home, Tired unless they stayed Motivated. Exosuits lose their power.
  face_down: {title: Face-down Superproject, text: "It is revealed in the Preparation of Era {era}."}
  built: {title: Superproject, text: This Era’s Superproject has been built.}
  impact:
    title: Impact
    text: The asteroid strikes after Era {era}. Then Evacuation opens, and each Capital hex can be used only once more.
  timeline:
    text: >-
      Warp tiles taken in this Era hang here on the Timeline until they are repaid. Those with a Paradox mark will bring
      a roll. The emblems show whose Focus is here.
    owes: "{seat} owes {goods}."
    blanks: {one: "{seat} has 1 Warp tile here.", other: "{seat} has {count} Warp tiles here."}
    focus: The Focus of {names} is here.
    risk:
      one: "{names} has the most Warp tiles here, and will roll for Paradoxes."
      other: "{names} have the most Warp tiles here, and will each roll for Paradoxes."
  warp:
    title: Warp tile
    blank: A solo opponent’s Warp tiles give it nothing and cost it no VP, but they count for Paradox rolls.
    owed: "{seat} owes {goods} to Era {era}. A Power Plant can send it back. If it cannot be repaid by the end, it scores {vp} VP."
    risk: "{mark} {seat} has the most tiles in this Era, and will roll for it in the next Paradox phase, holding {have} of the {limit} Paradoxes that bring an Anomaly."
    safe: Someone else has more tiles in this Era, so {seat} will not roll for it.
    gives: It brings {goods} from the future.
  affordable: "{mark} You can afford it, though a Construct hex may cost Water too."
  warp_tiles:
    title: Unused Warp tiles
    text: In the Warp phase you may borrow with these tiles. A warped Worker costs Water.
    owed: "Era {era} is owed {goods}."
  market:
    title: Buildings on offer
    text: >-
      You can build the top tile of any stack. The spot that it takes on your board sets the price. Each Era the top tiles on the
      left move over to cover those on the right.
    below: {one: 1 more lies under it., other: "{count} more lie under it."}
    contents: "Under it, from the top:"
  pool:
    recruit: {title: Recruit pool, text: The Recruit action takes one Worker from this pool. It is refilled each Era.}
    mine: {title: Mine pool, text: The Mine action takes one Resource from this pool. It is refilled each Era.}
    bonus: Recruiting it also gives {costs}.
  occupant:
    empty: "{seat} has an Exosuit here."
    tired: "{seat} has {worker} here, who will come back Tired."
    active: "{seat} has {worker} here, who will come back Active."
    dies: "{seat} has {worker} here, who will not come back."
  slots: {title: Evacuation slots, text: "Players fill these in the order that they evacuate. The last adds {vp} VP to that player’s Evacuation."}
  first_player: {title: First Player, text: "{seat} goes first in each phase, until someone takes the left World Council hex."}
  no_leader: {title: Leader, text: This Path has yet to choose its leader.}
  goods:
    water: Water pays for hexes, Supply and many buildings. It also breaks a tie in the final score.
    cores: Energy Cores power Exosuits beyond the free ones.
    titanium: Almost everything is built with Titanium. Mine it, make it in a Factory, or trade for it.
    gold: Gold is a building material. Mine it, make it in a Factory, or trade for it.
    uranium: Uranium is a building material. Mine it, make it in a Factory, or trade for it.
    neutronium: Neutronium is the rarest Resource, and every Power Plant needs it.
    vp: These are the victory points gained during play.
  breakthroughs:
    title: Breakthroughs
    text: You find them by Research and spend them on Superprojects. Each one that you keep scores {vp} VP, and each set of all three shapes scores {set_vp} more.
  held: This board holds {goods}.
  site: It would take two spots in your {row} row.
  bay:
    title: {one: 1 powered Exosuit, other: "{count} powered Exosuits"}
    text: Each Worker sent to the main board needs a powered Exosuit.
    all: "The hexes cost: {prices}"
    free: Powering this hex is free.
    cost: Powering this hex costs {costs}.
    water: If you leave it empty, you gain {goods}.
    lost: This hex is lost at the Impact.
  active: {title: Active, text: Active Workers are ready to be placed.}
  tired: {title: Tired, text: Tired Workers cannot be placed until Supply or Force Workers makes them Active.}
  worker:
    scientist: Scientists can Research and Construct, and purify more Water. They cannot Recruit.
    engineer: Engineers Construct for less and stay Motivated in the Mine. They cannot Research.
    administrator: Administrators can recruit a Genius and trade twice. They cannot Construct or Research.
    genius: A Genius acts as whichever Worker is best, but cannot be paid in place of another type.
    empty: An Exosuit with no Worker in it. It acts as a Scientist.
  morale:
    title: Morale
    text: >-
      Supply raises it and Force Workers lowers it. Your step scores its VP at the end, and sets the price of Supply.
  time_travel:
    title: Time Travel
    text: Repaying a Warp tile with a Power Plant moves you on one step. Your step scores its VP at the end.
  track:
    supply: "{vp}  Supply costs {goods}"
    here: "{step}  You are here"
  paradoxes:
    title: Paradoxes
    text: This board holds {have}. When it reaches {limit}, they turn into an Anomaly.
  spot: {title: Empty spot, text: "A {row} built here costs {goods}. Each row fills from the left."}
  anomaly: {title: Anomaly, text: "It blocks this spot, and scores {vp} VP unless you remove it."}
  seat:
    last_move: "Last move: {move}"
    text: Click to keep this board in view.
    holds: {active: "Active: {pieces}", tired: "Tired: {pieces}", breakthroughs: "Breakthroughs: {pieces}", warps: "Warped: {pieces}"}
    counts:
      exosuit: "Powered Exosuits: {number}"
      paradox: "Paradoxes: {number}"
      anomaly: "Anomalies: {number}"
    score: "Total: {count} VP. {rows}"
    row: "{name}: {vp}."
  goal:
    scores: At the end of the game, whoever leads scores {vp} VP, alone or tied.
    leads: The emblems show who leads now.
    row: "{seat}: {number}"
  log: {title: Log, text: "The full log lists everything that has happened (L). While it is open, turn the wheel to scroll back."}
  outlook:
    title: The opponent’s next roll
    text: On its turn it rolls a die, takes the action beside that number, and moves the number on to the action under “then”.
  sets: {title: The opponent’s sets, text: "When it holds one of each, it discards them for {vp} VP."}
  research:
    face: Set a die to {face}, and roll the other.
    tile: "{shape} {icon}"
    left: {one: 1 is left in the supply., other: "{count} are left in the supply."}
    needed: It would help to pay for {tile}.
  die:
    shape: {title: Shape die, text: Keep the icon and reroll the shape until a Breakthrough is available.}
    icon: {title: Icon die, text: Keep the shape and reroll the icon until a Breakthrough is available.}
  basket:
    pay: Pay {goods}.
    gain: Take {goods}.
  range:
    less: Pay one less.
    more: Pay one more.
