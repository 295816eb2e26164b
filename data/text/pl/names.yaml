# What things are called. A list holds a word's cases, as `forms` in language.yaml names them.

list:
  comma: ", "
  and: "{first} i {last}"
  and_many: "{first} i {last}"
  or: "{first} lub {last}"
  or_wide: ", albo "
  and_then: "{first} i {last}"
  or_else: "{first} albo {last}"
  nothing: [nic, niczego, nic]
  decimal: "{whole},{tenths}"

item:
  water: ["{count} {count|Woda|Wody|Wody}", "{count} Wody", "{count} {count|Wodę|Wody|Wody}"]
  cores:
    one: [Rdzeń Zasilający, Rdzenia Zasilającego, Rdzeń Zasilający]
    few: ["{count} Rdzenie Zasilające", "{count} Rdzeni Zasilających", "{count} Rdzenie Zasilające"]
    many: ["{count} Rdzeni Zasilających", "{count} Rdzeni Zasilających", "{count} Rdzeni Zasilających"]
  titanium: ["{count} {count|Tytan|Tytanu|Tytanu}", "{count} Tytanu", "{count} {count|Tytan|Tytanu|Tytanu}"]
  gold: ["{count} {count|Złoto|Złota|Złota}", "{count} Złota", "{count} {count|Złoto|Złota|Złota}"]
  uranium: ["{count} {count|Uran|Uranu|Uranu}", "{count} Uranu", "{count} {count|Uran|Uranu|Uranu}"]
  neutronium: ["{count} Neutronium", "{count} Neutronium", "{count} Neutronium"]
  cube:
    one: [1 Tytan/Złoto/Uran, 1 Tytanu/Złota/Uranu, 1 Tytan/Złoto/Uran]
    few: ["{count} Tytanu/Złota/Uranu", "{count} Tytanu/Złota/Uranu", "{count} Tytanu/Złota/Uranu"]
    many: ["{count} Tytanu/Złota/Uranu", "{count} Tytanu/Złota/Uranu", "{count} Tytanu/Złota/Uranu"]
  vp: ["{count} PZ", "{count} PZ", "{count} PZ"]
  exosuit:
    one: [zasilony Egzoszkielet, zasilonego Egzoszkieletu, zasilony Egzoszkielet]
    few: ["{count} zasilone Egzoszkielety", "{count} zasilonych Egzoszkieletów", "{count} zasilone Egzoszkielety"]
    many: ["{count} zasilonych Egzoszkieletów", "{count} zasilonych Egzoszkieletów", "{count} zasilonych Egzoszkieletów"]
  empty: [pusty Egzoszkielet, pustego Egzoszkieletu, pusty Egzoszkielet]
  worker:
    one: [Robotnik, Robotnika, Robotnika]
    few: ["{count} Robotników", "{count} Robotników", "{count} Robotników"]
    many: ["{count} Robotników", "{count} Robotników", "{count} Robotników"]
  scientist:
    one: [Naukowiec, Naukowca, Naukowca]
    few: ["{count} Naukowców", "{count} Naukowców", "{count} Naukowców"]
    many: ["{count} Naukowców", "{count} Naukowców", "{count} Naukowców"]
  engineer:
    one: [Inżynier, Inżyniera, Inżyniera]
    few: ["{count} Inżynierów", "{count} Inżynierów", "{count} Inżynierów"]
    many: ["{count} Inżynierów", "{count} Inżynierów", "{count} Inżynierów"]
  administrator:
    one: [Administrator, Administratora, Administratora]
    few: ["{count} Administratorów", "{count} Administratorów", "{count} Administratorów"]
    many: ["{count} Administratorów", "{count} Administratorów", "{count} Administratorów"]
  genius:
    one: [Geniusz, Geniusza, Geniusza]
    few: ["{count} Geniuszy", "{count} Geniuszy", "{count} Geniuszy"]
    many: ["{count} Geniuszy", "{count} Geniuszy", "{count} Geniuszy"]
  tired:
    scientist:
      one: [Wyczerpany Naukowiec, Wyczerpanego Naukowca, Wyczerpanego Naukowca]
      few: ["{count} Wyczerpanych Naukowców", "{count} Wyczerpanych Naukowców", "{count} Wyczerpanych Naukowców"]
      many: ["{count} Wyczerpanych Naukowców", "{count} Wyczerpanych Naukowców", "{count} Wyczerpanych Naukowców"]
    engineer:
      one: [Wyczerpany Inżynier, Wyczerpanego Inżyniera, Wyczerpanego Inżyniera]
      few: ["{count} Wyczerpanych Inżynierów", "{count} Wyczerpanych Inżynierów", "{count} Wyczerpanych Inżynierów"]
      many: ["{count} Wyczerpanych Inżynierów", "{count} Wyczerpanych Inżynierów", "{count} Wyczerpanych Inżynierów"]
    administrator:
      one: [Wyczerpany Administrator, Wyczerpanego Administratora, Wyczerpanego Administratora]
      few: ["{count} Wyczerpanych Administratorów", "{count} Wyczerpanych Administratorów", "{count} Wyczerpanych Administratorów"]
      many: ["{count} Wyczerpanych Administratorów", "{count} Wyczerpanych Administratorów", "{count} Wyczerpanych Administratorów"]
    genius:
      one: [Wyczerpany Geniusz, Wyczerpanego Geniusza, Wyczerpanego Geniusza]
      few: ["{count} Wyczerpanych Geniuszy", "{count} Wyczerpanych Geniuszy", "{count} Wyczerpanych Geniuszy"]
      many: ["{count} Wyczerpanych Geniuszy", "{count} Wyczerpanych Geniuszy", "{count} Wyczerpanych Geniuszy"]
  circle:
    one: [dowolny Przełom (Koło), dowolnego Przełomu (Koło), dowolny Przełom (Koło)]
    few: ["{count} dowolne Przełomy (Koło)", "{count} dowolnych Przełomów (Koło)", "{count} dowolne Przełomy (Koło)"]
    many: ["{count} dowolnych Przełomów (Koło)", "{count} dowolnych Przełomów (Koło)", "{count} dowolnych Przełomów (Koło)"]
  triangle:
    one: [dowolny Przełom (Trójkąt), dowolnego Przełomu (Trójkąt), dowolny Przełom (Trójkąt)]
    few: ["{count} dowolne Przełomy (Trójkąt)", "{count} dowolnych Przełomów (Trójkąt)", "{count} dowolne Przełomy (Trójkąt)"]
    many: ["{count} dowolnych Przełomów (Trójkąt)", "{count} dowolnych Przełomów (Trójkąt)", "{count} dowolnych Przełomów (Trójkąt)"]
  square:
    one: [dowolny Przełom (Kwadrat), dowolnego Przełomu (Kwadrat), dowolny Przełom (Kwadrat)]
    few: ["{count} dowolne Przełomy (Kwadrat)", "{count} dowolnych Przełomów (Kwadrat)", "{count} dowolne Przełomy (Kwadrat)"]
    many: ["{count} dowolnych Przełomów (Kwadrat)", "{count} dowolnych Przełomów (Kwadrat)", "{count} dowolnych Przełomów (Kwadrat)"]
  breakthrough:
    one: [dowolny Przełom, dowolnego Przełomu, dowolny Przełom]
    few: ["{count} dowolne Przełomy", "{count} dowolnych Przełomów", "{count} dowolne Przełomy"]
    many: ["{count} dowolnych Przełomów", "{count} dowolnych Przełomów", "{count} dowolnych Przełomów"]
  exact_breakthrough:
    one: ["Przełom ({shape:nom}, {icon:nom})", "Przełomu ({shape:nom}, {icon:nom})", "Przełom ({shape:nom}, {icon:nom})"]
    few:
      - "{count} Przełomy ({shape:nom}, {icon:nom})"
      - "{count} Przełomów ({shape:nom}, {icon:nom})"
      - "{count} Przełomy ({shape:nom}, {icon:nom})"
    many:
      - "{count} Przełomów ({shape:nom}, {icon:nom})"
      - "{count} Przełomów ({shape:nom}, {icon:nom})"
      - "{count} Przełomów ({shape:nom}, {icon:nom})"

