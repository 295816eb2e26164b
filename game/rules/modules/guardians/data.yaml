provenance:
  rulebook: The action, the goal, and what the Chronossus gets.
  stand-in: The six prices.

actions:
  guardian_hall: {exosuit: true, worker: genius, pay: {water: 1}, do: {guardian_hall: 1}}

goals:
  guardians: {most: guardians, vp: 3}

guardian_prices:
  - {genius: 1, water: 1}
  - {administrator: 1, cores: 1}
  - {engineer: 1, titanium: 2}
  - {scientist: 1, gold: 1, uranium: 1}
  - {worker: 1, neutronium: 1, water: 1}
  - {worker: 2, water: 2}

chronossus:
  layouts:
    guardians: [c02, c11, c03]
    c09_c11: [c03, c09, c11]
  tiles:
    c11: {a: {action: acquire_guardian, leap: true}, b: {action: acquire_guardian, vp: 2, leap: true}}
  objectives:
    guardians: {counts: guardians, levels: [[2, 1], [4, 2], [5, 4]]}
