# House rules for The LOOP. Change what you like, and delete the rest. docs/loop.md lists every key and word.
game: loop
name: My box

# With this line, only your own agents and artifacts are played: at least 2 agents and 10 artifacts.
# stand_ins: false

artifacts:
  logic_bomb: null          # Takes one of ours out.
  dynamo: {dimension: star} # Changes one.
  lucky_horseshoe:          # Adds one.
    name: Lucky Horseshoe
    dimension: spiral
    origin: medieval
    does:
      - {do: push, at: adjacent}
      - {do: add_energy, when: done}

agents:
  piston:
    ability: {free_move: 3}
