provenance:
  rulebook: The six slot effects, and the kit that everyone gets in the Starting asset draft.
  stand-in: The twelve Alternate Timeline tiles and the sixteen Starting Asset cards.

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

draft_kit: {goods: {water: 2, cores: 2}, active: [scientist, scientist, engineer]}

asset_cards:
  1: {goods: {water: 2, titanium: 1}}
  2: {goods: {gold: 1}, tired: [engineer]}
  3: {goods: {water: 1, titanium: 2}}
  4: {goods: {water: 1, cores: 1}}
  5: {goods: {titanium: 1, gold: 1, uranium: 1}}
  6: {goods: {titanium: 1}, active: [administrator]}
  7: {goods: {cores: 1, uranium: 1}}
  8: {goods: {water: 2}, active: [engineer]}
  9: {goods: {titanium: 1, gold: 1}, tired: [scientist]}
  10: {goods: {uranium: 1}, tired: [genius]}
  11: {goods: {titanium: 1}, breakthroughs: 1}
  12: {goods: {water: 1, titanium: 1, neutronium: 1}}
  13: {goods: {cores: 1}, active: [administrator]}
  14: {goods: {titanium: 1, gold: 1}, active: [engineer]}
  15: {goods: {cores: 1, uranium: 1}, tired: [engineer]}
  16: {goods: {water: 1, cores: 2}}
