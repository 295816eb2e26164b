module:
  doomsday:
    name: Dzień Sądu
    about: >-
      Eksperymenty dają PZ oraz opóźniają lub przyspieszają Uderzenie; można nawet ocalić Ziemię. Symbole na Torze i Kościach
      Trajektorii to nasze zamienniki.

name:
  save_earth: Ocalenie Ziemi
  seal_fate: Przypieczętowanie Losu
  experiment: [Eksperymentowanie, Eksperymentowania, Eksperymentowanie]

log:
  experiment_revealed: "Pod Erą {era} odkryto Eksperyment „{source}”."
  experimented: "{seat} przeprowadza Eksperyment „{source}” za {count} PZ."
  experiment_marked: "{seat} kładzie Znacznik Ścieżki na Eksperymencie „{source}” pod Erą {era}."
  marker_moved: "{seat} przesuwa Znacznik „{marker}” na {step}. pole."
  trajectory_rolled: Kości Trajektorii wskazują {first} i {second}, a Tor Dnia Sądu dodaje {track}.
  impact_stays: Uderzenie pozostaje po Erze {era}.
  impact_moved: Uderzenie nastąpi teraz po Erze {era}.
  fate_sealed: Los Ziemi jest przypieczętowany, więc nie rzuca się Kośćmi.
  earth_saved: Ziemia została ocalona. Uderzenia nie będzie, co kończy grę.

option:
  c07_b: {name: Odwrócony C07, about: Jego Kafel Eksperymentu 1 Poziomu daje mu też Rdzeń Zasilający.}
  c08_b: {name: Odwrócony C08, about: Jego Kafel Eksperymentu 2 Poziomu daje mu też 1 PZ i Rdzeń Zasilający.}
  marked_1: {name: 1 oznaczony, about: Zaczyna ze Znacznikiem Ścieżki na Eksperymencie Ery 2.}
  marked_2: {name: 2 oznaczone, about: Zaczyna ze Znacznikami Ścieżki na Eksperymentach Er 2 i 3.}
  marked_3: {name: 3 oznaczone, about: Zaczyna ze Znacznikami Ścieżki na Eksperymentach Er od 2 do 4.}

chronobot:
  action:
    experiment_1: Eksperyment 1 Poziomu
    experiment_2: Eksperyment 2 Poziomu
    c07_a: Eksperyment 1 Poziomu (C07A)
    c07_b: Eksperyment 1 Poziomu (C07B)
    c08_a: Eksperyment 2 Poziomu (C08A)
    c08_b: Eksperyment 2 Poziomu (C08B)
  reason:
    none_marked: Żaden Eksperyment tego Poziomu nie ma jeszcze jego Znacznika, więc żadnego nie przeprowadza.
    none_to_mark: W przeszłości ani teraźniejszości nie ma już Eksperymentu do oznaczenia.
    marker_discarded: Nie ma wolnego późniejszego Eksperymentu, więc jego Znacznik zostaje odrzucony.

refused:
  no_experiment: Pod Erą {era}, na której masz Skupienie, nie ma Eksperymentu.
  experiment_unmet: "Nie spełniasz warunku Eksperymentu „{source}”. {measure}: {have} z {needed}."

table:
  doomsday: Dzień Sądu
  short:
    experiment_1: Eksperyment 1
    experiment_2: Eksperyment 2
    c07_a: Eksperyment 1
    c07_b: Poziom 1
    c08_a: Eksperyment 2
    c08_b: Poziom 2

objective:
  experiments: Eksperymenty

would:
  experimented: przeprowadzi Eksperyment „{source}”

ladder:
  race_to_doom: {name: Ku zagładzie, about: Naładowany Chronossus i Dzień Sądu}

prompt:
  doomsday_marker: "{seat}, możesz przesunąć Znacznik „{marker}” o jedno pole. Kliknij go na Torze Dnia Sądu."
  marker_vp: Zyskasz {count} PZ.

tray:
  doomsday: {save_earth: "{mark} Uderzenie później", seal_fate: "{mark} Uderzenie wcześniej"}

