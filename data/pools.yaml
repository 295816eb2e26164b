provenance:
  rulebook: The Mine hexes and the Recruit bonuses.
  transcribed: The cards, from Nicolas Gocel's Board Game Arena adaptation; not checked against a box.

pools:
  mine:  # Top Resource first.
    - [gold, uranium, uranium, uranium, titanium]
    - [neutronium, gold, uranium, titanium, titanium]
    - [neutronium, gold, gold, uranium, titanium]
    - [neutronium, gold, uranium, uranium, titanium]
    - [neutronium, neutronium, gold, titanium, titanium]
    - [neutronium, neutronium, uranium, uranium, uranium]
    - [gold, gold, gold, uranium, titanium]
    - [gold, gold, uranium, titanium, titanium]
    - [gold, gold, uranium, uranium, titanium]
    - [gold, uranium, titanium, titanium, titanium]
    - [neutronium, gold, titanium, titanium, titanium]
  recruit:
    - [scientist, scientist, administrator, genius]
    - [scientist, engineer, administrator, administrator]
    - [engineer, engineer, administrator, genius]
    - [scientist, engineer, administrator, administrator]
    - [scientist, administrator, administrator, genius]
    - [scientist, scientist, engineer, engineer]
    - [scientist, engineer, administrator, genius]
    - [scientist, scientist, engineer, genius]
    - [scientist, engineer, engineer, genius]
    - [engineer, engineer, genius, genius]
    - [scientist, administrator, genius, genius]
  mine_hexes: [uranium, gold, titanium]
  recruit_bonus:
    scientist: {water: 2}
    engineer: {cores: 1}
    administrator: {vp: 1}
    genius: [{water: 2}, {cores: 1}, {vp: 1}]
