provenance:
  rulebook: The kit that everyone gets.
  stand-in: The sixteen Starting Asset cards.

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
