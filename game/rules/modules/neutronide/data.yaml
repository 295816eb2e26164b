provenance:
  rulebook: >-
    What each building does, from the Future Imperfect rulebook.
    Their VP comes from its pictures, which we could read only as text.

buildings:
  119: {vp: 1, worker: scientist, do: {focus: 1, vp_per_plant: 1}}
  219: {vp: 1, worker: engineer, motivated: true, pay: {water: 1}, gain: {titanium: 1}, do: {cubes_per_plant: 1}}
  319: {vp: 1, worker: administrator, motivated: true, gain: {water: 2}, do: {water_per_plant: 2}}
  419: {vp: 3, once: {may: {actions_per_plant: 1}}}
