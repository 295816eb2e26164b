opponent:
  chronossus:
    name: Chronossus
    short: Chronossus
    edition: Zasady z 2020 r.
    about: Czerpie z Puli Energii, gra dalej po twoim pasie i wygrywa remisy. Cele Solo dają ci dodatkowe PZ do zdobycia.

name:
  chronossus: [Chronossus, Chronossusa, Chronossusa]

option:
  b_sides: {name: Same strony B, about: Każdy Kafel Akcji leży silniejszą stroną do góry.}
  c01_b: {name: Odwrócony C01, about: Zamiast Restartu Kafel C01 daje mu 1 PZ z Autoskokiem.}
  c02_b: {name: Odwrócony C02, about: Kafel C02 oprócz 2 PZ daje mu Rdzeń Zasilający.}
  c03_b: {name: Odwrócony C03, about: Kafel C03 daje Rdzeń Zasilający z Autoskokiem.}
  swap_tiles: {name: Zamiana I i III, about: "Kafle w gniazdach I i III zamieniają się miejscami, więc Energia wypada znacznie częściej."}
  random_tiles: {name: Losowe Kafle, about: Trzy Kafle Akcji trafiają do gniazd losowo.}
  energy_1: {name: Energia +1, about: Zaczyna z 1 dodatkowym naładowanym Rdzeniem w Puli Energii.}
  energy_2: {name: Energia +2, about: Zaczyna z 2 dodatkowymi naładowanymi Rdzeniami w Puli Energii.}
  energy_3: {name: Energia +3, about: Zaczyna z 3 dodatkowymi naładowanymi Rdzeniami w Puli Energii.}
  free_exosuit: {name: Egzoszkielet +1, about: Zasila o jeden Egzoszkielet więcej i zyskuje 2 PZ za każdy ponad limit.}
  leftover_energy: {name: Resztki Energii, about: Na koniec gry zyskuje 1 PZ za każdy naładowany Rdzeń w swojej puli.}
  objectives_2: {name: 2 Cele, about: Masz dwa Cele Solo zamiast trzech.}
  objectives_1: {name: 1 Cel, about: Masz jeden Cel Solo zamiast trzech.}
  objectives_0: {name: Bez Celów, about: Nie masz Celów Solo.}
  better_failures: {name: Lepsze porażki, about: Nieudana Akcja daje mu 2 PZ zamiast 1.}
  smart_research: {name: Sprytne Badania, about: "Bada kształt, którego mu brakuje, jeśli taki jest."}

log:
  energy_drawn: "{seat} losuje Rdzenie z Puli Energii: naładowane {live}, zużyte {exhausted}."
  energy_gained: "{seat} dodaje do Puli Energii {count} {count|naładowany Rdzeń|naładowane Rdzenie|naładowanych Rdzeni}."
  token_leapt: "Autoskok: Żeton {rolled} trafia na pole „{bot_action}”, które działa od razu, i idzie dalej."
  leftover_energy: "{seat} zdobywa {count} PZ za naładowane Rdzenie pozostałe w Puli Energii."
  objective_met: "{seat} zdobywa {count} PZ za Cel Solo. {objective}: {have}."

chronobot:
  action:
    c01_a: Restart (C01A)
    c01_b: Punkty (C01B)
    c02_a: Punkty (C02A)
    c02_b: Punkty i Energia (C02B)
    c03_a: Energia (C03A)
    c03_b: Energia (C03B)
  reason:
    needs_exosuit: To wymaga Egzoszkieletu, a nie ma już żadnego, więc pasuje.
    lost_exosuit: Nie ma dla niego Heksa, więc traci na tę Erę jeden zasilony Egzoszkielet.
    spare_exosuits: Zyskuje PZ za każdy Egzoszkielet ponad limit.

bad:
  module_with_chronossus: "Moduł „{name}” nie ma zasad gry z Chronossusem."
  unplayable:
    objective_levels: Każdy poziom musi wymagać więcej niż poprzedni i być więcej wart, a {value} tego nie spełnia.

objective:
  workers: Robotnicy
  breakthroughs: Przełomy
  water: Woda
  occupied_spots: Zajęte pola
  morale: Wysokie Morale
  range: Suma zasięgów
  superprojects: Superprojekty
  time_travels: Podróże w Czasie

score: {objectives: Cele Solo}

results:
  about: {objectives: Najwyższy poziom osiągnięty w każdym Celu Solo.}

would:
  token_leapt: przejdzie Autoskokiem na pole „{bot_action}”

table:
  energy: Pula Energii
  objectives: Twoje Cele Solo
  you_have: Masz {number}
  short: {c01_a: Restart, c01_b: C01B, c02_a: C02A, c02_b: C02B, c03_a: C03A, c03_b: C03B}

tip:
  tile:
    vp: Zyskuje {count} PZ.
    energy: Dodaje do Puli Energii {count} {count|naładowany Rdzeń|naładowane Rdzenie|naładowanych Rdzeni}.
    leap: "{mark} Autoskok: działa, gdy tylko trafi tu Żeton, w tej samej turze, po czym Żeton idzie dalej."
    needs_exosuit: Jeśli nie ma już Egzoszkieletu, zamiast tego pasuje. Jeśli nie znajdzie Heksa, traci jeden Egzoszkielet.
  energy:
    holds: "Naładowane Rdzenie: {live}. Zużyte Rdzenie: {exhausted}."
    text: >-
      W Fazie Zasilania losuje ich {drawn}, a każdy naładowany zasila dodatkowy Egzoszkielet. Jeden zużyty Rdzeń wraca, a reszta
      wylosowanych opuszcza grę.
    next: "Następne Zasilanie z tej puli:"
    odds: "{count} {count|Egzoszkielet|Egzoszkielety|Egzoszkieletów}: {chance}"
  objective:
    title: "Cel Solo: {name}"
    text: Na koniec gry, po spłacie Kafli Warpu, punktujesz za najwyższy osiągnięty poziom.
    level: "{needed} lub więcej: {count} PZ"
    now: "{measure}: {have}, co daje teraz {count} PZ."

