# The screens round the table.

menu:
  title: Anachrony
  motto: Borrow from the future. Survive the Impact.
  continue: Continue
  continue_hint: Go back to the game that you played last.
  no_saves: There is no saved game yet.
  new_game: New game
  quit: Quit
  resume: Back to the game
  main: Main menu
  keys: Keys ([[key.list]])
  saved: The game is saved after every move.
  not_saved: The latest moves could not be saved.
  version: Version {version}
  settings_damaged: "The stored settings are not in use. {cause}"
  credit: |-
    An unofficial fan adaptation of Anachrony by Mindclash Games,
    designed by Dávid Turczi with Richard Amann and Viktor Peter.

new_game:
  start: Start
  random: Random
  players: {one: Solo, other: "{count} players"}
  players_hint: {one: Play alone against the Chronobot or the Chronossus., other: "{count} seats take turns at this screen."}
  label:
    name: Name
    path: Path
    evacuation: Evacuation condition
    control: Played by
    level: Level
    side: Player boards
    first: First Player
    seed: Seed
    rivals: All other seats
  explain: Right-click anything on this screen to read its rules.
  name_hint: Click, then type a name.
  same_name: Another seat has this name, so this one will be called {name}.
  seed_hint: The same seed deals the same table and rolls the same dice. Leave it empty for a new deal.
  first_hint: The First Player goes first. The others start with a little more Water.
  solo_first: The opponent goes first. You start with 1 more Water.
  evacuation_hint: The rules deal one of the Path’s two conditions at random.
  path_hint:
    harmony: Harmony lives in the last forest. It starts with the most Water, and a Genius.
    dominance: Dominance sails a city-ship. It starts with three Engineers.
    progress: Progress looks down from a flying city. It starts with two Administrators and a Breakthrough.
    salvation: Salvation shelters in deep caverns. It starts with three Scientists and Neutronium.
  control: {human: A person, random: Random moves}
  control_short: {human: Person, easy: Easy, normal: Normal, hard: Hard, random: Random}
  control_hint:
    human: Someone at this screen plays the seat.
    random: The computer plays the seat by picking legal moves at random.
  side: {A: "Side A: all alike", B: "Side B: by Path"}
  side_hint:
    A: Everyone has the same board. Best for a first game.
    B: Each Path has its own costs, tracks and special rules.
  level: {beginner: Beginner, normal: Normal, expert: Expert}
  level_hint:
    beginner: It gains no VP when an action fails.
    normal: It gains 1 VP whenever an action fails.
    expert: As Normal, and your leader has no ability.

hand_over:
  one:
    title: Pass to {name}
    text: The next choice is secret. Everyone else, please look away.
    button: Show me the table
  everyone:
    title: Everyone look
    text: All the secret choices have been made. The table comes back in a moment.
    button: Show the table

results:
  counting: Final scoring
  table: See the table
  seed: Seed {seed} deals this game again.
  tie_water: The tie was broken by Water.
  tie_resources: The tie was broken by Resources.
  rewinds: {one: There was 1 rewind., other: "There were {count} rewinds."}
  about:
    buildings: The VP printed on each building.
    superprojects: The VP printed on each Superproject, with any bonus.
    anomalies: Each Anomaly that was not removed costs VP.
    time_travel: The step reached on the Time Travel track.
    morale: The step reached on the Morale track.
    breakthroughs: Each one kept scores, and so does each set of three shapes.
    tokens: VP gained during play, Evacuation included.
    warps: Each Warp tile that could not be repaid costs VP.
    goals: The VP of each Endgame Condition led, alone or tied.
    total: The most VP wins. A tie goes to the most Water, then the most Resources.

rules:
  title: Rules reference

