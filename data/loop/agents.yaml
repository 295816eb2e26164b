# Our own five agents and their starting cards. docs/loop.md has the words that they are declared in.

agents:
  ember:
    home: dawn
    ability: {after_loop: {do: add_energy, at: adjacent}}
    cards:
      flint_spark: {dimension: spiral, origin: dawn, does: {do: add_energy}}
      hearth_stone: {dimension: star, origin: medieval, does: {do: add_energy, at: next}}
      ochre_handprint: {dimension: spiral, origin: renaissance, does: {do: remove_rift}}
      bone_flute: {dimension: spiral, origin: globalization, does: {do: pull}}
      mammoth_hide: {dimension: black_hole, origin: end, does: {do: remove_rift, at: next}}
      smoke_signal: {dimension: stripe, origin: industrial, does: {do: add_energy, at: previous}}
  bramble:
    home: medieval
    ability: {after_clone: {do: remove_rift, at: there}}
    cards:
      tilting_lance: {dimension: stripe, origin: medieval, does: {do: push, at: next}}
      hunting_horn: {dimension: stripe, origin: dawn, does: {do: pull}}
      thorn_shield: {dimension: black_hole, origin: renaissance, does: {do: remove_rift}}
      morning_star: {dimension: star, origin: end, does: {do: push}}
      muddy_spurs: {dimension: spiral, origin: industrial, does: {do: move, carry: true}}
      camp_stew: {dimension: black_hole, origin: robots, does: {do: add_energy, at: next}}
  quill:
    home: renaissance
    ability: {action: {do: use_offer}}
    cards:
      goose_quill: {dimension: stripe, origin: renaissance, does: [{do: offer}, {do: add_energy, at: there}]}
      sketchbook: {dimension: black_hole, origin: medieval, does: {do: acquire, at: adjacent}}
      brass_compass: {dimension: spiral, origin: globalization, does: {do: add_energy}}
      plaster_trowel: {dimension: black_hole, origin: dawn, does: {do: remove_rift, at: next}}
      paper_wings: {dimension: spiral, origin: robots, does: {do: move, count: 2}}
      magnifying_lens: {dimension: stripe, origin: industrial, does: {do: push}}
  piston:
    home: industrial
    ability: {free_move: 2}
    cards:
      cargo_net: {dimension: star, origin: globalization, does: {do: move, count: 2, carry: true}}
      coal_scuttle: {dimension: stripe, origin: industrial, does: {do: add_energy}}
      steam_whistle: {dimension: spiral, origin: robots, does: {do: push}}
      rivet_gun: {dimension: star, origin: end, does: {do: remove_rift}}
      mooring_line: {dimension: stripe, origin: medieval, does: {do: move, at: other_agent}}
      weather_vane: {dimension: black_hole, origin: renaissance, does: {do: remove_rift, at: previous}}
  patch:
    home: robots
    ability: {cancel_rift: yours}
    cards:
      solder_finger: {dimension: stripe, origin: robots, does: {do: remove_rift}}
      duct_tape: {dimension: black_hole, origin: globalization, does: {do: remove_rift, at: next}}
      spare_battery: {dimension: spiral, origin: industrial, does: {do: add_energy}}
      magnet_palm: {dimension: star, origin: renaissance, does: {do: pull}}
      repair_drone: {dimension: black_hole, origin: end, does: {do: either, of: [{do: move}, {do: push}]}}
      roller_feet: {dimension: spiral, origin: dawn, does: {do: move}}
