module:
  alternate_timeline:
    name: Alternate Timeline
    about: >-
      Warp tiles are revealed in turn order, onto slots with bonuses and penalties. The layouts of the twelve tiles are
      our own stand-ins.

name:
  slot:
    good_news: Inspiring Message
    bright_future: Glorious Future
    parallel_timeline: Parallel Timeline
    stable_rift: Stable Time Rift
    grim_news: Grim Message
    failing_rift: Collapsing Time Rift

log:
  slot_reached: "{seat} put the Warp tile for {goods} on {source}."
  blank_on_bonus: "{seat} put a Warp tile on {source}, and takes VP in place of that bonus."
  blank_on_penalty: "{seat} put a Warp tile on {source}, and ignores that penalty."

option:
  slot_vp_3: {name: 3 VP for a slot, about: "A bonus slot of the Alternate Timeline gives it 3 VP, in place of 2."}

prompt:
  warp_order: "{seat}, one of your next slots doubles. Click the tile that takes the first slot."
  first_slot: "This tile takes the first slot. You will get {goods}."

tray:
  warp_order: The first of your two Warp tiles

tip:
  slot:
    title: Timeline slot
    text: Warp tiles fill these slots from the left. This one has no effect.
    effect: "A Warp tile placed here: {effect}"

help:
  modifier:
    double_warp: It brings its goods twice. You still repay them only once.

reference:
  column:
    slot: Slot
  slot:
    lead: A slot of the Alternate Timeline.
    text: "When one of your Warp tiles lands on it:"
    tiles: Timeline tiles that have it
  timeline_tile:
    title: Timeline tile {number}
    lead: A tile of the Alternate Timeline. Warp tiles fill its slots in this order.
  page:
    module.alternate_timeline:
      lead: Warp tiles land on slots with rewards and penalties.
      text: |
        Each Era has a Timeline tile with {slots} slots. Picks are still secret, but are shown in turn order, and each
          Warp tile takes the first empty slot.
        - Your tiles are all placed and delivered first. Then their slots take effect, in order.
        - You choose which of your tiles goes first when only one of the slots doubles.
        - If an Anomaly lets you take back a tile that you have just placed, its slot is empty again for the next player.
        - Against the Chronossus you choose before it rolls. It ignores a penalty, and takes {slot_vp} VP
          in place of a bonus.
    timeline_tiles:
      title: Timeline tiles
      terms: Timeline tile
      lead: The Alternate Timeline deals one to each Era. Their layouts are stand-ins of our own.

addition:
  chronossus_modules.alternate_timeline: |
    It can play the Alternate Timeline.
