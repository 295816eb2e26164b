# The table: its labels, prompts and buttons.

table:
  era: Era {era}
  impact_after: Impact after Era {era}
  hexes_left: {one: 1 Capital hex stands, other: "{count} Capital hexes stand"}
  game_over: Game over
  built: Already built
  morale_key: "Morale: VP, and the price of Supply"
  unused_warps: Unused Warp tiles
  whose_board: "Board of {seat}"
  free: Free
  exosuits: {one: 1 Exosuit, other: "{count} Exosuits"}
  then: then
  so_far: "{have} of {needed}"
  recap: Since your last turn
  suffered: suffered an Anomaly
  latest: Latest moves
  owed_warps: Owed
  hex_prices: "{exosuits}, and the hexes’ prices"
  no_recap: No rival has moved yet.
  point: Point at anything to read about it here. Hold A to see every price.
  house_rule: House rules
  buildings: Buildings
  secondary: Secondary
  empty_stack: Empty stack
  empty_pool: Empty pool
  progress: "{measure}: {have} of {needed}"
  evacuated: Evacuated
  reward: "{base} + {each} per {set}"
  site: {here: Build here, left: Left and middle, right: Middle and right, row: "{row} row"}
  supply: Supply
  force: Force
  passed: Passed
  goals: Endgame Conditions
  later_entries: "{count} more below"
  level: "Level: {level}"
  hint:
    construct: "{engineer} saves 1{titanium}"
    recruit: Not with {scientist}
    research: Needs {scientist}
    council: Use an action that is full
    mine: "{engineer} stays Motivated"
    purify: "{scientist} gets 1{water} more"
    trade: "{administrator} trades twice"
    evacuate: After the Impact
  short:
    power_plant: Power Plant
    factory: Factory
    life_support: Life Support
    lab: Lab
    superproject: Superproject
    recruit: Recruit
    research: Research
    mine: Mine
    water: Water
    supply: Supply or Recruit
    time_travel: Time Travel
    remove_anomaly: Remove Anomaly
    genius_or_research: Genius or Research
    reboot: Reboot

