opponent:
  chronobot:
    name: 2017 Chronobot
    short: Chronobot 2017
    about: The first solo rival. It rolls a die for its actions, pays for almost nothing, and gets in your way.

option:
  minimum_3:
    name: Minimum 3
    about: It takes at least 3 actions in every Era, however soon you pass.
  minimum_6:
    name: Minimum 6
    about: It takes at least 6 actions in every Era, however soon you pass.

tip:
  chronobot:
    building: It places an Exosuit and takes the building of this type that is worth more VP, up to {buildings} of a type.
    superproject: >-
      Before the Impact it takes {more_goods} instead. Afterwards it places an Exosuit and takes the Superproject of this or an
      earlier Era that is worth most, up to {superprojects} in all.
    recruit: "It places an Exosuit and takes a Worker that it lacks, in this order: {hires}."
    research: It places an Exosuit, rolls a shape, and takes a Breakthrough of that shape.
    mine: "It places an Exosuit and takes two Resources, preferring those it lacks, in this order: {digs}."
    water: It takes {goods}, with no Exosuit.
    supply: It pays Water to gain 1 Morale. If it cannot, it recruits.
    time_travel: It takes one of its Warp tiles from a past Era, and gains a Time Travel step.
    remove_anomaly: It pays {water} Water and two cubes, or 1 Neutronium in place of the cubes, to remove an Anomaly.

reference:
  page:
    die.chronobot:
      title: Chronobot die
      lead: It picks which of the Chronobot’s tokens acts.
      text: |
        = die chronobot
        The Chronobot takes the action under the token with that number.
    chronobot:
      title: 2017 Chronobot
      terms: Chronobot
      lead: The first solo opponent. It rolls for its actions, pays for almost nothing, and gets in your way.
      text: |
        Play as in a two-player game, with no Endgame Conditions. The Chronobot is First Player, so you start with
          {solo_water} extra Water. It starts with nothing, and you win by outscoring it.
        # Its Era
        - Paradox phase: it rolls after you. An Anomaly takes one of its Warp tiles off the past Era where it has most,
          the oldest on a tie. Once it has {bot_most_anomalies} Anomalies, it only returns its Paradoxes and stops rolling.
        - Power up: it gets {bot_exosuits} Exosuits, or {bot_exosuits_after_impact} after the Impact.
        - Warp phase: it rolls the Paradox die, and places that many of its {bot_warp_tiles} Warp tiles. They give it
          nothing, but count when deciding who rolls for Paradoxes.
        - Action Rounds: it rolls for an action on each turn. When you pass they end, once it has had any minimum.
        # Its score
        It scores buildings, Superprojects, Anomalies, Breakthroughs and VP tokens as you do, and has its own tracks. It
          loses nothing for Warp tiles, and never evacuates. Ties are broken as in any game.
        = bot_tracks
    bot_actions:
      title: The 2017 Chronobot’s turn
      lead: It rolls its die, takes the action under that token, and moves the token on.
      text: |
        - It sends empty Exosuits, pays for no hex and no tile, and gets no bonus from a Collapsing Capital tile. Its
          hexes still collapse.
        - For a Capital action it takes the first free hex. If there is none it takes the action from the World Council,
          on the left hex if it can, which makes it First Player.
        - An action that it cannot do fails, and gives it the reward of its level. If it finds a hex but nothing to take,
          it leaves its Exosuit there. If it finds no hex, it keeps it.
        - The token moves even after a failure. While three tokens share a space, the highest of them moves on.
        - With no Exosuit left it does not roll. It takes a Time Travel if it can, with no reward if it cannot, and passes.
        # Its board
        = bot_board
    bot_levels:
      title: Chronobot levels
      terms: Beginner, Expert
      lead: Three levels, which differ in what a failed action gives it, and in your leader.
      text: |
        = bot_levels
        Everything else is the same at every level.
        # A minimum of actions
        As printed in 2017, your pass ends the Action Rounds at once. So you can take First Player, pass in every Era, and
          win with next to no VP. The 2020 rules close that hole with a minimum, which is offered here too.
        = options chronobot
        Every turn counts, a failed one included. It still passes when it has no Exosuit left.
    bot.building:
      text: |
        It sends an Exosuit to Construct, and takes the building of this type that is worth more VP. The secondary stack
          wins a tie. It pays nothing, and never uses what a tile does.
        If it already has {bot_most_buildings} of the type, or none is on offer, it still takes the hex, and fails.
    bot.superproject:
      text: |
        Before the Impact it gains {bot_early_superproject} and uses no Exosuit. That is not a failure, and is the same at
          every level.
        Afterwards it sends an Exosuit to Construct, and takes the Superproject of this or a past Era that is worth most.
          The oldest wins a tie. It pays nothing, not even a Breakthrough.
        If it already has {bot_most_superprojects}, or none is left, it still takes the hex, and fails.
    bot.recruit:
      text: |
        It sends an Exosuit to Recruit, and takes a type of Worker that it lacks, in this order: {bot_worker_priority}.
          If the pool has none that it lacks, it takes one in the same order. It gets no bonus.
        Once it holds all four types, it hands in one of each for {bot_set_vp} VP. With an empty pool it fails.
    bot.research:
      text: |
        It sends an Exosuit to Research, and rolls the shape die until a shape with tiles left comes up. It takes a random
          Breakthrough of that shape, and keeps it to score.
    bot.mine:
      text: |
        It sends an Exosuit to the Mine, and takes a Resource from the pool and the cube beside its hex. It picks the pair
          with the most types that it lacks, then in this order: {bot_resource_priority}. After that it prefers the
          earlier hex.
        Once it holds all four types, it hands in one of each for {bot_set_vp} VP.
        It never mines through the World Council. With an empty pool it takes a hex, leaves the cube, and fails.
    bot.water:
      text: It gains {bot_water}, and uses no Exosuit. It spends Water on Morale and on removing Anomalies.
    bot.supply:
      text: |
        It pays the Water shown on its Morale step and moves up one, with no Exosuit. If it lacks the Water, or is at the
          top, it recruits instead.
        = bot_tracks
    bot.time_travel:
      text: |
        It takes one of its Warp tiles from the past Era where it has most, the oldest on a tie, and moves a step along
          its Time Travel track. It uses no Exosuit, and needs no Power Plant.
        With no tile in a past Era it fails. At the end of its track it still takes the tile.
    bot.remove_anomaly:
      text: |
        It pays {bot_anomaly_water} Water and two cubes to remove an Anomaly: Titanium first, then Gold, then Uranium.
          Without two cubes, it pays a Neutronium in their place. It uses no Exosuit.
        With no Anomaly, or if it cannot pay, it fails.
