# Computer players, and the moves that they suggest.

new_game:
  control: {easy: Easy computer, normal: Normal computer, hard: Hard computer}
  control_hint:
    easy: The computer plays the seat by rules of thumb, with a beginner’s mistakes.
    normal: The computer plays the seat well, one move at a time.
    hard: The computer plays the seat, and looks ahead to the end of the Era before each move.

advice:
  button: Suggest
  hint: Show what the Hard computer would do here, and why (H). The save counts each suggestion.
  not_now: A move can be suggested only while a person is deciding.
  thinking: Looking for a good move…
  follow: Play it
  follow_hint: Make the suggested move. You are free to make another.
  sentence: "Suggestion: {move}. {why}"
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
    goods_then:
      evacuated: That brings {more_goods}, ahead of Evacuating in this Era.
      built: That brings {more_goods}, with a view to building {tile}.
      repaid: That brings {more_goods}, with a view to Time Travel in this Era.
      anomaly_removed: That brings {more_goods}, with a view to removing an Anomaly.
    then:
      evacuated: The plan is to Evacuate in this Era.
      built: The plan is to build {tile} in this Era.
      repaid: The plan is to Time Travel in this Era.
      anomaly_removed: The plan is to remove an Anomaly in this Era.
    trips: {one: There is work for 1 on the main board., other: "There is work for {count} on the main board."}
    power_up: That is the best balance of Exosuits against Water and Energy Cores.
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
