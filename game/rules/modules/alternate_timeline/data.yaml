provenance:
  rulebook: The six slot effects.
  stand-in: The twelve Timeline tiles.

slot_effects:
  good_news: {do: {morale: 1}}
  bright_future: {gain: {vp: 1}}
  parallel_timeline: {modifiers: {double_warp: 1}}
  stable_rift: {do: {return_paradox: 1}}
  grim_news: {do: {lose_morale: 1}}
  failing_rift: {do: {paradox: 1}}

timeline_tiles:  # Slots in the order that they fill.
  1: [bright_future, none, failing_rift, parallel_timeline, none, none, none, none]
  2: [none, parallel_timeline, failing_rift, none, none, none, good_news, none]
  3: [failing_rift, none, good_news, none, none, bright_future, none, none]
  4: [none, grim_news, bright_future, none, stable_rift, none, none, failing_rift]
  5: [stable_rift, none, none, failing_rift, none, parallel_timeline, none, none]
  6: [none, none, parallel_timeline, grim_news, none, none, bright_future, none]
  7: [none, failing_rift, none, stable_rift, none, grim_news, none, none]
  8: [good_news, none, grim_news, none, none, none, none, stable_rift]
  9: [none, none, bright_future, stable_rift, none, none, failing_rift, none]
  10: [grim_news, parallel_timeline, none, none, failing_rift, none, stable_rift, none]
  11: [none, bright_future, failing_rift, none, none, good_news, failing_rift, none]
  12: [none, failing_rift, parallel_timeline, none, bright_future, grim_news, none, none]
