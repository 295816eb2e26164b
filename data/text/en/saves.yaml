# What a player is told about saved games and settings.

saves:
  history:
    differs: >-
      The game is as you left it, but its earlier moves cannot be undone or replayed. Under this version’s rules they
      lead to a different table.
    illegal: >-
      The game is as you left it, but its earlier moves cannot be undone or replayed. This version’s rules refuse move
      {number}, “{move}”: {reason}
    failed: >-
      The game is as you left it, but its earlier moves cannot be undone or replayed. An error in this program stopped
      move {number}, “{move}”: {reason}
  in_use: This game is open in another window. Close it there first.
  will_fall_back: This save is damaged. It will open from its previous copy.
  fell_back: This save was damaged, so its previous copy was opened. The last move may be missing.
  fell_back_kept: >-
    This save was damaged, so its previous copy was opened. The last move may be missing. The damaged file is kept as
    {name}.
  with_cause: "{news} The cause: {cause}"
  cannot_upgrade: This file of format {found} is damaged, and cannot be brought up to date.
  newer_settings: >-
    These settings have format {found}, from a newer version; this one reads up to format {most}. They are left as they
    are.
  no_game_in_report: This report holds no game, as none was open when the error happened.
  too_many_values: The file holds more than {most} values.
  not_a_file_name: "{value} must be the name of a file, with no folder."
