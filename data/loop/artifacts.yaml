# Our own 49 artifacts, seven from each era. docs/loop.md has the words that they are declared in.

artifacts:
  first_wheel:
    dimension: stripe
    origin: dawn
    does: {do: move, count: 3, up_to: true, carry: true}
  amber_mosquito:
    dimension: star
    origin: dawn
    does: {do: use_destroyed}
  standing_stone:
    dimension: spiral
    origin: dawn
    does: {do: remove_rift, count: 2}
  sabre_tooth:
    dimension: black_hole
    origin: dawn
    does: {do: destroy_clone}
  dinosaur_egg:
    dimension: black_hole
    origin: dawn
    does: {do: draw, count: 2}
  tar_pit:
    dimension: spiral
    origin: dawn
    does: [{do: pull, count: 2}, {do: add_energy, when: done}]
  meteor_shard:
    dimension: star
    origin: dawn
    does: [{do: offer}, {do: remove_rift, count: 3, at: there}]

  trebuchet:
    dimension: stripe
    origin: medieval
    does: {do: push, at: anywhere}
  stained_glass:
    dimension: star
    origin: medieval
    does: {do: remove_rift, at: each_adjacent}
  alchemists_flask:
    dimension: spiral
    origin: medieval
    does: [{do: remove_rift}, {do: add_energy, when: done}]
  jesters_bells:
    dimension: stripe
    origin: medieval
    does: {do: swap_clones, at: anywhere}
  drawbridge:
    dimension: star
    origin: medieval
    does: [{do: move, who: another, at: yours, may: true}, {do: add_energy}]
  monks_candle:
    dimension: spiral
    origin: medieval
    does: [{do: match_energy}, {do: move, may: true}]
  royal_seal:
    dimension: black_hole
    origin: medieval
    does: {do: all, who: another, of: [{do: draw}, {do: add_energy}]}

  aerial_screw:
    dimension: spiral
    origin: renaissance
    does: {do: move, at: anywhere}
  astrolabe:
    dimension: star
    origin: renaissance
    does: [{do: offer}, {do: add_energy, count: 2, at: there}]
  marble_chisel:
    dimension: stripe
    origin: renaissance
    does: [{do: remove_rift}, {do: destroy_card, may: true}]
  carnival_mask:
    dimension: spiral
    origin: renaissance
    does: {do: use_ally}
  bottled_galleon:
    dimension: stripe
    origin: renaissance
    does: [{do: move, count: 2, carry: true}, {do: remove_rift}]
  fresco_brush:
    dimension: star
    origin: renaissance
    does: {do: remove_rift, count: 2, at: adjacent}
  spyglass:
    dimension: stripe
    origin: renaissance
    does: {do: either, of: [{do: push, at: foo}, {do: remove_rift, at: foo}]}

  dynamo:
    dimension: spiral
    origin: industrial
    does: {do: add_energy, count: 2}
  penny_farthing:
    dimension: star
    origin: industrial
    does: [{do: move}, {do: remove_rift}]
  sewing_machine:
    dimension: stripe
    origin: industrial
    does: [{do: remove_rift}, {do: remove_rift, at: next}]
  telegraph_key:
    dimension: spiral
    origin: industrial
    does: [{do: add_energy}, {do: add_energy, at: other_agent}]
  dynamite:
    dimension: black_hole
    origin: industrial
    does: [{do: destroy_clone, count: 2}, {do: discard}]
  pocket_watch:
    dimension: star
    origin: industrial
    does: {do: use_discard}
  night_express:
    dimension: stripe
    origin: industrial
    does: {do: move, at: foo, carry: true}

  cargo_container:
    dimension: star
    origin: globalization
    does: [{do: pull}, {do: push}]
  energy_drink:
    dimension: black_hole
    origin: globalization
    does: {do: add_energy, count: 3}
  bubble_wrap:
    dimension: spiral
    origin: globalization
    does: [{do: remove_rift}, {do: add_energy, when: vortex, count: 2}]
  satellite_dish:
    dimension: stripe
    origin: globalization
    does: {do: remove_rift, at: anywhere}
  boarding_pass:
    dimension: star
    origin: globalization
    does: [{do: move, at: other_agent}, {do: add_energy, when: together}]
  paper_shredder:
    dimension: spiral
    origin: globalization
    does: [{do: push, count: 2}, {do: remove_rift, when: done}]
  conference_phone:
    dimension: black_hole
    origin: globalization
    does: {do: play, who: another}

  tractor_beam:
    dimension: stripe
    origin: robots
    does: [{do: pull, count: 2}, {do: move, may: true}]
  nanite_swarm:
    dimension: spiral
    origin: robots
    does: {do: match_rifts, at: adjacent}
  fusion_cell:
    dimension: star
    origin: robots
    does: {do: add_energy, at: each_adjacent}
  teleport_pad:
    dimension: stripe
    origin: robots
    does: [{do: swap_agents, may: true}, {do: remove_rift}]
  hologram_twin:
    dimension: spiral
    origin: robots
    does: {do: swap_with_clone, at: anywhere}
  recycler_bot:
    dimension: star
    origin: robots
    does: [{do: acquire, at: anywhere}, {do: add_energy}]
  logic_bomb:
    dimension: black_hole
    origin: robots
    does: {do: destroy_clone, at: anywhere}

  last_star:
    dimension: star
    origin: end
    does: {do: add_energy, count: 2, at: adjacent}
  entropy_broom:
    dimension: stripe
    origin: end
    does: {do: push, at: each_adjacent}
  empty_hourglass:
    dimension: spiral
    origin: end
    does: [{do: add_energy}, {do: remove_rift, count: 2, when: foo}]
  void_anchor:
    dimension: stripe
    origin: end
    does: [{do: remove_rift}, {do: remove_rift, at: each_vortex}]
  final_page:
    dimension: black_hole
    origin: end
    does: [{do: draw}, {do: destroy_card, may: true}]
  cosmic_needle:
    dimension: spiral
    origin: end
    does: {do: either, of: [{do: remove_rift, count: 2, at: previous}, {do: add_energy, count: 2, at: next}]}
  exit_door:
    dimension: star
    origin: end
    does: [{do: move, at: vortex, may: true}, {do: use_offer, at: adjacent}]
