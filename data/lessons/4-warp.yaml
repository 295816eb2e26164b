setup:
  seed: 14
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 2
  phase: warp
  seats:
    - {titanium: 1, neutronium: 1, active: [scientist, engineer], exosuits: 1}
  offer: [102, 201, 303, 413]
  rolls: {paradox: [0, 1, 0], chronobot: [6]}
moves:
  - warp water
  - place engineer construct.1
  - construct building.102
  - pass
  - power_up 3
  - warp none
  - place scientist building.102
  - focus 2
  - repay water
lesson:
  title: Warp and Time Travel
  about: Borrow from your own future. See what the loan costs, and score by paying it back.
  picture: buildings/102
  steps:
    - id: borrow
      point: tile.water
      also: spot.power_plant.1
      text: >-
        You need Water {water} for a Power Plant, and have none. In each *Warp* phase your future self can send you up
        to 2 things, which arrive at once.
      do: Click the Water {water} tile, then confirm in the bar.
    - id: loan
      point: warp.0.2.water
      also: [goods.water, seat.0]
      text: >-
        You have the 2 Water, but it is a loan, and this banner, a *Warp tile*, stays on the *Timeline* until you send
        the same back. If you cannot repay it by the end, it costs 2 VP {vp_loss}, which your score already shows.
    - id: construct
      point: construct.1
      text: To send goods back in time, you need a *Power Plant* {power_plant}. Now you can afford one.
      do: Drag your Engineer {engineer} to the left-hand Construct hex.
    - id: plant
      point: offer.building.102
      text: This one has a *range* {range} of 2, so it reaches that many Eras into the past.
      do: Click the Power Plant {power_plant}.
    - id: pass
      point: pass
      also: era.2
      text: A loan can be repaid only from a later Era, so move on to the next one.
      do: Click Pass.
    - id: paradox
      during: paradox
      point: paradoxes
      also: era.2
      text: >-
        Here is a loan’s other cost: every Era, whoever has the most tiles on a past Era rolls for
        *Paradoxes* {paradox}. You got 1, and 3 make an *Anomaly* {anomaly}, which costs 3 VP.
    - id: power_up
      point: confirm
      also: [hex.3, hex.4, hex.5]
      text: You need Water {water} in hand to repay the loan. Leave these 3 hexes empty, and each gives you 1.
      do: Click Power 3 Exosuits.
    - id: no_warp
      point: confirm
      also: tile.water
      text: Your Water tile cannot be used again until it comes home. One loan is enough for now.
      do: Click Warp nothing.
    - id: travel
      point: building.102
      text: It is time to keep your promise. A Worker on the Power Plant opens a rift to the past.
      do: Drag your Scientist {scientist} to the Power Plant.
    - id: focus
      point: era.2
      text: Choose a past Era in range. Your *Focus* {harmony} moves there for the rest of this Era.
      do: Click Era 2, where your tile hangs.
    - id: repay
      point: warp.0.2.water
      text: You may repay one tile there, with exactly the goods that it brought, which were 2 Water {water}.
      do: Click your Warp tile.
    - id: reward
      during: turn
      point: time_travel
      text: >-
        The debt is gone, and you move a step along the *Time Travel* track, which is worth 2 VP {vp}. So borrowing
        pays, as long as you pay it back.
  recap:
    - A Warp {warp} gives you goods now, and you owe the same goods later.
    - Unpaid tiles risk Paradoxes {paradox} Era after Era. At the end, each one that you cannot repay costs 2 VP.
    - Repay from a later Era with a Power Plant {power_plant}. Each time, you gain a Time Travel step worth 2 VP {vp}.
    - You can warp Workers and an Exosuit too. A warped Worker costs 1 Water {water} on arrival.
