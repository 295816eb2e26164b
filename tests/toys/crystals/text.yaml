module:
  crystals: {name: Crystals, about: "Dig for Crystals, which score more from a deeper shaft."}
name: {crystals: Crystals, dig: Dig}
item:
  crystals: {one: 1 Crystal, other: "{count} Crystals"}
score: {crystals: Crystals}
results:
  about: {crystals: Each Crystal scores 1 VP for each level of your shaft.}
help:
  do: {dig: You may spend a Crystal to go a level deeper.}
log: {deepened: "{seat} dug down to level {count}."}
prompt: {deepen: "{seat}, you may spend a Crystal to go deeper."}
button: {deepen: Go deeper}
tip:
  goods: {crystals: They score at the end of the game.}
  depth: {title: Your shaft, text: Each Crystal scores this many VP.}
reference:
  page:
    module.crystals:
      lead: Dig for Crystals.
      text: = ability dig
addition:
  impact.crystals: |
    Crystals survive the Impact.
