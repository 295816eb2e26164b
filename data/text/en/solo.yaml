# What the solo opponents share, and the ladder. Each opponent has its own text.yaml.

solo:
  ladder: The ladder
  beaten: "{count} of {total} beaten"
  its_score: Its score
  your_best: Your best
  challenge: "{name}: {details}."
  mean: It averages {count} VP against the Hard computer.
  to_tick: Beat it with no hints, rewinds or house rules to tick it off. Any Path, side and edition counts.
  ticked: You have beaten it.
  best_margin: Your best margin is {margin} VP.
  no_options: As printed  # Of any opponent. The next is the 2017 Chronobot with no minimum of actions.
  as_printed: As printed
  as_printed_hint: The 2017 rule. Your pass ends the Action Rounds at once, however little it has done.
  why_minimum: As printed, passing early wins for free.
  options: All options…
  options_hint: Make the opponent harder, one rule at a time.
  options_of: Options for the {name}
  this_option: This
  this_opponent: this opponent

ladder:
  first_steps: {name: First Steps, about: The 2017 Chronobot at Beginner}
  old_rival: {name: The Old Rival, about: The 2017 Chronobot at Normal}
  rebuilt: {name: Rebuilt, about: The 2020 Chronobot as it comes}
  tireless: {name: Tireless, about: "Expert Chronobot, at 6 actions an Era"}
  overclocked: {name: Overclocked, about: The 2020 Chronobot with every option}
  colossus: {name: The Colossus, about: The Chronossus as it comes}
  quickened: {name: Quickened, about: The Chronossus on its B sides}
  power_surge: {name: Power Surge, about: "The Chronossus, brimming with Energy"}

would:
  chronobot_placed: send an Exosuit to {space}
  first_player: become First Player
  built: take {tile}
  recruited: take {worker}
  mined: take {goods}
  anomaly_removed: remove an Anomaly
  chronobot_unwarped: take a Warp tile from Era {era}
  chronobot_failed: fail
  chronobot_set: trade a set for {count} VP
  gained: gain {goods}
  passed: pass

table:
  next_roll: Its next roll
  owed:
    waiting: It rolls in the Action Rounds
    passed: It has passed
    turns: {one: "If you pass, it gets 1 more turn", other: "If you pass, it gets {count} more turns"}
    none: If you pass, the rounds end

caution:
  pass_owed:
    one: After you pass, the Chronobot takes 1 more turn.
    other: After you pass, the Chronobot takes up to {count} more turns.
  pass_plays_on: After you pass, {seat} plays on until it passes too.

tip:
  option: "{name}: {about}"
  token_odds:
    one: "It does this on a roll of {number}: 1 chance in {sides}."
    other: "It does this on a roll of {number}: {count} chances in {sides}."
  forecast: As the table stands, it would {deeds}.
  crowd_2020: If two tokens are there already, the later of them is pushed on.
  owed:
    title: When you pass
    text: >-
      Your pass ends the Action Rounds once the Chronobot has had any turns that it is still owed. It passes sooner if
      it runs out of Exosuits.
  chronobot:
    failure: Whenever an action fails, it gains {goods}.
    next: From here a token moves on to {bot_action}.
  action_2020:
    building: It places an Exosuit and takes the building of this type that is worth more VP, up to {buildings} of a type.
    superproject: >-
      It places an Exosuit, spends a Breakthrough, and takes the Superproject of this or an earlier Era that is worth
      most, up to {superprojects} in all.
    recruit: "It places an Exosuit, gains {vp} VP, and takes a Worker that it lacks, in this order: {hires}."
    genius_or_research: If the pool has a Genius, it recruits that Genius and gains {vp} VP. If not, it researches.
    research: It places an Exosuit, rolls a shape, and takes a Breakthrough of that shape.
    mine: "It places an Exosuit and takes two Resources, preferring those it lacks, in this order: {digs}."
    time_travel: It takes one of its Warp tiles from a past Era, and gains a Time Travel step.
    remove_anomaly: It pays two of Titanium, Gold and Uranium, or 1 Neutronium, to remove an Anomaly.
    reboot: It does nothing. This is no failure, so it gains no VP.

records:
  tab: {solo: Solo}
  figure: {margin: Best margin}

results:
  rung: That was “{name}”, on the ladder.
  tie_lost: A tie goes to the opponent.
  about: {solo_total: You need more VP than the opponent. A tie is a loss.}

new_game:
  label: {opponent: Opponent, minimum: Its actions in each Era}

reference:
  column: {option: Option, needs: Needs, rung: Challenge, opponent: Opponent, options: Options, mean: Its mean score}
  page:
    solo:
      title: Solo play
      terms: Solo, Chronobots
      lead: The two Chronobots and the Chronossus roll for their actions, pay for almost nothing, and get in your way.
      text: |
        Play as in a two-player game, with no Endgame Conditions. The opponent is First Player, so you start with
          {solo_water} extra Water. It starts with nothing, and never evacuates.
        - The 2017 Chronobot is the simplest, and has three levels.
        - The 2020 Chronobot is the same idea rebuilt. It scores more, and wins a tie.
        - The Chronossus keeps acting after you pass, gives you Solo Objectives, and plays most optional rules.
        # Reading it
        The panel under its name lists what each roll would make it do, and how likely that is. Point at a line to see
          what it would take as the table stands. The log gives the reason for each of its choices.
    ladder:
      title: The ladder
      terms: ladder
      lead: Solo challenges from the gentlest to the hardest, in the order of what the opponent scores.
      text: |
        Pick one when you start a solo game. A win ticks it off if you used no hints, rewinds or house rules. Your Path, your
          side of the board and the edition are up to you. Your best margin is kept, even for a loss.
        = rungs
        The scores are means over games against the Hard computer.
    die.ai:
      title: AI die
      lead: It picks which Command token acts, for the 2020 Chronobot and the Chronossus.
      text: |
        = die ai
        The opponent takes the action under the token with that number.
