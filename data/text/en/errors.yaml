# Why a move or a file is refused.

refused:
  game_over: The game is over.
  not_a_choice: "“{command}” does not answer this decision. Try {choices}."
  other_choices: another legal command
  not_a_command: "{value} is not a command. Give its notation, such as “pass”."
  nothing_to_undo: There is nothing to undo.
  nothing_to_redo: There is nothing to redo.
  no_such_worker: You need {worker} in your Active column.
  worker_tired: Only Active Workers can act, and you have {worker} only among the Tired.
  needs_worker: An Exosuit needs a Worker inside.
  must_place_empty: You must now place the empty Exosuit on the main board.
  wrong_worker: "{source} takes only {workers}."
  no_active_worker: You have no Active Worker to send.
  action_full: "{source} has no free hex, and none of your Workers can get that through the World Council."
  no_worker_for_it: None of your Active Workers can get that now.
  no_exosuit: The main board needs a powered Exosuit, and you have none left.
  not_powered: You do not have {worker} powered.
  not_a_worker: Only a Worker can go on your own board, and {worker} is none.
  no_such_hex: That hex is used only with four players.
  occupied: That space is taken for this Era.
  collapsed: That hex has collapsed.
  hex_unavailable: A Hex Unavailable tile closes that hex in this game.
  no_anomaly: You have no Anomaly to remove.
  not_owned: "{tile} is not on your board."
  covered: An Anomaly covers {tile}.
  is_free_action: "{source} is a Free Action, so it takes no Worker."
  no_worker_space: "{source} has no space for a Worker."
  no_free_action: "{source} has no Free Action."
  leader_off: Your leader has no ability at this difficulty.
  already_used: You have already used {source} in this Era.
  no_markers: You have no Path marker left for it.
  main_board_only: This extra placement must go on the main board.
  player_board_only: This extra placement must go on your own board.
  no_placement:
    place_on_main_board: You could not place a Worker on the main board now.
    place_on_player_board: You could not place a Worker on your own board now.
    place_empty_exosuit: You could not place an empty Exosuit now.
  cannot_pay: You cannot pay {costs}.
  too_many_ways: These house rules let you pay that in more than {most} ways, which is more than can be offered.
  not_in_supply: The supply cannot give {costs}.
  no_exchange: You cannot make any of these exchanges.
  nothing_to_construct: With that Worker and hex you can afford nothing that is on offer and fits your board.
  row_full: Your {row} row has no empty spot.
  no_two_spots: A Superproject needs two empty spots side by side.
  not_in_focus: "{tile} is not in your Focus, which is on Era {era}."
  only_superproject: This extra action can construct only a Superproject.
  recruit_pool_empty: The Recruit pool is empty.
  cannot_recruit_genius: An Engineer cannot recruit a Genius.
  mine_pool_empty: The Mine pool is empty.
  no_breakthroughs: No Breakthrough is left.
  no_such_breakthrough: No such Breakthrough is left.
  one_die_only: You may set only one die.
  none_full: This hex copies a Capital action that has no free hex, and none is full yet.
  has_free_hex: "{source} still has a free hex, so it cannot be copied."
  cannot_copy: That Worker could not complete any of the full Capital actions.
  no_capital_action: That Worker could not complete any Capital action.
  nothing_to_copy: There is no Worker Action that you could copy and pay for.
  before_impact: Evacuation opens after the Impact.
  already_evacuated: You have already evacuated.
  condition_unmet: "Your Evacuation condition is not met. {measure}: {have} of {needed}."
  no_past: A Power Plant must set Focus on a past Era, and Era 1 has no past.
  too_near: You paid for {count} Eras, and must go back at least that far.
  not_past: Focus can be set only on a past Era.
  out_of_range: {one: The range is only 1 Era., other: "The range is only {count} Eras."}
  cannot_repay: You do not have {goods} ready to send back.
  warp_out: Your Warp tile for {goods} is still on the Timeline.
  all_powered: All your Exosuits are powered already.
  warp_water: You need {count} Water to warp that, as each Worker’s journey costs Water.

