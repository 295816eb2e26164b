# Keys that a release had and the game no longer uses. A language may still have them, or keys under them.

keys:
  - advice.because.goods_then
  - advice.because.trips
  - new_game.chronobot
  - prompt.construct_first
  - results.level
  - table.first_player
  - table.no_breakthroughs
  - table.note
  - table.revealed_in
  - table.start
  - tip.seat.counts.breakthrough
  - tip.seat.counts.worker
  - tip.warp.out
