# The table: its labels, prompts and buttons.

table:
  era: Era {era}
  impact_after: Uderzenie po Erze {era}
  hexes_left: {one: Został 1 Heks Stolicy, few: "Zostały {count} Heksy Stolicy", many: "Zostało {count} Heksów Stolicy"}
  game_over: Koniec gry
  built: Zbudowany
  morale_key: "Morale: PZ i koszt Dostawy"
  unused_warps: Nieużywane Kafle Warpu
  whose_board: "Plansza: {seat}"
  free: Za darmo
  exosuits: "{count} {count|Egzoszkielet|Egzoszkielety|Egzoszkieletów}"
  then: potem
  so_far: "{have} z {needed}"
  recap: Od twojej ostatniej tury
  suffered: otrzymuje Anomalię
  latest: Ostatnie ruchy
  owed_warps: Długi
  hex_prices: "{exosuits} i koszty Heksów"
  no_recap: Rywale nie wykonali jeszcze ruchu.
  point: Wskaż cokolwiek, a tu pojawi się opis. Przytrzymaj A, aby zobaczyć wszystkie koszty.
  house_rule: Zasady domowe
  buildings: Budynki
  secondary: Dodatkowe
  empty_stack: Pusty stos
  empty_pool: Pusta pula
  progress: "{measure}: {have} z {needed}"
  evacuated: Po Ewakuacji
  reward: "{base} + {each} za {set}"
  site: {here: Buduj tutaj, left: Lewe i środkowe, right: Środkowe i prawe, row: "Rząd {row:gen_pl}"}
  supply: Dostawa
  force: Zmuszanie
  passed: Pas
  goals: Warunki Końcowe
  later_entries: "Niżej jeszcze {count}"
  level: "Poziom: {level}"
  hint:
    construct: "{engineer} oszczędza 1{titanium}"
    recruit: "{scientist} nie może"
    research: Tylko {scientist}
    council: Kopiuje zajętą Akcję
    mine: "{engineer} Zmotywowany"
    purify: "{scientist} dostaje +1{water}"
    trade: "{administrator}: 2 wymiany"
    evacuate: Po Uderzeniu
  short:
    power_plant: Elektrownia
    factory: Fabryka
    life_support: Podtrzymywanie Życia
    lab: Laboratorium
    superproject: Superprojekt
    recruit: Rekrutacja
    research: Badania
    mine: Wydobycie
    water: Woda
    supply: Dostawa / Rekrutacja
    time_travel: Podróż w Czasie
    remove_anomaly: Usuń Anomalię
    genius_or_research: Geniusz/Badania
    reboot: Restart

