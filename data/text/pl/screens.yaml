# The screens round the table.

menu:
  title: Anachrony
  motto: Pożyczaj z przyszłości. Przetrwaj Uderzenie.
  continue: Kontynuuj
  continue_hint: Wróć do ostatnio rozgrywanej gry.
  no_saves: Nie ma jeszcze zapisanej gry.
  new_game: Nowa gra
  quit: Wyjdź
  resume: Wróć do gry
  main: Menu główne
  keys: Klawisze ([[key.list]])
  saved: Gra zapisuje się po każdym ruchu.
  not_saved: Nie udało się zapisać ostatnich ruchów.
  version: Wersja {version}
  settings_damaged: "Zapisane ustawienia nie są używane. {cause}"
  credit: |-
    Nieoficjalna, fanowska adaptacja gry Anachrony wydawnictwa Mindclash Games.
    Autorzy gry: Dávid Turczi oraz Richard Amann i Viktor Peter.

new_game:
  start: Start
  random: Losowo
  players: {one: Solo, few: "{count} graczy", many: "{count} graczy"}
  players_hint:
    one: Graj w pojedynkę z Chronobotem lub Chronossusem.
    few: "{count} graczy gra na zmianę przy tym ekranie."
    many: "{count} graczy gra na zmianę przy tym ekranie."
  label:
    name: Imię
    path: Ścieżka
    evacuation: Warunek Ewakuacji
    control: Kto gra
    level: Poziom
    side: Plansze Graczy
    first: Pierwszy Gracz
    seed: Ziarno
    rivals: Pozostali gracze
  explain: Kliknij cokolwiek prawym przyciskiem, aby przeczytać zasady.
  name_hint: Kliknij i wpisz imię.
  same_name: Inny gracz ma już to imię, więc tutaj będzie to {name}.
  seed_hint: To samo ziarno daje ten sam układ stołu i te same rzuty. Zostaw puste, aby rozdać na nowo.
  first_hint: Pierwszy Gracz zaczyna. Pozostali dostają na start trochę więcej Wody.
  solo_first: Zaczyna przeciwnik. Ty dostajesz na start o 1 Wodę więcej.
  evacuation_hint: Według zasad losuje się jeden z dwóch Warunków danej Ścieżki.
  path_hint:
    harmony: Harmonia żyje w ostatnim lesie. Na start ma najwięcej Wody i Geniusza.
    dominance: Dominacja żegluje statkiem-miastem. Na start ma trzech Inżynierów.
    progress: Postęp spogląda z latającego miasta. Na start ma dwóch Administratorów i Przełom.
    salvation: Zbawienie kryje się w głębokich jaskiniach. Na start ma trzech Naukowców i Neutronium.
  control: {human: Człowiek, random: Losowe ruchy}
  control_short: {human: Człowiek, easy: Łatwy, normal: Normalny, hard: Trudny, random: Losowy}
  control_hint:
    human: Gra człowiek przy tym ekranie.
    random: Gra komputer, losując dozwolone ruchy.
  side: {A: "Strona A: jednakowe", B: "Strona B: różne"}
  side_hint:
    A: Każdy ma taką samą planszę. Najlepsze na pierwszą grę.
    B: Każda Ścieżka ma własne koszty, Tory i zasady specjalne.
  level: {beginner: Początkujący, normal: Normalny, expert: Ekspert}
  level_hint:
    beginner: Nie zyskuje PZ za nieudane Akcje.
    normal: Zyskuje 1 PZ za każdą nieudaną Akcję.
    expert: Jak Normalny, a twój Lider nie ma umiejętności.

hand_over:
  one:
    title: Teraz wybiera {name}
    text: Następny wybór jest tajny. Pozostałych prosimy o odwrócenie wzroku.
    button: Pokaż mi stół
  everyone:
    title: Wszyscy mogą patrzeć
    text: Wszystkie tajne wybory już zapadły. Stół za chwilę wróci.
    button: Pokaż stół

