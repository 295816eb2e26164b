setup:
  seed: 18
  chronobot: beginner
  seats: [{leader: haulani, evacuation: welfare_and_prosperity}]
position:
  era: 7
  seats:
    - water: 6
      vp: 12
      active: [administrator]
      tired: [scientist, engineer, genius]
      morale: 5
      time_travel: 4
      anomalies: 1
      buildings: [102, 204, 303, 305, 410, 413]
      superprojects: [anti_gravity_field]
      breakthroughs: [circle.society, triangle.warfare, square.genetics]
      warps: ["5.neutronium", "6.gold"]
    - vp: 14
      morale: 2
      time_travel: 2
      buildings: [105, 202, 206, 306, 404]
      superprojects: [exocrawler]
      breakthroughs: [circle.genetics, square.warfare]
moves:
  - place administrator building.204
  - pass
lesson:
  title: Scoring and winning
  about: Play the last turn of a close game, and see where the victory points come from.
  picture: paths/progress
  steps:
    - id: standing
      point: [seat.0, seat.1]
      text: >-
        This is the last Era, and the badges {vp} show the scores as they stand. You are just behind, with one
        Active Worker left.
    - id: debts
      point: building.204
      also: [era.5, era.6]
      text: >-
        At the end you repay every loan that you can, with no Power Plant and no reward, and each tile left costs
        2 VP {vp_loss}. You owe Gold {gold}, and this Factory makes it.
      do: Drag your Administrator {administrator} to the Factory.
    - id: pass
      point: pass
      text: Nobody is left to place. Leftover goods score nothing, though Water {water} breaks a tie.
      do: Click Final pass to end the game.
    - id: untangled
      during: game_over
      point: warp.0.5.neutronium
      text: Your Gold went back by itself. You had no Neutronium {neutronium}, so this tile stays, and costs its 2 VP.
    - id: built
      point: [score.buildings, score.superprojects]
      text: Now everything is added up. Each building and Superproject scores the VP {vp} in its corner.
    - id: tracks
      point: [score.time_travel, score.morale]
      also: [time_travel, morale]
      text: Your Time Travel and Morale tracks each score the step that you reached.
    - id: kept
      point: [score.breakthroughs, score.tokens]
      text: >-
        Your 3 Breakthroughs score 1 VP each, and 2 more as a set of shapes. *VP tokens* are all that you earned on the
        way, Evacuation included.
    - id: losses
      point: score.anomalies
      also: score.warps
      text: >-
        Meddling with time has its price: 3 VP for each Anomaly {anomaly}, and 2 for each unpaid Warp tile {warp}.
    - id: winner
      point: score.total
      text: The higher total *wins*, and it is yours by 1 VP. That last Gold made the difference!
  recap:
    - The most VP {vp} wins. A tie goes to the most Water {water}.
    - You score buildings, Superprojects, Time Travel, Morale, Breakthroughs and VP tokens, Evacuation among them.
    - You lose 3 VP for each Anomaly {anomaly}, and 2 for each Warp tile {warp} that you cannot repay.
    - Games between players also have 5 Endgame Conditions {end_game}, each worth 3 VP to whoever leads it at the end.
