# Choosing optional rules; drafts; the revised edition. Each module has its own text.yaml.

log:
  cube_rolled: "{seat} rolled {goods}."
  cards_dealt: Everyone was dealt {count} cards.

refused:
  no_such_action: "{source} is not part of this game."

table:
  tokens: >-
    A die roll picks the token with that number. The Chronobot takes the action there, then the token follows the arrow.

prompt:
  leader_offer: "{seat}, you may use {source}: {effect}"

tray:
  hand: Your hand

button:
  accept: Pay {goods}
  keep: Keep these
  more: More
  open_folder: Open the folder

moment:
  draft:
    title: What everyone drafted
    prompt: The draft is over.

tip:
  token: "It does this when it rolls a {number}."
  crowd: When three tokens meet, the highest of them moves on.

new_game:
  label:
    modules: Expansions and optional rules
    mixes: Good mixes
    edition: Edition
    house_rules: House rules
  stand_ins: "* Some of its components are stand-ins that we designed, as we found no record of the printed ones."
  choose_modules: Choose…
  modules_hint: Add expansions or optional rules, one by one or as a ready-made mix.
  no_modules: None. This is the base game.
  box:
    base: Variants of the base game
    classic: Classic Expansion
    imperfect: Future Imperfect
    fractures: Fractures of Time
  mix:
    none: {name: Base game, about: Nothing is added. Start here.}
    explorers: {name: Explorers, about: "More to do with your Exosuits: {modules}."}
    borrowed_time: {name: Borrowed time, about: "More to take from the future, and more to repay: {modules}."}
    last_days: {name: Last days, about: "An uncertain end, and Anomalies with teeth: {modules}."}
    veterans: {name: Veterans, about: "The base game with more to plan: {modules}."}
  stand_in_mark: "{name} *"
  edition: {original: Original, revised: Essential Edition}
  edition_hint:
    original: The rules of the 2017 rulebook.
    revised: "The later printing: an unlimited supply, three changed Evacuations, four changed leaders and a few fixes."
  no_house_rules: None
  house_rules_hint: Change any component’s values with a small file of your own.
  house_rules_about: Each YAML file in this folder is a set of house rules. It changes costs, gains or VP, and holds only what differs.
  house_rules_empty: There are none yet. Create an example, open the folder, and change the example in any text editor.
  house_rules_example: Create an example
  house_rules_example_hint: Puts a small file in the folder, with a note on each line.
  house_rules_damaged: "Those house rules cannot be used. {cause}"
