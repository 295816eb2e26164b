module:
  pioneers:
    name: Pionierzy Nowej Ziemi
    about: Ulepszaj Egzoszkielety i wysyłaj je na ryzykowne Przygody. Plansze Ulepszeń to częściowo nasze zamienniki.

name:
  adventure: [Przygoda, Przygody, Przygodzie, Przygodę, Przygodą, Przygodzie]
  near: [Talia 5+, Talii 5+, Talię 5+]
  far: [Talia 10+, Talii 10+, Talię 10+]

name.power_upgrade:
  harmony: [Ulepszenie Mocy, Ulepszenia Mocy, Ulepszenie Mocy]
  dominance: [Ulepszenie Mocy, Ulepszenia Mocy, Ulepszenie Mocy]
  progress: [Ulepszenie Mocy, Ulepszenia Mocy, Ulepszenie Mocy]
  salvation: [Ulepszenie Mocy, Ulepszenia Mocy, Ulepszenie Mocy]
name.sensor_upgrade:
  harmony: [Ulepszenie Czujników, Ulepszenia Czujników, Ulepszenie Czujników]
  dominance: [Ulepszenie Czujników, Ulepszenia Czujników, Ulepszenie Czujników]
  progress: [Ulepszenie Czujników, Ulepszenia Czujników, Ulepszenie Czujników]
  salvation: [Ulepszenie Czujników, Ulepszenia Czujników, Ulepszenie Czujników]

log:
  set_out: "{seat} wyrusza z Mocą {power}."
  adventures_drawn: "{seat} dobiera {count} {count|Przygodę|Przygody|Przygód}."
  adventure_rolled: "{seat} wyrzuca {rolled}, co daje Moc {power}."
  adventure_won: "{seat} odnosi sukces w Przygodzie „{source}”."
  adventure_lost: "{seat} ponosi porażkę w Przygodzie „{source}”."
  upgraded: "{seat} zwiększa Moc do {power}."
  sensor_installed: "{seat} ulepsza Czujniki i odtąd dobiera {count} {count|Przygodę|Przygody|Przygód}."

deed:
  adventure_won: odnosi sukces („{source}”)
  adventure_lost: ponosi porażkę („{source}”)
  upgraded: osiąga Moc {power}
  sensor_installed: ulepsza Czujniki

would:
  set_out: wyruszy z Mocą {power}

option:
  c09_b: {name: Odwrócony C09, about: Jego pierwszy Kafel Przygody daje mu też 1 PZ.}
  c10_b: {name: Odwrócony C10, about: Jego drugi Kafel Przygody daje mu też Rdzeń Zasilający.}
  upgrades_b: {name: Ciężki pancerz, about: "Używa strony B swojej Planszy Ulepszeń: Moc 3 i po 3 za każdy leżący tam Żeton PZ."}
  upgrades_score: {name: Trofea, about: Żetony PZ na jego Planszy Ulepszeń punktują.}

chronobot:
  action:
    adventure: Przygoda
    c09_a: Przygoda (C09A)
    c09_b: Przygoda (C09B)
    c10_a: Przygoda (C10A)
    c10_b: Przygoda (C10B)
  reason:
    no_adventure: Nie starcza mu Mocy na żadną z dwóch kart.
    lasting_card: Zamiast trwałej nagrody bierze PZ i Rdzeń Zasilający.

refused:
  deck_empty: W tej talii nie ma już Przygód.
  slots_full: Wszystkie pola na Zasoby na twojej Planszy Ulepszeń są zajęte.
  shape_installed: Twoje Czujniki mają już Przełom w kształcie {face:gen}.
  no_new_shape: Potrzebujesz Przełomu o kształcie, którego twoje Czujniki jeszcze nie mają.

table:
  power: Moc {power}
  exosuit_power: Moc Egzoszkieletów
  short:
    adventure: Przygoda
    c09_a: Przygoda
    c09_b: Przygoda
    c10_a: Przygoda
    c10_b: Przygoda

objective:
  adventures: Przygody

goal:
  adventures: Najwięcej udanych Przygód

measure:
  adventures: [Udane Przygody, udanych Przygód, udane Przygody]

prompt:
  adventure_deck: "{seat}, wyruszasz z Mocą {power} i dodasz do niej rzut Kością. Wybierz talię."
  adventure: "{seat}, twoja Moc to {power}. Kliknij wybraną Przygodę, aby rzucić Kością."
  power_upgrade: "{seat}, wybierz Zasób do wbudowania w Egzoszkielety."
  sensor_upgrade: "{seat}, wybierz Przełom do wbudowania w Czujniki."
  free_construct: "{seat}, wybierz Budynek, który skonstruujesz za darmo."
  ruins: "{seat}, wybierz dowolny odkryty Superprojekt albo pierwszy z dwóch Budynków, które skonstruujesz za darmo."

