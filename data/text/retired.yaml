# Keys that a release had and the game no longer uses. A language may still have them, or keys under them.

keys:
  - advice.because.goods_then
  - advice.because.trips
  - new_game.chronobot
  - prompt.construct_first
  - results.level
  - settings.language.about
  - table.first_player
  - table.no_breakthroughs
  - table.note
  - table.revealed_in
  - table.start
  - tip.seat.counts.breakthrough
  - tip.seat.counts.worker
  - tip.warp.out

# A newer key, and the one that did its work before. A language that lacks the newer uses its own older one.
split:
  list.and_many: list.and
  list.and_then: list.and
  list.or_else: list.or
  solo.no_options: solo.as_printed
