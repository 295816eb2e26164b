setup:
  seed: 12
  opponent: chronossus
  difficulty: [c01_b]
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 2
  objectives: [water, workers, breakthroughs]
  offer: [102, 204, 305, 413]
  rolls: {ai: [4, 2, 3], energy: [live, live, exhausted]}
  seats:
    - {water: 5, cores: 2, titanium: 2, exosuits: 1, active: [scientist], tired: [engineer, engineer, genius]}
    - {exosuits: 2, vp: 3}
moves:
  - place scientist purify
  - pass
  - power_up 3
lesson:
  title: The Chronossus
  about: Meet a greater solo opponent, with its Energy pool, its Autoleap and your Solo Objectives.
  picture: leaders/chronossus
  steps:
    - id: odds
      point: [token.2, token.5]
      text: >-
        The *Chronossus* rolls for one of its *Command tokens*, and takes the action beside it. Tokens 3 and 4 come up
        most often. Point at a line to see what it would take.
    - id: objectives
      point: [objective.water, objective.breakthroughs]
      text: >-
        These *Solo Objectives* are yours alone. At the end, each scores the VP {vp} of the best level that you have
        reached.
    - id: purify
      point: purify
      also: objective.water
      text: You have 5 Water {water}, and the first level needs 8. A Scientist brings back 4.
      do: Drag your Scientist {scientist} to Purify Water.
    - id: autoleap
      during: chronobot
      point: token.4
      also: seat.1
      text: >-
        It built a Factory {factory}. Then token 4 landed on a tile with *Autoleap* {autoleap}, which gave it 1 VP {vp} in
        the same turn and sent the token on to the Mine.
    - id: level
      point: objective.water
      text: With 9 Water {water}, the first level is lit. It counts only if you still have that much at the end.
    - id: pass
      point: pass
      text: Passing early does not stop this opponent. It plays on until it needs an Exosuit {exosuit} and has none.
      do: Click Pass.
    - id: pool
      point: energy
      text: >-
        It built once more, and then passed. In Power up it draws 3 Cores from its *Energy pool*. It gets 3 Exosuits, and
        one more for each live Core {cores}.
      do: Now power your own. Click Power 3 Exosuits.
    - id: drawn
      point: energy
      also: seat.1
      text: >-
        It drew 2 live Cores, for 5 Exosuits {exosuit}. Those Cores are gone for good, so a strong Era now makes weaker
        ones later. Point here for the odds.
  recap:
    - The Chronossus acts until it has passed itself, so take the turns that you need.
    - Its Energy pool sets its Exosuits {exosuit}. Only its Action tiles refill the pool.
    - Plan for your Solo Objectives from the start, and remember that a tie is a loss.
    - The ladder on the New game screen has challenges for every opponent.