prompt:
  lapsed: "{seat}, this choice is no longer possible under the present rules."
  leader: "{seat}, look over the table and choose your leader."
  power_up: "{seat}, click your hexes to power Exosuits. Those left empty give Water. Total: {balance}"
  power_up_dry: "{seat}, click your hexes to power Exosuits. Total: {balance}"
  click_hex: Click to power or empty it. If it can be paid in several ways, each click tries the next.
  warp: "{seat}, choose up to {count} Warp tiles. You get the goods now, and owe them later."
  warp_full: You can take only {count}. Click a chosen tile to put it back first.
  turn:
    place: "{seat}, drag an Active Worker to a space, or click the thing that you want."
    free: "{seat}, none of your Workers can be placed now. Use a Free Action, or pass."
    pass: "{seat}, there is nothing left to do but pass."
    empty: "{seat}, drag the glowing Exosuit from among your Active Workers to the main board."
  extra_main: "{seat}, drag an extra Worker to the main board."
  extra_own: "{seat}, drag an extra Worker to a space on your own board."
  carrying: "{seat}, put {worker} on a glowing space. Escape or a right click puts it back."
  carrying_nowhere: "{seat}, no space can take {worker} now. Point at one to see why."
  pick_up: Drag it to a space, or click it and then the space.
  click_to_use: Click to use it.
  worker_first: Drag one of your Active Workers, or click a space or a piece that you want.
  click_goal: Click it, and the cheapest Worker and hex are proposed.
  click_again: Click again to make the move.
  propose:
    offer: "{seat}, send {worker} to {space} to build {tile}?"
    offer_paid: "{seat}, send {worker} to {space} to build {tile}, for {costs}?"
    superproject: "{seat}, send {worker} to {space} to build {tile}, for {costs}, plus {besides}?"
    pool: "{seat}, send {worker} to {space} to take {goods}?"
    pool_paid: "{seat}, send {worker} to {space} to take {goods}, for {costs}?"
    space: "{seat}, send {worker} to {space}?"
    space_paid: "{seat}, send {worker} to {space}, on a hex that costs {costs}?"
  no_space: A Worker cannot go there. Drop it on a glowing space.
  cannot_pass: You can pass only on your turn in the Action Rounds.
  cannot_pass_yet: First finish this choice, or undo the move that led to it.
  cannot_pass_moved: You have had this turn. Press End turn, or undo it.
  fate:
    tired: The Worker will come back Tired.
    active: The Worker will come back Active.
    dies: The Worker will not come back.
  price: You will pay {costs}.
  will_pay: You pay {goods} at once.
  will_gain: You gain {goods} at once.
  construct: "{seat}, click the building or Superproject to construct."
  construct_superproject: "{seat}, you may construct the Superproject in your Focus."
  site: "{seat}, {tile} takes two spots on your board. Click where it goes."
  recruit: "{seat}, click a Worker in the Recruit pool."
  mine: "{seat}, click a Resource in the Mine pool."
  salvage: "{seat}, {source} may take one of the glowing pieces from the pool."
  salvage_paid: "{seat}, {source} may take one of the glowing pieces from the pool for {goods}."
  capital_action: "{seat}, click the Capital action to take."
  copy_action: "{seat}, click the Worker Action to copy."
  focus: "{seat}, click a past Era on the Timeline to set your Focus."
  repay: "{seat}, click one of your Warp tiles in Era {era} to repay it and gain a Time Travel step."
  return_warp:
    one: "{seat}, click one of your Warp tiles on the Timeline to take it back unpaid."
    other: "{seat}, click up to {count} of your Warp tiles on the Timeline to take them back unpaid."
  return_warp_anomaly: "{seat}, the Anomaly lets you take one Warp tile back. Click it on the Timeline."
  return_paradox: "{seat}, you may return Paradoxes from your board."
  anomaly: "{seat}, your Paradoxes have brought an Anomaly. Click where it goes on your board."
  lose: "{seat}, click the building to give up instead of taking the Anomaly."
  remove_anomaly: "{seat}, click the Anomaly to remove."
  research: "{seat}, click a die face to set it. The other die is rolled."
  research_paid: "{seat}, set one die and roll the other, or pay {goods} and click a Breakthrough."
  research_both: "{seat}, you may set both dice. Click the Breakthrough that you want."
  breakthrough: "{seat}, you rolled “any icon”. Click the Breakthrough that you want."
  reroll: "{seat}, that Breakthrough is gone. Click the die to reroll."
  choose: "{seat}, choose how to use {source}."
  exchange: "{seat}, choose an exchange."
  no_morale: "{seat}, your Morale can fall no further, so you lose a Worker. Click the one to give up."
  choose_again: "{seat}, you may make another exchange."
  discount: "{seat}, there is more than one way to pay. Click the piece that you want to spend."
  pay_one: "{seat}, you owe {costs}. Click what to pay."
  pay_many: "{seat}, you owe {costs}. Click the pieces, then Pay."
  gain_one: "{seat}, you get {costs}. Click what to take."
  gain_many: "{seat}, you get {costs}. Click the pieces, then Take."
  cannot_add: That does not go with what you have picked. Clear it to start again.
  not_complete: Pick the rest of the pieces first.
  range: "{seat}, choose how much to pay. Each piece reaches one Era further back."

tray:
  leader: Choose a leader
  power_up: Your Exosuit hexes
  warp: Your Warp tiles
  warp_about: Whoever has the most tiles in an Era risks Paradoxes. A Power Plant lets you repay them.
  warp_total: "You get {now}, and will owe {later}"
  copy: Worker Actions that you can copy
  research: Breakthroughs
  needed: "{mark} marks what a face-up Superproject needs. The small numbers count the tiles left."
  reroll: Reroll a die
  pay: Pay for {source}
  gain: Take from {source}
  owned: You have {count}
  total: "Total: {total}"
  besides: "As well as {total}"