moment:
  trajectory:
    title: Trajektoria asteroidy
    prompt: Więcej (+) niż (−) opóźnia Uderzenie o Erę. Więcej (−) przyspiesza je o Erę.

tip:
  experiment:
    level: Eksperyment {level} Poziomu, wart {count} PZ.
    focus: Aby go przeprowadzić, wyślij Robotnika na pole Eksperymentowania, mając Skupienie na Erze {era}.
    ready: "{mark} Spełniasz jego warunek i stać cię na niego."
    marked: "{mark} {seat} ma na nim Znacznik. Jeśli zdążysz przed nim, Znacznik przejdzie na późniejszy Eksperyment."
  action_2020:
    experiment_1: Umieszcza Egzoszkielet, przeprowadza swój najstarszy oznaczony Eksperyment 1 Poziomu i oznacza kolejny.
    experiment_2: Umieszcza Egzoszkielet, przeprowadza swój najstarszy oznaczony Eksperyment 2 Poziomu i oznacza kolejny.
  hidden_experiment: {title: Zakryty Eksperyment, text: "Zostanie odkryty w Fazie Przygotowania Ery {era}."}
  no_experiment: {title: Eksperyment, text: Eksperyment tej Ery został już przeprowadzony.}
  experiments: {title: Eksperymenty, text: "Ukończone: {names}."}
  doomsday:
    title: Tor Dnia Sądu
    text: >-
      Po Eksperymencie Harmonia i Dominacja mogą przesunąć Ocalenie Ziemi, a Postęp i Zbawienie Przypieczętowanie Losu.
      W Fazie Porządkowania symbole przy obu Znacznikach i na dwóch Kościach Trajektorii przesuwają Uderzenie.
    row: "Pole {step}: {marks}"
    step: "{marker}, pole {step}"
    vp: "{name} zyskuje {count} PZ za przesunięcie tu Znacznika."
    later: "Stojąc tutaj, Znacznik dodaje {count} {mark} (+), co opóźnia Uderzenie."
    sooner: "Stojąc tutaj, Znacznik dodaje {count} {mark} (−), co przyspiesza Uderzenie."
    end:
      save_earth: Ziemia zostaje ocalona. Gra kończy się w Fazie Porządkowania tej Ery, bez Uderzenia i Ewakuacji.
      seal_fate: Uderzenie następuje w Fazie Porządkowania tej Ery.
    locked: Znaczników nie można już przesuwać.

goal:
  experiments: Najwięcej Ukończonych Eksperymentów

measure:
  experiments: [Eksperymenty, Eksperymentów, Eksperymenty]

deed:
  experimented: przeprowadza Eksperyment „{source}”

help:
  do:
    experiment: >-
      Przeprowadź Eksperyment w swoim Skupieniu, jeśli spełniasz jego warunek i zapłacisz koszt. Potem możesz przesunąć swój
      Znacznik na Torze Dnia Sądu.
  one:
    experiments: [Eksperyment, Eksperymentu, Eksperyment]
  many:
    experiments: "{count} {count|Eksperyment|Eksperymenty|Eksperymentów}"

advice:
  because:
    experimented: "Eksperyment „{source}” da {count} PZ."
    toward:
      experimented: To pomoże przeprowadzić Eksperyment „{source}” jeszcze w tej Erze.
    toward_next:
      experimented: To pomoże przeprowadzić Eksperyment „{source}” w następnej turze.
    then_next:
      experimented: "Plan: Eksperyment „{source}” w następnej turze."
    then:
      experimented: "Plan: Eksperyment „{source}” w tej Erze."

bad:
  solo_with:
    doomsday: "W grze z Chronossusem modułu „{name}” nie można łączyć z Dniem Sądu: ich Kafle Akcji kolidują."
  unplayable:
    few_experiments: Oś Czasu wymaga {needed} {needed|Eksperymentu|Eksperymentów|Eksperymentów} 1 Poziomu, a ich liczba wyniosłaby {found}.
    needs_experiments: "Eksperymenty istnieją tylko w Dniu Sądu, więc może od nich zależeć tylko Warunek z „module: doomsday”."

