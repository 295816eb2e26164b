module:
  certain_hub:
    name: Certain Hub
    about: Multiverse Hub is sure to be on the Timeline. It is advised for a first game with Quantum Loops.

bad:
  hub_needs_loops: "{name} adds to Quantum Loops, so it needs that too."

reference:
  page:
    module.certain_hub:
      lead: With Quantum Loops, its Superproject is sure to be dealt.
      text: |
        Multiverse Hub lies above a random Era, and the other Superprojects are dealt as usual.