reference:
  column: {token: Żeton, chance: Szansa, loop: "Jego pętla, od pola startowego"}
  cell: {chance: "{count} na {sides}"}
  tile_slot: {slot_1: gniazdo I, slot_2: gniazdo II, slot_3: gniazdo III}
  action_tile:
    title: Kafel Akcji {name}
    lead: Kafel do gniazda na planszy Chronossusa. Leży stroną A do góry, chyba że odwróci go jedna z opcji.
  objective:
    lead: "Cel Solo do gry z Chronossusem. Kryterium: {measure}."
  page:
    chronossus:
      title: Chronossus
      lead: Najbardziej urozmaicony przeciwnik solo. Nie da się pozbawić go tur, a tobie daje Cele Solo.
      text: |
        Pula Energii decyduje, ile ma Egzoszkieletów w każdej Erze. W swojej turze rzuca Kością SI, wykonuje Akcję spod
          wskazanego Żetonu i przesuwa ten Żeton dalej.
        - Nieudana Akcja daje mu {chronossus_failure_vp} PZ. Jeśli nie znalazł Heksa, traci też zasilony Egzoszkielet.
        - Bez Egzoszkieletów nadal rzuca. Wykonuje Akcje, które ich nie wymagają. Przy Akcji wymagającej Egzoszkieletu pasuje,
          a Żeton zostaje na miejscu.
        - Faza Akcji kończy się dopiero wtedy, gdy spasujesz i ty, i on.
        - Musisz mieć więcej PZ niż on. Remis to przegrana.
        [[chronossus_modules]]
        # Jego limity i nagrody
        Ma {chronossus_warp_tiles} {chronossus_warp_tiles|Kafel|Kafle|Kafli} Warpu i może mieć najwyżej
          {chronossus_most_buildings} {chronossus_most_buildings|Budynek|Budynki|Budynków} jednego typu,
          {chronossus_most_superprojects} {chronossus_most_superprojects|Superprojekt|Superprojekty|Superprojektów}
          i {chronossus_most_anomalies} {chronossus_most_anomalies|Anomalię|Anomalie|Anomalii}. Rekrutacja daje mu
          {chronossus_recruit_vp} PZ, a pełny zestaw Robotników lub Zasobów {chronossus_set_vp} PZ.
    chronossus_board:
      title: Plansza Chronossusa
      lead: Każdy z jego czterech Żetonów Rozkazu krąży po własnej pętli.
      text: |
        = chronossus_loops
        W trzech gniazdach leżą Kafle Akcji. Gniazdo I jest wspólne dla dwóch pętli. Żetony nigdy sobie nie przeszkadzają.
    die.energy:
      title: Pula Energii
      terms: Energia
      lead: "Worek Rdzeni Zasilających. Na początku naładowanych jest w nim {chronossus_live_cores}, a zużytych {chronossus_exhausted_cores}."
      text: |
        W Fazie Zasilania Chronossus losuje {chronossus_cores_drawn} {chronossus_cores_drawn|Rdzeń|Rdzenie|Rdzeni} albo
          wszystkie, które zostały.
        - Przed Uderzeniem zasila {chronossus_base_exosuits} {chronossus_base_exosuits|Egzoszkielet|Egzoszkielety|Egzoszkieletów}
          i po jednym za każdy naładowany Rdzeń, łącznie najwyżej {chronossus_exosuits}.
        - Po Uderzeniu zasila {chronossus_base_exosuits_after_impact} i po jednym za każdy naładowany Rdzeń, łącznie najwyżej
          {chronossus_exosuits_after_impact}.
        Jeśli wylosował zużyte Rdzenie, jeden wraca do worka. Reszta wylosowanych opuszcza grę. Nowe Rdzenie, zawsze naładowane, pochodzą tylko z jego Kafli Akcji.
    action_tiles:
      title: Kafle Akcji
      terms: Kafel Akcji, Autoskok
      lead: Leżą w gniazdach I, II i III na planszy Chronossusa i mają trudniejszą stronę B.
      text: |
        W zwykłej grze są to C01, C02 i C03, w tej kolejności. PZ i Rdzenie Zasilające z Kafla Chronossus zyskuje nawet wtedy,
          gdy sama Akcja nic nie dała, ale nie wtedy, gdy pasuje.
        # <autoleap> Autoskok
        Gdy Żeton wchodzi na Kafel z Autoskokiem, Kafel działa od razu, w tej samej turze. Potem Żeton przesuwa się o jeszcze
          jedno pole, więc nigdy tam nie zostaje.
    objectives:
      title: Cele Solo
      terms: Cel Solo
      lead: "Do gry z Chronossusem odkrywa się ich {chronossus_objectives_in_play}. Tylko ty możesz za nie punktować."
      text: |
        Na koniec gry, po Rozplątaniu Kontinuum, każdy daje PZ za najwyższy osiągnięty poziom. Liczy się je tak jak
          odpowiadające im Warunki Końcowe.
    chronossus_options:
      title: Trudniejsza gra z Chronossusem
      lead: Wybierz dowolne z tych opcji, osobno lub razem.
      text: |
        = options chronossus
        W zasadach tej gry „Lepsze porażki” dają {chronossus_better_failure_vp} PZ, a „Egzoszkielet +1” daje
          {chronossus_spare_exosuit_vp} PZ za każdy ponad limit.
        [[harder_solo]]
