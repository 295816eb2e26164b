setup:
  seed: 3
  opponent: chronossus
  modules: [hypersync]
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 3
  seats:
    - water: 3
      active: [engineer, administrator]
      exosuits: 1
      buildings: [101]
      hypersync: {construct: 2}
  rolls: {icon: [genetics], ai: [3, 3]}
moves:
  - future research
  - set square
  - place administrator building.101
  - place engineer hypersync.3
lesson:
  title: Future actions
  about: With Hypersync, act now and send the Worker in a later Era.
  picture: districts/hypersync
  steps:
    - id: borrow
      point: future.research
      text: >-
        You have no Scientist {scientist}, but a *Hypersync tile* {hypersync} borrows the whole action from the future. It
        is your turn’s move, once an Era, and takes no Worker or Exosuit.
      do: Click your Research tile.
    - id: dice
      point: face.square
      text: The action itself goes as it always does.
      do: Click the square {square} die.
    - id: debt
      point: [future.0.2, future.0.3]
      text: >-
        The tile now lies in this Era, and your Construct tile lies in the last. Each draws Paradoxes {paradox}, and
        costs 4 VP {vp} if it is still there at the end.
    - id: focus
      point: building.101
      also: era.2
      text: To *settle* a tile, first set your Focus on its Era with a Power Plant.
      do: Drag your Administrator {administrator} to Power Plant 101.
    - id: settle
      point: hypersync.3
      text: Then send the Worker whose action you borrowed. For Construct that is an Engineer {engineer}.
      do: Drag your Engineer {engineer} to the Construct hex of Hypersync.
    - id: settled
      during: turn
      point: future.construct
      text: The tile is yours to use again, and you gain 2 VP {vp}. After the Impact each hex gives a bonus too.
  recap:
    - Once an Era, a Hypersync tile {hypersync} takes a Capital action with no Worker or Exosuit.
    - Settle it later with your Focus on its Era, by sending its Worker to Hypersync, for 2 VP {vp}.
    - A tile that is out draws Paradoxes {paradox}, and costs 4 VP at the end.