name:
  player: Gracz {number}
  with_path: "{name} ({path})"
  chronobot: [Chronobot, Chronobota, Chronobotowi, Chronobota, Chronobotem, Chronobocie]
  water: [Woda, Wody, Wodzie, Wodę, Wodą, Wodzie]
  cores: [Rdzenie Zasilające, Rdzeni Zasilających, Rdzenie Zasilające]
  titanium: [Tytan, Tytanu, Tytan]
  gold: [Złoto, Złota, Złotu, Złoto, Złotem, Złocie]
  uranium: [Uran, Uranu, Uran]
  neutronium: [Neutronium, Neutronium, Neutronium]
  vp: [Żetony PZ, Żetonów PZ, Żetony PZ]
  exosuit: [Egzoszkielet, Egzoszkieletu, Egzoszkieletowi, Egzoszkielet, Egzoszkieletem, Egzoszkielecie]
  scientist: [Naukowiec, Naukowca, Naukowca]
  engineer: [Inżynier, Inżyniera, Inżynierowi, Inżyniera, Inżynierem, Inżynierze]
  administrator: [Administrator, Administratora, Administratorowi, Administratora, Administratorem, Administratorze]
  genius: [Geniusz, Geniusza, Geniusza]
  empty: [Pusty Egzoszkielet, Pustego Egzoszkieletu, Pusty Egzoszkielet]
  circle: [Koło, Koła, Koło]
  triangle: [Trójkąt, Trójkąta, Trójkąt]
  square: [Kwadrat, Kwadratu, Kwadrat]
  time_travel: [Podróż w Czasie, Podróży w Czasie, Podróż w Czasie]
  warfare: [Wojna, Wojny, Wojnę]
  genetics: [Genetyka, Genetyki, Genetykę]
  technology: [Technologia, Technologii, Technologię]
  society: [Społeczeństwo, Społeczeństwa, Społeczeństwo]
  any: [dowolna ikona, dowolnej ikony, dowolną ikonę]
  power_plant:
    [Elektrownia, Elektrowni, Elektrowni, Elektrownię, Elektrownią, Elektrowni,
     Elektrownie, Elektrowni, Elektrowniom, Elektrownie, Elektrowniami, Elektrowniach]
  factory: [Fabryka, Fabryki, Fabryce, Fabrykę, Fabryką, Fabryce, Fabryki, Fabryk, Fabrykom, Fabryki, Fabrykami, Fabrykach]
  life_support:  # It has no plural of its own.
    [Podtrzymywanie Życia, Podtrzymywania Życia, Podtrzymywaniu Życia, Podtrzymywanie Życia, Podtrzymywaniem Życia, Podtrzymywaniu Życia,
     Podtrzymywanie Życia, Podtrzymywania Życia, Podtrzymywaniu Życia, Podtrzymywanie Życia, Podtrzymywaniem Życia, Podtrzymywaniu Życia]
  lab:
    [Laboratorium, Laboratorium, Laboratorium, Laboratorium, Laboratorium, Laboratorium,
     Laboratoria, Laboratoriów, Laboratoriom, Laboratoria, Laboratoriami, Laboratoriach]
  building: "{kind} {number}"
  construct: [Konstruowanie, Konstruowania, Konstruowanie]
  recruit: [Rekrutacja, Rekrutacji, Rekrutację]
  research: [Badania, Badań, Badaniom, Badania, Badaniami, Badaniach]
  council: [Rada Światowa, Rady Światowej, Radzie Światowej, Radę Światową, Radą Światową, Radzie Światowej]
  mine: [Wydobycie, Wydobycia, Wydobycie]
  purify: [Oczyszczanie Wody, Oczyszczania Wody, Oczyszczanie Wody]
  trade: [Handel z Nomadami, Handlu z Nomadami, Handel z Nomadami]
  evacuate: [Ewakuacja, Ewakuacji, Ewakuację]
  supply: [Dostawa, Dostawy, Dostawę]
  force: [Zmuszanie Robotników, Zmuszania Robotników, Zmuszanie Robotników]
  anomaly: [Usunięcie Anomalii, Usunięcia Anomalii, Usunięcie Anomalii]
  harmony: [Harmonia, Harmonii, Harmonię]
  dominance: [Dominacja, Dominacji, Dominację]
  progress: [Postęp, Postępu, Postęp]
  salvation: [Zbawienie, Zbawienia, Zbawienie]
  path:
    harmony: Ścieżka Harmonii
    dominance: Ścieżka Dominacji
    progress: Ścieżka Postępu
    salvation: Ścieżka Zbawienia
  hex_unavailable: [Kafel Niedostępnego Heksa, Kafla Niedostępnego Heksa, Kafel Niedostępnego Heksa]
  ability:
    haulani: Inspirująca Charyzma
    zaida: Zbawienna Łaska
    wolfe: Hydrordzenie
    samira: Poszukiwanie Skarbów
    valerian: SI Egzoszkieletu
    cornella: Skupione Badania
    caratacus: Ingerowanie w Czas
    amena: Wzmocnione Egzoszkielety
  revised_ability: {valerian: Neurowzmocnienie}
  called:
    {haulani: Haulani, zaida: Zaida, wolfe: Wolfe, samira: Samira, valerian: Valerian, cornella: Cornella, caratacus: Caratacus, amena: Amena}
  leader:
    haulani: [Ojciec Haulani, Ojca Haulaniego, Ojca Haulaniego]
    zaida: [Matka Zaida, Matki Zaidy, Matkę Zaidę]
    wolfe: [Kapitan Wolfe, Kapitana Wolfe’a, Kapitana Wolfe’a]
    samira: [Poszukiwaczka Skarbów Samira, Poszukiwaczki Skarbów Samiry, Poszukiwaczkę Skarbów Samirę]
    valerian: [Patron Valerian, Patrona Valeriana, Patrona Valeriana]
    cornella: [Kronikarka Cornella, Kronikarki Cornelli, Kronikarkę Cornellę]
    caratacus: [Pasterz Caratacus, Pasterza Caratacusa, Pasterza Caratacusa]
    amena: [Wielka Spacerująca Po Słońcu Amena, Wielkiej Spacerującej Po Słońcu Ameny, Wielką Spacerującą Po Słońcu Amenę]
  superproject:
    anti_gravity_field: [Pole Antygrawitacyjne, Pola Antygrawitacyjnego, Pole Antygrawitacyjne]
    archive_of_the_eras: [Archiwum Er, Archiwum Er, Archiwum Er]
    cloning_vat: [Komora Klonująca, Komory Klonującej, Komorę Klonującą]
    continuum_stabilizer: [Stabilizator Kontinuum, Stabilizatora Kontinuum, Stabilizator Kontinuum]
    dark_matter_converter: [Konwerter Ciemnej Materii, Konwertera Ciemnej Materii, Konwerter Ciemnej Materii]
    exocrawler: [Egzołazik, Egzołazika, Egzołazik]
    grand_reservoir: [Wielki Zbiornik, Wielkiego Zbiornika, Wielki Zbiornik]
    neutronium_research_center: [Centrum Badań Nad Neutronium, Centrum Badań Nad Neutronium, Centrum Badań Nad Neutronium]
    outback_conditioner: [Terraformer Odludzia, Terraformera Odludzia, Terraformer Odludzia]
    particle_collider: [Zderzacz Cząsteczek, Zderzacza Cząsteczek, Zderzacz Cząsteczek]
    quantum_chameleon: [Kameleon Kwantowy, Kameleona Kwantowego, Kameleona Kwantowego]
    rescue_pods: [Kapsuły Ratunkowe, Kapsuł Ratunkowych, Kapsuły Ratunkowe]
    synthetic_endorphins: [Syntetyczne Endorfiny, Syntetycznych Endorfin, Syntetyczne Endorfiny]
    tectonic_drill: [Wiertło Tektoniczne, Wiertła Tektonicznego, Wiertło Tektoniczne]
    temporal_tourism: [Turystyka w Czasie, Turystyki w Czasie, Turystykę w Czasie]
    ultimate_plan: [Ostateczny Plan, Ostatecznego Planu, Ostateczny Plan]
    uranium_cores: [Rdzenie z Uranu, Rdzeni z Uranu, Rdzenie z Uranu]
    welfare_society: [Społeczeństwo Opiekuńcze, Społeczeństwa Opiekuńczego, Społeczeństwo Opiekuńcze]
  evacuation:
    welfare_and_prosperity: Opieka i Dostatek
    natures_resurgence: Odrodzenie Natury
    industrial_revolution: Rewolucja Przemysłowa
    power_of_unity: Siła w Jedności
    technological_superiority: Przewaga Technologiczna
    apex_of_humanity: Szczyt Ludzkiego Rozwoju
    overwhelming_power: Niesamowita Moc
    masters_of_time: Władcy Czasu
  collapsing: [Kafel Upadającej Stolicy, Kafla Upadającej Stolicy, Kafel Upadającej Stolicy]

