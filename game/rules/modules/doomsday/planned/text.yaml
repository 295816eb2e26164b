module:
  planned_experiments:
    name: Planned Experiments
    about: The next Level 2 Experiment is in view, and replaces a completed one at once.

log:
  experiment_planned: "{source} is the next Level 2 Experiment."

tip:
  experiment:
    next: It will replace the next Experiment that is completed.

bad:
  needs_doomsday: "{name} can be played only with Doomsday."

reference:
  page:
    module.planned_experiments:
      lead: With Doomsday, see the next Experiment coming.
      text: |
        The top card of the Level 2 deck is face up. When an Experiment is completed, that card takes its place at once,
          while the deck lasts. Preparation adds none.

addition:
  combinations.planned_experiments: ", though Planned Experiments needs Doomsday"