button:
  undo: Undo
  redo: Redo
  rules: Rules
  menu: Menu
  boards: Boards
  log: Full log
  send: Go
  other_worker: Another Worker
  pass: Pass
  pass_solo: Pass, end phase
  pass_last: Final pass
  pass_anyway: Pass anyway
  do_anyway: Do it anyway
  end_turn: End turn
  continue: Continue
  results: Results
  skip: No, thanks
  cancel: Cancel
  close: Close
  back: Back
  own_board: Back to my board
  follow_play: Follow the play
  clear: Clear
  pay: Pay
  gain: Take
  buy: Buy {goods} for {more_goods}
  sell: Sell {goods} for {more_goods}
  lower: Hide
  raise: Show the choices
  power_up: {one: Power 1 Exosuit, other: "Power {count} Exosuits"}
  warp: Warp {goods}
  no_warp: Warp nothing
  return: Return {count}
  lose_building: Give up a building instead
  take_anomaly: Take the Anomaly instead

caution:
  futile: That would achieve nothing now.
  pass_workers: You could still place a Worker.
  pass_free: You still have a Free Action that would gain something.
  pass: After passing you do nothing more in this Era.
  pass_solo: Passing ends the Action Rounds at once, for the Chronobot too.
  pass_last: The game ends with this Era, so you will have no other turn.
  another: This takes back a move by {seat}.
  seen: >-
    A roll or a hidden piece has been shown since that move. Taking it back counts as a rewind, which costs nothing but
    is noted in the results. Dice will fall the same way again.

# The parts of a move that the prompt bar lists in `moment.deeds`, by the log's names for them.
deed:
  leader_chosen: chose {source}
  powered: {one: powered 1 Exosuit, other: "powered {count} Exosuits"}
  free_action: used {source}
  placed: placed {worker} on {space}
  passed: passed
  gained: gained {goods}
  built: built {tile}
  recruited: recruited {worker}
  mined: mined {goods}
  researched: discovered {goods}
  first_player: became First Player
  evacuated: scored {count} VP
  woke: {one: woke 1 Worker, other: "woke {count} Workers"}
  repaid: sent {goods} back to Era {era}
  warp_returned: took back a Warp tile
  anomaly_removed: removed an Anomaly

# More moves that can be suggested, beside those under `advice.move`.
moment:
  held: "{last} You can still undo."
  computer: "{last} {seat} is thinking…"
  deeds: "{seat} {deeds}."
  over: The game is over. Look round the table, or go back to the results.
  phase:
    prompt: "Era {era}, {phase}. {about}"
    preparation: A Superproject is revealed, the buildings shift and the pools are refilled.
    paradox: Whoever has the most Warp tiles in a past Era rolls for it.
    power_up: Everyone powers Exosuits.
    warp: Everyone may borrow from the future.
    actions: Take turns placing Workers.
    clean_up: The Workers come home.
  paradox:
    title: Paradox rolls
    now: "{mark} {have} of {limit}"
    anomaly: "{mark} An Anomaly"
    prompt: Unpaid Warp tiles strain the Timeline. Too many Paradoxes bring an Anomaly.
  warp:
    title: What everyone warped
    prompt: The goods have arrived from the future, and the Warp tiles now lie on the Timeline.
  impact:
    title: The Impact
    prompt: The asteroid has struck.
    text: >-
      The Capital is collapsing: each of its hexes now has a bonus, but can be used only once more. The game ends with
      the Era in which the last one falls. Evacuation is open, and everyone loses some Exosuit hexes.
  game_over:
    title: The end of the game
    prompt: Every Warp tile that could be repaid has been. Continue to the scores.
