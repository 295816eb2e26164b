module:
  doomsday_enhancement:
    name: More Experiments
    about: The Doomsday Enhancement Pack adds ten Level 2 Experiments.

bad:
  enhancement_needs_doomsday: "{name} adds to Doomsday, so it needs that too."

measure:
  circles: Circle Breakthroughs
  triangles: Triangle Breakthroughs
  squares: Square Breakthroughs
  fullest_row: Buildings of one type

help:
  one:
    circles: circle Breakthrough
    triangles: triangle Breakthrough
    squares: square Breakthrough
    fullest_row: building
  many:
    circles: "{count} circle Breakthroughs"
    triangles: "{count} triangle Breakthroughs"
    squares: "{count} square Breakthroughs"
    fullest_row: "{count} buildings of one type"

reference:
  page:
    module.doomsday_enhancement:
      terms: Doomsday Enhancement Pack
      lead: Ten more Level 2 Experiments for Doomsday.
      text: |
        They are shuffled in with the first ten, and work in the same way. Several ask for a large stock of one Resource,
          or for several Workers of one type.

name.experiment:
  cyber_reality: Cyber Reality
  technology_matrix: Technology Matrix
  time_lapse_zones: Time Lapse Zones
  energy_vortex: Energy Vortex
  forcefield_dome: Forcefield Dome
  structural_diversity: Structural Diversity
  gilded_alloys: Gilded Alloys
  titanium_condensation: Titanium Condensation
  uranium_enrichment: Uranium Enrichment
  neutronium_fission: Neutronium Fission