tray:
  adventure:
    chance: "Szansa: {chance}"
  power_upgrade: Ulepszenie Mocy
  sensor_upgrade: Ulepszenie Czujników

tip:
  adventure:
    power: Wymaga Mocy {power}.
    success: "Sukces: {effect}"
    lasting: "Sukces, do końca gry: {effect}"
    failure: "Porażka: {effect}"
    lose: W miarę możliwości oddaj {goods:acc}.
    may:
      research: {one: Możesz wykonać Badania., few: "Możesz maks. {count} razy wykonać Badania.", many: "Możesz maks. {count} razy wykonać Badania."}
      recruit: {one: Możesz wykonać Rekrutację., few: "Możesz maks. {count} razy wykonać Rekrutację.", many: "Możesz maks. {count} razy wykonać Rekrutację."}
      trade:
        one: Możesz dokonać wymiany z Nomadami.
        few: Możesz dokonać maks. {count} wymian z Nomadami.
        many: Możesz dokonać maks. {count} wymian z Nomadami.
    kept: "Udane Przygody: {names}."
  adventure_deck:
    text: Kosztuje {goods:acc}. Szansa zakłada, że wybierzesz najłatwiejszą z dobranych kart.
    powers: "Moc pozostałych kart: {powers}."
  power:
    text: Podczas Przygody dodajesz do niej pole Mocy i rzut Kością. Jeśli suma osiągnie Moc karty, odnosisz sukces.
    slots: "Pola na Zasoby: {slots}"
    sensors:
      one: Czujnik pozwala dobrać podczas Przygody drugą kartę.
      few: Czujniki pozwalają dobrać podczas Przygody o {count} {count|kartę|karty|kart} więcej.
      many: Czujniki pozwalają dobrać podczas Przygody o {count} {count|kartę|karty|kart} więcej.
    sensor_power: Każdy Czujnik dodaje {count} do Mocy.
    tokens: "Żetony PZ na jego planszy: {count}."
  power_slots:
    title: Pola Mocy
    text: >-
      Każda Przygoda zajmuje najwyższe wolne pole i dodaje jego wartość do twojej Mocy. Gdy nie ma wolnego, dodaje {no_slot}.
      Pola zwalniają się w Fazie Porządkowania.
  action_2020:
    adventure: >-
      Umieszcza Egzoszkielet, dobiera dwie Przygody i zdobywa trudniejszą z tych, na które starcza mu Mocy, a w razie porażki
      1 PZ. Potem ulepsza Moc.

help:
  do:
    adventure: Zapłać Wodą, dobierz z talii i rzuć Kością. Jeśli twoja Moc osiągnie Moc karty, odnosisz sukces i zatrzymujesz kartę.
    more_adventures:
      one: Możesz wyruszyć na kolejną Przygodę.
      few: Możesz wyruszyć na maks. {count} kolejne Przygody.
      many: Możesz wyruszyć na maks. {count} kolejnych Przygód.
    power_upgrade: Wydaj Zasób, aby zapełnić jego pole na swojej Planszy Ulepszeń i trwale zwiększyć Moc.
    sensor_upgrade: Wydaj Przełom o kształcie, którego brak twoim Czujnikom, aby w każdej Przygodzie dobierać o kartę więcej.
    exact_research:
      one: Możesz wykonać Badania, ustawiając obie Kości.
      few: Możesz maks. {count} razy wykonać Badania, za każdym razem ustawiając obie Kości.
      many: Możesz maks. {count} razy wykonać Badania, za każdym razem ustawiając obie Kości.
    free_power_plant: Możesz za darmo skonstruować Elektrownię.
    free_factory: Możesz za darmo skonstruować Fabrykę.
    free_life_support: Możesz za darmo skonstruować Podtrzymywanie Życia.
    free_lab: Możesz za darmo skonstruować Laboratorium.
    ruins: Możesz za darmo skonstruować dowolny odkryty Superprojekt albo dwa Budynki.
    time_steps: Zrób {count} {count|krok|kroki|kroków} na Torze Podróży w Czasie.
  modifier:
    power: Twoja Moc jest większa o {count}.
    top_morale_bonus: Ostatnie pole Toru Morale daje na koniec gry o {count} PZ więcej.
    extra_goal:
      one: Na koniec gry punktujesz za jeden Warunek Końcowy, którego nie spełniasz.
      few: Na koniec gry punktujesz za {count} Warunki Końcowe, których nie spełniasz.
      many: Na koniec gry punktujesz za {count} Warunków Końcowych, których nie spełniasz.
    purify_water: Oczyszczanie Wody daje ci o {count} {count|Wodę|Wody|Wody} więcej.
  one:
    adventures: [udana Przygoda, udanej Przygody, udaną Przygodę]
  many:
    adventures: "{count} {count|udaną Przygodę|udane Przygody|udanych Przygód}"

