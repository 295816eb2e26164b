setup:
  seed: 12
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  seats:
    - {water: 1, cores: 2, active: [administrator], tired: [scientist, engineer], exosuits: 1}
  rolls: {paradox: [0], chronobot: [6]}
moves:
  - free force
  - place scientist purify
  - pass
  - power_up 4 cores
  - warp none
  - place administrator supply
lesson:
  title: From Era to Era
  about: Pass, clean up and power up. Wake your Tired Workers, and mind their Morale.
  picture: leaders/haulani
  steps:
    - id: phases
      point: [phase.preparation, phase.clean_up]
      text: >-
        Every Era runs through 6 phases, with a dot for each. You take your turns in the *Action Rounds*, where we are now.
    - id: force
      point: force
      also: tired
      text: >-
        Your Scientist and Engineer are *Tired* {tired}, and cannot be placed. *Force* wakes them all at once, and
        as a *Free Action* {free_action} it does not even use up your turn.
      do: Click Force.
    - id: morale
      point: morale
      text: >-
        But being forced cost them a step of *Morale* {morale}. The step that you end the game on scores its VP, and
        this one would lose you 2 VP {vp_loss}.
    - id: work
      point: purify
      text: It is still your turn. The kinder way to wake Workers takes Water {water}, so fetch some for next time.
      do: Drag your Scientist {scientist} to Purify Water.
    - id: pass
      point: pass
      text: >-
        You have no Exosuits left, so it is time to *pass*. Here that ends the Chronobot’s turns too, and you get no
        more turns in this Era.
      do: Click Pass.
    - id: clean_up
      during: phase.clean_up
      point: tired
      also: phase.clean_up
      text: >-
        In *Clean up* the Workers come home Tired {tired}, and Exosuits lose their power. Only a Worker who stayed
        *Motivated* {motivated}, like an Engineer in the Mine, comes home Active.
    - id: preparation
      during: phase.preparation
      point: [action.mine, pool.mine]
      also: [pool.recruit, phase.preparation]
      text: >-
        Era 2 begins with *Preparation*, which refills the pools and turns up new buildings. The *Paradox* phase after
        it troubles only those who have borrowed from the future.
    - id: power_up
      point: hex.3
      also: phase.power_up
      text: >-
        In *Power up* you choose how many Exosuits {exosuit} you need: 3 are free, and each further one costs an
        *Energy Core* {cores}. Every hex that you leave empty gives 1 Water {water}.
      do: Click this hex, then confirm 4 Exosuits in the bar.
    - id: warp
      point: confirm
      also: phase.warp
      text: In the *Warp* phase you may borrow goods from the future. That has a lesson of its own, so do without.
      do: Click Warp nothing.
    - id: supply
      point: supply
      also: tired
      text: >-
        *Supply* wakes all your Tired Workers and raises your Morale {morale}. It takes a Worker and 5 Water {water},
        but no Exosuit, as it is on your own board.
      do: Drag your Administrator {administrator} to Supply.
    - id: rested
      during: turn
      point: morale
      also: active
      text: >-
        Your Scientist is Active again, and Morale has climbed a step. Point at Morale, and the inspector lists
        each step’s VP {vp} and its price for Supply.
  recap:
    - An Era is Preparation, Paradox, Power up, Warp, Action Rounds and Clean up.
    - Power one Exosuit {exosuit} for each trip that you plan to the main board.
    - Workers come home Tired {tired}, unless they stayed Motivated {motivated}.
    - Supply wakes them for Water {water} and raises Morale {morale}. Force is free, and lowers it.