bad:
  at: "{where}: {cause}"
  line: line {line}
  unreadable: The file cannot be read ({reason}).
  no_file_manager: "The folder could not be opened for you. It is {folder} ({reason})"
  unwritable: The file cannot be written ({reason}).
  not_a_file: It is a folder or a device
  empty: The file is empty.
  too_large: The file is larger than {most} MB.
  too_deep: Values are nested more than {most} deep.
  encoding: >-
    This line has a character in an older encoding, or is not text. Open the file in a text editor and save it as UTF-8.
  fence: "The ``` on this line came along from a web page or a chat. Delete it, and any other such line."
  control_character: >-
    Column {column} holds an invisible control character, {code}. Delete it, or type the line again, and save the file
    as UTF-8.
  too_many_ways: >-
    A seat in this position could pay this cost in more than {most} ways, which is the most that can be offered. Ask for fewer pieces,
    or name their kinds.
  syntax: The file is not well formed ({reason}).
  tab: This line is indented with a tab. Use spaces.
  no_break_space: Column {column} holds a no-break space. Use a plain one.
  two_documents: A second document starts here, but a file holds only one.
  complex_key: A key must be a plain name.
  alias: The alias {value} refers to nothing before it.
  aliases: Aliases repeat more than {most} values.
  duplicate_key: The key {value} appears twice.
  missing_key: The key “{name}” is missing.
  unknown_key:
    near: The key {value} is unknown. Did you mean “{nearest}”?
    far: The key {value} is unknown. The keys are {known}.
  unknown_name:
    near: "{value} is unknown. Did you mean “{nearest}”?"
    far: "{value} is unknown. It can be {known}."
  not_number: A whole number is needed, not {value}.
  not_text: A name is needed, not {value}.
  not_flag: Either true or false is needed, not {value}.
  not_list: A list is needed, not {value}.
  not_mapping: Keys with values are needed, not {value}.
  out_of_range: "{value} is outside the range {low} to {high}."
  length: Its length is {found}, but must be {low} to {high}.
  length_exact: Its length is {found}, but must be {low}.
  building_number: A building’s number has three digits and starts with 1, 2, 3 or 4.
  module_with_chronobot: "{name} cannot be played against the Chronobot, which knows only the base game."
  module_seats: "{name} is for at most {most} seats."
  needs_opponent: This needs the opponent “{name}”.
  two_opponents: A game has one opponent. Give either “chronobot” or “opponent”, not both.
  opponent_needs_level: For the 2017 Chronobot, set “chronobot” to a level. The newer one is “chronobot_2020”.
  option:
    not_solo: "{name} is an option for a solo opponent, and this game has none."
    other_opponent: "{name} is not an option for {other}."
    needs_module: "{name} can be played only with {other}."
    conflict: "{name} cannot be played together with {other}."
    tile_not_in_play: "{name} cannot be played with {other}, which replaces that Action tile."
  needs_module: This needs the module “{name}”.
  chronobot_seats: A solo opponent plays against exactly one seat, not {found}.
  lone_seat: A single seat needs an opponent. Add a seat, set “chronobot” to beginner, normal or expert, or name an “opponent”.
  shared_path: Two seats cannot share the Path “{path}”.
  other_path: "{value} belongs to the Path “{owner}”, not to “{path}”."
  human_in_simulation: A simulation takes only computer players.
  lone_player: A single player needs an opponent. Name another, or add “--chronobot normal” or “--opponent chronossus”.
  twice: "{value} appears twice, but there is only one."
  too_many: "{found} is too many; the most is {most}."
  beyond_box: That takes more “{piece}” than the {most} in the box.
  not_conserved: The game holds {found} of “{piece}”, but the box has {most}.
  no_spot: The player board has no room for {value}.
  one_top: "{first} and {second} cannot both be on top of one stack."
  future_warp: A Warp tile cannot lie in Era {era}, which has not begun.
  blank_warp: A solo opponent’s Warp tiles are all “blank”, and nobody else’s are.
  solo_goals: A solo game has no Endgame Conditions.
  inconsistent: This does not fit the rest of the game.
  newer_format: This save has format {found}, from a newer version; this one reads up to format {most}.
  log_entry: This log entry is damaged.
  move: “{move}” is not legal. {reason}
  not_plain: A name, a whole number, a list or keys with values are needed, not {value}.
  needs_value: This needs a value, and cannot be cleared or left empty.
  game_of_the_loop: This file is for The LOOP, not for Anachrony.
  game_of_anachrony: This file is for Anachrony, not for The LOOP.
  not_a_game: This file holds house rules, not a game. Choose it on the new-game screen.
  outside_house_rules: The key “{key}” stands outside “house_rules”. Indent it, or remove the “house_rules” line.
  language:
    pattern: "{value} is not a regular expression: {reason}."
    date_field: "{value} is not a part of a date. Use %Y, %m, %d, %H and %M, or %-d for a day with no leading zero."
    key_name: "{value} is not the name of a key. The names are under key_names in the English text."
    letter: "{value} is not a letter that can be drawn."
    extra: The English sentence has no {value}. It has {known}.
    no_marks: The English sentence has no {value}.
    missing: The English sentence has {value}, so this one needs it too.
    uncounted: The English sentence counts nothing, so this one cannot have a form for each number.
    form: This sentence also needs the form “{form}”.
    form_name: "{value} cannot name a form. Use letters, digits and underscores, and not lower, capital or run_on."
    same_length: A list is known by its length, so no two kinds of word can have the same number of forms.
    form_count: "This list has {found} forms. The lengths under “forms” in language.yaml are: {known}."
    word_count: "{value} needs one word for each plural form: {known}."
    typed: "{value} is a name that a player typed, so it has no other forms. Word the sentence to take it as it is."
    untranslated: "{folder} has no translation of this."
    outdated: "The English has changed since this was translated. It is now: {text}"
  unplayable:
    loan: A module’s own Warp tile brings what that module says, and no other tile can.
    nothing_to_do: This could be chosen, but would do nothing. Give it a “gain”, “do”, “may” or “either”.
    never_used: "“{key}” would never happen, as this takes no Worker and is no Free Action. Add “worker” or “free”."
    no_worker: "“{key}” means nothing where no Worker is placed. Clear it with “{key}: null”."
    worker_and_free: "An ability takes a Worker or is a Free Action, not both. Clear one, as with “worker: null”."
    not_here: "“{key}” has no meaning on this kind of component."
    two_prices: What follows has a price of its own, so this one can only be an amount of Water.
    in_bonus: "“{key}” cannot be used in a bonus, which follows by itself and is never paid for."
    in_alternative: "“{key}” cannot be used inside an alternative of “either”."
    beside_pay_x: "“{key}” cannot be used together with “pay_x”. Clear one of them with null."
    needs_key: "“{key}” means nothing without “{other}”."
    range_price: Range can be bought only with “water” or “cube”.
    choice_name: "{value} cannot name an alternative. Use up to 40 lower-case letters, digits and underscores."
    no_choice: "“{piece}” needs a choice, and none can be made here. Name titanium, gold or uranium."
    own_action: "“{effect}” works only as the “do” of its own action."
    placement: "“{effect}” works only as the one effect of a Free Action, under its “do”."
    copying: "“{effect}” works only under the “do” of a building or Superproject that takes a Worker."
    effect_needs_worker: "“{effect}” works only where a Worker is placed."
    endless_trade: An exchange that gives another “{effect}” would never end.
    never_asked: "“{effect}” cannot be declined, so it belongs under “do”."
    idle_modifier: "“{modifier}” does not affect this action, so it would do nothing here."
    fixed_space: The boards fix where this action is taken, so “{key}” cannot be switched on or off.
    hexes: The main board has {needed} hexes for this action, not {found}.
    own_effect: This action’s “do” must hold “{effect}” and nothing else. Add to it with “gain” or “may”.
    starting_assets: The starting assets of four players take {needed} “{piece}”, but the box holds {most}.
    no_workers: A player who starts with no Workers could take no action.
    unpayable: A cost of {needed} “{piece}” could never be paid, as the box holds {most}.
    unreachable: Nobody could ever have {needed} “{piece}”; the most is {most}.
    project_breakthrough: A Superproject’s Breakthroughs belong under “exact” and “shapes”, not under “cost”.
    project_workers: A Superproject can cost any “worker” or Workers of named types, but not both.
    none: The game cannot be played with none of these.
    collapsing: "“{action}” needs a Collapsing Capital tile for each of its {needed} hexes, but has {found}."
    one_path: "{value} must belong to exactly one Path. Swap it with another."
    breakthrough_stock: Breakthroughs are always limited, and “each_breakthrough” gives their number.
    idle_loop: The opponent would never spend an Exosuit on its loop through {spaces}.
    crowd: "{found} of the Chronobot’s tokens would crowd onto {spaces}, but a space holds only two."
    chronobot_exosuits: The opponent’s “{key}” is {needed}, but the box gives each player {most} Exosuits.
    endless_exosuits: A Chronobot that gains Exosuits might never pass.
  no_display: >-
    No display was found, so the window cannot open. Start Anachrony on a desktop, or draw a table to a file with
    “anachrony screenshot”.
