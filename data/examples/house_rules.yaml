# House rules for Anachrony. Change this file in any text editor, save it as UTF-8, and pick it for a new game.
# Write only what differs from the printed game. Indent with spaces. Whatever follows a # is ignored.
name: Example

# Purify Water gives 4 Water, not 3.
actions:
  purify: {gain: {water: 4}}

# Buildings go by their printed numbers.
buildings:
  313: {vp: 5, pay: {gold: 1}}  # Worth 5 VP, and paid with Gold in place of Uranium.
  310: {dies: null}             # The Worker survives.

# To try one of these too, delete the "# " at the start of both its lines.

# numbers:
#   {warp_vp: -1, paradox_limit: 4}

# paths:
#   harmony: {goods: {water: 8}}

# superprojects:
#   exocrawler: {vp: 8}
