# What each part of the table says when it is pointed at.

tip:
  undo: Cofnij swój ostatni krok ([[key.undo]]).
  lower: Schowaj to na chwilę, aby spojrzeć na planszę.
  price: Jeśli wyślesz {worker:acc}, zapłacisz {costs:acc}.
  lacking: Brakuje ci {goods:gen}.
  redo: Wykonaj ponownie to, co zostało cofnięte ([[key.redo]]).
  rules: Sprawdź dowolną zasadę, element lub ikonę (R).
  boards: Zobacz plansze wszystkich graczy naraz (B).
  menu: Zmień ustawienia, sprawdź klawisze lub wyjdź z gry (M). Gra zapisuje się po każdym ruchu.
  end_turn: Nikt inny nie zagra, dopóki nie zakończysz tury (Spacja), więc możesz ją jeszcze cofnąć.
  unsaved: "Nie można zapisać gry ({cause}). Próba jest ponawiana co kilka sekund; możesz też wybrać inne miejsce."
  era:
    title: Ery
    text: Gra kończy się po Erze 7 lub wcześniej, jeśli po Uderzeniu upadną wszystkie Heksy Stolicy.
  phase:
    preparation:
      title: 1. Faza Przygotowania
      text: Odkrywa się kolejny Superprojekt, przekłada wierzchnie Budynki na stosy dodatkowe i uzupełnia pule.
    paradox:
      title: 2. Faza Paradoksu
      text: Za każdą przeszłą Erę Kością Paradoksu rzuca ten, kto ma w niej najwięcej Kafli Warpu.
    power_up:
      title: 3. Faza Zasilania
      text: Zasil Egzoszkielety, których twoi Robotnicy potrzebują na Planszy Głównej. Na większości plansz puste Heksy dają Wodę.
    warp:
      title: 4. Faza Warpu
      text: Pożyczaj z przyszłości. Po każdej pożyczce na Osi Czasu zostaje Kafel Warpu, dopóki go nie spłacisz.
    actions:
      title: 5. Faza Akcji
      text: W swojej turze wykonaj dowolne Darmowe Akcje, a potem umieść Robotnika albo spasuj. Faza kończy się, gdy wszyscy spasują. Przeciwnik solo może skończyć razem z tobą.
    clean_up:
      title: 6. Faza Porządkowania
      text: Robotnicy wracają Wyczerpani, chyba że pozostali Zmotywowani. Egzoszkielety tracą zasilanie.
  face_down: {title: Zakryty Superprojekt, text: "Zostanie odkryty w Fazie Przygotowania Ery {era}."}
  built: {title: Superprojekt, text: Superprojekt tej Ery został już zbudowany.}
  impact:
    title: Uderzenie
    text: Asteroida uderza po Erze {era}. Od tej pory można się ewakuować, a każdego Heksa Stolicy da się użyć już tylko raz.
  timeline:
    text: >-
      Kafle Warpu wzięte w tej Erze wiszą tu na Osi Czasu aż do spłaty. Te z symbolem Paradoksu oznaczają rzut Kością.
      Godła pokazują, czyje Skupienie tu jest.
    owes: "{seat} ma do oddania {goods:acc}."
    blanks: "{seat} ma tu {count} {count|Kafel|Kafle|Kafli} Warpu."
    focus: "Skupienie na tej Erze: {names}."
    risk:
      one: "{names} ma tu najwięcej Kafli Warpu i rzuci Kością Paradoksu."
      few: "{names} mają tu najwięcej Kafli Warpu i rzucą Kością Paradoksu."
      many: "{names} mają tu najwięcej Kafli Warpu i rzucą Kością Paradoksu."
  warp:
    title: Kafel Warpu
    blank: Kafle Warpu przeciwnika solo nic mu nie dają i nie kosztują go PZ, ale liczą się przy rzutach Kością Paradoksu.
    owed: "{seat} ma oddać {goods:acc} do Ery {era}. Służy do tego Elektrownia. Kafel niespłacony do końca gry daje {vp} PZ."
    risk: "{mark} {seat} ma w tej Erze najwięcej Kafli i rzuci za nią w następnej Fazie Paradoksu. Paradoksy: {have}, a Anomalia pojawia się przy {limit}."
    safe: Ktoś inny ma w tej Erze więcej Kafli, więc {seat} za nią nie rzuci.
    gives: Sprowadza z przyszłości {goods:acc}.
  affordable: "{mark} Stać cię na to, choć Heks Konstruowania może dodatkowo kosztować Wodę."
  warp_tiles:
    title: Nieużywane Kafle Warpu
    text: W Fazie Warpu możesz nimi pożyczać dobra. Zwarpowany Robotnik kosztuje Wodę.
    owed: "Do Ery {era} trzeba odesłać {goods:acc}."
  market:
    title: Dostępne Budynki
    text: >-
      Możesz zbudować wierzchni Kafel dowolnego stosu. O koszcie decyduje pole, które zajmie na twojej planszy. Co Erę
      wierzchnie Kafle z lewej przykrywają te z prawej.
    below: {one: Pod nim leży jeszcze 1., few: "Pod nim leżą jeszcze {count}.", many: "Pod nim leży jeszcze {count}."}
    contents: "Pod nim, od góry:"
  pool:
    recruit: {title: Pula Rekrutacji, text: Akcja Rekrutacji daje jednego Robotnika z tej puli. Uzupełnia się ją co Erę.}
    mine: {title: Pula Wydobywania, text: Akcja Wydobycia daje jeden Zasób z tej puli. Uzupełnia się ją co Erę.}
    bonus: Jego Rekrutacja daje też {costs:acc}.
  occupant:
    empty: "{seat} ma tu Egzoszkielet."
    tired: "{seat} ma tu {worker:acc}, który wróci Wyczerpany."
    active: "{seat} ma tu {worker:acc}, który wróci Aktywny."
    dies: "{seat} ma tu {worker:acc}, który nie wróci."
  slots: {title: Pola Ewakuacji, text: "Gracze zajmują je w kolejności ewakuowania się. Ostatnie zmienia nagrodę za Ewakuację o {vp} PZ."}
  first_player: {title: Pierwszy Gracz, text: "{seat} zaczyna każdą fazę, dopóki ktoś nie zajmie lewego Heksa Rady Światowej."}
  no_leader: {title: Lider, text: Ta Ścieżka nie wybrała jeszcze Lidera.}
  goods:
    water: Wodą płacisz za Heksy, Dostawę i wiele Budynków. Rozstrzyga też remisy w punktacji końcowej.
    cores: Rdzeniami Zasilającymi płacisz za Egzoszkielety, których nie zasilisz za darmo.
    titanium: Z Tytanu buduje się niemal wszystko. Wydobądź go, wytwórz w Fabryce albo kup od Nomadów.
    gold: Złoto to materiał budowlany. Wydobądź je, wytwórz w Fabryce albo kup od Nomadów.
    uranium: Uran to materiał budowlany. Wydobądź go, wytwórz w Fabryce albo kup od Nomadów.
    neutronium: Neutronium to najrzadszy Zasób. Wymaga go każda Elektrownia.
    vp: To Punkty Zwycięstwa zdobyte w trakcie gry.
  breakthroughs:
    title: Przełomy
    text: Zdobywasz je w Badaniach i wydajesz na Superprojekty. Każdy zachowany daje {vp} PZ, a każdy zestaw trzech kształtów jeszcze {set_vp}.
  held: "Na tej planszy: {goods}."
  site: Zajmie dwa pola w twoim rzędzie {row:gen_pl}.
  bay:
    title: "{count} {count|zasilony Egzoszkielet|zasilone Egzoszkielety|zasilonych Egzoszkieletów}"
    text: Każdy Robotnik wysyłany na Planszę Główną potrzebuje zasilonego Egzoszkieletu.
    all: "Koszty Heksów: {prices}"
    free: Zasilenie tego Heksa jest darmowe.
    cost: Zasilenie tego Heksa kosztuje {costs:acc}.
    water: Jeśli zostawisz go pusty, zyskasz {goods:acc}.
    lost: Ten Heks przepada przy Uderzeniu.
  active: {title: Aktywni, text: Aktywni Robotnicy są gotowi do umieszczenia.}
  tired: {title: Wyczerpani, text: "Wyczerpanych Robotników nie można umieszczać, dopóki nie aktywuje ich Dostawa lub Zmuszanie Robotników."}
  worker:
    scientist: Naukowcy prowadzą Badania, konstruują i oczyszczają więcej Wody. Nie mogą rekrutować.
    engineer: Inżynierowie konstruują taniej i pozostają Zmotywowani przy Wydobyciu. Nie mogą prowadzić Badań.
    administrator: Administratorzy mogą rekrutować Geniuszy i handlować dwa razy. Nie mogą konstruować ani prowadzić Badań.
    genius: Geniusz działa jak Robotnik najlepszy do danej Akcji, ale nie można nim zapłacić zamiast innego typu.
    empty: Egzoszkielet bez Robotnika. Działa jak Naukowiec.
  morale:
    title: Morale
    text: >-
      Dostawa je podnosi, a Zmuszanie Robotników obniża. Twoje pole daje PZ na koniec gry i wyznacza koszt Dostawy.
  time_travel:
    title: Podróż w Czasie
    text: Spłata Kafla Warpu przez Elektrownię przesuwa cię o jedno pole. Twoje pole daje PZ na koniec gry.
  track:
    supply: "{vp}  Dostawa za {goods:acc}"
    here: "{step}  Tu jesteś"
  paradoxes:
    title: Paradoksy
    text: "Na tej planszy: {have}. Przy {limit} zmieniają się w Anomalię."
  spot: {title: Wolne pole, text: "{row} kosztuje tu {goods:acc}. Każdy rząd zapełnia się od lewej."}
  anomaly: {title: Anomalia, text: "Blokuje to pole i daje {vp} PZ, jeśli jej nie usuniesz."}
  seat:
    last_move: "Ostatni ruch: {move}"
    text: Kliknij, aby zatrzymać tę planszę na widoku.
    holds: {active: "Aktywni: {pieces}", tired: "Wyczerpani: {pieces}", breakthroughs: "Przełomy: {pieces}", warps: "Zwarpowane: {pieces}"}
    counts:
      exosuit: "Zasilone Egzoszkielety: {number}"
      paradox: "Paradoksy: {number}"
      anomaly: "Anomalie: {number}"
    score: "Suma: {count} PZ. {rows}"
    row: "{name}: {vp}."
  goal:
    scores: Kto prowadzi na koniec gry, samodzielnie lub ex aequo, zdobywa {vp} PZ.
    leads: Godła pokazują, kto teraz prowadzi.
    row: "{seat}: {number}"
  log: {title: Dziennik, text: "Dziennik zawiera wszystko, co się wydarzyło (L). Gdy jest otwarty, przewijaj go kółkiem myszy."}
  outlook:
    title: Następny rzut przeciwnika
    text: W swojej turze rzuca Kością, wykonuje Akcję obok tej liczby i przesuwa liczbę na Akcję z kolumny „potem”.
  sets: {title: Zestawy przeciwnika, text: "Gdy ma po jednym z każdego typu, odrzuca je za {vp} PZ."}
  research:
    face: Ustaw Kość na {face:acc} i rzuć drugą.
    tile: "{shape}, {icon}"
    left: {one: W puli ogólnej został 1., few: "W puli ogólnej zostały {count}.", many: "W puli ogólnej zostało {count}."}
    needed: Pomoże zapłacić za {tile:acc}.
  die:
    shape: {title: Kość Kształtu, text: "Zachowaj ikonę i przerzucaj kształt, aż wypadnie dostępny Przełom."}
    icon: {title: Kość Ikony, text: "Zachowaj kształt i przerzucaj ikonę, aż wypadnie dostępny Przełom."}
  basket:
    pay: Wydaj {goods:acc}.
    gain: Weź {goods:acc}.
  range:
    less: Zapłać o jeden mniej.
    more: Zapłać o jeden więcej.
