module:
  small_council:
    name: Small Council
    about: A Hex Unavailable tile closes the right World Council hex. For two seats, or a harder solo game.

ladder:
  end_of_time: {name: End of Time, about: The Chronossus with every harder rule}

reference:
  page:
    module.small_council:
      terms: Hex Unavailable
      lead: A tighter World Council, for two seats or solo.
      text: |
        A Hex Unavailable tile covers the right World Council hex for the whole game. Only the left hex is left, with
          its First Player banner. A solo opponent cannot use the covered hex either.

addition:
  harder_solo.small_council: |
    Small Council, among the optional rules, makes the game harder too.
