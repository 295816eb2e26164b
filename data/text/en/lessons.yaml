# The screens round the lessons. Each lesson's own words are in its file, in data/lessons/.

lessons:
  title: Learn to play
  about: Short lessons on the real table, then a guided start to your first game. Take them in any order.
  tally: You have finished {done} of {lessons}.
  length: {one: 1 step, other: "{count} steps"}
  ticked: Finished
  damaged: This lesson’s file is damaged. Click it to see why.
  cannot_open: "That lesson cannot be opened. {cause}"
  offer:
    title: New to Anachrony?
    text: You need no rulebook. A few short lessons teach the whole game, and lead into your first one.
    accept: Start the first lesson
    decline: Not now
  step: Step {number} of {steps}
  leave: Leave
  back: Back
  next: Next
  first_step: This is the first step.
  watch: The table is still playing on. A click on it skips ahead.
  between:
    held: Your move is made. Nobody else acts until you end your turn.
    playing: Watch the table. The bar above your board says what is happening.
  task:
    end_turn: Click End turn.
    continue: Click Continue.
  nudge:
    task: "Not that, for now. {task}"
    read: Not yet. Read the lesson’s card, then click Next.
  place: "{seat}, drag an Active Worker to a space."
  read: Read the lesson’s card, then click Next.
  menu_hint: Start again, settings and the way out (M). Lessons are not saved.
  resume: Back to the lesson
  restart: Start it again
  all: All lessons
  over: The game is over. The most VP wins.
  scores: Final scores, in VP
  finished: Lesson finished
  next_lesson: Next lesson
  play_on: Play on
  bad:
    no_text: The text is empty.
    not_text: "Text is needed, not {value}. Put it in quotes."
    unpaired: "{value} has no partner. An icon’s name goes between braces, and a term between asterisks."
    id: "{value} cannot be an id. Use up to 40 letters, digits and underscores."
    no_seed: A lesson needs a `seed`, so that it is dealt the same each time.
    not_solo: A lesson is played by one person against a solo opponent, so it needs `chronobot` or `opponent`, and one human seat.
    move_in_moment: A move cannot be made while the last one is played back. Give `do` a step of its own.
    moves: "Each move needs one step with `do`. Moves: {found}. Steps with `do`: {asked}."
    over: The moves end the game, so it cannot be played on.
    other_moment: "No moment {value} comes here. Those that do are: {known}."
    no_moment: "No moment {value} comes here, as nothing is being played back. It has to follow a step with `do`."
    too_long: This is too long for the card.