prompt:
  lapsed: "{seat}, obecne zasady nie pozwalają już na ten wybór."
  leader: "{seat}, rozejrzyj się po stole i wybierz Lidera."
  power_up: "{seat}, klikaj Heksy, aby zasilić Egzoszkielety. Puste dają Wodę. Bilans: {balance}"
  power_up_dry: "{seat}, klikaj Heksy, aby zasilić Egzoszkielety. Bilans: {balance}"
  click_hex: Kliknij, aby go zasilić lub opróżnić. Jeśli można płacić na kilka sposobów, każde kliknięcie wybiera kolejny.
  warp: "{seat}, wybierz maks. {count} {count|Kafel|Kafle|Kafli} Warpu. Dobra dostajesz teraz, a oddajesz później."
  warp_full: Możesz wziąć tylko {count}. Najpierw kliknij wybrany Kafel, aby go odłożyć.
  turn:
    place: "{seat}, przeciągnij Aktywnego Robotnika na pole albo kliknij to, co chcesz zdobyć."
    free: "{seat}, nie możesz teraz umieścić żadnego Robotnika. Wykonaj Darmową Akcję albo spasuj."
    pass: "{seat}, pozostaje ci już tylko spasować."
    empty: "{seat}, przeciągnij podświetlony Egzoszkielet spośród Aktywnych Robotników na Planszę Główną."
  extra_main: "{seat}, przeciągnij dodatkowego Robotnika na Planszę Główną."
  extra_own: "{seat}, przeciągnij dodatkowego Robotnika na pole na swojej planszy."
  carrying: "{seat}, umieść {worker:acc} na podświetlonym polu. Escape lub prawy przycisk go odkłada."
  carrying_nowhere: "{seat}, żadne pole nie przyjmie teraz {worker:gen}. Wskaż któreś, aby poznać powód."
  pick_up: Przeciągnij go na pole albo kliknij najpierw jego, a potem pole.
  click_to_use: Kliknij, aby użyć.
  worker_first: Przeciągnij Aktywnego Robotnika albo kliknij pole lub element, który chcesz zdobyć.
  click_goal: Kliknij, a gra zaproponuje najtańszego Robotnika i Heks.
  click_again: Kliknij ponownie, aby wykonać ruch.
  propose:
    offer: "{seat}, wysłać {worker:acc} na pole {space:gen} i zbudować {tile:acc}?"
    offer_paid: "{seat}, wysłać {worker:acc} na pole {space:gen} i zbudować {tile:acc} za {costs:acc}?"
    superproject: "{seat}, wysłać {worker:acc} na pole {space:gen} i zbudować {tile:acc} za {costs:acc} oraz {besides}?"
    pool: "{seat}, wysłać {worker:acc} na pole {space:gen} i wziąć {goods:acc}?"
    pool_paid: "{seat}, wysłać {worker:acc} na pole {space:gen} i wziąć {goods:acc} za {costs:acc}?"
    space: "{seat}, wysłać {worker:acc} na pole {space:gen}?"
    space_paid: "{seat}, wysłać {worker:acc} na pole {space:gen}, na Heks za {costs:acc}?"
  no_space: Tu Robotnik nie może stanąć. Upuść go na podświetlone pole.
  cannot_pass: Spasować możesz tylko w swojej turze w Fazie Akcji.
  cannot_pass_yet: Najpierw dokończ ten wybór albo cofnij ruch, który do niego doprowadził.
  cannot_pass_moved: Ta tura jest już rozegrana. Naciśnij „Koniec tury” albo ją cofnij.
  fate:
    tired: Robotnik wróci Wyczerpany.
    active: Robotnik wróci Aktywny.
    dies: Robotnik nie wróci.
  price: Zapłacisz {costs:acc}.
  will_pay: Od razu płacisz {goods:acc}.
  will_gain: Od razu zyskujesz {goods:acc}.
  construct: "{seat}, kliknij Budynek lub Superprojekt, który konstruujesz."
  construct_superproject: "{seat}, możesz skonstruować Superprojekt w swoim Skupieniu."
  site: "{seat}, kliknij na swojej planszy miejsce na {tile:acc}. Potrzebujesz dwóch pól."
  recruit: "{seat}, kliknij Robotnika w Puli Rekrutacji."
  mine: "{seat}, kliknij Zasób w Puli Wydobywania."
  salvage: "{seat}, {source} może wziąć z puli jeden z podświetlonych elementów."
  salvage_paid: "{seat}, {source} może za {goods:acc} wziąć z puli jeden z podświetlonych elementów."
  capital_action: "{seat}, kliknij Akcję Stolicy, którą wykonujesz."
  copy_action: "{seat}, kliknij Akcję Robotnika, którą kopiujesz."
  focus: "{seat}, kliknij przeszłą Erę na Osi Czasu, aby przesunąć tam Skupienie."
  repay: "{seat}, kliknij swój Kafel Warpu w Erze {era}, aby go spłacić i zrobić krok na Torze Podróży w Czasie."
  return_warp:
    one: "{seat}, kliknij swój Kafel Warpu na Osi Czasu, aby odzyskać go bez spłaty."
    few: "{seat}, kliknij maks. {count} swoje Kafle Warpu na Osi Czasu, aby odzyskać je bez spłaty."
    many: "{seat}, kliknij maks. {count} swoich Kafli Warpu na Osi Czasu, aby odzyskać je bez spłaty."
  return_warp_anomaly: "{seat}, Anomalia pozwala ci odzyskać jeden Kafel Warpu. Kliknij go na Osi Czasu."
  return_paradox: "{seat}, możesz zwrócić Paradoksy ze swojej planszy."
  anomaly: "{seat}, twoje Paradoksy wywołały Anomalię. Kliknij miejsce dla niej na swojej planszy."
  lose: "{seat}, kliknij Budynek, który tracisz, zamiast brać Anomalię."
  remove_anomaly: "{seat}, kliknij Anomalię do usunięcia."
  research: "{seat}, kliknij ściankę, na którą ustawiasz Kość. Drugą Kością rzucisz."
  research_paid: "{seat}, ustaw jedną Kość i rzuć drugą albo zapłać {goods:acc} i kliknij Przełom."
  research_both: "{seat}, możesz ustawić obie Kości. Kliknij wybrany Przełom."
  breakthrough: "{seat}, wypadła „dowolna ikona”. Kliknij wybrany Przełom."
  reroll: "{seat}, tego Przełomu już nie ma. Kliknij Kość do przerzucenia."
  choose: "{seat}, wybierz efekt ({source})."
  exchange: "{seat}, wybierz wymianę."
  no_morale: "{seat}, twoje Morale nie może już spaść, więc tracisz Robotnika. Kliknij tego, którego oddajesz."
  choose_again: "{seat}, możesz dokonać kolejnej wymiany."
  discount: "{seat}, możesz zapłacić na kilka sposobów. Kliknij to, co chcesz wydać."
  pay_one: "{seat}, musisz zapłacić {costs:acc}. Kliknij, czym płacisz."
  pay_many: "{seat}, musisz zapłacić {costs:acc}. Kliknij elementy, a potem „Zapłać”."
  gain_one: "{seat}, otrzymujesz {costs:acc}. Kliknij, co bierzesz."
  gain_many: "{seat}, otrzymujesz {costs:acc}. Kliknij elementy, a potem „Weź”."
  cannot_add: To nie pasuje do dotychczasowego wyboru. Wyczyść go, aby zacząć od nowa.
  not_complete: Najpierw wybierz pozostałe elementy.
  range: "{seat}, wybierz, ile płacisz. Każda sztuka to jedna Era zasięgu."

