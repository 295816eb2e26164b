provenance:
  rulebook: >-
    The Remover, the goal, and what each tile does, from the Fractures of Time rulebook.
    The tiles' VP comes from its pictures, which we could read only as text.

actions:
  remover: {worker: any, dies: true, pay: [{cube: 2, water: 1}, {neutronium: 1, water: 1}], do: {use_remover: 1}}

goals:
  anomalies: {most: anomalies, vp: 3}

rifts:
  x01: {vp: -2, warp_back: before_impact, modifiers: {water_cap: 3}}
  x02: {vp: -2, warp_back: before_impact, modifiers: {upkeep: 3}}
  x03: {vp: -2, warp_back: before_impact, modifiers: {never_motivated: 1, supply_leaves: 1}}
  x04: {vp: -2, warp_back: before_impact, modifiers: {genius_vp: 1}}
  x05: {vp: -2, warp_back: before_impact, modifiers: {short_range: 2}}
  x06: {vp: -2, warp_back: before_impact, modifiers: {covered_hex: 1}}
  x07: {vp: -3, warp_back: before_impact, modifiers: {core_water: 1}}
  x08: {vp: -3, warp_back: before_impact, modifiers: {warp_overload: 4}}
  x09: {vp: -4, warp_back: always}
  x10: {vp: -4, warp_back: always}
  x11: {vp: -4, warp_back: always}
  x12: {vp: -4, warp_back: always}
  x13: {vp: -5, warp_back: after_impact, worker: any, motivated: true, gain: {water: 2}}
  x14: {vp: -5, warp_back: after_impact, worker: any, motivated: true, gain: {titanium: 1}}
  x15: {vp: -5, warp_back: after_impact, worker: genius, do: {return_warp: 1}}
  x16: {vp: -6, warp_back: never, worker: scientist, do: {research: 1, paradox: 1}}
