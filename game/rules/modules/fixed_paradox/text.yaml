module:
  fixed_paradox:
    name: Fixed Paradox
    about: Take exactly 1 Paradox wherever you would roll for them.

log:
  paradox_taken: "{seat} took 1 Paradox for Era {era}."

reference:
  page:
    module.fixed_paradox:
      lead: No Paradox die, for those who want less luck.
      text: |
        Wherever the Paradox phase would have you roll, take exactly one Paradox.
        A solo opponent does the same, but still rolls for its Warp tiles.

addition:
  solo_modules.fixed_paradox: " Fixed Paradox can be played against any solo opponent."
