module:
  goal_draft:
    name: Endgame Condition Draft
    about: The players choose most of the five Endgame Conditions.

log:
  goal_drafted: "{seat} chose {goal}."
  goal_drawn: "{goal} was drawn at random."

prompt:
  draft:
    goals: {one: "{seat}, keep one Endgame Condition.", other: "{seat}, click {count} Endgame Conditions to keep, then confirm."}

bad:
  unplayable:
    few_goals: The Endgame Condition Draft deals {needed} cards that need no module, but there would be {found}.

reference:
  page:
    module.goal_draft:
      lead: The players choose most of the Endgame Conditions.
      text: |
        With two players, each is dealt four cards and keeps two. With more, each is dealt two and keeps one. The picks
          are shown together. Then cards are drawn until there are {goals_in_play}: from all the others, or in the Essential
          Edition first from those that were not dealt.
        One that you chose can be scored by anyone. The draft comes before leaders are chosen: after the first
          Preparation, or in the Essential Edition before it.
