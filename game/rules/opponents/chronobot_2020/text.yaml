opponent:
  chronobot_2020:
    name: 2020 Chronobot
    short: Chronobot 2020
    edition: The 2020 rules
    about: The Chronobot rebuilt, with four tokens and no Water. It takes at least 3 actions an Era, and wins a tie.

option:
  no_reboot:
    name: No Reboot
    about: Its tokens skip the Reboot space, so it never idles.
  no_leader:
    name: No leader
    about: Your leader has no ability.
  extra_turn:
    name: Extra turn
    about: It takes one more turn after you pass, once it has had its minimum.

reference:
  action_2020:
    title: "2020 rules: {bot_action}"
    lead: An action of the 2020 Chronobot and the Chronossus.
  page:
    chronobot_2020:
      title: 2020 Chronobot
      lead: The Chronobot of the 2020 solo rules, with four Command tokens and no Water or Morale.
      text: |
        It powers {bot2020_exosuits} Exosuits, or {bot2020_exosuits_after_impact} after the Impact. On its turn it rolls the
          AI die, takes the action under that token, and moves the token on.
        - A failed action gives it {bot2020_failure_vp} VP. If it found no hex, it keeps the Exosuit.
        - A space holds two tokens. When a third arrives, the later of those two is first pushed on, without acting.
        - With no Exosuit left it does not roll. It takes a Time Travel if it can, and passes.
        - Your pass ends the Action Rounds once it has taken {bot2020_minimum} turns in the Era. Every turn counts.
        - You need more VP than it has. A tie is a loss.
        # Its board
        = bot2020_board
        # Harder games
        = options chronobot_2020
        [[harder_solo]]
    actions_2020:
      title: The 2020 opponents’ actions
      terms: Command token, Command tokens
      lead: What the 2020 Chronobot and the Chronossus have in common.
      text: |
        - Its Exosuits are empty. It pays for no hex, and ignores what a Collapsing Capital tile shows.
        - For a Capital action it takes the highest free hex. If there is none it goes through the World Council, on the
          left hex if it can, which makes it First Player.
        - It looks for a hex first. If it finds one but cannot do the action, it leaves the Exosuit there and fails.
        - Its Command token moves on even after a failure.
        # The rest of its Era
        - Paradox phase: it rolls after you. An Anomaly takes one of its Warp tiles off the Era where it has most, the
          oldest on a tie. Once it has {bot2020_most_anomalies} Anomalies, it only returns its Paradoxes.
        - Warp phase: in turn order, it rolls the Paradox die and places that many of its {bot2020_warp_tiles} Warp tiles.
        # Its score
        It scores its VP tokens, buildings, Superprojects, Breakthroughs, Anomalies and Time Travel steps. No ability
          works for it, and it loses nothing for Warp tiles.
    action_2020:
      building:
        text: |
          It sends an Exosuit to Construct, and takes whichever stack top of this type is worth more VP. The secondary
            stack wins a tie.
          It fails if it has {bot2020_most_buildings} of the type already, or if both stacks are empty.
      superproject:
        text: |
          It sends an Exosuit to Construct, and discards a Breakthrough of the shape that it has most of. Then it takes the
            Superproject worth most VP from the present or a past Era. The oldest wins a tie.
          It fails if it has no Breakthrough, has {bot2020_most_superprojects} Superprojects, or finds none to take.
      recruit:
        text: |
          It sends an Exosuit to Recruit, gains {bot2020_recruit_vp} VP, and takes the first type that it lacks, in this
            order: {bot2020_worker_priority}. If the pool has none that it lacks, it takes the first that is there.
          It trades one of each type for {bot2020_set_vp} VP. With an empty pool it fails.
      genius_or_research:
        text: |
          If the pool holds a Genius, this is a Recruit action that takes the Genius, even if it has one. If not, it is a
            Research action.
      research:
        text: |
          It sends an Exosuit to Research, rolls only the shape die, and takes a random Breakthrough of that shape.
      mine:
        text: |
          It takes a free hex’s Resource and one from the pool. It wants what it lacks, in this order:
            {bot2020_resource_priority}. It picks the best first Resource that any hex allows, then the best second, and
            takes the highest hex that gives both.
          It trades one of each for {bot2020_set_vp} VP. It never mines through the World Council.
      time_travel:
        text: |
          It takes one of its Warp tiles from the past Era where it has most, the oldest on a tie, and moves a step along
            its track. It uses no Exosuit. With no tile in a past Era it fails.
      remove_anomaly:
        text: |
          It pays one Neutronium, or two of Titanium, Gold and Uranium, to remove an Anomaly. It pays what it has most of,
            counting each Neutronium as two. In a tie Titanium goes first, then Gold, then Uranium.
          It uses no Exosuit. With no Anomaly, or if it cannot pay, it fails.
      reboot:
        text: It does nothing. The turn counts towards a minimum, but is no failure, and gives no VP.
