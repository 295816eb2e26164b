# Computer players, and the moves that they suggest.

new_game:
  control: {easy: Easy computer, normal: Normal computer, hard: Hard computer}
  control_hint:
    easy: The computer plays the seat by rules of thumb, with a beginner’s mistakes.
    normal: The computer plays the seat well, one move at a time.
    hard: The computer plays the seat, and looks ahead to the end of the Era before each move.

advice:
  button: Suggest
  hint: Show up to three good moves, and the plan behind each (H). The save counts each suggestion.
  not_now: A move can be suggested only while a person is deciding.
  thinking: Looking for a good move…
  follow: Play it
  follow_hint: Make the suggested move. You are free to make another.
  sentence: "Suggestion: {move}. {why}"
  best: Best
  level: About as good
  behind: "−{vp} VP"
  card: Click to lay this move out on the table. The figure is how much worse it looks than the best.
  move:
    place: place {worker} on {space}
    free: use {source}
    pass: pass
    skip: decline
    accept: accept
    power_up: {one: power up 1 Exosuit, other: "power up {count} Exosuits"}
    warp: Warp {goods}
    warp_none: Warp nothing
    construct: build {source}
    copy: take the action of {source}
    lose: give up {source}
    leader: choose {source}
    pay: pay {goods}
    gain: take {goods}
    take: take {goods}
    recruit: recruit {goods}
    mine: mine {goods}
    repay: send back {goods}
    focus: set Focus on Era {count}
    range: pay for a range of {count}
    set: set a die to {face}
    anomaly: put the Anomaly in the {row} row
    site: build it in the {row} row
    return: take back your Warp tile for {goods} from Era {era}
    marked: choose what is marked in gold
    unnamed: make another choice
  because:
    evacuated: Evacuating now scores {count} VP.
    built: That builds {tile}.
    repaid: That repays {goods} for a Time Travel step.
    anomaly_removed: That removes an Anomaly.
    evacuation_met: That meets your Evacuation condition.
    researched: A Breakthrough scores, and leads to sets and Superprojects.
    recruited: That adds {worker} to your Workers.
    morale_up: That raises your Morale to step {step}.
    woke: {one: That makes a Tired Worker Active again., other: "That makes {count} Tired Workers Active again."}
    warp_returned: That clears a Warp tile without repaying it.
    paradox_returned: That puts the next Anomaly further off.
    first_player: That makes you First Player.
    goods: That brings {goods}.
    unlocks: That completes the Breakthroughs for {tile}.
    toward:
      evacuated: It goes toward Evacuating later in this Era.
      built: It goes toward building {tile} later in this Era.
      repaid: It goes toward Time Travel later in this Era.
      anomaly_removed: It goes toward removing an Anomaly later in this Era.
    toward_next:
      evacuated: It goes toward Evacuating next turn.
      built: It goes toward building {tile} next turn.
      repaid: It goes toward Time Travel next turn.
      anomaly_removed: It goes toward removing an Anomaly next turn.
    then_next:
      evacuated: The plan is to Evacuate next turn.
      built: The plan is to build {tile} next turn.
      repaid: The plan is to Time Travel next turn.
      anomaly_removed: The plan is to remove an Anomaly next turn.
    then:
      evacuated: The plan is to Evacuate in this Era.
      built: The plan is to build {tile} in this Era.
      repaid: The plan is to Time Travel in this Era.
      anomaly_removed: The plan is to remove an Anomaly in this Era.
    work: {one: "It is meant for {sources}.", other: "They are meant for {sources}."}
    no_exosuits: That spends no Energy Core, and leaves every hex empty.
    power_up: That keeps the main board open to you.
    warp: That is worth more now than the debt will cost.
    warp_none: Nothing is worth the debt and the risk of Paradoxes.
    starve:
      one: That ends the phase before the Chronobot can use its last Exosuit.
      other: That ends the phase before the Chronobot can use its {count} Exosuits.
    pass: Nothing left is worth what it costs.
    skip: It is not worth what it costs.
    edge:
      points: Of the good choices, it scores the most.
      evacuation: It does the most for your Evacuation.
      goals: It does the most toward what is scored at the end.
      building: It leaves you closest to your next Construct.
      engine: It will do the most for you in the Eras to come.
      timeline: It is best for your Warp debts and Time Travel.
      workers: It leaves you the most useful Workers.
      goods: It leaves you the most useful goods.
    best: That leaves you best placed.
    also:
      pass: That keeps all that you have.
      skip: That spends nothing.
      warp: You get that now, and owe it later.
      warp_none: That adds no debt.
      plain: That is another way to go.

review:
  title: Review
  about: The computer goes over a person’s moves, and finds the three that cost most.
  nobody: No person has made a move in this game.
  heading: "Review of {seat}’s moves"
  method: >-
    The Hard computer judges each move by what you could know at the time. Its figures are estimates, and it makes
    mistakes of its own.
  working: Going over your moves… {number}%
  none: No move of yours looks half a VP worse than the computer’s choice.
  mistake: "Era {era}: it cost about {vp} VP"
  played: "You chose to {move}."
  better: "Better: {move}. {why}"
  show: Show me
  chart: Click to see this position, with the better move marked.
