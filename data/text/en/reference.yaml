# The rules reference. docs/reference.md explains the marks in a page's `text`.

reference:
  search: Type to search
  found: {one: 1 page found, other: "{count} pages found"}
  nothing: No page has all of those words. Try fewer, or a building’s number.
  start: Start here
  see: See also
  inside: In this section
  fine_points: Fine points
  price: Building it
  previous: "‹ {title}"
  next: "{title} ›"
  up: Up
  down: Read on
  back_hint: Go back to the page that you came from ([[key.backspace]]).
  scroll_hint: The wheel, [[key.page_up]], [[key.page_down]], [[key.home]] and [[key.end]] scroll the page too.
  phase: "{phase} phase"
  bot_action: "Chronobot: {bot_action}"
  labelled: "{label}: {text}"

  figure:
    markers: You have {count} Path markers for this. With none left, you can use no more Free Actions in that Era.
    endless_markers: In this edition Path markers never run out.
    evacuation_cap: An Evacuation never scores less than nothing, nor more than {count} VP.
    no_evacuation_cap: An Evacuation never scores less than nothing, and has no upper limit.

  column:
    hex: Hex
    cost: Cost
    gives: Also gives
    players: In play
    worker: Worker
    bonus: Bonus
    card: Card
    holds: Shows
    piece: Piece
    limit: In the box
    board: Board
    step: Step
    vp: VP
    price: Supply
    start: Start
    top: At the top
    spot: Spot {number}
    row: Row
    lost: At the Impact
    dry: An empty hex gives
    free: Free hexes
    paid: Other hexes cost
    lost_count: Lost at the Impact
    level: Level
    failure: A failure gives it
    leader: Your leader
    space: Space
    onward: A token moves on to
    tokens: Tokens at the start
    symbols: Symbols
    effect: Effect
    icon: Icon
    meaning: Meaning
    action: Action
  cell:
    free: Free
    always: Always
    full_table: With {count} players
    no_limit: No limit
    each: "{count} of each"
    per_path: "{count} for each Path"
    lost: Lost
    kept: Kept
    works: Has an ability
    idle: Has no ability
    none: "–"
    better: Best
    left: Left
    right: Right

  worker:
    goes: "It can take these actions: {names}."
    barred: "It cannot take these: {names}."
    best: "On {source}: {effect}"
    motivated: It stays Motivated on {source}.

  printing:
    house: House rules have changed this. The page shows what is being played.
    revised: This is how it reads in the Essential Edition. The original differs.
    original: This is how it reads in the original edition. The Essential Edition changes it.

  building:
    lead: One of the {measure}. It scores {count} VP at the end of the game.
    price: It has no price of its own. You Construct it at the cost of the leftmost empty spot in your {row} row.
  superproject:
    lead: A Superproject. It scores {count} VP at the end of the game.
    price: To Construct it, your Focus must be on its Era, and it needs two empty spots side by side.
  leader:
    lead: One of the leaders of {path}.
  assets:
    plain: It gives you {goods}.
    drawn:
      one: It gives you {goods}. You also get a Breakthrough at random.
      other: It gives you {goods}. You also get {count} Breakthroughs at random.
  path:
    lead:
      harmony: The people of the last forest.
      dominance: The crew of a city that sails the oceans.
      progress: The scholars of a city in the sky.
      salvation: The faithful of the deep caverns.
    start: Its start
    draft: "[[starting_assets]]Later seats in turn order get a little more Water."
    also: More of {path}
    own: Its leaders, Evacuation conditions and board
  board:
    a: Side A
    b: "{path}, side B"
    lead_a: The player board that is the same for every Path.
    lead_b: The board of {path} when the game is played on side B.
    special: Special rules
    spots: Building spots
    morale: Morale
    morale_text: It starts on step {step}. At the top, each further gain of Morale gives {count} VP.
    time_travel: Time Travel
    hexes: Exosuit hexes
    dry: Each hex left empty in Power up gives {goods}.
    no_dry: Hexes left empty in Power up give nothing.
  evacuation:
    lead: An Evacuation condition of {path}.
    counting: >-
      Everything is counted at the moment that you evacuate, and nothing is spent. Tired and busy Workers count, the one
      that you send included, but a Genius counts only as a Genius.
  collapsing:
    title: Collapsing {action} {number}
    lead: A Collapsing Capital tile that can lie on a {action} hex after the Impact.
    text: Whoever takes its hex takes the {action} action as usual, pays no Water for the hex, and gets this on top.
  goal:
    lead: An Endgame Condition. At the end of the game it scores {count} VP for whoever leads.
    text: "It compares this: {measure}. Everyone tied for the lead scores in full, even if the tie is at zero."
    module: It is in the deck only with {name}.
  warp_tile:
    title: "{name} Warp tile"
    lead: It brings {goods} from the future, and you owe the same to the past.
    worker: The journey costs {goods}, and the Worker arrives Active. To repay it you need an Active Worker of this very type.
    exosuit: The Exosuit arrives powered, and may stand on a lost hex. To repay it you give up the power of one that you have not placed.
    text: >-
      Take it in the Warp phase, and repay it with a Power Plant. If it is still out at the end, you repay it then if you
      can. If you cannot, it scores {vp} VP.
  breakthrough:
    title: "{icon} {shape}"
    lead: A Breakthrough with the {shape} shape and the {icon} icon. The box has {count}.
    text: Research gives it. It can pay for any Superproject that asks for a {shape}, together with a second Breakthrough.
    exact: It pays the whole Breakthrough cost of
  bot:
    lead: One of the actions that the Chronobot can roll.
  more_from: Tiles that give it

  # Rulings, by the word of a declaration that they concern. A component shows those of the words that it uses.
  note:
    free: Use it on your turn, before you place a Worker or pass.
    dies: The Worker still counts as yours until Clean up.
    once: The one-time effect happens as you build it, and never again.
    exchange: An exchange needs everything that it gives to be in the supply.
    times: You pay only once. Each use is a Time Travel of its own, so you can pick different Eras and repay a tile in each.
    pay_x: >-
      Pay at least one piece. You may pay for more range than there are past Eras. Labs add to the range, but not to
      any VP.
    exact_x: >-
      Pay at least one piece, and no more than there are past Eras. Labs let you go further back than you paid for, but
      add no VP.
    focus_needs_past: >-
      Range is counted from the current Era. Focus must go to a past Era, which can be the one where it already is. In
      the first Era there is no past, so it cannot be used.
    focus: >-
      Range is counted from the current Era. Focus must go to a past Era, which can be the one where it already is. In
      the first Era there is no past, so Focus stays, and you get only any VP that the action gives.
    fixed_focus: In every other way it works as a Power Plant does.
    return_warp: The Warp tile can come from any Era, the current one included. You gain no Time Travel step.
    return_paradox: If you have no Paradox to return, nothing happens.
    paradox: If the Paradox brings you to your limit, the Anomaly comes at once.
    wake: Busy Workers stay where they are.
    morale: At the top of the Morale track you gain your board’s VP reward instead.
    lose_morale: The lost Worker can be Active or Tired. If you have neither, you lose nothing.
    clone: The new Worker has the type of the one that you placed, so a Genius gives a Genius.
    capital_action: >-
      It takes no Exosuit and no hex, so the action need not be full. Your Worker has its usual advantage, but there is no
      bonus from a Collapsing Capital tile.
    copy_action: >-
      It can copy any building or other Superproject in play, a solo opponent’s included, unless an Anomaly covers it.
      The space may be in use, and is not taken up. Your own Labs and abilities apply, and not its owner’s. Your Worker
      comes back as the copied action says.
    place_on_main_board: This is on top of your turn’s own placement. It needs an Active Worker and a powered Exosuit.
    place_on_player_board: This is on top of your turn’s own placement. The Worker must be Active.
    place_empty_exosuit: >-
      This is not an extra placement: it is your turn’s own, and must be your very next move. The Exosuit is not counted
      as a Worker in any condition or set.
    construct: The same Worker takes the extra action, with its own restriction and discount, but without this bonus.
    recruit: The same Worker takes the extra action, with its own restriction, but without this bonus.
    research: This Research is an ordinary one, with no bonus from a Collapsing Capital tile.
    construct_superproject: You pay its whole cost. Only a Genius gets the Engineer’s discount here.
    hire: The type may be one that has already been recruited from this Era’s pool.
    clean_up: Leaders act in turn order, just after Workers come home. They do so in the last Era too.
    clean_up_offer: Leaders act in turn order, just after Workers come home. They do so in the last Era too.
    cube_discount: It adds to any other discount, and never takes a cost below nothing.
    neutronium_discount: It adds to any other discount, and never takes a cost below nothing.
    spot_vp: A Superproject gains nothing from it.
    extra_bonus: For a Genius you may choose two different bonuses.
    second_die_price: You can pick only a Breakthrough that is left. Having this twice does not change the price.
    set_both_dice: You can pick only a Breakthrough that is left.
    water_rebate: It works only in the Action Rounds, after any halving, and does not help to repay a Warp tile. It works as soon as it is built, in that very turn.
    range: It adds nothing to a Power Plant’s VP, and does not extend Temporal Tourism.
    paradox_limit: Several abilities that raise your limit add up. It is tested only when you gain a Paradox.
    core_price: >-
      You may buy any number or sell any number, but not both in one Era. A Core that powers an Exosuit now must be
      bought with Water that you already have. The Water from your empty hexes can buy Cores for later.
    free_supply: It takes a Path marker and no Worker, costs its Water as usual, and works once an Era.
    painless_force: Morale that you lose in any other way still costs a Worker at the bottom of the track.
    time_travel_vp: It counts every step that you have moved, those from before you had it too.
    evacuation_ready: You still have to send a Worker to Evacuation after the Impact. It scores its base VP and its sets.
    superproject_vp: It counts itself too.
    scientists_motivated: A Genius stays Motivated wherever a Scientist would. A tile that loses its Worker still loses it. It does not apply to a rival’s building that you copy.
    building_for_anomaly: >-
      Your Paradoxes are cleared, but no Warp tile comes back. The building goes under its primary stack. You can give
      up a covered building, and its Anomaly stays. A Worker on the building is busy until Clean up, as usual.
    double_warp: Two Workers cost the Water of one. You get only as much as the supply has.
    scientists_as_geniuses: In a cost, a condition or a set they are still Scientists, and the Cloning Vat copies them as such.
    costs_worker: A Worker that you give up can be Active or Tired, but not busy. A Genius cannot replace another type.
    gains_worker: A Worker that you gain is Active, and brings no Recruit bonus.
    gains_exosuit: The Exosuit is one of your unpowered ones, and may stand on a lost hex. If you have none, you gain nothing.
  counts:
    workers: Active, Tired and busy Workers all count. An empty Exosuit does not.
    buildings: Superprojects and Anomalies are not buildings. A covered building still counts.
    occupied_spots: A building or an Anomaly occupies one spot, and a Superproject two. A covered spot counts once.
    morale: It is the step on the track that counts, and not its VP.
    morale_vp: It is the number on your own Morale track that counts, before any Superproject changes the score.
    range: >-
      Add up the range of your Power Plants, of Temporal Tourism, and of each Lab that extends range. A Power Plant whose
      range you pay for has a range of one here. One that works twice adds its range only once, and a covered tile adds
      nothing.
    time_travels: It is the step on the track that counts, and not its VP.
    unused_warps: Only tiles that are not on the Timeline count.

  icon:
    worker: Any Worker
    exosuit: A powered Exosuit
    empty: An Exosuit with no Worker in it
    cube: Titanium, Gold or Uranium
    breakthrough: Any Breakthrough
    building: Any building
    superproject: A Superproject
    spot: A building spot
    warp: A Warp tile
    warp_return: Take back a Warp tile without paying
    range: Set Focus up to this many Eras back
    time_travel: A step on the Time Travel track
    paradox: Take a Paradox
    paradox_return: Return a Paradox
    anomaly: An Anomaly
    morale_up: Gain Morale
    morale_down: Lose Morale
    motivated: The Worker stays Motivated, and comes back Active
    tired: The Worker is Tired
    dies: The Worker is lost in Clean up
    wake: All your Tired Workers become Active
    free_action: A Free Action, once an Era, with no Worker
    passive: Always in force
    one_time: Once, when it is built
    arrow: What is on the left gives what is on the right
    exchange: Exchange, in either direction
    question: Choose one of several effects
    copy: Copy
    double: Get it twice
    set_die: Set a Research die
    die: At random
    check: You could pay for this, or it counts as met
    cross: "After a piece: you pay one fewer of it, or remove it"
    lock: Not open to you yet
    first_player: The First Player
    computer: A seat that the computer plays
    impact: The Impact
    later: A (+), which puts the Impact off
    sooner: A (−), which brings the Impact closer
    end_game: The game ends

  page:
    home:
      title: Contents
      lead: Every rule and every piece. Pick a chapter, or just type what you are looking for.

    basics:
      title: Basics
      lead: Lead one of four Paths through the last Eras before an asteroid strikes, and finish with the most VP.
    winning:
      title: How to win
      lead: Have the most VP when the game ends.
      text: |
        The game lasts up to {eras} Eras. In each you power Exosuits, may borrow from the future, and then take turns
          sending Workers to actions. After Era {impact_after} comes the Impact, and the Capital starts to fall apart.
        # Where VP come from
        - <building> Buildings and <superproject> Superprojects score the number on their badge.
        - <time_travel> Repaying Warp tiles with a Power Plant moves you along the Time Travel track.
        - <morale> Morale scores by the step that you end on, which can be a loss.
        - <breakthrough> Breakthroughs that you have not spent score a little, and more in sets.
        - <evacuate> Your Evacuation can score a great deal, once, after the Impact.
        - <vp> Endgame Conditions reward whoever leads in something, and some actions give VP tokens.
        # What loses them
        - <anomaly> Each Anomaly on your board scores {anomaly_vp}.
        - <warp> Each Warp tile that you cannot repay at the end scores {warp_vp}.
        # A first plan
        Read your Evacuation condition, and build towards it from the start. Borrow early, but get a Power Plant soon,
          so that your debts turn into VP. Keep enough Water for Supply, or your Workers will stay Tired.
    eras:
      title: Eras
      terms: Era
      lead: An Era is one round of the game, and has six phases.
      text: |
        - Preparation shows the next Superproject, moves the buildings along and refills the pools.
        - In the Paradox phase, those who owe most to the past roll for Paradoxes.
        - In Power up you decide how many Exosuits you will have.
        - In the Warp phase you may borrow from the future.
        - In the Action Rounds everyone takes turns until all have passed.
        - Clean up brings the Workers home, and may bring the Impact or the end.
        The game ends after Era {eras}, or after an earlier Era in which the last Capital hex collapses.
    turn:
      title: Your turn
      terms: Pass, End turn
      lead: Use any Free Actions, then place one Worker or pass.
      text: |
        - Place an Active Worker on the main board. It goes in one of your powered Exosuits.
        - Or place an Active Worker on your own board. That needs no Exosuit.
        - Or pass. You then do nothing more in these Action Rounds, not even a Free Action.
        The action happens at once, and your turn is over. The Worker is busy until Clean up. The table waits for End
          turn before anyone else acts, so that you can still undo. Against a Chronobot, your pass ends the phase for
          both of you, once it has had its minimum of turns.
        # What you may start
        You can start an action only if you can pay for it and finish it, so a hex cannot be taken just to block it.
          You need the Water for the hex and the cost of the action together, and nothing that the action gives can pay
          for either. The Worker that you place cannot be part of the cost.
        Two kinds of move are allowed even if they achieve nothing: the left World Council hex, and an action that only
          sets Focus, wakes Workers, or returns a Paradox or a Warp tile.
        # Choices within an action
        You can skip a part that says “may”, but not the main part. Discounts always apply, and stop at zero.
    free_actions:
      title: Free Actions
      terms: Free Action, Path marker, Path markers
      lead: Actions that take no Worker and do not end your turn.
      text: |
        Use as many as you like on your turn, before you place a Worker or pass. Each can be used once an Era. You can
          use one that you built earlier in the same Era.
        A used Free Action is covered with a Path marker until Clean up. {markers} Evacuation takes one marker for good.
        # Everything that is a Free Action
        = free_actions
    spaces:
      title: Spaces and hexes
      terms: Capital, Outback, main board, hex pool, Worker Action, Worker Actions
      lead: Where Workers go, and how many fit.
      text: |
        # The main board
        Every Worker here needs a powered Exosuit. Construct, Recruit and Research are the Capital actions, and the World
          Council can copy them. The Mine, Purify Water and Trade with Nomads lie in the Outback.
        - A hex takes one Exosuit in an Era. You may pick any free hex of an action, in any order, and pay what it shows.
        - A hex pool takes any number of Exosuits, from anyone, and is never full.
        - With fewer than {full_table} players, each Capital action has one hex less.
        # Your own board
        Supply, your Anomalies, and each of your buildings and Superprojects with a Worker Action take a Worker with no
          Exosuit. Only you can use them, and each takes one Worker in an Era.
        # Who may go
        Some spaces take only certain types of Worker, and some are better with one type. A Genius can go anywhere.
        = who_goes
    first_player:
      title: First Player
      lead: The player who goes first in every phase.
      text: |
        Turn order runs round the table from the First Player. To make up for going later, players start with
          {starting_water} extra Water, in turn order.
        Whoever takes the left World Council hex becomes First Player. The Action Rounds go on in the same order, so
          the change is felt from Clean up onwards. If nobody takes that hex, the First Player stays the same.
    setup:
      title: Setting up
      terms: Seed
      lead: What is dealt before the first Era. The program does it for you.
      text: |
        - Each player has a Path, with its starting goods and Workers, and one of its Evacuation conditions at random.
        - Everyone uses the same side of the player boards.
        - Each Era gets a face-down Superproject, and the first is turned up. The Impact lies after Era {impact_after}.
        - The buildings are shuffled into four primary stacks, one for each type.
        - {goals_in_play} Endgame Conditions are drawn, except in a solo game.
        - The first Preparation follows. Then, with the table in view, each player chooses a leader. In the Essential
          Edition, leaders are chosen first.
        Every shuffle and roll comes from the game’s seed, so the same seed deals the same game.
    missed:
      title: Easy to miss
      lead: The rules that new players most often get wrong.
      text: |
        - Workers do not wake by themselves. They stay Tired until you use Supply or Force Workers.
        - Exosuits lose their power at the end of every Era, used or not.
        - A Genius can go wherever another Worker can, but cannot be paid or sent back in place of one.
        - A Power Plant cannot reach the current Era, so a Warp tile cannot be repaid in the Era that you took it.
        - Only repaying a Warp tile as you set Focus gives a Time Travel step. Getting it back any other way does not.
        - A Worker sent back in time must be Active. One paid for a Superproject may be Tired.
        - A building’s price is on your board, and not on the building.
        - You can Construct only the Superproject in your Focus, and not the one shown for the next Era.
        - The game can end in the first Era after the Impact, if every Capital hex is used. Do not leave Evacuation late.
    table:
      title: At this table
      terms: Undo, Redo, Log, inspector, rewind, rewinds
      lead: How to play with the mouse and the keys.
      text: |
        - Drag a Worker to a glowing space, or click one and then the other.
        - Or click the building, Superproject, Resource, recruit or space that you want, and the cheapest Worker and hex are
          proposed.
        - The bar above your board always says who decides what. Choices such as your Exosuit hexes and Warp tiles come up
          in a tray above it.
        - “Since your last turn”, at the right, lists your rivals’ latest moves. Point at one to mark it on the table. Full
          log, or L, lists everything.
        - Hold A to see every price and track at once. Boards, or B, shows every seat’s board.
        - Point at anything, and the inspector at the lower right says what it does, or why you cannot use it.
          A right click or [[key.explain]] opens its page here.
        - Suggest, or H, shows what the computer would do in your place.
        - Press [[key.list]] for the list of keys. The whole game can be played with them.
        # Undo and Redo
        [[key.undo]] takes a move back, and [[key.redo]] plays it again. Going back past a roll or a reveal asks first, and is
          counted as a rewind. The dice then fall the same way again. The game is saved after every move.
        # This reference
        Type at any time to search. Underlined words lead to their pages, and Back or [[key.backspace]] returns. [[key.page_up]] and
          [[key.page_down]] scroll, and so do the up and down arrows. Once you press Tab, it and the arrows move from link to link, and
          [[key.enter]] opens one. Escape clears the search, and then closes.

    phases:
      title: Phases
      lead: Every Era runs through these six, in order.
    phase.preparation:
      terms: Preparation
      lead: The table is made ready for the Era. Nobody decides anything.
      text: |
        - The Superproject of the next Era is turned face up.
        - The top building of each primary stack moves onto the secondary stack beside it, covering what was there.
        - The Recruit pool and the Mine pool are emptied, and each is refilled from a new card.
        - Each Mine hex that has lost its Resource gets a new one. They do not pile up.
        After the Impact, the first Resource of the Mine card is replaced by Neutronium. A piece that the supply lacks
          is left out.
        The first Era has this phase too, so play starts with two Superprojects in view and eight buildings on offer.
    phase.paradox:
      lead: Debts to the past strain the Timeline.
      text: |
        You owe one roll of the Paradox die for every past Era where you have a Warp tile and nobody has more than you,
          so a tie spares no one. Each roll brings {paradox_results} Paradoxes, however many tiles you have there.
        = die paradox
        Who rolls for what is worked out first. Then players roll in turn order, and a solo opponent last.
        On reaching your limit, normally {paradox_limit} Paradoxes, you suffer an Anomaly and skip your remaining rolls. You
          may then take back a Warp tile, but only once everyone has rolled.
        The first Era has no past, so nobody rolls.
    phase.power_up:
      terms: Power up
      lead: Decide how many Exosuits you will have in this Era.
      text: |
        In turn order, each player powers Exosuits on the hexes of their board, one to a hex. Some hexes are free, and
          those fill first. Then each hex that you left empty gives Water, which comes too late to pay for the others.
        = bays
        Each Worker that you send to the main board needs an Exosuit, so count what you mean to do there. One that you
          do not use can repay an Exosuit Warp tile, but is not kept for the next Era.
        A hex lost at the Impact powers nothing and gives no Water.
    phase.warp:
      terms: Warp, Warped
      lead: Borrow from your own future.
      text: |
        Everyone secretly picks up to {warps_per_era} of their unused Warp tiles, or none. The picks are shown together.
          The tiles go on the current Era of the Timeline, and in turn order each player takes what they show.
        - A warped Worker arrives Active, and costs {warped_worker_water} Water. Water that you warp with it can pay.
        - A warped Exosuit arrives powered.
        # What it costs later
        While a tile lies in the past, it may make you roll for Paradoxes in every Era. Repay it with a Power Plant, and
          you gain a Time Travel step. If you cannot repay it even at the end, it scores {warp_vp} VP.
        # Fine points
        - You cannot pick a tile that the supply could not deliver in full, or a Worker whose Water you could not pay.
          Nor can you pick the Exosuit if all of yours are powered.
        - You can warp in every Era, the last included. No Power Plant can reach the last Era’s tiles, so keep what you
          owe when you Untangle the Continuum.
        - If an earlier player takes the last piece, your tile is still placed and you get what remains. A Worker who
          does not arrive costs no Water.
        - In a solo game, tiles are placed openly, in turn order.
    phase.actions:
      title: Action Rounds
      terms: Action phase, Action, Actions
      lead: The heart of the Era, in which Workers are placed.
      text: |
        Players take turns, starting with the First Player. On your turn, use any Free Actions, and then place one Worker
          or pass. Play goes round and round, skipping those who have passed, until everyone has.
        Workers that you wake, recruit or gain can be placed in the same Era, and so can Exosuits that you gain.
        Against a Chronobot, the phase ends when you pass, once it has had its minimum of turns. The Chronossus plays on.
    phase.clean_up:
      terms: Clean up
      lead: Workers come home, and the Era ends.
      text: |
        - Every placed Worker comes back Tired, or Active if it stayed Motivated. Workers that you did not place stay as
          they are. Free Actions become usable again.
        - After the Impact, every Capital hex that was used in this Era collapses.
        - Leaders with a Clean up ability use it, in turn order.
        [[before_impact]]
        - If the Impact lies right after this Era, it strikes now.
        - The game ends if this is Era {eras}, or if no Capital hex still stands.
        - Otherwise all Exosuits lose their power, and everyone’s Focus moves to the new Era.

    actions:
      title: Actions
      lead: What Workers can do on the main board, and the actions that every player board has.
    action.construct:
      lead: Add a building or a Superproject to your board.
      text: |
        = ability construct
        = hexes construct
        # A building
        Take the top tile of any primary or secondary stack. It goes on the leftmost empty spot of its own row, and you
          pay what that spot shows. With no empty spot in the row, you cannot build that type. The tile under the one that
          you took is on offer at once.
        # A Superproject
        Take the Superproject of the Era where your Focus is. Pay its own cost, Breakthroughs included, and nothing for
          the spots. It takes two empty spots side by side in one row, as far to the left as any row allows. You choose
          between equal places. On side B, Dominance may use any two.
        What you build can be used in the same Era. A one-time effect happens at once.
    action.recruit:
      lead: Take a new Worker from the Recruit pool.
      text: |
        = ability recruit
        = hexes recruit
        The new Worker is Active, so you can place it in this Era. It brings the bonus of its type.
        = recruit_bonus
        A Worker with no right to recruit a Genius must take another type. If the pool has nothing that your Worker may
          take, you cannot go here. The pool is not refilled until the next Preparation.
    action.research:
      lead: Discover a Breakthrough.
      text: |
        = ability research
        = hexes research
        Set either the shape die or the icon die to the face that you want, and roll the other. Take the Breakthrough
          that the two show. If the icon die rolls “any icon”, you choose the icon. You cannot set it to that face.
        # Fine points
        - You can set a die only to a face that still has a Breakthrough, and choose only among tiles that are left.
        - If the dice name a tile that is gone, pick either die. It is rolled again until they name one that is left. If
          neither could do that alone, the shape is rolled again first, and then the icon.
        - With no Breakthrough left at all, nobody can Research.
    action.council:
      terms: Council
      lead: Take a Capital action that is full, or become First Player.
      text: |
        = ability council
        = hexes council
        You can copy an action only if every one of its hexes is taken or has collapsed. Your Worker must be allowed to
          take that action, and gets its usual advantage there. You pay the Council’s Water, and not that of a copied hex.
        - The left hex makes you First Player. You may skip the copy, or go there when nothing is full.
        - The right hex can be used only to copy.
        The Council never collapses, and keeps its price after the Impact. A copy gets no bonus from a Collapsing Capital
          tile.
    action.mine:
      terms: Mine
      lead: Take a Resource from the Mine pool, and the one that your hex shows.
      text: |
        = ability mine
        = hexes mine
        You choose the Resource from the pool. If the pool is empty, you cannot go here. A hex that the supply could
          not fill gives only the Resource from the pool.
        The Mine is not a Capital action: the World Council cannot copy it, and it never collapses.
    action.purify:
      terms: Purify
      lead: Gain Water.
      text: |
        = ability purify
        This is a hex pool, so it is never full, and you can come back as often as you have Workers and Exosuits. If the
          supply is short, you get what is left.
    action.trade:
      terms: Trade, Trades, Nomads
      lead: Swap goods at fixed rates.
      text: |
        = ability trade
        This is a hex pool, so it is never full. You must make the first exchange. A second may be the same one again,
          and can use what the first gave you.
        Cubes can be mixed freely, whether you pay or gain them. The supply must hold everything that you are to get.
    action.evacuate:
      terms: evacuate, Evacuate, Evacuating, Evacuations, Evacuation slots
      lead: Once in the game, after the Impact, score your Evacuation condition.
      text: |
        = ability evacuate
        You must meet the requirement of your Evacuation condition. You then take its base VP, and more for each of its
          sets, as VP tokens. You spend nothing, and what you gain afterwards no longer adds to it.
        Evacuating does not take you out of the game. Play goes on as before.
        # The last slot
        There is a slot for each player, and they fill in order. The last one adds {last_evacuation_vp} VP to that player’s
          Evacuation, so it only counts if everyone evacuates. A solo player never reaches it. {evacuation_cap}
        # Fine points
        - This is a hex pool, so nobody can block it.
        - It takes a Path marker that is not on a Free Action, and keeps it.
    action.supply:
      lead: Spend Water to wake all your Tired Workers and raise Morale.
      text: |
        = ability supply
        It is on your own board, so it needs no Exosuit, and takes one Worker in an Era. The Worker that you place is
          busy, and is not woken. You can use it with no Tired Workers, just for the Morale.
        # Its price on each Morale step
        = supply_prices
        On side B, Dominance and Progress have special rules for it.
    action.force:
      terms: Force
      lead: Wake all your Tired Workers for nothing but a step of Morale.
      text: |
        = ability force
        It takes no Worker, so it works when every one of yours is Tired. You can place a woken Worker in the same turn,
          and can use Supply in the same Era too.
        At the bottom of the Morale track, you choose which Active or Tired Worker to lose.
    action.anomaly:
      lead: Sacrifice a Worker to clear an Anomaly from your board.
      text: |
        = ability anomaly
        Place an Active Worker on the Anomaly. It needs no Exosuit. Both go back to the supply at once, and the spot can
          be built on again. A tile that was covered works again.
        You can remove several in an Era, with a turn and a Worker for each.

    pieces:
      title: Pieces
      lead: Workers, Exosuits, goods, Breakthroughs, Morale, cards and dice.
    workers:
      title: Workers
      terms: Worker, Active, Tired, Motivated, busy
      lead: Your people. Every action but a Free Action takes one.
      text: |
        - An Active Worker is ready to be placed.
        - A placed Worker is busy until Clean up, and cannot be paid, woken or placed again.
        - <tired> It then comes back Tired, and stays so until Supply, Force Workers or a tile wakes it.
        - <motivated> On some spaces it stays Motivated, which means that it comes back Active.
        A Worker in a cost may be Active or Tired. One sent back to repay a Warp tile must be Active. You get more from
          Recruit, from the Warp phase and from some tiles, and may have any number.
        = who_goes
    scientist:
      terms: Scientists
      lead: The Worker for Research.
      text: "= worker scientist"
    engineer:
      terms: Engineers
      lead: The Worker for building and mining.
      text: "= worker engineer"
    administrator:
      terms: Administrators
      lead: The Worker for people and trade.
      text: "= worker administrator"
    genius:
      terms: Geniuses
      lead: A Worker who is placed as whichever type would be best.
      text: |
        = worker genius
        A Genius has every other type’s advantage on those actions. It can also use any tile that asks for one type, and
          stays Motivated wherever some type would.
        It is never accepted in place of another type in a cost, in repaying a Warp tile, or in a condition or a set.
    exosuits:
      title: Exosuits
      terms: Exosuit
      lead: The suits that Workers need on the main board.
      text: |
        Each Path has {exosuits}. You power them in Power up, and each carries one Worker to the main board. At the end
          of the Era they all lose their power, used or not.
        = bays
        # Fine points
        - An Exosuit that you gain is one of your unpowered ones, and may stand on a hex lost at the Impact. If all are
          powered or placed, you gain none.
        - Exosuits that you did not use in the last Era are still powered at the end, so they can repay a Warp tile.
        = sources exosuit
    goods:
      title: Goods
      terms: Resource, Resources, cube, cubes, T/U/G
      lead: Water, Energy Cores, and the four Resources.
      text: |
        The Resources are <titanium> Titanium, <gold> Gold, <uranium> Uranium and <neutronium> Neutronium. Water and
          Energy Cores are not Resources.
        <cube> This icon, a cube, stands for any one of Titanium, Gold and Uranium.
          Wherever you pay or gain several cubes, you can mix them.
        You keep your goods from Era to Era, and everyone can see them. Players never trade with each other. Goods have
          no VP of their own, but can count for an Evacuation or an Endgame Condition, repay Warp tiles, and break a tie.
        The rulebook writes T/U/G for any one of Titanium, Gold and Uranium, which is a cube here.
    water:
      lead: It pays for hexes, Supply, warped Workers and much that you build.
      text: |
        You get it from Purify Water, from Exosuit hexes left empty in Power up, from Life Supports, from Trade with
          Nomads and from the Warp phase. It is the first thing that breaks a tie in the final score.
        = sources water
    cores:
      terms: Energy Core, Core, Cores
      lead: They power the Exosuits that are not free.
      text: |
        Spend them in Power up. You get them from Trade with Nomads, as a Recruit bonus, and from some tiles. They are
          not Resources, and cannot be warped.
        = sources cores
    titanium:
      lead: The common building material.
      text: |
        It is a Resource, and counts as a cube. Get it from the Mine, from Trade with Nomads, or in the Warp phase.
        = sources titanium
    gold:
      lead: A building material, most needed for Factories and Superprojects.
      text: |
        It is a Resource, and counts as a cube. Get it from the Mine, from Trade with Nomads, or in the Warp phase.
        = sources gold
    uranium:
      lead: A building material, most needed for Labs and Life Supports.
      text: |
        It is a Resource, and counts as a cube. Get it from the Mine, from Trade with Nomads, or in the Warp phase.
        = sources uranium
    neutronium:
      lead: The rarest Resource, and the stuff of Power Plants.
      text: |
        It is a Resource, but not a cube. Get it from the Mine pool, from Trade with Nomads, or in the Warp phase. After
          the Impact, every Mine pool starts with some.
        = sources neutronium
    vp:
      terms: VP, VP token, Victory
      lead: Victory points that you gain during play.
      text: |
        Evacuation, [[vp_sources]]a Recruit bonus, Morale gained at the top of its track, and some tiles give VP as
          tokens. They are added to the rest of your score at the end.
        A badge on a building or a Superproject is different: it scores at the end, as long as you own the tile.
        = sources vp
    breakthroughs:
      title: Breakthroughs
      terms: Breakthrough, Warfare, Genetics, Technology, Society
      lead: Discoveries from Research. Superprojects cost them.
      text: |
        Each has one of three shapes, and one of five icons: Time Travel, Warfare, Genetics, Technology or Society. The
          box has {each_breakthrough} of each pairing.
        Most Superprojects take either one exact Breakthrough, or two of given shapes with any icons. Those that you
          spend go back to the supply.
        At the end, each one that you still hold scores {breakthrough_vp} VP. Each set of a circle, a triangle and a
          square scores {breakthrough_set_vp} more, whatever its icons.
    morale:
      title: Morale
      lead: How content your people are. It scores at the end, and sets the price of Supply.
      text: |
        Supply moves you one step up, and Force Workers one step down. You score the VP of the step where you finish.
        = morale_vp
        - Morale gained on the top step gives VP tokens instead, wherever it comes from.
        - Morale lost on the bottom step costs you an Active or Tired Worker instead, if you have one.
        # The price of Supply
        = supply_prices
    recruit_pool:
      title: Recruit pool
      terms: Recruit card
      lead: The Workers that can be recruited in this Era.
      text: |
        Each Preparation clears the pool, and fills it from the next of these shuffled Recruit cards. No card comes twice.
        = cards recruit
    mine_pool:
      title: Mine pool
      terms: Mine card
      lead: The Resources that can be mined in this Era.
      text: |
        Each Preparation clears the pool, and fills it from the next of these shuffled Mine cards. No card comes twice. After
          the Impact, Neutronium replaces a card’s first Resource.
        = cards mine
    dice:
      title: Dice
      lead: Every die in the game, with all its faces.
    die.paradox:
      title: Paradox die
      lead: It tells how many Paradoxes you take.
      text: |
        = die paradox
        It is rolled in the Paradox phase. A solo opponent also rolls it to see how many Warp tiles it places.
    die.shape:
      title: Shape die
      terms: shape die
      lead: The Research die that gives a Breakthrough’s shape.
      text: |
        = die shape
        Set it and roll the icon die, or set the icon die and roll this one.
    die.icon:
      title: Icon die
      terms: icon die
      lead: The Research die that gives a Breakthrough’s icon.
      text: |
        = die icon
        The faces are Time Travel, Warfare, Genetics, Technology, Society and “any icon”. The last lets you choose, but
          can only be rolled, and never set.
    die.cube:
      title: Cube die
      lead: It picks a cube at random.
      text: |
        = die cube
        Samira uses it in the Essential Edition.
    stock:
      title: When pieces run out
      lead: The supply is limited to what the box holds.
      text: |
        = stock
        Pieces in the pools, beside the Mine hexes and with a solo opponent are out of the supply. What you pay goes back.
        - A gain gives as much as is left, and the action is still allowed.
        - Recruit, Mine and Research need something to take, and an exchange needs all that it gives.
        - When you choose between gains, those that would give nothing are not offered.

    time:
      title: Time
      lead: Borrow from the future, pay it back to the past, and suffer if you are slow.
    timeline:
      title: Timeline
      lead: The row of Eras across the top of the table.
      text: |
        Each Era has a Superproject above it, and holds the Warp tiles that were taken in it. They hang as banners, and
          those with a <paradox> mark will bring a Paradox roll. The emblems on an Era are the Focus markers of the players.
        The Impact lies between two Eras. It is not an Era, and does not count towards range.
        You can see the Superprojects of all past Eras, of this one and of the next. The rest are face down.
    warp_tiles:
      title: Warp tiles
      terms: Warp tile
      lead: Loans from your future. Each Path has {warp_tiles}.
      text: |
        You take them in the Warp phase. A tile stays on the Timeline until it comes back to you, and can then be used
          again.
        # Three ways to get one back
        - Repay it with a Power Plant. Only this gives a Time Travel step.
        - Take it back unpaid, through an Anomaly or a tile’s ability. This works on any Era, the current one included.
        - At the end of the game, every tile that you can pay for is repaid. Each of the rest scores {warp_vp} VP.
    focus:
      title: Focus
      terms: range, Range
      lead: The Era that your Path is looking at.
      text: |
        Your Focus starts each Era on that Era. It decides which Superproject you can Construct[[focus_uses]].
        A Power Plant moves it to a past Era. Its range is how far back it reaches, always counted from the current Era
          and not from where your Focus is. Some Labs add to it.
        Focus stays there until you move it again or the Era ends. Nothing brings it back to the present before then, so
          build this Era’s Superproject first if you want it.
    time_travel:
      title: Time Travel
      terms: Time Travels, Retrieve, retrieve
      lead: Send what you borrowed back to the past, and score for it.
      text: |
        - Place a Worker on one of your Power Plants, and pay any cost that it has.
        - Set your Focus on a past Era within its range. It can be the one where your Focus already is.
        - You may repay one of your Warp tiles there: give up what it shows, and take the tile back.
        - If you did repay, move one step along your Time Travel track.
        At the end of the game you score the step that you have reached. On the last step you stay where you are.
        = time_travel_vp
        # Fine points
        - A Worker that you send back must be Active, and of the very type on the tile. It costs no Water.
        - An Exosuit that you send back must be powered and not yet placed.
        - You can repay only as you set Focus, and not later because it is still there.
        The rulebook says Retrieve both for repaying a Warp tile and for taking one back unpaid.
    paradoxes:
      title: Paradoxes
      terms: Paradox
      lead: Strain on the Timeline. {paradox_limit} of them bring an Anomaly.
      text: |
        You take them in the Paradox phase, for each past Era where you have the most Warp tiles, and from a few tiles
          and cards. They stay from Era to Era, and cost no VP by themselves.
        As soon as you reach your limit you return all your Paradoxes, even those beyond it, and suffer an Anomaly. Some
          tiles and boards raise the limit. It is tested only when you gain a Paradox.
        To stay clear, repay your Warp tiles early, or keep fewer in an Era than someone else does.
    anomalies:
      title: Anomalies
      terms: Anomaly
      lead: A tear in time that blocks a spot on your board, and scores {anomaly_vp} VP.
      text: |
        When your Paradoxes reach their limit, all of this happens, in whatever phase it is:
        - You return all your Paradoxes, and make no more rolls in that phase.
        - The Anomaly goes on an empty spot, as far to the left as any row allows. You choose between equal places.
        - You may take one of your Warp tiles back from any Era, unpaid and with no Time Travel step.
        Use Remove Anomaly to be rid of it. An Anomaly is not a building, but it does occupy a spot. A new building skips
          that spot, and costs what the next empty one shows.
        On side B, Salvation may put it on any empty spot, and Harmony may give up a building instead.
        # On a full board
        It covers a building of your choice, or a Superproject once every building is covered, or at last another
          Anomaly. A covered tile still scores its VP and counts as yours, but its ability is off: it has no range,
          gives no bonus at the end, and cannot be copied.

    ending:
      title: Endgame
      lead: The Impact, the fall of the Capital, and the final score.
    impact:
      title: The Impact
      terms: Impact
      lead: The asteroid strikes in the Clean up of Era {impact_after}.
      text: |
        - Evacuation opens.
        - A random Collapsing Capital tile covers each hex of Construct, Recruit and Research. It adds a bonus, but the
          hex can be used only once more.
        - Every player board loses some of its Exosuit hexes, which no longer power anything or give Water. Amena
          loses none.
        - Every later Mine pool starts with Neutronium in place of its first Resource.
        The game ends with the Era in which the last Capital hex is used, and after Era {eras} at the latest.
        [[impact]]
    collapsing:
      title: Collapsing Capital
      terms: Collapsing Capital tile, Collapsing Capital tiles, Collapsing
      lead: After the Impact, each Capital hex is better than before, but works only once.
      text: |
        The tile replaces the hex’s cost in Water, and adds its bonus to the action. The rules on which Workers may
          Construct, Recruit or Research stay the same.
        In Clean up, each hex that was used collapses for good. The World Council can still copy an action whose hexes
          are all taken or collapsed. When the last hex collapses, the game ends.
    evacuations:
      title: Evacuation conditions
      terms: Evacuation condition
      lead: Each Path has two, and plays with one. It can be worth a great many VP.
      text: |
        A condition has a requirement, which you must meet to evacuate at all, and a reward: some base VP, and more for
          each set of things that you own at that moment. You score it with the Evacuation action.
    game_end:
      title: The end of the game
      terms: Untangle the Continuum, untangling, Untangling
      lead: It comes in Clean up, after Era {eras} or when the last Capital hex has collapsed.
      text: |
        - Workers come home as usual, and leaders use their Clean up abilities.
        - Untangle the Continuum: each of your Warp tiles that you can repay is repaid. You have no choice, need no Power Plant, and
          gain no Time Travel step.
        - The Endgame Conditions are judged, on what everyone has left.
        - The score is added up.
        To be repaid then, a Worker must be Active and an Exosuit powered. A Worker that you placed in the last Era has
          come home Tired unless it stayed Motivated, so keep one back if you owe one.
        [[game_end]]
    goals:
      title: Endgame Conditions
      terms: Endgame Condition, goal, goals, Goals
      lead: Cards that reward whoever leads in something.
      text: |
        {goals_in_play} are drawn for a game, and everyone can see them. They are judged at the very end, after Warp tiles
          have been repaid. Everyone tied for the lead scores in full. A solo game has none.
        Saves and house rules call them goals.
    scoring:
      title: Scoring
      terms: Final scoring, Timeline penalties
      lead: The final scoring adds these up, and the most VP wins.
      text: |
        - <building> Buildings: the VP on each, covered or not.
        - <superproject> Superprojects: the VP on each, with any bonus.
        - <anomaly> Anomalies: {anomaly_vp} each.
        - <time_travel> Time Travel: the VP of the step that you reached.
        - <morale> Morale: the VP of the step that you are on.
        - <breakthrough> Breakthroughs: {breakthrough_vp} each, and {breakthrough_set_vp} more for each set of three shapes.
        - <vp> VP tokens, which include your Evacuation[[vp_tokens]].
        - <warp> Timeline penalties: {warp_vp} for each Warp tile that you could not repay.
        - <end_game> Endgame Conditions: the VP of each that you lead, alone or tied. Against the Chronossus, your Solo
          Objectives.
        # Ties
        A tie goes to the player with the most Water, and then to the one with the most Resources. If that is level too,
          they share the win. Against the 2020 Chronobot or the Chronossus, a tie is a loss.

    buildings:
      title: Buildings
      terms: building, buildings, Building, primary stack, secondary stack, Secondary stacks
      lead: Tiles for your own board. Each scores VP, and gives you something that only you can use.
      text: |
        Each type has a primary stack and a secondary stack, and you can Construct the top tile of either. You may look
          through a secondary stack, but see only the top of a primary one.
        - <worker> A Worker Action takes one Worker in an Era, with no Exosuit.
        - <free_action> A Free Action takes none, and works once an Era.
        - <passive> A passive ability is always in force.
        - <one_time> A one-time effect happens as you build it.
    power_plant:
      title: Power Plants
      terms: Power Plant
      lead: They move your Focus into the past, so that you can repay Warp tiles.
      text: |
        Using one is a Time Travel. The price is that of the leftmost empty spot in the row.
        = spots power_plant
    factory:
      title: Factories
      terms: Factory
      lead: They make Resources and Energy Cores, with no need for an Exosuit.
      text: |
        The price is that of the leftmost empty spot in the row.
        = spots factory
    life_support:
      title: Life Supports
      terms: Life Support
      lead: They give Water, or save it.
      text: |
        The price is that of the leftmost empty spot in the row.
        = spots life_support
    lab:
      title: Labs
      terms: Lab
      lead: They bend the rules, and give Workers and VP.
      text: |
        The price is that of the leftmost empty spot in the row.
        = spots lab

    superprojects:
      title: Superprojects
      terms: Superproject
      lead: Great works that cost Breakthroughs. Each game has one for each Era.
      text: |
        You can Construct only the one in your Focus: this Era’s, or a past Era’s after you use a Power Plant. Each can
          be built once, and is not replaced. Preparation turns up the next Era’s, so that you can plan for it.
        It takes two spots side by side in any row, whose prices you do not pay. It does not count as a building.

    paths:
      title: Paths
      terms: Path, Path board
      lead: The four peoples of the world. Each has its own start, leaders, Evacuation conditions and side B.
      text: |
        Each has a Path board, with an Evacuation condition on either side.
    leaders:
      title: Leaders
      terms: leader, leaders, Leader
      lead: Each Path has two. You choose one once the table is dealt, and keep it for the game.
      text: Against the Expert Chronobot, or with the 2020 Chronobot’s “No leader” option, your leader has no ability.
    boards:
      title: Player boards
      terms: player board, player boards, side B, Side B, spot, spots
      lead: Your buildings, Workers, Exosuits and tracks.
      text: |
        A board has a row of three spots for each type of building. A building takes the leftmost empty spot of its row.
          Superprojects and Anomalies take spots too, in any row.
        Everyone plays on the same side. Side A is the same for all, and best for a first game. On side B each Path has
          its own prices, tracks and special rules.

    modules:
      title: Modules
      terms: Optional rules
      lead: Optional rules, the Essential Edition and house rules. Choose them when you start a game.
      text: |
        The optional rules combine freely[[combinations]].[[solo_modules]]
        The Essential Edition and house rules work in every game, a solo one included.
    revised:
      title: The Essential Edition
      terms: Essential Edition, revised edition, Revised, Original, Edition
      lead: A later printing changed these things from the original rules.
      text: |
        - Water, Resources, Workers and Path markers never run out. Breakthroughs still do.
        - An Evacuation scores at most {revised_cap} VP, after the loss for the last slot.
        - No Power Plant can be used in the first Era, which has no past.
        - Drafts and the choice of leaders come before the first Preparation.
        = revised
        Those leaders lose their original abilities.
        Saves and house rules call this the revised edition.
    house_rules:
      title: House rules
      terms: house rules
      lead: Change any component’s values with a small file of your own.
      text: |
        Put the file in the folder that the House rules button of a new game names, and pick it there. The game keeps its
          rules when it is saved.
        Opened from a game, this reference shows the values that are being played, and says so on each component that
          has been changed.

    opponents:
      title: Opponents
      lead: The Chronobots and the Chronossus for solo games, and computer players for any seat.
    computer:
      title: Computer players
      terms: Easy, Hard, Suggest, Review
      lead: The computer can play any seat, by the same rules as you.
      text: |
        Choose a level for any seat when you start a game. Unlike the solo opponents, these players have a Path, a leader and a
          board, pay for everything, and can play with any optional or house rules.
        - Easy follows a beginner’s rules of thumb, and overlooks small gains.
        - Normal makes the move that looks best at once, by a judgement that it learned in games against itself.
        - Hard has the same judgement, but first plays out the rest of the Era behind each of its likeliest moves.
        - Random picks any legal move.
        They see only what a person in their seat could: no face-down tile, no secret pick, and no roll to come.
        # Suggest
        On your own decision, Suggest, or H, shows what Hard would do in your place, and up to two other moves, each with
          how much worse it looks and the plan behind it. Click one to mark it in gold. “Play it” makes that move, or
          you can choose your own. The saved game counts each suggestion, and your records mark a game that had any.
        # Review
        From the results or a replay, Review has Hard go over a person’s moves, knowing only what that person could. It
          marks the three that cost most on the score chart. Each opens with the better move shown, to be played on from.

    icons:
      title: Icons
      lead: Tiles are read from top to bottom. The first line is what it takes, and the second what it gives.
      text: |
        A red number with a minus is a cost. A slash means that you choose one side of it.
        = icons