reference:
  experiment:
    how: Aby go przeprowadzić, miej Skupienie na jego Erze i wyślij dowolnego Robotnika na Heks Eksperymentowania.
  counts:
    exosuits: Egzoszkielet wysłany na pole Eksperymentowania się nie liczy.
  page:
    action.experiment:
      terms: Eksperymentowanie, Heks Eksperymentowania
      lead: "Z Dniem Sądu: przeprowadź Eksperyment w swoim Skupieniu."
      text: |
        = ability experiment
        To Heks-Pula. Najpierw zapłać, potem weź kartę i jej PZ w Żetonach. Następnie możesz przesunąć Znacznik swojej Ścieżki
          o jedno pole na Torze Dnia Sądu. Eksperymenty dają PZ także wtedy, gdy Znaczników nie można już przesuwać.
        # Szczegóły
        - Do warunku liczą się twoi zajęci Robotnicy, w tym właśnie umieszczony. Nie można nim jednak zapłacić kosztu.
        - Jeśli koszt wywoła Anomalię, rozpatrujesz ją, zanim weźmiesz kartę.
    die.trajectory:
      title: Kości Trajektorii
      terms: Trajektoria
      lead: "Z Dniem Sądu: dwie takie Kości opóźniają lub przyspieszają Uderzenie."
      text: |
        = die trajectory
        Rzuca się nimi w każdej Fazie Porządkowania aż do Uderzenia, a wynik dodaje do symboli z Toru Dnia Sądu. Ich ścianki to
          nasze zamienniki.
    module.doomsday:
      terms: Dnia Sądu, Doomsday
      lead: Eksperymenty dają PZ i pozwalają graczom przesunąć Uderzenie, a nawet mu zapobiec.
      text: |
        - Uderzenie przypada początkowo po Erze {doomsday_impact_after}.
        - Każda Era ma Eksperyment, a na Planszy Głównej przybywa Heks Eksperymentowania.
        - Przeprowadzenie Eksperymentu pozwala przesunąć Znacznik na Torze Dnia Sądu.
        - Do talii Warunków Końcowych dochodzi „Najwięcej Ukończonych Eksperymentów”.
        # W każdej Fazie Porządkowania aż do Uderzenia
        Po działaniach Liderów rzuca się dwiema Kośćmi Trajektorii i dodaje symbole przy obu Znacznikach. Więcej <later> (+)
          niż <sooner> (−) opóźnia Uderzenie o Erę. Więcej (−) przyspiesza je o Erę. Przy remisie zostaje na miejscu.
        Uderzenie nigdy nie trafia przed koniec aktualnej Ery ani dalej niż za Erę {eras}. Jeśli nastąpi po ostatniej Erze, gra
          się wtedy kończy i nikt się nie ewakuuje.
    doomsday_track:
      title: Tor Dnia Sądu
      terms: Torze Dnia Sądu, Ocalenie Ziemi, Przypieczętowanie Losu
      lead: Dwa Znaczniki, które ciągną Uderzenie w przeciwne strony.
      text: |
        Po Eksperymencie możesz przesunąć o jedno pole Znacznik swojej Ścieżki, czyli ten, w którego tabeli poniżej ona
          występuje. PZ swojej Ścieżki za osiągnięte pole dostajesz tylko ty. Żaden Znacznik nie porusza się po Uderzeniu ani
          gdy któryś stoi na ostatnim polu. Oba zaczynają przed pierwszym polem, gdzie nie ma symboli.
        = doomsday_track save_earth
        Na ostatnim polu Ziemia zostaje ocalona. Gra kończy się w Fazie Porządkowania tej Ery, bez Uderzenia, a więc i bez
          Ewakuacji. Rozplątanie Kontinuum i punktacja przebiegają jak zwykle.
        = doomsday_track seal_fate
        Na ostatnim polu nie rzuca się Kośćmi, a Uderzenie następuje w Fazie Porządkowania tej Ery.
        Symbole na Torze to nasze zamienniki.
    doomsday_solo:
      title: Dzień Sądu w grze z Chronossusem
      lead: Oznacza Eksperymenty Znacznikami Ścieżki, a potem po nie wraca.
      text: |
        Kafle C07 i C08 trafiają do gniazd I i II, a do Celów Solo dochodzą „Eksperymenty”. Na każdym z tych Kafli Chronossus
          wysyła Egzoszkielet na Heks Eksperymentowania i wykonuje oba poniższe kroki. Krok, którego nie może wykonać, nie
          czyni Akcji nieudaną.
        - Przeprowadza najstarszy Eksperyment ze swoim Znacznikiem, o Poziomie z Kafla, bez warunku i kosztu. Zyskuje PZ
          z karty. Potem musi przesunąć ten Znacznik Toru, którego nie przesuwa twoja Ścieżka, i zyskuje wszystkie PZ
          wydrukowane na nowym polu.
        - Oznacza Eksperyment z aktualnej lub przeszłej Ery: przede wszystkim 1 Poziomu, a następnie najstarszy.
        Jeśli przeprowadzisz oznaczony Eksperyment, Znacznik przechodzi na nieoznaczony w późniejszej Erze, najdalej
          w aktualnej. Jeśli takiego nie ma, zostaje odrzucony.
        Planowane Eksperymenty nieco ułatwiają grę.
    experiments:
      title: Eksperymenty
      terms: Eksperyment, Eksperymencie, 1 Poziomu, 2 Poziomu
      lead: Karty Dnia Sądu. Każda ma warunek do spełnienia, koszt do zapłacenia i PZ.
      text: |
        Każda Era zaczyna z Eksperymentem 1 Poziomu, który odkrywa się razem z jej Superprojektem. Przeprowadzić możesz tylko
          ten w swoim Skupieniu. Każda Faza Przygotowania wypełnia luki kartami z talii 2 Poziomu, dopóki ich starczy.

