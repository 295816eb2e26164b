# What the solo opponents share, and the ladder.

solo:
  ladder: Drabinka
  beaten: "Zaliczone: {count} z {total}"
  its_score: Jego wynik
  your_best: Twój rekord
  challenge: "{name}: {details}."
  mean: Z Trudnym komputerem zdobywa średnio {count} PZ.
  to_tick: Aby zaliczyć wyzwanie, wygraj bez podpowiedzi, przewinięć i zasad domowych. Ścieżka, strona i edycja są dowolne.
  ticked: Wyzwanie zaliczone.
  best_margin: Twoja najlepsza różnica punktów to {margin} PZ.
  no_options: Bez opcji
  as_printed: Według instrukcji
  as_printed_hint: Zasada z 2017 roku. Twój pas natychmiast kończy Fazę Akcji, choćby Chronobot nic nie zdążył zrobić.
  why_minimum: Według instrukcji wczesny pas daje łatwą wygraną.
  options: Wszystkie opcje…
  options_hint: Utrudniaj grę z przeciwnikiem, zasada po zasadzie.
  options_of: "Opcje: {name}"
  this_option: Ta opcja
  this_opponent: tego typu  # It ends `bad.option.other_opponent`.

ladder:
  first_steps: {name: Pierwsze kroki, about: "Chronobot 2017, Początkujący"}
  old_rival: {name: Stary rywal, about: "Chronobot 2017, Normalny"}
  rebuilt: {name: Po remoncie, about: Chronobot 2020 bez opcji}
  tireless: {name: Niestrudzony, about: "Chronobot Ekspert, 6 Akcji na Erę"}
  overclocked: {name: Podkręcony, about: Chronobot 2020 z każdą opcją}
  colossus: {name: Kolos, about: Chronossus bez opcji}
  quickened: {name: Przyspieszony, about: Chronossus ze stronami B}
  power_surge: {name: Skok napięcia, about: Chronossus pełen Energii}

would:
  chronobot_placed: wyśle Egzoszkielet na pole {space:gen}
  first_player: zostanie Pierwszym Graczem
  built: weźmie {tile:acc}
  recruited: weźmie {worker:acc}
  mined: weźmie {goods:acc}
  anomaly_removed: usunie Anomalię
  chronobot_unwarped: zabierze Kafel Warpu z Ery {era}
  chronobot_failed: nie wykona Akcji
  chronobot_set: wymieni zestaw na {count} PZ
  gained: zyska {goods:acc}
  passed: spasuje

table:
  next_roll: Następny rzut
  owed:
    waiting: Rzuca w Fazie Akcji
    passed: Spasował
    turns: "Po twoim pasie ma {count} {count|turę|tury|tur}"
    none: Twój pas kończy fazę

caution:
  pass_owed:
    one: Po twoim pasie Chronobot wykona jeszcze 1 turę.
    few: Po twoim pasie Chronobot wykona jeszcze maks. {count} tury.
    many: Po twoim pasie Chronobot wykona jeszcze maks. {count} tur.
  pass_plays_on: Po twoim pasie {seat} gra dalej, aż też spasuje.

