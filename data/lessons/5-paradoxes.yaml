setup:
  seed: 15
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 2
  seats:
    - neutronium: 1
      active: [scientist, engineer]
      paradoxes: 2
      buildings: [102, 303]
      warps: ["1.gold", "1.titanium"]
    - {warps: ["2.blank"]}
  rolls: {paradox: [1, 1, 0], chronobot: [6]}
moves:
  - pass
  - site lab.1
  - return 1.gold
  - power_up 3
  - warp none
  - place scientist anomaly
lesson:
  title: Paradoxes and Anomalies
  about: Leave a loan too long and time tears open. Suffer an Anomaly, and remove it.
  picture: pieces/anomaly
  steps:
    - id: risk
      point: era.1
      also: era.2
      text: >-
        For each past Era, whoever has the *most Warp tiles* there rolls a die. In a tie, both do. The
        mark {paradox} on these banners warns that you will roll for Era 1, and then the Chronobot for Era 2.
    - id: pass
      point: pass
      also: paradoxes
      text: >-
        *Paradoxes* {paradox} add up from Era to Era, and the die gives 0, 1 or 2. You hold 2 already, so see what
        the next Paradox phase brings.
      do: Click Pass.
    - id: roll
      during: paradox
      point: die.0
      also: paradoxes
      text: >-
        You rolled 1 more. Whenever you reach 3 Paradoxes {paradox}, they are cleared and become an *Anomaly* {anomaly}.
        That is settled before anyone else rolls.
    - id: site
      point: spot.lab.1
      text: The Anomaly blocks a building spot, as far left on your board as it can. Between equals, you choose.
      do: Click the first Lab spot.
    - id: return
      point: warp.0.1.gold
      text: >-
        There is one comfort: the Anomaly lets you take back a Warp tile without paying. That earns no Time Travel
        step.
      do: Click your Gold {gold} tile.
    - id: cost
      point: anomaly.lab.1
      text: >-
        Each Anomaly that you still have at the end costs 3 VP {vp_loss}. To be rid of it takes 2 Water {water}, and
        either 1 Neutronium {neutronium} or 2 other Resources {cube}.
    - id: power_up
      point: confirm
      also: [hex.3, hex.4, hex.5]
      text: You have the Neutronium {neutronium}, and your empty hexes will give the Water {water}.
      do: Click Power 3 Exosuits.
    - id: no_warp
      point: confirm
      also: era.1
      text: You still owe Titanium {titanium} to Era 1, and will roll for it again. Do not add to your troubles.
      do: Click Warp nothing.
    - id: remove
      point: anomaly.lab.1
      text: Any Worker can remove an Anomaly, with no Exosuit. But that Worker *never comes back* {dies}.
      do: Drag your Scientist {scientist} onto the Anomaly.
    - id: removed
      during: turn
      point: spot.lab.1
      text: >-
        The spot is clear, but it cost a turn, goods and a Worker. Repaying your loans early is much cheaper, and it
        scores.
  recap:
    - For each past Era, whoever has the most Warp tiles {warp} there rolls for 0, 1 or 2 Paradoxes {paradox}.
    - 3 Paradoxes become an Anomaly {anomaly}, which blocks a spot and costs 3 VP.
    - Removing it takes Resources, Water and a Worker, who is lost.
