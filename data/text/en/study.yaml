# Looking back: the records, the replay, and what the results screen adds to the scores.

records:
  title: Records
  tab: {summary: Summary, games: Games}
  everyone: Everyone
  players: Show one player’s records, or everyone’s. Players are told apart by name.
  previous: ‹
  next: ›
  all_games: All games
  unmarked: Unmarked only
  marks: A * marks a game that had rewinds, hints or house rules, or that began at a position.
  empty: No game has been finished yet. Each one that you finish is entered here.
  by: {path: By Path, leader: By leader, opponent: By opponent}
  figure: {games: Games, wins: Wins, best: Best}
  won_as: Won · {kind}
  opponent:
    chronobot: {beginner: Beginner Chronobot, normal: Normal Chronobot, expert: Expert Chronobot}
    random: Random moves
    easy: Easy computer
    normal: Normal computer
    hard: Hard computer
    human: People
  mark: {rewinds: rewinds, hints: hints, house_rules: house rules, position: a set position}
  tip:
    none: No such game has been finished yet.
    won: {one: "Won {wins} of 1 game.", other: "Won {wins} of {count} games, which is {share}%."}
    marked: The best score is from a game with {marks}.
  news:
    entered: This game is in your records.
    best: A new best score for {names}!
    first_ending: Your records keep the result from when this game first ended.
    missing: This game is not in your records.
  newer: This record has format {found}, from a newer version; this one reads up to format {most}.
  damaged: A damaged record is not counted, and has been set aside as {name}. {cause}
  left: A record is not counted, and has been left as it is. {cause}
  unreadable: "The records in {folder} cannot be read: {cause}."
  unwritten: This game could not be entered in your records. It will be tried again when you next open it. {cause}
  more_troubles: {one: There is 1 more such problem., other: "There are {count} more such problems."}
  kept_aside:
    one: 1 damaged record is set aside in {folder}
    other: "{count} damaged records are set aside in {folder}"

replay:
  title: Replay
  close: Leave replay
  about: Step through the game from its start, and play on from any point. The game itself stays as it is.
  count: Move {number} of {total}
  over: The end
  opening: The game begins here. Step with the buttons under the Timeline, the Left and Right keys or the wheel.
  no_moves: No move has been made in this game yet.
  lost: >-
    A rule has been corrected since the earlier moves were made, so the replay begins here. The log still tells of them.
  more: {one: The log has 1 more entry., other: "The log has {count} more entries."}
  new_era: Era {era} begins.
  see_log: The log tells what this move did.
  scrub: Click, or drag along the bar, to go to any move.
  step:
    start: {title: To the start, keys: "Key: [[key.home]]"}
    previous_era: {title: An Era back, keys: "Keys: Shift+[[key.page_up]] or Shift+[[key.backspace]]"}
    previous: {title: A move back, keys: "Keys: [[key.page_up]] or [[key.backspace]]"}
    next: {title: A move on, keys: "Keys: [[key.page_down]] or Space"}
    next_era: {title: An Era on, keys: "Keys: Shift+[[key.page_down]] or Shift+Space"}
    end: {title: To the end, keys: "Key: [[key.end]]"}
  did:
    secret: "{seat} made a secret choice."
    skip: "{seat} declined an offer."
    construct: "{seat} chose to construct {tile}."
    use: "{seat} chose how to use {source}."
    choose: "{seat} made a choice."
  play_on: Play on from here
  hint: Start a new game at this point, in a save of its own.
  really_play_on: >-
    This starts a new game from here, in a save of its own, and leaves the original as it is. The new game counts a
    rewind, as you may have seen what comes next.
  refused:
    over: The game is over here. Step back to play on.
    secret: A choice made by now is still secret in the original game. Step back to before it.

rematch:
  title: Rematch
  about: Play again with the same seats, modules and house rules. This game stays among your saved games.
  new_deal: {title: New deal, text: "Everything is shuffled again, and the dice fall differently."}
  same_deal: {title: Same deal, text: "The same table and the same dice, to try another plan."}

results:
  sheet: The final score
  position: This game began at a set position.
  house_rules: House rules were in force.
  hints: {one: 1 move was suggested., other: "{count} moves were suggested."}
  rank: {"1": 1st, "2": 2nd, "3": 3rd, "4": 4th}
  apart:
    tokens: VP gained during play, apart from Evacuation.
    evacuation: The VP that Evacuation gave. A dash means that the seat did not evacuate.
  tie_break:
    title: Tie-break
    water: "{count} Water"
    resources: {one: 1 Resource, other: "{count} Resources"}
  chart:
    title: The score, Era by Era
    partial: The score, since a rule was corrected
    lost: A rule has been corrected since this game was played, so its earlier scores are not known.
    vp: "{vp} VP"
    impact: Impact
    row: "{name}: from {first} to {last} VP"
    click: Click to replay from the start of this Era.

load:
  replay: Replay
  hint: {replay: Step through it from its start. It stays as it is.}
