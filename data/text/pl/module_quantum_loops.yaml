module:
  quantum_loops:
    name: Pętle Kwantowe
    about: Zwarpuj potężny efekt i spłać go Przełomem. Koszt Węzła Multiwersum to nasz zamiennik.

name:
  quantum: [Pętla Kwantowa, Pętli Kwantowej, Pętlę Kwantową]
  superproject:
    multiverse_hub: [Węzeł Multiwersum, Węzła Multiwersum, Węzeł Multiwersum]
  loop:
    foreign_labor: Obca Siła Robocza
    interdimensional_espionage: Szpiegostwo Międzywymiarowe
    future_blueprints: Plany z Przyszłości
    privileges_of_the_multiverse: Przywileje Multiwersum
    time_loop_amplifier: Wzmacniacz Pętli Czasu
    cosmic_data_leak: Kosmiczny Wyciek Danych
    high_density_universe: Gęsty Wszechświat
    timewave_neutralizer: Tłumik Fal Czasu

item:
  quantum:
    one: [Pętla Kwantowa, Pętli Kwantowej, Pętlę Kwantową]
    few: ["{count} Pętle Kwantowe", "{count} Pętli Kwantowych", "{count} Pętle Kwantowe"]
    many: ["{count} Pętli Kwantowych", "{count} Pętli Kwantowych", "{count} Pętli Kwantowych"]

log:
  loop_revealed: "Do dostępnych Pętli Kwantowych dołącza karta „{source}”."
  loop_taken: "{seat} bierze kartę „{source}”."
  loop_borrowed: "{seat} używa też karty „{source}”."
  loop_withdrawn: "{seat} nie bierze Pętli Kwantowej i zabiera Kafel z powrotem."
  loop_repaid: "{seat} zamyka Pętlę „{source}”, która znów jest dostępna."
  loop_untangled: "{seat} rozplątuje Pętlę „{source}”."
  loop_looked: "{seat} ogląda {count} {count|Kafel|Kafle|Kafli}."
  spied: "{seat} zatrzymuje plany {tile:gen}."
  goal_leaked: "Odtąd tylko {seat} może punktować za Warunek „{goal}”."
  objective_leaked: "{seat} ma kolejny Cel Solo: {objective}."
  loop_die_rolled: "{seat} rzuca za Pętle Kwantowe: wypada {rolled}."
  loop_removed: "{seat} usuwa z gry kartę „{source}”."

deed:
  loop_taken: bierze kartę „{source}”
  loop_repaid: spłaca kartę „{source}”

option:
  loops_on_5: {name: Łowca Pętli, about: "Gdy warpuje, Pętlę Kwantową usuwa z gry także wynik 5."}
  loop_vp: {name: Nagroda za Pętle, about: "Zyskuje 2 PZ za każdą Pętlę Kwantową, którą usuwa z gry."}

refused:
  must_keep_loop: "Karta „{source}” działa tylko dla tego, kto ją weźmie."
  stack_empty: Stos podstawowy {row:gen_pl} jest pusty.
  no_blueprints: Nie stać cię na Budynek w żadnym rzędzie.

bad:
  loop_and_tile: Gracz ma kartę Pętli Kwantowej wtedy i tylko wtedy, gdy jego Kwantowy Kafel Warpu leży na Osi Czasu.

table:
  loop:
    repay: "Spłata: {price}"
    spied: Tylko dla ciebie
    none: Nieużywany

prompt:
  quantum_loop: "{seat}, wybierz Pętlę Kwantową. Zadziała natychmiast."
  second_loop: "{seat}, Węzeł Multiwersum pozwala ci użyć jeszcze jednej karty. Nie trzeba jej spłacać."
  use_loop: "{seat}, możesz użyć karty „{source}”. {effect}"
  espionage: "{seat}, zatrzymaj jeden z tych Superprojektów. Możesz go zbudować przy dowolnej Akcji Konstruowania."
  construct_spied: "{seat}, możesz też zbudować zatrzymany Superprojekt."
  blueprints_stack: "{seat}, wybierz stos, z którego budujesz. Zobaczysz Kafle z jego spodu."
  blueprints: "{seat}, wybierz Budynek do skonstruowania."

button:
  withdraw: Wycofaj Kafel
  use_loop: Użyj

tray:
  loops: Pętle Kwantowe
  espionage: Superprojekty
  blueprints: Plany z Przyszłości

