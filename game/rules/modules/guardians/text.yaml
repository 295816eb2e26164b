module:
  guardians:
    name: Guardians of the Council
    about: Enlist Exosuits that need no Worker, and that always find a hex. Their prices are our own stand-ins.

name:
  guardian: Guardian
  guardian_hall: Guardian Hall

item:
  guardian: {one: a Guardian, other: "{count} Guardians"}

log:
  enlisted: "{seat} enlisted a Guardian."
  guardians_powered: {one: "1 of them is {seat}’s Guardian.", other: "{count} of them are {seat}’s Guardians."}

deed:
  enlisted: enlisted a Guardian

would:
  enlisted: enlist a Guardian

option:
  c11_b: {name: C11 flipped, about: Its Acquire Guardian tile also gives it 2 VP.}
  late_guardian_vp: {name: Late Guardians, about: "After the Impact, Acquire Guardian gives it 2 VP."}
  starting_guardian: {name: Bodyguard, about: It starts with a Guardian.}

chronobot:
  action:
    acquire_guardian: Acquire Guardian
    c11_a: Acquire Guardian (C11A)
    c11_b: Acquire Guardian (C11B)
  reason:
    guardian_hall: That action has no free hex, so a Guardian takes it from its own.
    worker_for_guardian: It cannot go to the World Council, so it gives up the type of Worker that it has most of.
  failure:
    guardians_too_late: It fails, as it enlists no Guardian after the Impact.
    no_way_to_enlist: It fails, as it can neither go to the World Council nor give up a Worker.

refused:
  only_guardians: Only a Guardian can go to the Guardian Hall.

table:
  guardians_left: "{count} to enlist"
  guardians: "{count} enlisted"
  short:
    acquire_guardian: Guardian
    c11_a: Guardian
    c11_b: Guardian

objective:
  guardians: Guardians

goal:
  guardians: Most Guardians

measure:
  guardians: Guardians

prompt:
  enlist: "{seat}, you may enlist a Guardian. Click the price that you will pay."
  copy_or_enlist: "{seat}, click a full Capital action to copy it first, or enlist a Guardian at once."
  power_guardians: "{seat}, how many of the Exosuits that you powered are Guardians?"

button:
  guardians: {one: 1 Guardian, other: "{count} Guardians"}

tray:
  enlist: Guardians

tip:
  worker:
    guardian: It needs no Worker and no other Exosuit, and acts as a Genius anywhere on the main board.
  occupant:
    guardian: "{seat} has a Guardian here."
  guardians:
    title: Guardians
    text: "Enlisted: {count}. Each can be powered in place of an Exosuit, and needs no Worker."
  guardian_slots:
    title: Guardians to enlist
    text: After a World Council action you may enlist one, for its price. It can be powered from the next Era.
    none: Every Guardian has been enlisted.
  guardian_slot:
    title: Guardian {number}
    price: It costs {goods}. The Worker may be Tired, and is gone for good.
    taken: "{seat} has enlisted it."
  action_2020:
    acquire_guardian: >-
      Before the Impact it takes the leftmost Guardian. It goes to the World Council for it and becomes First Player, or
      else gives up a Worker.

help:
  do:
    guardian_hall: Construct, Recruit or Research, even if that action has no free hex. Only a Guardian can come here.
  one:
    guardians: Guardian
  many:
    guardians: "{count} Guardians"

advice:
  move:
    enlist: enlist Guardian {answer}
    guardians: make {answer} of them Guardians
  because:
    enlisted: That enlists a Guardian, which acts without a Worker from the next Era.

reference:
  guardians:
    slot: Guardian
    price: Price
  page:
    module.guardians:
      terms: Guardian, Guardians
      lead: The World Council hands over Exosuits that need no Worker.
      text: |
        # Enlisting
        At the end of a World Council action you may enlist one Guardian <guardian> by paying its price. The Worker in the
          price may be Active or Tired, and is gone for good. You may go to either hex just to enlist, and then copy nothing.
        = guardian_prices
        These prices are stand-ins of our own. House rules can replace them.
        # Using a Guardian
        - In Power up, any of the Exosuits that you power may be your Guardians, at the same price.
        - A Guardian is placed with no Worker, and acts as a Genius.
        - It can go wherever an Exosuit can, and to the Guardian Hall.
        # Fine points
        - With two seats, the right World Council hex is closed.
        - Most Guardians joins the Endgame Conditions that can be drawn.
        - A Guardian is no Worker, and cannot repay an Exosuit Warp tile.
        - A powered Exosuit that you gain later in the Era is one of your Path’s own.
    action.guardian_hall:
      lead: With Guardians, a Capital action that nobody can block.
      text: |
        = ability guardian_hall
        Each Guardian has a hex of its own here, so there is always room. Collapsing Capital tiles give nothing here, and
          no hex collapses.
    guardians_solo:
      title: Guardians against the Chronossus
      terms: Acquire Guardian
      lead: It collects Guardians, and uses them when the Capital is full.
      text: |
        Tile C11, Acquire Guardian, is an Autoleap, and Guardians joins the Solo Objectives.
        - Before the Impact, C11 gives it the leftmost Guardian. It sends an Exosuit to the World Council, becomes First
          Player and copies nothing. If it cannot, it gives up the type of Worker that it has most of. If it can do neither,
          it fails, but loses no Exosuit.
        - It powers its Guardians first, and places them last.
        - If a Capital action and the World Council are both full, a powered Guardian takes the action from the Guardian Hall.
