setup:
  seed: 11
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  seats:
    - {water: 2, active: [scientist, engineer, administrator], exosuits: 3}
    - {exosuits: 1}
  recruit_pool: [scientist, engineer, administrator, genius]
  mine_pool: [neutronium, gold, uranium, titanium, titanium]
  rolls: {chronobot: [4]}
moves:
  - place scientist purify
  - place engineer mine.2
  - mine titanium
  - place administrator recruit.1
  - recruit genius
  - gain vp
lesson:
  title: Workers and Exosuits
  about: Take your first turns. Send Workers out for Water, Resources and more Workers.
  picture: paths/harmony
  steps:
    - id: story
      point: impact
      text: >-
        In the 26th century, an asteroid is on its way to a ruined Earth. You lead one of the last peoples, and must
        make them ready for the *Impact* {impact}, with help from your own future.
    - id: aim
      point: seat.0
      also: seat.1
      text: >-
        This is you, and below you is your rival, the Chronobot. The game lasts up to 7 rounds, called *Eras*, and
        whoever then has the most *victory points*, or VP {vp}, wins.
    - id: main_board
      point: [construct.1, council.2, action.mine, action.evacuate]
      text: >-
        This is the *main board*, which everyone shares. On each turn you send one *Worker* {worker} to a space, or
        *hex*, and take the action that is named below it.
    - id: exosuits
      point: exosuits
      also: active
      text: >-
        This is your own board. The air outside is deadly, so each of your *Active Workers* {worker} who goes to the
        main board takes one of your 3 powered *Exosuits* {exosuit}.
    - id: purify
      point: purify
      text: >-
        *Water* {water} pays for almost everything. Any Worker can purify 3 Water, but each type has its talents, and a
        *Scientist* {scientist} makes it 4.
      do: Drag your Scientist {scientist} to Purify Water.
    - id: end_turn
      during: turn
      point: goods.water
      text: >-
        The action happens at once, so you now have 6 Water {water}. That was a whole turn, and until you end it you
        can still take it back with Undo.
    - id: rival
      during: chronobot
      point: construct.1
      also: [construct.2, outlook, token.1, token.2, token.3, token.4, token.5, token.6]
      text: >-
        Now the Chronobot takes a turn, and rolls a die for an action from its list. Its Exosuit blocks this hex until
        the Era ends, and the one beside it would cost you 1 Water {water}.
    - id: list
      point: token.4
      also: [outlook, token.1, token.2, token.3, token.5, token.6]
      text: >-
        This is the Chronobot’s list. Once rolled, a number moves on to the action at the end of its line, under “then”.
        So this one, which has just built, now means Recruit.
    - id: since
      point: recap.0
      also: [log.toggle, construct.1]
      text: >-
        If you miss a rival’s move, look here. Point at a line to mark that move on the table. *Full log* lists
        everything that has happened.
    - id: mine
      point: mine.2
      text: >-
        Buildings are made of *Resources*: Titanium {titanium}, Gold {gold}, Uranium {uranium} and rare
        Neutronium {neutronium}. Each Mine hex gives the one that it shows, and one more of your choice.
      do: Drag your Engineer {engineer} to the Mine’s Gold {gold} hex.
    - id: resource
      point: pool.titanium
      also: pool.mine
      text: >-
        When an action needs a choice, the bar above your board asks and the answers glow. Every building needs
        Titanium {titanium}, so it is seldom wrong.
      do: Click Titanium {titanium} in the Mine’s pool.
    - id: goods
      during: turn
      point: [goods.water, goods.vp]
      text: >-
        Your goods are counted here, and you keep them from Era to Era. Point at one, or at anything else, and the
        *inspector* at the lower right explains it.
    - id: recruit
      point: recruit.1
      text: >-
        More Workers mean more turns. An Engineer {engineer} can recruit too, but an *Administrator* {administrator}
        can even bring home a Genius {genius}.
      do: Drag your Administrator {administrator} to the left-hand Recruit hex.
    - id: genius
      point: pool.genius
      also: pool.recruit
      text: A *Genius* {genius} can do any type’s work, and has all of their talents.
      do: Click the Genius {genius}.
    - id: bonus
      point: basket.vp
      text: Every recruit brings a small gift, and a Genius lets you choose which. The battery is an
        Energy Core {cores}, which can power an Exosuit.
      do: Take the victory point {vp}.
    - id: no_suits
      during: turn
      point: exosuits
      also: worker.genius
      text: >-
        Your Genius is ready for work, but no Exosuit {exosuit} is left to go out in. When you have nothing more to do,
        you *pass*, and the next lesson starts there.
  recap:
    - The most victory points {vp} at the end win the game.
    - On your turn, place one Active Worker {worker} and take that action. Then the Chronobot has a turn.
    - A Worker on the main board needs a powered Exosuit {exosuit}. A hex that is taken is blocked for the Era.
    - Scientists {scientist}, Engineers {engineer} and Administrators {administrator} each have their talents. A
      Genius {genius} has them all.
    - Instead of dragging, you can click a Worker and then its space. The keyboard works too, and Menu lists the keys.