results:
  counting: Punktacja końcowa
  table: Zobacz stół
  seed: Ziarno {seed} odtwarza to rozdanie.
  tie_water: Remis rozstrzygnęła Woda.
  tie_resources: Remis rozstrzygnęły Zasoby.
  rewinds: {one: Było 1 przewinięcie., few: "Były {count} przewinięcia.", many: "Było {count} przewinięć."}
  about:
    buildings: PZ wydrukowane na każdym Budynku.
    superprojects: PZ wydrukowane na każdym Superprojekcie, wraz z premiami.
    anomalies: Każda nieusunięta Anomalia kosztuje PZ.
    time_travel: Pole osiągnięte na Torze Podróży w Czasie.
    morale: Pole osiągnięte na Torze Morale.
    breakthroughs: Punktuje każdy zachowany Przełom i każdy zestaw trzech kształtów.
    tokens: PZ zdobyte w trakcie gry, w tym za Ewakuację.
    warps: Każdy Kafel Warpu, którego nie udało się spłacić, kosztuje PZ.
    goals: PZ za każdy Warunek Końcowy, w którym gracz prowadzi, także ex aequo.
    total: Wygrywa ten, kto ma najwięcej PZ. Remis rozstrzyga Woda, a potem Zasoby.

rules:
  title: Kompendium zasad

settings:
  title: Ustawienia
  percent: "{number}%"
  value: {"false": Wył., "true": Wł., normal: Standard, large: Duży, largest: Największy, slow: Wolno, fast: Szybko}
  full_screen: {name: Pełny ekran, about: "Przełącza go też [[key.full_screen]]."}
  text_size: {name: Rozmiar tekstu, about: "Opisy, polecenia i dziennik rosną w pełni, a napisy na stole, o ile się mieszczą."}
  mute: {name: Wyciszenie, about: "Wycisza wszystko. Przełącza je też [[key.mute]]."}
  effects_volume: {name: Efekty dźwiękowe, about: "Elementy gry, Kości i Uderzenie."}
  ambient_volume: {name: Dźwięki tła, about: Wiatr i muzyka w tle gry.}
  speed: {name: Tempo, about: "Jak szybko ruszają się elementy i jak długo widać fazy oraz tury komputera."}
  reduced_motion: {name: Mniej animacji, about: "Nic nie lata, nie toczy się, nie drży ani nie miga."}
  wait_for_end_turn: {name: Czekaj na koniec tury, about: "Po twoim ruchu gra czeka, aby dało się go cofnąć."}
  confirmations:
    name: Potwierdzenia
    about: Pytaj przed wczesnym pasem i ruchem, który nic nie da. O przewinięcia gra pyta zawsze.
  all_prices: {name: Wszystkie koszty, about: "Zawsze pokazuj wszystkie koszty i całe Tory. Na chwilę robi to przytrzymanie A."}
  running_scores: {name: Bieżące wyniki, about: Pokazuj w trakcie gry aktualny wynik każdego gracza.}

