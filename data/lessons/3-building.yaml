setup:
  seed: 13
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  seats:
    - {water: 2, titanium: 1, gold: 1, active: [scientist, engineer, engineer, administrator], exosuits: 3}
    - {exosuits: 1}
  offer: [102, 201, 303, 413]
  rolls: {chronobot: [2]}
moves:
  - place engineer construct.1
  - construct building.201
  - place administrator building.201
  - place scientist council.2
  - construct building.303
  - free building.303
  - place engineer trade
  - choose water_for_core
lesson:
  title: Building
  about: Construct buildings and put them to work. Get round a blocked action, and trade.
  picture: buildings/201
  steps:
    - id: price
      point: spot.factory.1
      also: offer.building.201
      text: >-
        Your board has a row for each type of *building*, and the next empty spot sets the price. So any first Factory
        costs 1 Gold {gold} and 2 Titanium {titanium}.
    - id: all_prices
      point: [spot.power_plant.1, spot.lab.3]
      also: [morale, time_travel]
      text: >-
        Only the next spot of each row shows its price. *Hold the A key* now, to see every price and the whole of each
        track.
    - id: construct
      point: construct.1
      also: [goods.titanium, goods.gold]
      text: >-
        You have only 1 Titanium {titanium}, but an *Engineer* {engineer} builds for 1 less. Scientists can build too,
        at the full price.
      do: Drag an Engineer {engineer} to the left-hand Construct hex.
    - id: choose
      point: offer.building.201
      also: [offer.building.102, offer.building.303, offer.building.413]
      text: >-
        These are the buildings on offer. Each shows what it does and, in its corner, the VP {vp} that it scores at the
        end.
      do: Click the Factory {factory}.
    - id: yours
      during: turn
      point: building.201
      text: >-
        The Factory is a new action that only you can use, once in each Era. Its icons say that any Worker {worker}
        stays Motivated {motivated} here, and makes 2 Titanium {titanium}.
    - id: use
      point: building.201
      text: A Worker on your own board stays indoors, and so needs *no Exosuit*.
      do: Drag your Administrator {administrator} to the Factory.
    - id: goal
      point: offer.building.303
      text: >-
        You want this building next. Outside the lessons you can *click the thing that you want* first, and the bar
        proposes the cheapest Worker and hex. That works for Resources and recruits too.
    - id: council
      point: council.2
      also: [construct.1, construct.2]
      text: >-
        Here, find the way yourself. The Chronobot took the last Construct hex. For a little Water {water}, the *World
        Council* copies Construct, Recruit or Research once it is full.
      do: Drag your Scientist {scientist} to the right-hand Council hex.
    - id: life_support
      point: offer.building.303
      text: >-
        Factories {factory} make Resources, Life Supports {life_support} give Water, and Labs {lab} have all sorts of
        uses. Power Plants {power_plant} are for Time Travel.
      do: Click the Life Support {life_support}.
    - id: free
      point: building.303
      text: >-
        The lightning {free_action} marks a *Free Action*, which needs no Worker. You may use each one once in an Era,
        before you place your Worker for the turn.
      do: Click your Life Support for 2 Water {water}.
    - id: trade
      point: trade
      text: When you lack something, the *Nomads* will swap for it. Like Purify Water, they have room for everyone.
      do: Drag your Engineer {engineer} to Trade with Nomads.
    - id: swap
      point: choice.water_for_core
      text: >-
        Everywhere at this table, red with a minus is what you pay, and after the arrow is what you get. The cube icon {cube}
        stands for Titanium, Gold or Uranium, as you like.
      do: Swap 3 Water {water} for an Energy Core {cores}.
  recap:
    - The spot on your board sets a building’s price, and an Engineer {engineer} saves 1 Titanium {titanium}.
    - Buildings score VP {vp}, and their actions need no Exosuit.
    - In a game you can also click the building first. The cheapest Worker and hex are then proposed.
    - Free Actions {free_action} come before you place a Worker, each once in an Era.
    - The World Council copies Construct, Recruit or Research once it is full. Its left-hand hex also makes you First Player {first_player}.
