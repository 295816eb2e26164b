name: Bigger box
house_rules:
  box: {supply: {water: 90}, free_action_markers: 9}
  numbers: {paradox_limit: 4}
  chronobot: {set_vp: 4}
