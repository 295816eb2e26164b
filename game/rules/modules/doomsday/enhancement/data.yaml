provenance:
  rulebook: Everything here, from the Classic Expansion rulebook.

experiments:
  cyber_reality: {level: 2, vp: 3, needs: {squares: 2}, do: {lose_morale: 1}}
  technology_matrix: {level: 2, vp: 3, needs: {triangles: 2}, pay: {scientist: 1}}
  time_lapse_zones: {level: 2, vp: 3, needs: {circles: 2}, do: {paradox: 1}}
  energy_vortex: {level: 2, vp: 3, needs: {cores: 4}, pay: {cores: 1}}
  forcefield_dome: {level: 2, vp: 3, needs: {fullest_row: 3}, pay: {water: 4}}
  structural_diversity: {level: 2, vp: 3, needs: {power_plant: 1, factory: 1, life_support: 1, lab: 1}, pay: {engineer: 1}}
  gilded_alloys: {level: 2, vp: 3, needs: {gold: 3, administrator: 3}, pay: {gold: 1, administrator: 1}}
  titanium_condensation: {level: 2, vp: 3, needs: {titanium: 4, scientist: 4}, pay: {titanium: 1, scientist: 1}}
  uranium_enrichment: {level: 2, vp: 3, needs: {uranium: 4, engineer: 4}, pay: {uranium: 1, engineer: 1}}
  neutronium_fission: {level: 2, vp: 3, needs: {neutronium: 2, genius: 1}, pay: [{neutronium: 1}, {genius: 1}]}