addition:
  chronossus_modules.doomsday: |
    Może grać z Dniem Sądu, używając osobnych Kafli Akcji.
  before_impact.doomsday: |
    - Z Dniem Sądu Kości Trajektorii mogą przesunąć Uderzenie.
  impact.doomsday: |
    Z Dniem Sądu Uderzenie przypada początkowo po Erze {doomsday_impact_after} i może się przesuwać.
  game_end.doomsday: |
    Z Dniem Sądu grę kończy też ocalenie Ziemi.
  focus_uses.doomsday: ", a z Dniem Sądu także o tym, który Eksperyment możesz przeprowadzić"
  vp_sources.doomsday: "Eksperymenty, "
  vp_tokens.doomsday: " i Eksperymenty"

name.experiment:
  ai_research: Badania Nad SI
  examine_temporal_distortion: Badania Nad Zaburzeniami Czasu
  hydro_plant_upgrades: Ulepszenie Instalacji Wodnej
  interstellar_missile_system: System Rakiet Międzygwiezdnych
  life_support_improvements: Ulepszenie Podtrzymywania Życia
  quantum_mechanics: Mechanika Kwantowa
  resistant_genotype: Odporny Genotyp
  reverse_water_gas_shift: Odwrotna Konwersja Gazu Wodnego
  technological_singularity: Osobliwość Technologiczna
  timeline_protection_doctrine: Doktryna Ochrony Osi Czasu
  alien_studies: Badanie Obcych
  augmented_time_rifts: Ulepszone Szczeliny w Czasie
  austerity_measures: Działania Oszczędnościowe
  caste_system: System Kastowy
  colony_coordination_protocol: Protokół Zarządzania Kolonią
  fortunate_accident: Szczęśliwy Wypadek
  hive_mind: Świadomość Zbiorowa
  irrigation_systems: System Irygacyjny
  outback_mapping: Mapowanie Odludzia
  pocket_universe: Kieszonkowy Wszechświat
