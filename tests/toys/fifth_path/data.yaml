provenance:
  stand-in: Everything here.

paths:
  nomads: {goods: {water: 3, cores: 3}, active: [pilot, pilot, scientist], leaders: [guide], evacuations: [caravan], b_side: A}
leaders:
  guide: {free: true, gain: {water: 1}}
evacuations:
  caravan: {needs: {pilot: 2}, vp: 2, per: {pilot: 1}, each: 2}
buildings:
  299: {vp: 1, worker: pilot, gain: {pilot: 1}}
box:
  supply: {pilot: 4}
