module:
  hypersync:
    name: Hypersync Future Actions
    about: Take a Capital action now with no Exosuit, and send the Worker for it in a later Era.

name:
  hypersync: Hypersync
  supercharge: {research: Supercharge, recruit: Supercharge, construct: Supercharge}

log:
  future_action: "{seat} took {source} from the future, with a Hypersync tile."
  synced: "{seat} settled the Hypersync tile of Era {era}, for {count} VP."
  most_unsynced: "{seat} has the most Hypersync tiles out, and rolls once more."

deed:
  future_action: borrowed {source} from the future
  synced: settled a Hypersync tile

would:
  future_action: put out a Hypersync tile
  synced: settle a Hypersync tile

option:
  c12_b: {name: C12 flipped, about: Its first Hypersync tile becomes an Autoleap.}
  c13_b: {name: C13 flipped, about: Its second Hypersync tile also gives it 1 VP.}
  matching_hex: {name: Jamming, about: It takes the Hypersync hex that your oldest tile needs.}

chronobot:
  action:
    hypersync: Hypersync or Time Travel
    c12_a: Hypersync or Time Travel (C12A)
    c12_b: Hypersync or Time Travel (C12B)
    c13_a: Hypersync or Time Travel (C13A)
    c13_b: Hypersync or Time Travel (C13B)

refused:
  tile_out: Your {source} tile is still above Era {era}.
  one_future_action: You already have a Hypersync tile above this Era.
  none_to_hire: The supply has none of the Workers that this Era’s Recruit card shows.
  nothing_to_settle: Your Focus must be on a past Era that holds one of your Hypersync tiles.
  other_tile: The tile in your Focus is {source}, which has another hex.
  own_hex_free: This hex copies one that is taken, and the hex for {source} is still free.
  settled_by: The {source} tile is settled only by {workers}.

table:
  future:
    ready: Future action
    out: Above Era {era}
    tiles: "{count} in hand"
  short:
    hypersync: Hypersync
    c12_a: Hypersync
    c12_b: Hypersync
    c13_a: Hypersync
    c13_b: Hypersync

prompt:
  future_recruit: "{seat}, choose a Worker from the supply. You get its Recruit bonus too."
  click_future: Click to take this action as your turn, with no Worker or Exosuit.

tray:
  future_recruit: Recruit from the future

tip:
  future:
    title: Hypersync tile
    construct: Construct as an Engineer would.
    recruit: Take a Worker from the supply, with its bonus. It must be of a type that the Recruit pool offered in this Era.
    research: Take a Research action.
    blank: The Chronossus puts one out to take a Capital action that has no free hex.
    debt: >-
      To settle it for {count} VP, set your Focus on its Era and send {workers} to Hypersync. Left out at the end, it
      scores {vp} VP.
    owed: "{seat} borrowed an action in Era {era}."
    risk: It counts with the Warp tiles of its Era. Whoever has the most of them out also rolls one more Paradox die.
  hypersync_hex:
    own: This hex settles your {source} tile, and takes {workers}.
    copy: This hex settles a tile whose own hex is taken, with the same Worker, and has no Supercharge.
    supercharged: "Supercharge: {effect}"
    later: "After the Impact: {effect}"
  action_2020:
    hypersync: >-
      If it has a Hypersync tile in the past and an Exosuit, it settles the oldest for 2 VP, on a random free hex. Otherwise
      it Time Travels.

help:
  do:
    hypersync: Settle the Hypersync tile in your Focus, for VP but no Time Travel step.

advice:
  move:
    future: take a future action ({answer})
  because:
    synced: That settles a Hypersync tile for {count} VP, and lifts its penalty.
    toward:
      synced: It goes toward settling a Hypersync tile later in this Era.
    toward_next:
      synced: It goes toward settling a Hypersync tile next turn.
    then_next:
      synced: The plan is to settle a Hypersync tile next turn.
    then:
      synced: The plan is to settle a Hypersync tile in this Era.

reference:
  hypersync:
    tile: Tile
    worker: Settled by
    supercharge: Supercharge
  page:
    module.hypersync:
      terms: Hypersync tile, Hypersync tiles, future action
      lead: Borrow a whole action from the future.
      text: |
        You have three Hypersync tiles <hypersync>: Construct, Recruit and Research. As your turn, put one above the present
          Era and take its action, with no Worker and no Exosuit. You may put out one in each Era.
        - Construct has an Engineer’s discount.
        - Recruit takes a Worker from the supply, with its bonus. It must be of a type that the pool offered in this Era.
        # Until it is settled
        - It counts as a Warp tile when finding who rolls for its Era. With no real Warp tile there, you do not roll.
        - After those rolls, everyone with the most tiles out rolls once more, unless they have just gained an Anomaly.
        - It cannot be untangled or taken back by other means, and scores {unsettled_vp} VP at the end.
        With two seats, the right World Council hex is closed.
    action.hypersync:
      terms: Supercharge
      lead: With Hypersync, send the Worker whose action you borrowed.
      text: |
        = ability hypersync
        First use a Power Plant to set your Focus on the tile’s Era. Then send its Worker, or a Genius, to that tile’s hex.
          You take the tile back and gain {settled_vp} VP. After the Impact you also get the hex’s Supercharge.
        = hypersync_hexes
        Each hex holds one Exosuit. With four players, a fourth hex copies one that is taken, with no Supercharge.
    hypersync_solo:
      title: Hypersync against the Chronossus
      lead: A full Capital no longer stops it.
      text: |
        Tile C12 goes on a slot, and C13 covers its Time Travel space.
        - If a Capital action and the World Council are both full, it puts a Hypersync tile above this Era and takes the
          action. It fails as usual if it has a tile there already, or none left.
        - On C12 or C13 it settles its oldest tile from a past Era, on a random free hex, with no Supercharge. If it
          cannot, it Time Travels.
        - Its tiles cost it nothing at the end.
