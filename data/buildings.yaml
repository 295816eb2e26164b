provenance:
  rulebook: What each building does.
  transcribed: VP, from Nicolas Gocel's Board Game Arena adaptation; not checked against a box.

buildings:
  # Power Plants
  101: {vp: 4, worker: any, do: {focus: 1}}
  102: {vp: 3, worker: any, do: {focus: 2}}
  103: {vp: 3, worker: any, do: {focus: 2}}
  104: {vp: 4, worker: scientist, do: {focus: 2}}
  105: {vp: 2, worker: any, do: {focus: 3}}
  106: {vp: 2, worker: any, do: {focus: 3}}
  107: {vp: 3, worker: any, pay: {uranium: 1}, gain: {vp: 1}, do: {focus: 3}}
  108: {vp: 2, worker: scientist, motivated: true, do: {focus: 2}}
  109: {vp: 2, worker: scientist, pay: {neutronium: 1}, gain: {vp: 2}, do: {focus: 3}}
  110: {vp: 2, worker: any, pay: {water: 1}, do: {focus: 4}}
  111: {vp: 1, worker: any, do: {focus: 3}, once: {may: {return_warp: 1}}}
  112: {vp: 1, worker: any, pay_x: water, gain: {vp: 1}}
  113: {vp: 1, worker: any, pay_x: cube, gain_x: vp}
  114: {vp: 1, worker: scientist, pay: {water: 1}, do: {focus: 3}, times: 2}
  115: {vp: 3, worker: any, pay: {gold: 1}, gain: {vp: 1}, do: {focus: 3}}
  # Factories
  201: {vp: 1, worker: any, motivated: true, gain: {titanium: 2}}
  202: {vp: 1, worker: any, pay: {water: 1}, gain: {titanium: 3}}
  203: {vp: 2, worker: any, motivated: true, pay: {water: 1}, gain: {cube: 1}}
  204: {vp: 3, worker: any, motivated: true, gain: {gold: 1}}
  205: {vp: 2, worker: any, pay: {water: 1}, gain: {gold: 2}}
  206: {vp: 3, worker: any, motivated: true, gain: {uranium: 1}}
  207: {vp: 2, worker: any, pay: {water: 1}, gain: {uranium: 2}}
  208: {vp: 2, worker: any, pay: {gold: 1, water: 1}, gain: {neutronium: 1, vp: 1}}
  209: {vp: 2, worker: any, pay: {uranium: 1, water: 1}, gain: {neutronium: 1, vp: 1}}
  210: {vp: 1, worker: engineer, pay: {water: 3}, gain: [{cube: 3}, {neutronium: 1}]}
  211: {vp: 3, worker: engineer, motivated: true, pay: {titanium: 1}, gain: {cores: 1}}
  212: {vp: 2, worker: engineer, gain: {cores: 1}}
  213: {vp: 2, worker: engineer, pay: {cube: 2}, gain: {cores: 2}}
  214: {vp: 1, worker: engineer, pay: {water: 3}, gain: {cores: 2}}
  215: {vp: 1, free: true, exchange: true, pay: {water: 1}, gain: {cube: 1}}
  # Life Supports
  301: {vp: 1, free: true, gain: {water: 1}, once: {gain: {water: 3}}}
  302: {vp: 1, free: true, gain: {water: 1}, once: {gain: {water: 3}}}
  303: {vp: 1, free: true, gain: {water: 2}}
  304: {vp: 1, free: true, gain: {water: 2}}
  305: {vp: 3, worker: any, motivated: true, gain: {water: 3}}
  306: {vp: 3, worker: any, motivated: true, gain: {water: 3}}
  307: {vp: 2, worker: administrator, gain: {water: 5}}
  308: {vp: 2, worker: administrator, gain: {water: 5}}
  309: {vp: 2, worker: any, pay: {neutronium: 1}, gain: {water: 8}}
  310: {vp: 2, worker: any, dies: true, gain: {water: 7}}
  311: {vp: 1, modifiers: {supply_halved: 1}}
  312: {vp: 1, modifiers: {supply_halved: 1}}
  313: {vp: 1, worker: any, motivated: true, pay: {uranium: 1}, gain: {water: 6, vp: 1}}
  314: {vp: 1, worker: any, motivated: true, pay: {gold: 1}, gain: {water: 6, vp: 1}}
  315: {vp: 2, once: {gain: {water: 8}}}
  # Labs
  401: {vp: 4, modifiers: {range: 1}}
  402: {vp: 3, modifiers: {range: 2}}
  403: {vp: 2, worker: any, motivated: true, pay: {cores: 1}, gain: {exosuit: 1}}
  404: {vp: 3, worker: scientist, do: {return_paradox: 1}}
  405: {vp: 3, modifiers: {paradox_limit: 1}}
  406: {vp: 2, modifiers: {anomaly_vp: 2}}
  407: {vp: 2, worker: scientist, do: {return_warp: 1}}
  408: {vp: 2, worker: any, motivated: administrator, do: {wake: 1}}
  409: {vp: 2, worker: administrator, motivated: true, pay: {water: 2}, gain: [{scientist: 1}, {engineer: 1}]}
  410: {vp: 1, worker: administrator, motivated: true, pay: {water: 2}, gain: {genius: 1}}
  411: {vp: 2, modifiers: {second_die_price: 1}}
  412: {vp: 2, worker: any, pay: {cube: 1}, gain: {vp: 2}}
  413: {vp: 2, worker: any, gain: {water: 1, vp: 1}}
  414: {vp: 1, free: true, gain: {vp: 2}, do: {paradox: 1}}
  415: {vp: 2, worker: scientist, dies: true, gain: {water: 2, vp: 2}}
