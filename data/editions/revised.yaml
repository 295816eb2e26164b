# Laid over the files in data/, in the way that house rules are.
provenance:
  transcribed: How a later printing differs, from Nicolas Gocel's Board Game Arena adaptation; not checked against a box.

evacuations:
  technological_superiority: {vp: 6, per: {scientist: 2, breakthroughs: 1}, each: 4}
  apex_of_humanity: {vp: 3, each: 5}
  masters_of_time: {vp: 4, per: {time_travels: 2, uranium: 2}, each: 5}