keys:
  title: Klawisze
  tab: {key: Tab / Shift+Tab, does: Przejdź do następnej lub poprzedniej rzeczy do wyboru.}
  arrows: {key: Strzałki, does: "Przejdź do czegokolwiek, aby przeczytać opis."}
  enter: {key: "[[key.enter]]", does: "Wybierz: podnieś Robotnika, postaw go lub naciśnij przycisk."}
  escape: {key: Escape, does: "Odłóż Robotnika, wycofaj się z wyboru, zamknij panel lub otwórz menu."}
  space: {key: Spacja, does: "Zakończ turę, kontynuuj lub pomiń to, co jest pokazywane."}
  workers: {key: 1  2  3  4  5, does: "Podnieś Naukowca, Inżyniera, Administratora, Geniusza lub Strażnika."}
  pass: {key: P, does: Spasuj.}
  undo: {key: "[[key.undo]] / [[key.redo]]", does: Cofnij lub ponów.}
  suggest: {key: H, does: Poproś o podpowiedź.}
  explain: {key: "[[key.explain]] / prawy przycisk", does: Otwórz zasady wskazanej rzeczy.}
  all_prices: {key: A, does: "Przytrzymaj, aby zobaczyć wszystkie koszty i Tory."}
  boards: {key: B / L, does: Pokaż plansze wszystkich graczy lub dziennik.}
  log: {key: "[[key.page_up]] / [[key.page_down]]", does: Otwórz i przewijaj dziennik.}
  rules: {key: R / M, does: Otwórz zasady lub menu.}
  mute: {key: "[[key.mute]]", does: Wycisz lub włącz dźwięk.}
  keys: {key: "[[key.list]]", does: Pokaż lub ukryj tę listę.}
  full_screen: {key: "[[key.full_screen]]", does: Włącz lub wyłącz pełny ekran.}
  quit: {key: "[[key.quit]]", does: Wyjdź z programu.}

load:
  title: Zapisane gry
  drop: Możesz też upuścić na to okno zapis gry lub plik pozycji.
  newer: Nowsze
  older: Starsze
  turn: Strony zmienia też kółko myszy oraz [[key.page_up]] i [[key.page_down]].
  page: Strona {page} z {pages}
  date: "%d.%m.%Y %H:%M"
  era: Era {era}, ostatnio {date}
  finished: Ukończona {date}
  open: Otwórz
  rename: Zmień nazwę
  export: Eksportuj
  delete: Usuń
  hint:
    open: Graj dalej od miejsca przerwania.
    rename: Nadaj grze tytuł.
    export: Umieść kopię w folderze Dokumenty, aby ją zachować lub wysłać.
    delete: Usuń ją na zawsze.
  new_title: Wpisz tytuł tej gry.
  exported: Kopia jest teraz w {file}
  really_delete: Usunąć „{title}” na zawsze?
  cannot_open: "Nie można otworzyć tego pliku, więc pozostał bez zmian. {cause}"
  in_use: Ta gra jest otwarta w innym oknie, więc tutaj toczy się jako osobna kopia.

save_as:
  button: Nie zapisano! Zapisz jako…
  ask: Wpisz nazwę pliku dla tej gry. Będzie w nim zapisywana po każdym ruchu.
  confirm: Zapisz
  exists: Taki plik już istnieje. Wpisz inną nazwę.

field:
  no_font:
    one: Na tym komputerze brak czcionki dla jednej z tych liter. Zastąpi ją prostokąt.
    few: Na tym komputerze brak czcionki dla {count} z tych liter. Zastąpią je prostokąty.
    many: Na tym komputerze brak czcionki dla {count} z tych liter. Zastąpią je prostokąty.

unsaved:
  moves:
    title: Gra nie jest zapisana
    text: >-
      Nie można zapisać ostatnich ruchów ({cause}). Próba jest ponawiana co kilka sekund, więc możesz teraz zwolnić miejsce
      na dysku albo zapisać grę gdzie indziej. Jeśli wyjdziesz, te ruchy przepadną.
    leave: Porzuć je i wyjdź
  link:
    title: „Kontynuuj” nie znajdzie tej gry
    text: >-
      Wszystkie ruchy są zapisane w {file}, ale nie udało się zapamiętać tego miejsca ({cause}). Aby później grać dalej,
      upuść ten plik na to okno.
    leave: Wyjdź
  save_as: Zapisz jako…
  stay: Zostań

fault:
  reported: "W programie wystąpił błąd. Twoja gra jest bezpieczna, w stanie sprzed błędu. Raport znajdziesz w {file}"
  unreported: W programie wystąpił błąd i nie udało się zapisać raportu. Twoja gra jest w stanie sprzed błędu.
