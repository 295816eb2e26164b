setup:
  seed: 17
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 4
  seats:
    - water: 3
      cores: 2
      gold: 2
      active: [scientist, genius, genius]
      buildings: [102, 303, 305, 311]
      time_travel: 2
    - {buildings: [105, 202, 413], vp: 5}
  collapsing: {research: [research_vp, return_paradoxes]}
  rolls: {paradox: [0, 0], chronobot: [6, 5, 6], icon: [warfare]}
moves:
  - pass
  - power_up 2 cores
  - warp none
  - place genius evacuate
  - place scientist research.1
  - set circle
  - pass
lesson:
  title: The Impact and Evacuation
  about: The asteroid strikes. Lead your people out, and use the Capital before it falls.
  picture: pieces/asteroid
  steps:
    - id: coming
      point: pass
      also: impact
      text: >-
        The future has warned you that an asteroid will strike after Era 4. This is Era 4, and you have no
        Exosuits left to do more in it.
      do: Click Pass.
    - id: impact
      during: impact
      point: [construct.1, action.construct, research.2]
      text: >-
        That was the *Impact*. The Capital, where you Construct, Recruit and Research, has started to collapse, and the
        game is nearing its end.
    - id: power_up
      point: hex.3
      text: >-
        The Impact destroyed 2 of your free Exosuit hexes, which leaves only 1. Save some Energy Cores {cores} for
        these late Eras.
      do: Click this hex, then confirm 2 Exosuits in the bar.
    - id: no_warp
      point: confirm
      text: You have all that you need, and few Eras are left in which to repay a loan.
      do: Click Warp nothing.
    - id: condition
      point: evacuation_card
      also: [building.303, building.305, building.311]
      text: >-
        To *evacuate*, you must meet your own condition, so work towards it from the start. Yours asks for 3 Life
        Supports {life_support}, and you have them. Point at this card to read its reward.
    - id: evacuate
      point: evacuate
      also: evacuation_card
      text: >-
        You can evacuate only once in the game, and only after the Impact. Your card gives 2 VP {vp}, and 3 more for
        each pair of a Genius {genius} and a Gold {gold} that you own.
      do: Drag a Genius {genius} to Evacuation.
    - id: saved
      during: turn
      point: goods.vp
      also: evacuation_slots
      text: >-
        With 2 pairs that made 8 VP {vp}, and you keep the Geniuses and the Gold. You took the first slot. If every
        player evacuates, the last gets the red one, and scores less.
    - id: collapsing
      point: research.1
      text: Each hex of the Capital now has a bonus. This one adds 2 VP {vp} to your Research.
      do: Drag your Scientist {scientist} to this hex.
    - id: die
      point: face.circle
      text: >-
        The action itself is the same as ever: set one die, and the other is rolled.
      do: Click the circle {circle} die.
    - id: pass
      point: pass
      also: research.1
      text: But a hex that is used after the Impact *collapses* in Clean up. Watch the one that you took.
      do: Click Pass.
    - id: fallen
      point: research.1
      text: >-
        It is gone for good. The game ends with the Era in which the last of the Capital’s 6 hexes falls, or after
        Era 7 at the latest.
  recap:
    - The Impact {impact} comes after Era 4, and takes 2 of your free Exosuit hexes.
    - From then on you can evacuate {evacuate}, once, if you meet your condition. Plan for it early.
    - Each Capital hex gives a bonus, and then collapses. The game ends when all have fallen, or after Era 7.
