# What a player is told about saved games and settings.

saves:
  history:
    differs: >-
      Gra jest w takim stanie, w jakim ją przerwano, ale wcześniejszych ruchów nie da się cofnąć ani odtworzyć. Według
      zasad tej wersji prowadzą do innej sytuacji na stole.
    illegal: >-
      Gra jest w takim stanie, w jakim ją przerwano, ale wcześniejszych ruchów nie da się cofnąć ani odtworzyć. Zasady tej
      wersji nie dopuszczają ruchu {number}, „{move}”: {reason}
    failed: >-
      Gra jest w takim stanie, w jakim ją przerwano, ale wcześniejszych ruchów nie da się cofnąć ani odtworzyć. Błąd
      programu zatrzymał ruch {number}, „{move}”: {reason}
  in_use: Ta gra jest otwarta w innym oknie. Najpierw zamknij ją tam.
  will_fall_back: Ten zapis jest uszkodzony. Zostanie otwarta jego poprzednia kopia.
  fell_back: Ten zapis był uszkodzony, więc otwarto jego poprzednią kopię. Może brakować ostatniego ruchu.
  fell_back_kept: >-
    Ten zapis był uszkodzony, więc otwarto jego poprzednią kopię. Może brakować ostatniego ruchu. Uszkodzony plik zachowano
    jako {name}.
  with_cause: "{news} Przyczyna: {cause}"
  cannot_upgrade: Ten plik w formacie {found} jest uszkodzony i nie da się go zaktualizować.
  newer_settings: >-
    Te ustawienia mają format {found}, z nowszej wersji; ta wersja czyta formaty do {most}. Pozostają bez zmian.
  no_game_in_report: Ten raport nie zawiera gry, bo w chwili błędu żadna nie była otwarta.
  too_many_values: Plik zawiera zbyt wiele wartości (ponad {most}).
  not_a_file_name: "{value} musi być nazwą pliku, bez folderu."
