# The guided first turn. tests/loop/test_screens.py plays it, and checks what its sentences say of this deal.

setup: {seed: 19026, agents: [{agent: ember}, {agent: bramble}], first: 0}

steps:
  - {text: welcome, marks: [agent.ember, agent.bramble]}
  - {text: missions, marks: [mission.jam, mission.full_grid, goal], show: 1}
  - {text: arrivals, marks: ["clone.end:dawn", offer.jesters_bells], show: 2}
  - {text: drop, marks: [foo], show: 1}
  - {text: danger, marks: [danger, due]}
  - {text: mend, move: play ochre_handprint}
  - {text: pull, marks: [mission.jam], move: play bone_flute}
  - {text: drag, move: "clone end:dawn dawn"}
  - {text: energy, move: play flint_spark}
  - {text: loop, move: loop spiral}
  - {text: ability, move: energy end}
  - {text: again, move: play ochre_handprint}
  - {text: move, move: free_move medieval}
  - {text: once_more, move: play flint_spark}
  - {text: end, move: end}
  - {text: acquire, move: acquire jesters_bells}
  - {text: done}
