provenance:
  rulebook: Everything here, from the Future Imperfect and Solo Opponents rulebooks, but for two layouts.
  stand-in: The Chronossus's layouts with C09, which the rulebook allows but does not print.

actions:
  hypersync: {exosuit: true, hexes: [0, 0, 0, 2], last_hex_for_four: true, worker: any, do: {hypersync: 1}}

hypersync:
  workers: {research: scientist, recruit: administrator, construct: engineer}
  settled_vp: 2
  unsettled_vp: -4

supercharges:
  research:
    either:
      core: {gain: {cores: 1}}
      warp: {do: {return_warp: 1}}
  recruit: {gain: [{genius: 1}, {exosuit: 1}]}
  construct: {gain: {titanium: 1}}

chronossus:
  layouts:
    hypersync: [c12, c02, c03]
    c09_c12: [c12, c09, c02]
    c11_c12: [c12, c11, c03]
    c09_c11_c12: [c12, c09, c11]
  covers: {time_travel: c13}
  tiles:
    c12: {a: {action: hypersync, energy: 1}, b: {action: hypersync, energy: 1, leap: true}}
    c13: {a: {action: hypersync}, b: {action: hypersync, vp: 1}}
