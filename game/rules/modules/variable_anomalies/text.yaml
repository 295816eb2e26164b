module:
  variable_anomalies:
    name: Variable Anomalies
    about: Choose each Anomaly from two. The mild ones hamper you, and the grave ones can be put to work.

name:
  remover: Remover
  rift:
    x01: Anomaly X01
    x02: Anomaly X02
    x03: Anomaly X03
    x04: Anomaly X04
    x05: Anomaly X05
    x06: Anomaly X06
    x07: Anomaly X07
    x08: Anomaly X08
    x09: Anomaly X09
    x10: Anomaly X10
    x11: Anomaly X11
    x12: Anomaly X12
    x13: Anomaly X13
    x14: Anomaly X14
    x15: Anomaly X15
    x16: Anomaly X16

log:
  rift_taken: "{seat} took {source}."
  rift_revealed: "{source} is now on offer."
  drained: "{seat} lost {goods} to an Anomaly."
  stayed_tired: "An Anomaly kept {worker} of {seat}’s Tired."
  hex_covered: "{seat} closed an Exosuit hex for an Anomaly."
  overloaded: "{seat} has so many Warp tiles out that an Anomaly brings a Paradox."

refused:
  use_remover: These Anomalies are removed with your Remover. Send the Worker there.
  genius_vp: An Anomaly makes you pay {count} VP in tokens to put a Genius in an Exosuit, and you have too few.

goal:
  anomalies: Most Anomalies

table:
  rifts: Anomalies

prompt:
  anomaly_tile: "{seat}, choose which Anomaly you take."
  upkeep: "{seat}, an Anomaly makes you pay {goods} or lose 1 Morale."
  stay_tired: "{seat}, an Anomaly keeps one of those Workers Tired. Choose which."
  cover_hex: "{seat}, this Anomaly closes one of your Exosuit hexes. Choose which."

button:
  upkeep_water: Pay {goods}
  upkeep_morale: Lose 1 Morale

tray:
  anomaly_tile: Anomalies
  stay_tired: Who stays Tired
  cover_hex: Exosuit hexes
  hex_lasts: Outlasts the Impact
  hex_falls: Lost at the Impact
  warp_back: "{mark} Take back a Warp tile"
  no_warp_back: No Warp tile comes back

tip:
  rift:
    vp: It scores {vp} VP at the end.
    harmless: It has no effect.
    before_impact: Taken before the Impact, it lets you take back a Warp tile.
    after_impact: Taken after the Impact, it lets you take back a Warp tile.
    always: Taking it lets you take back a Warp tile.
    never: Taking it brings back no Warp tile.
    on_offer: Whoever next suffers an Anomaly may take it.

help:
  do:
    use_remover: Remove any one of your Anomalies.
  modifier:
    water_cap: As each Clean up begins, you lose all your Water but {count}.
    upkeep: As each Clean up begins, pay {count} Water or lose 1 Morale.
    supply_leaves: {one: Supply leaves 1 of your Workers Tired., other: "Supply leaves {count} of your Workers Tired."}
    genius_vp: Putting a Genius in an Exosuit costs {count} VP in tokens, which you must have.
    covered_hex: One of your Exosuit hexes is closed. It cannot be powered, and gives no Water.
    warp_overload: As each Paradox phase begins, take a Paradox if you have {count} or more Warp tiles out.

advice:
  move:
    anomaly_tile: take Anomaly {answer}
    upkeep: give up {answer}
    tire: leave the {answer} Tired
    cover: close Exosuit hex {answer}

reference:
  rift:
    lead: A Variable Anomaly, which scores {vp} VP.
  page:
    module.variable_anomalies:
      terms: Variable Anomaly
      lead: Sixteen different Anomalies replace the plain ones.
      text: |
        They lie in two stacks, and each Preparation moves the top of the primary stack onto the secondary one. When you
          suffer an Anomaly, take either top tile. It goes on your board as usual.
        - The tile says whether you may take back a Warp tile, which may depend on whether the Impact has come.
        - It scores its own VP. Its effect lasts until you remove it with your Remover.
        - Most Anomalies joins the Endgame Conditions that can be drawn.
        - If both stacks run out, the removed tiles are shuffled into a new one.
        # Against the Chronossus
        It takes a tile that returns a Warp tile, and otherwise the smaller penalty. It ignores their effects, and always
          removes its worst.
    action.remover:
      lead: With Variable Anomalies, the one way to remove an Anomaly with a Worker.
      text: |
        = ability remover
        It is a space of your own board, so it needs no Exosuit and works once an Era. A Worker who stands on the Anomaly
          comes back at once, as in Clean up.