settings:
  title: Settings
  percent: "{number}%"
  value: {"false": "Off", "true": "On", normal: Normal, large: Large, largest: Largest, slow: Slow, fast: Fast}
  full_screen: {name: Full screen, about: "[[key.full_screen]] switches it too."}
  text_size: {name: Text size, about: "Tips, prompts and the log grow fully. Labels on the table grow as far as they fit."}
  mute: {name: Mute, about: "Silences everything. [[key.mute]] switches it too."}
  effects_volume: {name: Sound effects, about: "Pieces, dice and the Impact."}
  ambient_volume: {name: Ambient sound, about: The wind and music behind the game.}
  speed: {name: Speed, about: "How fast pieces move, and how long phases and the computer’s turns are shown."}
  reduced_motion: {name: Reduced motion, about: "Nothing travels, tumbles, shakes or flashes."}
  wait_for_end_turn: {name: Wait for End turn, about: "The table stays with you after a move, so that you can undo."}
  confirmations:
    name: Confirmations
    about: Ask before passing early, and before a move that achieves nothing. Undo always asks about rewinds.
  all_prices: {name: All prices, about: "Always show every price and whole track at the table. Holding A does so for a moment."}
  running_scores: {name: Running scores, about: Show each seat’s score as it stands during the game.}

keys:
  title: Keys
  tab: {key: Tab / Shift+Tab, does: Go to the next or the previous thing that you can choose.}
  arrows: {key: Arrow keys, does: "Go to anything at all, to read what it says."}
  enter: {key: "[[key.enter]]", does: "Choose it: pick up a Worker, put it down, or press a button."}
  escape: {key: Escape, does: "Put the Worker back, back out of a choice, close a panel, or open the menu."}
  space: {key: Space, does: "End your turn, continue, or skip what is being shown."}
  workers: {key: 1  2  3  4  5, does: "Pick up a Scientist, an Engineer, an Administrator, a Genius or a Guardian."}
  pass: {key: P, does: Pass.}
  undo: {key: "[[key.undo]] / [[key.redo]]", does: Undo or redo.}
  suggest: {key: H, does: Suggest a move.}
  explain: {key: "[[key.explain]] / right click", does: Open the rules for the thing that you are on.}
  all_prices: {key: A, does: Hold it to see every price and track at once.}
  boards: {key: B / L, does: "Show every seat’s board, or the full log."}
  log: {key: "[[key.page_up]] / [[key.page_down]]", does: Open and scroll the full log.}
  rules: {key: R / M, does: Open the rules or the menu.}
  mute: {key: "[[key.mute]]", does: Mute or unmute.}
  keys: {key: "[[key.list]]", does: Show or hide this list.}
  full_screen: {key: "[[key.full_screen]]", does: Enter or leave full screen.}
  quit: {key: "[[key.quit]]", does: Quit.}

load:
  title: Saved games
  drop: You can also drop a save or a position file on this window.
  newer: Newer
  older: Older
  turn: The wheel, [[key.page_up]] and [[key.page_down]] turn the pages too.
  page: Page {page} of {pages}
  date: "%Y-%m-%d %H:%M"
  era: Era {era}, last played {date}
  finished: Finished {date}
  open: Open
  rename: Rename
  export: Export
  delete: Delete
  hint:
    open: Play on from where it was left.
    rename: Give it a title.
    export: Put a copy in your Documents folder, to keep or to send.
    delete: Remove it for good.
  new_title: Type a title for this game.
  exported: A copy is now at {file}
  really_delete: Delete “{title}” for good?
  cannot_open: "That file cannot be opened, and has been left as it is. {cause}"
  in_use: This game is open in another window, so here it goes on as a separate copy.

save_as:
  button: Not saved! Save as…
  ask: Type a file to save this game to. It will be saved there after every move.
  confirm: Save
  exists: That file already exists. Type another name.

field:
  no_font:
    one: This computer has no font for one of these letters. It will be drawn as a box.
    other: This computer has no font for {count} of these letters. They will be drawn as boxes.

unsaved:
  moves:
    title: The game is not saved
    text: >-
      Its latest moves cannot be written ({cause}). Saving is tried again every few seconds, so you can make room on the
      disk now, or save somewhere else. If you leave, those moves are lost.
    leave: Lose them and leave
  link:
    title: Continue will not find this game
    text: >-
      Every move is saved in {file}, but where it is could not be noted ({cause}). To play on later, drop that file on
      this window.
    leave: Leave
  save_as: Save as…
  stay: Stay

fault:
  reported: "Something went wrong in the program. Your game is safe, as it was before that. A report that shows the fault is at {file}"
  unreported: Something went wrong in the program, and no report could be written. Your game is as it was before that.