tray:
  leader: Wybierz Lidera
  power_up: Twoje Heksy na Egzoszkielety
  warp: Twoje Kafle Warpu
  warp_about: Kto ma w danej Erze najwięcej Kafli, ryzykuje Paradoksy. Spłacisz je dzięki Elektrowni.
  warp_total: "Dostajesz {now}, oddasz {later}"
  copy: Akcje Robotników do skopiowania
  research: Przełomy
  needed: "{mark} oznacza to, czego wymaga odkryty Superprojekt. Małe liczby to pozostałe Kafle."
  reroll: Przerzuć Kość
  pay: "{source}: zapłata"
  gain: "{source}: wybierz zysk"
  owned: Masz {count}
  total: "Razem: {total}"
  besides: "A do tego {total}"

button:
  undo: Cofnij
  redo: Ponów
  rules: Zasady
  menu: Menu
  boards: Plansze
  log: Dziennik
  send: Wyślij
  other_worker: Inny Robotnik
  pass: Pasuj
  pass_solo: Pas i koniec fazy
  pass_last: Ostatni pas
  pass_anyway: Pasuj mimo to
  do_anyway: Zrób mimo to
  end_turn: Koniec tury
  continue: Kontynuuj
  results: Wyniki
  skip: Nie, dziękuję
  cancel: Anuluj
  close: Zamknij
  back: Wstecz
  own_board: Moja plansza
  follow_play: Śledź grę
  clear: Wyczyść
  pay: Zapłać
  gain: Weź
  buy: Kup {goods:acc} za {more_goods:acc}
  sell: Sprzedaj {goods:acc} za {more_goods:acc}
  lower: Ukryj
  raise: Pokaż opcje
  power_up: "Zasil {count} {count|Egzoszkielet|Egzoszkielety|Egzoszkieletów}"
  warp: Warpuj {goods:acc}
  no_warp: Nie warpuj
  return: Zwróć {count}
  lose_building: Wolę stracić Budynek
  take_anomaly: Wolę wziąć Anomalię

