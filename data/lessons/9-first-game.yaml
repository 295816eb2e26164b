setup:
  seed: 1853
  chronobot: beginner
  difficulty: [minimum_3]
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
moves:
  - power_up 4 cores
  - warp neutronium
  - place engineer construct.1
  - construct building.103
  - place engineer mine.3
  - mine neutronium
  - place scientist construct.2
  - construct building.303
  - free building.303
  - place scientist research.1
  - set triangle
  - pass
lesson:
  title: Your first game
  about: A real game against the Beginner Chronobot. Be guided through its first Era, then play on.
  picture: leaders/chronobot
  play_on: true
  steps:
    - id: plan
      point: evacuation_card
      text: >-
        This is a real game, and a good plan starts with your Evacuation. It needs 3 Life Supports {life_support}, and
        pays for each pair of a Genius {genius} and a Gold {gold}.
    - id: leader
      point: leader
      text: >-
        Every leader has an ability. Haulani’s is a Free Action {free_action}: once in an Era, click him to place an
        extra Worker on your own board.
    - id: power_up
      point: hex.3
      also: active
      text: You have 4 Active Workers and nothing for them to do at home yet. So power an Exosuit {exosuit} for each.
      do: Click this hex, then confirm 4 Exosuits in the bar.
    - id: warp
      point: tile.neutronium
      also: spot.power_plant.1
      text: >-
        An early Power Plant {power_plant} lets you score for Time Travel all game long. You lack only its
        Neutronium {neutronium}, so borrow that.
      do: Click the Neutronium {neutronium} tile, then confirm in the bar.
    - id: rival
      during: chronobot
      point: [outlook, token.6]
      also: mine.1
      text: >-
        The Chronobot is First Player {first_player}, and has gone to the Mine. It never pays for a hex or a building,
        so check this list for what it may take from you next.
    - id: sets
      point: [set.genius, set.neutronium]
      text: >-
        It collects Workers and Resources, and those that it has are lit here. It trades each full set for the VP {vp}
        beside it.
    - id: construct
      point: construct.1
      also: [offer.building.111, offer.building.103]
      text: >-
        Construct has only 2 hexes, and the Chronobot wants them too, so go there first. A tick {check} marks each
        building that you could pay for.
      do: Drag an Engineer {engineer} to the left-hand Construct hex.
    - id: plant
      point: offer.building.103
      also: offer.building.111
      text: >-
        You may take the top of either stack, for the same price. This one scores 3 VP {vp} and any Worker can run it.
      do: Click the right-hand Power Plant {power_plant}.
    - id: mine
      point: mine.3
      text: >-
        Next you need Titanium {titanium} to build with, and Neutronium {neutronium} to repay. An Engineer stays
        Motivated {motivated} in the Mine, and so will be Active next Era.
      do: Drag your Engineer {engineer} to the Mine’s Titanium {titanium} hex.
    - id: neutronium
      point: pool.neutronium
      also: warp.0.1.neutronium
      text: Take the last Neutronium {neutronium}, and keep it for your debt.
      do: Click Neutronium {neutronium} in the Mine’s pool.
    - id: second_hex
      point: construct.2
      text: Now start on your Evacuation. The second Construct hex costs 1 Water {water} on top of the building.
      do: Drag a Scientist {scientist} to the other Construct hex.
    - id: life_support
      point: offer.building.303
      text: This is the first of your 3 Life Supports, and it gives Water {water} in every Era.
      do: Click the left-hand Life Support {life_support}.
    - id: free
      point: building.303
      text: Use your Free Actions {free_action} before you place a Worker or pass. They are easy to forget.
      do: Click your Life Support for 2 Water {water}.
    - id: research
      point: research.1
      text: One Worker is left. A Breakthrough is a VP {vp} for certain, and a step towards a Superproject.
      do: Drag your Scientist {scientist} to the left-hand Research hex.
    - id: die
      point: face.triangle
      text: The small marks {superproject} show what the face-up Superprojects need. Both can use a triangle.
      do: Click the triangle {triangle} die.
    - id: pass
      point: pass
      also: owed
      text: >-
        Your Exosuits are all out. The Chronobot always gets 3 turns, and has had them, so your pass ends its turns too.
      do: Click Pass.
    - id: paradox
      during: paradox
      point: paradoxes
      also: era.1
      text: >-
        You tied for the most Warp tiles on Era 1, so you both rolled. With 2 Paradoxes {paradox} you are close to an
        Anomaly, so repay your loan in this Era.
    - id: yours
      point: building.103
      also: [worker.engineer, supply]
      text: >-
        From here the choices are yours. Wake your Tired Workers with Supply, and then send someone to the Power Plant
        to return the Neutronium {neutronium}.
  recap:
    - In Era 2, power the 3 free Exosuits {exosuit}, use Supply, and repay your loan at the Power Plant {power_plant}.
    - Build in every Era. Have 3 Life Supports {life_support} by Era 5, then evacuate with Geniuses and Gold in hand.
    - Borrow what you can soon repay, and gather Breakthroughs for a Superproject {superproject}.
    - Point at anything to read about it, or right-click it for its rules. Hold A for every price. Boards shows your
      rival’s board, and Suggest shows a good move.
    - From now on the game is saved after every move, and Continue on the main menu brings you back to it.