tip:
  option: "{name}: {about}"
  token_odds: "Robi to, gdy wyrzuci {number}: {count} {count|szansa|szanse|szans} na {sides}."
  forecast: W obecnej sytuacji {deeds}.
  crowd_2020: Jeśli są tam już dwa Żetony, ten, który przybył później, idzie dalej.
  owed:
    title: Gdy spasujesz
    text: >-
      Twój pas kończy Fazę Akcji, gdy tylko Chronobot wykona należne mu jeszcze tury. Spasuje wcześniej, jeśli skończą mu
      się Egzoszkielety.
  chronobot:
    failure: Za każdą nieudaną Akcję zyskuje {goods:acc}.
    next: Stąd Żeton przechodzi na pole „{bot_action}”.
  action_2020:
    building: Umieszcza Egzoszkielet i bierze Budynek tego typu wart więcej PZ. Może mieć maks. po {buildings} z każdego typu.
    superproject: >-
      Umieszcza Egzoszkielet, wydaje Przełom i bierze najcenniejszy Superprojekt z tej lub wcześniejszej Ery. Może ich mieć maks. {superprojects}.
    recruit: "Umieszcza Egzoszkielet, zyskuje {vp} PZ i bierze Robotnika, którego mu brakuje, w kolejności: {hires}."
    genius_or_research: Jeśli w puli jest Geniusz, rekrutuje go i zyskuje {vp} PZ. Jeśli nie, prowadzi Badania.
    research: Umieszcza Egzoszkielet, rzuca Kością Kształtu i bierze Przełom o tym kształcie.
    mine: "Umieszcza Egzoszkielet i bierze dwa Zasoby, najchętniej te, których mu brakuje, w kolejności: {digs}."
    time_travel: Zabiera swój Kafel Warpu z przeszłej Ery i robi krok na Torze Podróży w Czasie.
    remove_anomaly: Płaci 2 Tytanu/Złota/Uranu albo 1 Neutronium, aby usunąć Anomalię.
    reboot: Nic nie robi. To nie jest nieudana Akcja, więc nie zyskuje PZ.

records:
  tab: {solo: Solo}
  figure: {margin: Najlepsza różnica}

results:
  rung: To było wyzwanie „{name}” z drabinki.
  tie_lost: Remis oznacza wygraną przeciwnika.
  about: {solo_total: Musisz mieć więcej PZ niż przeciwnik. Remis to przegrana.}

new_game:
  label: {opponent: Przeciwnik, minimum: Jego Akcje w każdej Erze}

reference:
  column: {option: Opcja, needs: Wymaga, rung: Wyzwanie, opponent: Przeciwnik, options: Opcje, mean: Średni wynik}
  page:
    solo:
      title: Gra solo
      terms: Tryb 1-osobowy, grze solo, gry solo, grę solo
      lead: Dwa Chronoboty i Chronossus losują swoje Akcje, prawie za nic nie płacą i wchodzą ci w drogę.
      text: |
        Graj jak w grze dwuosobowej, ale bez Warunków Końcowych. Przeciwnik jest Pierwszym Graczem, więc dostajesz na start
          dodatkowo {solo_water} {solo_water|Wodę|Wody|Wody}. On zaczyna z niczym i nigdy się nie ewakuuje.
        - Chronobot 2017 jest najprostszy i ma trzy poziomy.
        - Chronobot 2020 to ten sam pomysł po przebudowie. Zdobywa więcej punktów i wygrywa remisy.
        - Chronossus gra dalej po twoim pasie, daje ci Cele Solo i obsługuje większość zasad opcjonalnych.
        # Jak go przewidzieć
        Panel pod jego nazwą pokazuje, co zrobi przy każdym wyniku rzutu i jaka jest na to szansa. Wskaż wiersz, aby
          zobaczyć, co wziąłby w obecnej sytuacji. Dziennik podaje powód każdego jego wyboru.
    ladder:
      title: Drabinka
      terms: drabince
      lead: Wyzwania solo od najłagodniejszego do najtrudniejszego, ułożone według wyników przeciwnika.
      text: |
        Wybierz jedno, zaczynając grę solo. Zalicza je wygrana bez podpowiedzi, przewinięć i zasad domowych. Ścieżka,
          strona planszy i edycja zależą od ciebie. Najlepsza różnica punktów jest zapamiętywana nawet po przegranej.
        = rungs
        Wyniki to średnie z gier przeciw Trudnemu komputerowi.
    die.ai:
      title: Kość SI
      lead: Wskazuje, który Żeton Rozkazu Chronobota 2020 lub Chronossusa zadziała.
      text: |
        = die ai
        Przeciwnik wykonuje Akcję spod Żetonu o tym numerze.