tip:
  loop:
    repay_shape: Spłać ją przez Elektrownię dowolnym Przełomem w kształcie {face:gen}.
    repay_icon: Spłać ją przez Elektrownię Przełomem z ikoną {face:gen}, o dowolnym kształcie.
    unpaid: Jej Kafel Warpu niespłacony do końca gry daje {vp} PZ i nie można go odzyskać bez spłaty.
    three_workers: Zyskaj trzech Robotników różnych typów.
    optional: Kartę możesz też wziąć, nie używając jej.
    on_offer: Aby ją wziąć, wybierz w Fazie Warpu swój Kafel Kwantowy.
    tile: W Fazie Warpu daje jedną z dostępnych kart Pętli Kwantowych.
    spied: Dopóki nie spłacisz karty, po dowolnej Akcji Konstruowania możesz zbudować także ten Superprojekt, o 1 Tytan taniej.
    stack: W stosie podstawowym {count|jest|są|jest} {count} {count|Kafel|Kafle|Kafli}.
    own_goal: Punktować za niego może tylko {seat}, prowadząc samodzielnie lub ex aequo.

help:
  do:
    different_workers:
      one: Zyskaj Robotnika dowolnego typu.
      few: Zyskaj {count} Robotników różnych typów.
      many: Zyskaj {count} Robotników różnych typów.
    espionage: >-
      Obejrzyj {count} {count|nieużywany Superprojekt|nieużywane Superprojekty|nieużywanych Superprojektów} i zatrzymaj jeden.
      Tylko ty możesz go zbudować, przy dowolnej Akcji Konstruowania, o 1 Tytan taniej.
    blueprints: Obejrzyj {count} {count|Kafel|Kafle|Kafli} ze spodu stosu podstawowego i skonstruuj jeden o 1 Tytan taniej.
    genius_action: Wykonaj teraz Konstruowanie, Rekrutację lub Badania tak jak Geniusz.
    refocus: Potem twoje Skupienie wraca do teraźniejszości.
    data_leak: >-
      Dobierz {count} {count|nieużywany Warunek Końcowy|nieużywane Warunki Końcowe|nieużywanych Warunków Końcowych} tylko dla
      siebie. W grze solo dobierasz Cele Solo.
  modifier:
    second_loop: Gdy bierzesz Pętlę Kwantową, możesz użyć też innej z dostępnych i nie musisz jej spłacać.

advice:
  move:
    loop: weź kartę „{answer}”
    withdraw: zabierz Kafel z powrotem
    spy: zatrzymaj {answer:acc}
    stack: zajrzyj pod stos {answer:gen_pl}
  because:
    loop_repaid: Spłacisz kartę „{source}” i zrobisz krok na Torze Podróży w Czasie.
    toward:
      loop_repaid: To pomoże spłacić kartę „{source}” jeszcze w tej Erze.
    toward_next:
      loop_repaid: To pomoże spłacić kartę „{source}” w następnej turze.
    then_next:
      loop_repaid: "Plan: spłacić kartę „{source}” w następnej turze."
    then:
      loop_repaid: "Plan: spłacić kartę „{source}” w tej Erze."

reference:
  loop:
    lead: Karta Pętli Kwantowej.
    late: Nigdy nie ma jej wśród kart dostępnych na początku gry.
  note:
    espionage: Jeśli spłacisz kartę przed zbudowaniem Superprojektu, zwracasz także jego.
    data_leak: Po spłacie karty zachowujesz je.
    second_loop: Drugą kartą nie może być Szpiegostwo Międzywymiarowe. Koszt tego Superprojektu to nasz zamiennik.
  page:
    module.quantum_loops:
      terms: Pętla Kwantowa, Quantum Loops
      lead: Pożyczaj z innych linii czasu i płać Przełomami.
      text: |
        Masz dodatkowy Kafel Warpu, Kafel Kwantowy <quantum>. Gdy go warpujesz, weź jedną z dostępnych kart i zrób to, co mówi.
          Gracze wybierają po kolei. Jeśli nie chcesz żadnej, zabierz Kafel z powrotem.
        - Spłacasz go dzięki Elektrowni, oddając Przełom wskazany na karcie. Robisz krok na Torze Podróży w Czasie, a karta
          znów staje się dostępna.
        - Nic innego nie pozwala go odzyskać. Na koniec gry zostaje za ciebie spłacony, chyba że dałoby to gorszy wynik.
          Niespłacony daje {unpaid_vp} PZ.
        - Każda Faza Przygotowania uzupełnia liczbę dostępnych kart do {loops_on_offer}.
        - Węzeł Multiwersum zastępuje losowy Superprojekt przed ich rozłożeniem.
        # W grze z Chronossusem
        Nigdy nie używa kart. Ilekroć warpuje, rzuca swoją Kością, a wynik {loop_roll} usuwa z gry pierwszą kartę od lewej.
          Spłacone przez ciebie karty trafiają właśnie na ten koniec.
    warp_tile.quantum:
      title: Kwantowy Kafel Warpu
      terms: Kafel Kwantowy
      lead: "Z Pętlami Kwantowymi: Kafel Warpu, który daje kartę."
      text: |
        Jest jednym z twoich wyborów w Fazie Warpu i liczy się do Paradoksów jak każdy Kafel Warpu. Pole podwajające nic mu nie
          daje. Niespłacony do końca gry daje {unpaid_vp} PZ.