phase:
  preparation: [Przygotowanie, Przygotowania, Przygotowanie]
  paradox: [Paradoks, Paradoksu, Paradoks]
  power_up: [Zasilanie, Zasilania, Zasilanie]
  warp: [Warp, Warpu, Warp]
  actions: [Akcje, Akcji, Akcje]
  clean_up: [Porządkowanie, Porządkowania, Porządkowanie]

goal:
  workers: Najwięcej Robotników
  water: Najwięcej Wody
  breakthroughs: Najwięcej Przełomów
  occupied_spots: Najwięcej zajętych pól
  morale: Najwyższe Morale
  range: Najwyższa suma zasięgów
  superprojects: Najwięcej Superprojektów
  time_travels: Najwięcej Podróży w Czasie

# The accusative here is the one that follows a small figure, as in "za 2 Uranu".
measure:
  cores: [Rdzenie Zasilające, Rdzeni Zasilających, Rdzenie Zasilające]
  water: [Woda, Wody, Wody]
  titanium: [Tytan, Tytanu, Tytanu]
  gold: [Złoto, Złota, Złota]
  uranium: [Uran, Uranu, Uranu]
  neutronium: [Neutronium, Neutronium, Neutronium]
  scientist: [Naukowcy, Naukowców, Naukowców]
  engineer: [Inżynierowie, Inżynierów, Inżynierów]
  administrator: [Administratorzy, Administratorów, Administratorów]
  genius: [Geniusze, Geniuszy, Geniuszy]
  power_plant: [Elektrownie, Elektrowni, Elektrownie]
  factory: [Fabryki, Fabryk, Fabryki]
  life_support: [Podtrzymywanie Życia, Podtrzymywania Życia, Budynki Podtrzymywania Życia]
  lab: [Laboratoria, Laboratoriów, Laboratoria]
  workers: [Robotnicy, Robotników, Robotników]
  buildings: [Budynki, Budynków, Budynki]
  superprojects: [Superprojekty, Superprojektów, Superprojekty]
  anomalies: [Anomalie, Anomalii, Anomalie]
  occupied_spots: [Zajęte pola, zajętych pól, zajęte pola]
  breakthroughs: [Przełomy, Przełomów, Przełomy]
  morale: [Morale, Morale, Morale]
  range: [Zasięg, zasięgu, Ery zasięgu]
  time_travels: [Podróże w Czasie, Podróży w Czasie, kroki na Torze Podróży w Czasie]
  unused_warps: [Nieużywane Kafle Warpu, nieużywanych Kafli Warpu, nieużywane Kafle Warpu]
  exosuits: [Inne zasilone Egzoszkielety, innych zasilonych Egzoszkieletów, inne zasilone Egzoszkielety]
  morale_vp: [PZ za Morale, PZ za Morale, PZ za Morale]
  time_travel_icons: [Przełomy z ikoną Podróży w Czasie, Przełomów z ikoną Podróży w Czasie, Przełomy z ikoną Podróży w Czasie]
  warfare_icons: [Przełomy z ikoną Wojny, Przełomów z ikoną Wojny, Przełomy z ikoną Wojny]
  genetics_icons: [Przełomy z ikoną Genetyki, Przełomów z ikoną Genetyki, Przełomy z ikoną Genetyki]
  technology_icons: [Przełomy z ikoną Technologii, Przełomów z ikoną Technologii, Przełomy z ikoną Technologii]
  society_icons: [Przełomy z ikoną Społeczeństwa, Przełomów z ikoną Społeczeństwa, Przełomy z ikoną Społeczeństwa]

score:
  buildings: Budynki
  superprojects: Superprojekty
  anomalies: Anomalie
  time_travel: Podróż w Czasie
  morale: Morale
  breakthroughs: Przełomy
  tokens: Żetony PZ
  warps: Kary z Osi Czasu
  goals: Warunki Końcowe
  total: Suma
