provenance:
  stand-in: Everything here.

box:
  supply: {crystals: 5}

actions:
  dig: {exosuit: true, worker: any, gain: {crystals: 2}, do: {dig: 1}}
