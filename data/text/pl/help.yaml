# What a component does, put together from its declaration.

help:
  free: Darmowa Akcja, raz na Erę.
  any_worker: Może tu stanąć dowolny Robotnik.
  workers: Może tu stanąć tylko {workers}.
  pay: Wydaj {costs:acc}.
  gain: Zyskaj {costs:acc}.
  gain_more: Zyskujesz dodatkowo {costs:acc}.
  pay_and_gain: Wydaj {costs:acc}, aby zyskać {gains:acc}.
  either: "Wybierz jedno:"
  both_ways: Wymień {costs:acc} na {gains:acc} lub odwrotnie.
  twice: Zrób to dwa razy.
  times: Zrób to {count} {count|raz|razy|razy}.
  then: "{first} Następnie {second:run_on}"
  exact_x:
    water: >-
      Wydaj co najmniej 1 Wodę i cofnij Skupienie dokładnie o tyle Er, ile Wody wydajesz. Możesz spłacić tam jeden Kafel Warpu,
      aby zrobić krok na Torze Podróży w Czasie.
    cube: >-
      Wydaj co najmniej 1 Tytan/Złoto/Uran i cofnij Skupienie dokładnie o tyle Er, ile sztuk wydajesz. Możesz spłacić tam jeden
      Kafel Warpu, aby zrobić krok na Torze Podróży w Czasie.
  pay_x:
    water: >-
      Wydaj co najmniej 1 Wodę i cofnij Skupienie najwyżej o tyle Er, ile Wody wydajesz. Możesz spłacić tam jeden Kafel Warpu,
      aby zrobić krok na Torze Podróży w Czasie.
    cube: >-
      Wydaj co najmniej 1 Tytan/Złoto/Uran i cofnij Skupienie najwyżej o tyle Er, ile sztuk wydajesz. Możesz spłacić tam jeden
      Kafel Warpu, aby zrobić krok na Torze Podróży w Czasie.
  gain_x: Zyskaj {goods:acc} za każdą wydaną sztukę.
  specialist: Jeśli wyślesz {worker:acc} lub Geniusza, {effect:run_on}
  motivated: Robotnik pozostaje Zmotywowany i wraca Aktywny.
  motivated_type: "{worker:capital} lub Geniusz pozostaje tu Zmotywowany i wraca Aktywny."
  dies: Robotnik umiera w Fazie Porządkowania.
  once: Zaraz po skonstruowaniu {effect:run_on}
  worth: "Wartość: {count} PZ."
  clean_up_gift: W każdej Fazie Porządkowania {effect:run_on}
  clean_up_offer: W Fazie Porządkowania, jeśli chcesz, {effect:run_on}
  project_cost: Kosztuje {goods:acc}. Oddajesz też {tiles:acc}.
  project_focus: Aby go skonstruować, musisz mieć Skupienie na Erze {era}.
  collapsing: "Ten Heks daje premię, ale po użyciu upadnie. {effect}"
  hex_cost: Ten Heks kosztuje {goods:acc}.
  hex_pool: Zmieści się tu dowolna liczba Egzoszkieletów.
  mine_hex: Ten Heks daje też {goods:acc}.
  council:
    left: Na tym Heksie zostajesz też Pierwszym Graczem i nie musisz kopiować Akcji.
    right: Na tym Heksie musisz skopiować Akcję.
  salvage:
    free: "W Fazie Porządkowania możesz wziąć jeden z elementów pozostałych w puli: {pieces}."
    paid: "W Fazie Porządkowania możesz za {goods:acc} wziąć, bez premii, jeden z elementów pozostałych w puli: {pieces}."
    next: Potem możesz zapłacić {goods:acc}, aby wziąć kolejny.
  do:
    construct: Skonstruuj dostępny Budynek, płacąc koszt jego pola na swojej planszy, albo Superprojekt w swoim Skupieniu.
    recruit: Weź Robotnika z Puli Rekrutacji wraz z jego premią.
    research: Ustaw jedną Kość Badań, rzuć drugą i weź wskazany Przełom.
    council: Skopiuj Konstruowanie, Rekrutację lub Badania, jeśli ta Akcja nie ma już wolnego Heksa. Twój Robotnik musi być do niej uprawniony.
    mine: Weź jeden Zasób z Puli Wydobywania.
    trade: Dokonaj wymiany z Nomadami.
    evacuate: Zdobądź PZ za Ewakuację, jeśli spełniasz jej warunek. Tylko raz i dopiero po Uderzeniu.
    supply: >-
      Wszyscy twoi Wyczerpani Robotnicy stają się Aktywni i zyskujesz 1 Morale (na ostatnim polu Toru zamiast tego PZ).
      Koszt w Wodzie zależy od twojego Morale.
    force: Wszyscy twoi Wyczerpani Robotnicy stają się Aktywni i tracisz 1 Morale (na pierwszym polu Toru zamiast tego Robotnika).
    remove_anomaly: Usuwasz Anomalię, a wraz z nią tracisz Robotnika.
    construct_superproject: Skonstruuj Superprojekt w swoim Skupieniu.
    capital_action: Wykonaj Konstruowanie, Rekrutację lub Badania. Twój Robotnik musi być uprawniony do tej Akcji.
    copy_action: Wykonaj Akcję Robotnika z Budynku lub Superprojektu dowolnego gracza, płacąc jej koszt.
    clone: Zyskaj Wyczerpanego Robotnika tego samego typu co wysłany.
    lose_morale: Strać {count} Morale. Na pierwszym polu Toru tracisz zamiast tego Robotnika.
    random_cube: Zyskaj losowo {count} {count|Tytan, Złoto lub Uran|Tytanu, Złota lub Uranu|Tytanu, Złota lub Uranu}.
    hire: Weź Robotnika z puli ogólnej, bez premii. Musi być typu, który był w tej Erze w Puli Rekrutacji.
    wake: Wszyscy twoi Wyczerpani Robotnicy stają się Aktywni.
    morale: Zyskaj {count} Morale.
    paradox: Weź {count} {count|Paradoks|Paradoksy|Paradoksów}.
    return_paradox: Zwróć {count} {count|Paradoks|Paradoksy|Paradoksów}.
    focus:
      one: Cofnij Skupienie o 1 Erę. Możesz spłacić tam jeden Kafel Warpu, aby zrobić krok na Torze Podróży w Czasie.
      few: Cofnij Skupienie o maks. {count} Ery. Możesz spłacić tam jeden Kafel Warpu, aby zrobić krok na Torze Podróży w Czasie.
      many: Cofnij Skupienie o maks. {count} Er. Możesz spłacić tam jeden Kafel Warpu, aby zrobić krok na Torze Podróży w Czasie.
    fixed_focus: >-
      Cofnij Skupienie o maks. {count} {count|Erę|Ery|Er}; Laboratoria nie zwiększają tego zasięgu. Możesz spłacić tam jeden
      Kafel Warpu, aby zrobić krok na Torze Podróży w Czasie.
    return_warp: Odzyskaj jeden swój Kafel Warpu bez spłaty. Nie daje to kroku na Torze Podróży w Czasie.
    place_on_main_board: Umieść dodatkowego Robotnika w Egzoszkielecie na Planszy Głównej.
    place_on_player_board: Umieść dodatkowego Robotnika na swojej planszy.
    place_empty_exosuit: W tej turze umieść Egzoszkielet bez Robotnika. Działa on jak Naukowiec.
  may:
    construct: Możesz ponownie wykonać Konstruowanie.
    recruit: Możesz ponownie wykonać Rekrutację.
    research:
      one: Możesz ponownie wykonać Badania.
      few: Możesz wykonać {count} Akcje Badań bez wysyłania Robotnika.
      many: Możesz wykonać {count} Akcji Badań bez wysyłania Robotnika.
    trade: Możesz dokonać drugiej wymiany.
    capital_action:
      one: Możesz wykonać Konstruowanie, Rekrutację lub Badania.
      few: Możesz maks. {count} razy wykonać Konstruowanie, Rekrutację lub Badania.
      many: Możesz maks. {count} razy wykonać Konstruowanie, Rekrutację lub Badania.
    remove_anomaly: {one: Możesz usunąć Anomalię., few: "Możesz usunąć maks. {count} Anomalie.", many: "Możesz usunąć maks. {count} Anomalii."}
    construct_superproject: Możesz potem skonstruować Superprojekt w swoim Skupieniu.
    return_paradox: Możesz zwrócić maks. {count} {count|Paradoks|Paradoksy|Paradoksów}.
    return_warp:
      one: Możesz odzyskać jeden swój Kafel Warpu bez spłaty.
      few: Możesz odzyskać maks. {count} swoje Kafle Warpu bez spłaty.
      many: Możesz odzyskać maks. {count} swoich Kafli Warpu bez spłaty.
  modifier:
    titanium_discount: Płacisz o {count} {count|Tytan|Tytanu|Tytanu} mniej.
    cube_discount: Konstruowanie kosztuje o {count} {count|Tytan, Złoto lub Uran|Tytanu, Złota lub Uranu|Tytanu, Złota lub Uranu} mniej (ty wybierasz).
    neutronium_discount: Konstruowanie kosztuje o {count} Neutronium mniej.
    spot_vp: Budynek na pierwszym, drugim lub trzecim polu rzędu daje odpowiednio 1, 2 lub 3 PZ.
    built_superproject_vp: Skonstruowanie Superprojektu daje {count} PZ.
    recruit_genius: Możesz zrekrutować Geniusza.
    extra_bonus: Premię za Rekrutację otrzymujesz dwa razy.
    second_die_price: Podczas Badań możesz zapłacić {count} {count|Wodę|Wody|Wody}, aby ustawić obie Kości.
    set_both_dice: Możesz ustawić obie Kości.
    mine_cube: Podczas Wydobycia możesz też wziąć {count} {count|Tytan, Złoto lub Uran|Tytanu, Złota lub Uranu|Tytanu, Złota lub Uranu} z puli ogólnej.
    water_rebate: Gdy pierwszy raz w turze płacisz Wodą, płacisz o {count} mniej. Nie dotyczy to Handlu.
    range: Zasięg twoich Elektrowni jest większy o {count} {count|Erę|Ery|Er}.
    paradox_limit: Aby otrzymać Anomalię, musisz zebrać o {count} {count|Paradoks|Paradoksy|Paradoksów} więcej.
    supply_halved: Dostawa kosztuje połowę Wody (w zaokrągleniu w górę). Z dwoma takimi efektami nie kosztuje nic.
    free_supply: Dostawa jest Darmową Akcją.
    supply_tires: Przy Dostawie żaden Robotnik nie pozostaje Zmotywowany.
    painless_force: Zmuszanie Robotników nigdy nie kosztuje cię Robotnika.
    scientists_motivated: Naukowcy pozostają Zmotywowani w twoich Elektrowniach, Fabrykach i Laboratoriach.
    keep_hexes: Przy Uderzeniu nie tracisz Heksów na Egzoszkielety.
    core_price: W Fazie Zasilania możesz kupować i sprzedawać Rdzenie Zasilające, każdy za {count} {count|Wodę|Wody|Wody}.
    superproject_anywhere: Superprojekt może zająć dowolne dwa sąsiednie wolne pola.
    anomaly_anywhere: Anomalia może zająć dowolne wolne pole.
    building_for_anomaly: Zamiast brać Anomalię, możesz stracić Budynek.
    evacuation_ready: Twój Warunek Ewakuacji uznaje się za spełniony.
    anomaly_vp: Każda twoja Anomalia kosztuje cię o {count} PZ mniej.
    time_travel_vp: Każdy krok na Torze Podróży w Czasie daje o {count} PZ więcej.
    superproject_vp: Każdy twój Superprojekt daje o {count} PZ więcej.
    no_morale_penalty: Nie tracisz PZ za niskie Morale.
    lost_building_tires: Robotnik z Budynku, który tracisz, wraca Wyczerpany.
    scientists_as_geniuses: Przy umieszczaniu i zabieraniu twoi Naukowcy liczą się jako Geniusze.
    never_motivated: Twoi Robotnicy nigdy nie pozostają Zmotywowani.
    short_range: Zasięg każdej twojej Elektrowni jest mniejszy o {count}, ale nie spada poniżej 1.
    core_water: Każdy wydawany Rdzeń Zasilający kosztuje też {count} {count|Wodę|Wody|Wody}; bez tego go nie wydasz.
  needs: Musisz mieć co najmniej {amounts}.
  just_one: 1 {thing:acc}
  evacuation:
    about: Te punkty zdobywasz raz, po Uderzeniu, wysyłając Robotnika na pole Ewakuacji.
    set: Daje {vp} PZ oraz po {each} PZ za każdy zestaw obejmujący {per:acc}.
    single: Daje {vp} PZ oraz po {each} PZ za {per:acc}.
    now: W tej chwili daje {count} PZ.
    done: Punkty zostały już przyznane.
    most: Daje najwyżej {count} PZ.
  one:
    cores: [Rdzeń Zasilający, Rdzenia Zasilającego, Rdzeń Zasilający]
    water: [Woda, Wody, Wodę]
    titanium: [Tytan, Tytanu, Tytan]
    gold: [Złoto, Złota, Złoto]
    uranium: [Uran, Uranu, Uran]
    neutronium: [Neutronium, Neutronium, Neutronium]
    scientist: [Naukowiec, Naukowca, Naukowca]
    engineer: [Inżynier, Inżyniera, Inżyniera]
    administrator: [Administrator, Administratora, Administratora]
    genius: [Geniusz, Geniusza, Geniusza]
    power_plant: [Elektrownia, Elektrowni, Elektrownię]
    factory: [Fabryka, Fabryki, Fabrykę]
    life_support: [Budynek Podtrzymywania Życia, Budynku Podtrzymywania Życia, Budynek Podtrzymywania Życia]
    lab: [Laboratorium, Laboratorium, Laboratorium]
    workers: [Robotnik, Robotnika, Robotnika]
    buildings: [Budynek, Budynku, Budynek]
    superprojects: [Superprojekt, Superprojektu, Superprojekt]
    anomalies: [Anomalia, Anomalii, Anomalię]
    occupied_spots: [zajęte pole, zajętego pola, zajęte pole]
    breakthroughs: [Przełom, Przełomu, Przełom]
    morale: [pole na Torze Morale, pola na Torze Morale, pole na Torze Morale]
    range: [Era zasięgu, Ery zasięgu, Erę zasięgu]
    time_travels: [krok na Torze Podróży w Czasie, kroku na Torze Podróży w Czasie, krok na Torze Podróży w Czasie]
    unused_warps: [nieużywany Kafel Warpu, nieużywanego Kafla Warpu, nieużywany Kafel Warpu]
    exosuits: [zasilony Egzoszkielet, zasilonego Egzoszkieletu, zasilony Egzoszkielet]
    morale_vp: [PZ na Torze Morale, PZ na Torze Morale, PZ na Torze Morale]
    time_travel_icons: [Przełom z ikoną Podróży w Czasie, Przełomu z ikoną Podróży w Czasie, Przełom z ikoną Podróży w Czasie]
    warfare_icons: [Przełom z ikoną Wojny, Przełomu z ikoną Wojny, Przełom z ikoną Wojny]
    genetics_icons: [Przełom z ikoną Genetyki, Przełomu z ikoną Genetyki, Przełom z ikoną Genetyki]
    technology_icons: [Przełom z ikoną Technologii, Przełomu z ikoną Technologii, Przełom z ikoną Technologii]
    society_icons: [Przełom z ikoną Społeczeństwa, Przełomu z ikoną Społeczeństwa, Przełom z ikoną Społeczeństwa]
  many:  # In the accusative, as only `needs` takes them.
    titanium: "{count} Tytanu"
    gold: "{count} Złota"
    uranium: "{count} Uranu"
    neutronium: "{count} Neutronium"
    scientist: "{count} Naukowców"
    engineer: "{count} Inżynierów"
    administrator: "{count} Administratorów"
    genius: "{count} Geniuszy"
    workers: "{count} Robotników"
    buildings: "{count} {count|Budynek|Budynki|Budynków}"
    superprojects: "{count} {count|Superprojekt|Superprojekty|Superprojektów}"
    breakthroughs: "{count} {count|Przełom|Przełomy|Przełomów}"
    unused_warps: "{count} {count|nieużywany Kafel|nieużywane Kafle|nieużywanych Kafli} Warpu"
    water: "{count} Wody"
    cores: "{count} {count|Rdzeń Zasilający|Rdzenie Zasilające|Rdzeni Zasilających}"
    power_plant: "{count} {count|Elektrownię|Elektrownie|Elektrowni}"
    factory: "{count} {count|Fabrykę|Fabryki|Fabryk}"
    life_support: "{count} {count|Budynek|Budynki|Budynków} Podtrzymywania Życia"
    lab: "{count} {count|Laboratorium|Laboratoria|Laboratoriów}"
    anomalies: "{count} {count|Anomalię|Anomalie|Anomalii}"
    occupied_spots: "{count} {count|zajęte pole|zajęte pola|zajętych pól} na swojej planszy"
    range: "{count} {count|Erę|Ery|Er} zasięgu"
    time_travels: "{count} {count|krok|kroki|kroków} na Torze Podróży w Czasie"
    exosuits: "{count} {count|inny zasilony Egzoszkielet|inne zasilone Egzoszkielety|innych zasilonych Egzoszkieletów}"
    morale_vp: "{count} PZ na Torze Morale"
    time_travel_icons: "{count} {count|Przełom|Przełomy|Przełomów} z ikoną Podróży w Czasie"
    warfare_icons: "{count} {count|Przełom|Przełomy|Przełomów} z ikoną Wojny"
    genetics_icons: "{count} {count|Przełom|Przełomy|Przełomów} z ikoną Genetyki"
    technology_icons: "{count} {count|Przełom|Przełomy|Przełomów} z ikoną Technologii"
    society_icons: "{count} {count|Przełom|Przełomy|Przełomów} z ikoną Społeczeństwa"
    morale: "{count}. pozycję na Torze Morale"