caution:
  futile: To teraz nic nie da.
  pass_workers: Możesz jeszcze umieścić Robotnika.
  pass_free: Masz jeszcze Darmową Akcję, która coś ci da.
  pass: Po spasowaniu nic już nie zrobisz w tej Erze.
  pass_solo: Pas natychmiast kończy Fazę Akcji, także dla Chronobota.
  pass_last: Gra kończy się wraz z tą Erą, więc nie będziesz już mieć tury.
  another: "To cofnie ruch innego gracza: {seat}."
  seen: >-
    Od tego ruchu ujawniono rzut lub zakryty element. Cofnięcie liczy się jako przewinięcie: nic nie kosztuje, ale
    zostanie odnotowane w wynikach. Na Kościach wypadnie znów to samo.

deed:
  leader_chosen: wybiera {source:acc}
  powered: "zasila {count} {count|Egzoszkielet|Egzoszkielety|Egzoszkieletów}"
  free_action: wykonuje Akcję {source:gen}
  placed: wysyła {worker:acc} na pole {space:gen}
  passed: pasuje
  gained: zyskuje {goods:acc}
  built: buduje {tile:acc}
  recruited: rekrutuje {worker:acc}
  mined: wydobywa {goods:acc}
  researched: zdobywa {goods:acc}
  first_player: zostaje Pierwszym Graczem
  evacuated: zdobywa {count} PZ
  woke: "aktywuje {count} {count|Robotnika|Robotników|Robotników}"
  repaid: odsyła {goods:acc} do Ery {era}
  warp_returned: odzyskuje Kafel Warpu
  anomaly_removed: usuwa Anomalię

moment:
  held: "{last} Możesz to jeszcze cofnąć."
  computer: "{last} {seat} myśli…"
  deeds: "{seat} {deeds}."
  over: Gra skończona. Rozejrzyj się po stole albo wróć do wyników.
  phase:
    prompt: "Era {era}, Faza {phase:gen}. {about}"
    preparation: Odkrywamy Superprojekt, przesuwamy Budynki i uzupełniamy pule.
    paradox: Kto ma najwięcej Kafli Warpu w przeszłej Erze, rzuca za nią Kością.
    power_up: Wszyscy zasilają Egzoszkielety.
    warp: Każdy może pożyczyć coś z przyszłości.
    actions: Gracze na zmianę umieszczają Robotników.
    clean_up: Robotnicy wracają do domu.
  paradox:
    title: Rzuty Kością Paradoksu
    now: "{mark} {have} z {limit}"
    anomaly: "{mark} Anomalia"
    prompt: Niespłacone Kafle Warpu obciążają Oś Czasu. Nadmiar Paradoksów wywołuje Anomalię.
  warp:
    title: Co kto warpuje
    prompt: Dobra przybyły z przyszłości, a Kafle Warpu leżą teraz na Osi Czasu.
  impact:
    title: Uderzenie
    prompt: Asteroida uderzyła.
    text: >-
      Stolica upada: każdy jej Heks daje teraz premię, ale można go użyć już tylko raz. Gra skończy się wraz z Erą,
      w której upadnie ostatni. Ewakuacja jest dostępna, a każdy traci część Heksów na Egzoszkielety.
  game_over:
    title: Koniec gry
    prompt: Spłacono wszystkie Kafle Warpu, które dało się spłacić. Przejdź do punktacji.
