module:
  fifth_path: {name: Fifth Path, about: "The Nomads and their Pilots, in five Eras."}
bad: {no_crystals: "{name} cannot be played with Crystals."}
name: {nomads: Nomads, pilot: Pilot, leader.guide: The Guide, evacuation.caravan: Caravan}
item:
  pilot: {one: a Pilot, other: "{count} Pilots"}
  tired.pilot: {one: a Tired Pilot, other: "{count} Tired Pilots"}
measure: {pilot: Pilots}
help: {one.pilot: Pilot, many.pilot: "{count} Pilots"}
tip: {worker.pilot: A Pilot goes wherever any Worker may.}
new_game: {path_hint.nomads: They start with two Pilots.}
reference: {path.lead.nomads: They never stay long.}
