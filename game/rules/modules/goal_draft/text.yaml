module:
  goal_draft:
    name: Goal draft
    about: The players choose most of the five Endgame Conditions.

log:
  goal_drafted: "{seat} chose the goal {goal}."
  goal_drawn: The goal {goal} was drawn at random.

prompt:
  draft:
    goals: {one: "{seat}, keep one goal.", other: "{seat}, click {count} goals to keep, then confirm."}

bad:
  unplayable:
    few_goals: The goal draft deals {needed} goals that need no module, but there would be {found}.

reference:
  page:
    module.goal_draft:
      lead: The players choose most of the goals.
      text: |
        With two players, each is dealt four goals and keeps two. With more, each is dealt two and keeps one. The picks
          are shown together. Then goals are drawn from all the others, dealt or not, until there are {goals_in_play}.
        A goal that you chose can be scored by anyone. The draft comes after the first Preparation, before leaders are
          chosen.
