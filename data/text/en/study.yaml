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
