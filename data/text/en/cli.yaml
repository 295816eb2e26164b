# The command line.

cli:
  misuse: "{program}: {cause} (see “{program} --help”)"
  bad_size: “{value}” is not a size from {smallest} to {largest}.
  bad_count: “{value}” is not a whole number of 1 or more.
  file: a save or a position file
  checked_file: a save, a position file, a house-rule file, a lesson or a language’s folder
  size: the size in pixels, such as 1366x768
  language: the language for this run, such as en, pl, ru or ko
  commands: |-
    other commands:
      anachrony screenshot FILE --out PNG   draw the table with no display
      anachrony replay FILE                 print the log and the scores
      anachrony check FILE...               validate saves, house rules, lessons and languages
      anachrony simulate --seats A,B        play games between computer players
      anachrony loop                        open the menu of The LOOP
  loop:
    about: Open the window, at the menu of The LOOP or straight into FILE.
  play:
    about: Open the window, at the menu or straight into FILE.
    version: print the version
  screenshot:
    about: Draw the table to a picture, with no display.
    out: the picture to write
    json: print the rectangle of everything that can be clicked or dropped on
  replay:
    about: Print a game’s log and scores.
    json: print only the final snapshot
  check:
    about: Validate saves, position files, house-rule files, lessons and languages.
    fine: "{file} is fine."
  simulate:
    about: Play games between computer players, rotating Paths and turn order.
    seats: the players, such as normal,easy (each is random, easy, normal or hard)
    chronobot: play one seat against the 2017 Chronobot at beginner, normal or expert
    opponent: play one seat against chronobot_2020 or chronossus
    difficulty: the opponent’s options, such as minimum_3 or b_sides,energy_1
    modules: the optional rules, by their ids, with commas between them
    side: the side of the player boards, A or B (A by default)
    edition: original or revised (original by default)
    games: how many games to play (100 by default)
    seed: the first game’s seed (1 by default)
    jobs: how many processes to use (one for each core by default)
    json: print one line for each game
    progress: Played {done} of {games} games.
    column: {player: Player, games: Games, wins: Wins, rate: Win rate, interval: 95% interval, mean: Mean score}
    range: "{low} to {high}"

results:
  winners: {one: "{names} wins.", other: "{names} share the victory."}
