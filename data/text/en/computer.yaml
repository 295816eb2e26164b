# Computer players, and the moves that they suggest.

new_game:
  control: {easy: Easy computer, normal: Normal computer, hard: Hard computer}
  control_hint:
    easy: The computer plays the seat by rules of thumb, with a beginner’s mistakes.
    normal: The computer plays the seat well, one move at a time.
    hard: The computer plays the seat, and looks ahead to the end of the Era before each move.