advice:
  move:
    deck: dobierz z {answer:gen}
    attempt: podejmij Przygodę „{answer}”
    upgrade: wbuduj {answer:acc}
    install: wbuduj {answer:acc}
  because:
    set_out: Wyruszysz na Przygodę z Mocą {power}, nie licząc Kości.
    upgraded: Twoja Moc wzrośnie do {power}.
    sensor_installed: W każdej Przygodzie wybierzesz spośród {count} {count|karty|kart|kart}.
    toward:
      set_out: To pomoże wyruszyć na Przygodę jeszcze w tej Erze.
      upgraded: To pomoże ulepszyć Moc jeszcze w tej Erze.
      sensor_installed: To pomoże ulepszyć Czujniki jeszcze w tej Erze.
    then:
      set_out: "Plan: wyruszyć na Przygodę w tej Erze."
      upgraded: "Plan: ulepszyć Moc w tej Erze."
      sensor_installed: "Plan: ulepszyć Czujniki w tej Erze."

reference:
  adventure:
    lead: Przygoda o Mocy {power}, z {source:gen}.
  upgrades:
    path: Ścieżka
    power: Moc
    slots: Pola na Zasoby
    power_upgrade: Ulepszenie Mocy
    sensor_upgrade: Ulepszenie Czujników
  note:
    extra_goal: W grze solo nie ma Warunków Końcowych, więc wtedy nic nie daje.
  page:
    module.pioneers:
      terms: Pionierzy, Pionierami, Pioneers
      lead: Zwiększaj Moc swoich Egzoszkieletów i wystawiaj ją na próbę na Odludziu.
      text: |
        - Na Planszy Głównej przybywa Heks Przygody z dwiema taliami kart.
        - Twoja Plansza Ulepszeń ma dwie nowe Akcje, które nie wymagają Egzoszkieletu.
        - Do talii Warunków Końcowych dochodzi „Najwięcej udanych Przygód”.
    action.adventure:
      terms: Heks Przygody, pole Mocy
      lead: "Z Pionierami: zmierz swoją Moc z kartą."
      text: |
        = ability adventure
        - Zajmij najwyższe wolne pole Mocy, które dodaje {power_slots}. Gdy nie ma wolnego, dodaj {no_power_slot}.
        - Zapłać {near_price} {near_price|Wodę|Wody|Wody} za {near_deck:acc} albo {far_price} za {far_deck:acc}.
        - Dobierz kartę i po jednej za każdy swój Czujnik. Wybierz jedną, a pozostałe odłóż pod talię.
        - Rzuć Kością. Jeśli suma osiągnie Moc karty, rozpatrz sukces i zatrzymaj kartę. W przeciwnym razie rozpatrz porażkę.
        # Szczegóły
        - Jeśli nie możesz ponieść całej straty, oddaj to, co masz. Dalsza część efektu i tak działa.
        - Zyskany Robotnik jest Aktywny. Tracony może być Wyczerpany, ale nie zajęty.
        - Wysłany Robotnik ani nie ogranicza Akcji Stolicy z karty, ani w nich nie pomaga.
    die.adventure:
      title: Kość Przygody
      lead: "Z Pionierami: zwiększa twoją Moc podczas Przygody."
      text: |
        = die adventure
        Rzucasz nią po wybraniu karty.
    upgrade_boards:
      title: Plansze Ulepszeń
      terms: Plansza Ulepszeń, Ulepszenie Mocy, Ulepszenie Czujników, Moc Egzoszkieletów, Moc, Czujnik
      lead: "Z Pionierami: stąd biorą się Moc twoich Egzoszkieletów i Czujniki."
      text: |
        Ulepszenie Mocy <power> to wydanie Zasobu na wolne pole jego typu. Odtąd masz o tyle więcej Mocy, ile wskazuje to pole.
        Ulepszenie Czujników <sensor> to wydanie Przełomu, najwyżej jednego o danym kształcie. Każde pozwala dobierać o kartę
          więcej.
        = upgrade_boards
        Pola na Zasoby i koszty Ulepszenia Czujników to nasze zamienniki. Można je zastąpić zasadami domowymi.
    adventures:
      title: Przygody
      terms: Udane Przygody, Karta Przygody
      lead: Karty Pionierów. Każda ma wymaganą Moc, sukces i porażkę.
      text: |
        Większość nagród jest jednorazowa. Fioletowa jest trwała: daje Darmową Akcję lub stałą korzyść. Nawet porażka coś daje,
          choć najpierw coś zabiera. Udane Przygody zatrzymujesz.
    pioneers_solo:
      title: Pionierzy w grze z Chronossusem
      lead: Z każdą Przygodą rośnie w siłę.
      text: |
        Kafel C09 trafia do gniazda, C10 zakrywa pole „Geniusz/Badania”, a do Celów Solo dochodzą „Przygody”. Na każdym z tych
          Kafli Chronossus wysyła Egzoszkielet i zajmuje najlepsze pole Mocy.
        - Dobiera dwie karty: z {far_deck:gen}, jeśli ma Moc {far_from} lub większą, a w przeciwnym razie z {near_deck:gen}.
          Rzuca i zdobywa trudniejszą z tych, na które starcza mu Mocy. Jeśli nie starcza na żadną, zyskuje {consolation_vp} PZ.
        - Potem zapełnia pole Zasobem, którego ma najwięcej. Jeśli nie może, na jego planszę trafia Żeton PZ, który dodaje Moc
          i nie punktuje.
        Zamiast Wody bierze połowę jej ilości w PZ, zaokrąglając w górę, a za każde Morale {vp_for_morale} PZ. Akcja Stolicy to dla
          niego Badania. Fioletowa karta daje mu {lasting_vp} PZ i Rdzeń Zasilający. Wymiany i kolejne Przygody pomija.

