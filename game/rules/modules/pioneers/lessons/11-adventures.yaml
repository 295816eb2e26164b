setup:
  seed: 3
  opponent: chronossus
  modules: [pioneers]
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 2
  seats:
    - water: 4
      titanium: 1
      neutronium: 1
      active: [engineer, administrator]
      exosuits: 1
  adventures: [secret_military_facility, ancient_gold_mine]
  rolls: {adventure: [3], ai: [3, 3]}
moves:
  - place administrator power_upgrade.harmony
  - upgrade neutronium
  - place engineer adventure
  - deck near
  - attempt ancient_gold_mine
lesson:
  title: Adventures
  about: With Pioneers of New Earth, strengthen your Exosuits and send them into the Outback.
  picture: adventures/giant_sandworm
  steps:
    - id: power
      point: power
      text: >-
        Pioneers adds an Upgrade board, above your own. It shows your Exosuits’ *Power* {power}, which decides how an
        *Adventure* {adventure} ends. Yours starts at nothing.
    - id: upgrade
      point: power_upgrade.harmony
      text: A *Power Upgrade* needs a Worker but no Exosuit, and builds a Resource into your Exosuits for good.
      do: Drag your Administrator {administrator} to Power Upgrade.
    - id: resource
      point: upgrade.neutronium
      text: Each Resource has its own slots. The rarest gives the most Power.
      do: Click Neutronium {neutronium}.
    - id: set_out
      point: adventure
      also: power_slots
      text: >-
        The first Adventure of each Era gets 2 more Power from the top *Power slot*, and those that follow get less. So
        it pays to go early.
      do: Drag your Engineer {engineer} to Adventure.
    - id: deck
      point: deck.near
      text: The 10+ deck has far richer prizes, but your Power and one die will seldom reach them yet.
      do: Click the 5+ deck.
    - id: attempt
      point: attempt.ancient_gold_mine
      text: >-
        The card shows the Power that it needs, then its success {check} and its failure {cross}. A *Sensor Upgrade*
        {sensor} would let you draw more cards, and choose.
      do: Click the card to roll the die.
    - id: won
      during: turn
      point: goods.gold
      text: A success, which brings Gold {gold} and VP {vp}. A failure would have cost you something, and given a little back.
  recap:
    - A Power Upgrade {power} spends a Resource for lasting Power.
    - An Adventure adds a Power slot and a die to your Power, and succeeds if that reaches the card’s.
    - A Sensor Upgrade {sensor} spends a Breakthrough, and lets you choose from one more card.