# Those with a Free Action have forms, as they are named like any other action.
name.adventure:
  exosuit_malfunction: Awaria Egzoszkieletu
  mystical_teachings: Mistyczne Nauki
  raid_on_nomad_village: Najazd na Wioskę Nomadów
  data_archives: Archiwa Danych
  journey_through_the_rift: Podróż przez Szczelinę
  nuclear_winter: Nuklearna Zima
  passage_of_the_five_beasts: Przełęcz Pięciu Bestii
  ancient_gold_mine: Pradawna Kopalnia Złota
  forgotten_time_capsule: Zapomniana Kapsuła Czasu
  irradiated_vermin_tide: Plaga Skażonych Szkodników
  electromagnetic_hurricane: Huragan Elektromagnetyczny
  secret_tunnels: Tajne Tunele
  temporal_crack: Pęknięcie w Czasie
  tribes_of_the_outback: [Plemiona Odludzia, Plemion Odludzia, Plemiona Odludzia]
  cargo_ship_wreckage: Wrak Frachtowca
  giant_sandworm: Olbrzymi Czerw Pustyni
  hidden_resource_storage: [Ukryty Skład Zasobów, Ukrytego Składu Zasobów, Ukryty Skład Zasobów]
  old_sewers: Stare Kanały
  hostile_nomads: Wrodzy Nomadzi
  neutronium_cave: Jaskinia Neutronium
  time_maker: Twórca Czasu
  broadcast_from_the_past: Przekaz z Przeszłości
  fountain_of_life: Źródło Życia
  abandoned_factory: Opuszczona Fabryka
  uncontaminated_reservoir: Nieskażony Zbiornik
  underground_laboratory: Podziemne Laboratorium
  ancient_temple_ruins: Ruiny Pradawnej Świątyni
  deserted_carrier: [Porzucony Lotniskowiec, Porzuconego Lotniskowca, Porzucony Lotniskowiec]
  ice_bound_cryochamber: Skuta Lodem Kriokomora
  adrenaline_shots: Zastrzyki Adrenaliny
  rogue_ai: Zbuntowana SI
  asteroid_debris: Szczątki Asteroidy
  trails_to_the_lost_city: [Szlak do Zaginionego Miasta, Szlaku do Zaginionego Miasta, Szlak do Zaginionego Miasta]
  secret_military_facility: Tajna Baza Wojskowa
  unstable_neutronium_core: Niestabilny Rdzeń Neutronium
  metropolis_ruins: Ruiny Metropolii
