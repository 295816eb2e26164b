# The rules reference. docs/reference.md explains the marks in a page's `text`.
# A page's `terms` also hold the forms of its title whose stem changes, which `endings` cannot find.

reference:
  search: Wpisz, czego szukasz
  found: "Znaleziono {count} {count|stronę|strony|stron}"
  nothing: Żadna strona nie zawiera wszystkich tych słów. Wpisz ich mniej albo podaj numer Budynku.
  start: Zacznij tutaj
  see: Zobacz też
  inside: W tym dziale
  fine_points: Szczegóły
  price: Konstruowanie
  previous: "‹ {title}"
  next: "{title} ›"
  up: W górę
  down: Czytaj dalej
  back_hint: Wróć do poprzednio oglądanej strony ([[key.backspace]]).
  scroll_hint: Stronę przewijają też kółko myszy, [[key.page_up]], [[key.page_down]], [[key.home]] i [[key.end]].
  phase: "Faza {phase:gen}"
  bot_action: "Chronobot: {bot_action}"
  labelled: "{label}: {text}"

  figure:
    markers: Masz do tego {count} {count|Znacznik|Znaczniki|Znaczników} Ścieżki. Gdy się skończą, nie wykonasz w tej Erze więcej Darmowych Akcji.
    endless_markers: W tej edycji Znaczniki Ścieżki nigdy się nie kończą.
    evacuation_cap: Ewakuacja nigdy nie daje mniej niż zero ani więcej niż {count} PZ.
    no_evacuation_cap: Nagroda za Ewakuację nie spada poniżej zera i nie ma górnego limitu.

  column:
    hex: Heks
    cost: Koszt
    gives: Daje też
    players: W grze
    worker: Robotnik
    bonus: Premia
    card: Karta
    holds: Zawartość
    piece: Element
    limit: W pudełku
    board: Plansza
    step: Pole
    vp: PZ
    price: Dostawa
    start: Start
    top: Na końcu
    spot: Pole {number}
    row: Rząd
    lost: Przy Uderzeniu
    dry: Pusty Heks daje
    free: Darmowe Heksy
    paid: Koszt pozostałych
    lost_count: Tracone przy Uderzeniu
    level: Poziom
    failure: Nieudana Akcja daje mu
    leader: Twój Lider
    space: Pole
    onward: Żeton idzie na
    tokens: Żetony na starcie
    symbols: Symbole
    effect: Efekt
    icon: Ikona
    meaning: Znaczenie
    action: Akcja
  cell:
    free: Za darmo
    always: Zawsze
    full_table: Przy {count} graczach
    no_limit: Bez limitu
    each: "Po {count} z każdego"
    per_path: "Po {count} na Ścieżkę"
    lost: Przepada
    kept: Zostaje
    works: Ma umiejętność
    idle: Nie ma umiejętności
    none: "–"
    better: Lepiej
    left: Lewy
    right: Prawy

  worker:
    goes: "Dostępne dla niego Akcje: {names}."
    barred: "Niedostępne: {names}."
    best: "{source}: {effect}"
    motivated: Na polu {source:gen} pozostaje Zmotywowany.

  printing:
    house: Zmieniły to zasady domowe. Strona pokazuje wersję obowiązującą w tej grze.
    revised: Tak to działa w Edycji Essential. W oryginalnej jest inaczej.
    original: Tak to działa w edycji oryginalnej. Edycja Essential to zmienia.

  building:
    lead: Budynek z rzędu {measure:gen}. Na koniec gry daje {count} PZ.
    price: Nie ma własnego kosztu. Konstruujesz go za koszt pierwszego od lewej wolnego pola w swoim rzędzie {row:gen_pl}.
  superproject:
    lead: Superprojekt. Na koniec gry daje {count} PZ.
    price: Aby go skonstruować, musisz mieć Skupienie na jego Erze oraz dwa sąsiednie wolne pola.
  leader:
    lead: Jedno z dwojga Liderów Ścieżki {path:gen}.
  assets:
    plain: Otrzymujesz {goods:acc}.
    drawn:
      one: Otrzymujesz {goods:acc}, a do tego losowy Przełom.
      few: Otrzymujesz {goods:acc}, a do tego {count} losowe Przełomy.
      many: Otrzymujesz {goods:acc}, a do tego {count} losowych Przełomów.
  path:
    lead:
      harmony: Lud ostatniego lasu.
      dominance: Załoga miasta, które żegluje po oceanach.
      progress: Uczeni z podniebnego miasta.
      salvation: Wierni z głębokich jaskiń.
    start: Na start
    draft: "[[starting_assets]]Gracze dalsi w kolejności dostają trochę więcej Wody."
    also: Więcej o Ścieżce {path:gen}
    own: Jej Liderzy, Warunki Ewakuacji i plansza
  board:
    a: Strona A
    b: "{path}, strona B"
    lead_a: Plansza Gracza jednakowa dla wszystkich Ścieżek.
    lead_b: Strona B Planszy Gracza dla Ścieżki {path:gen}.
    special: Zasady specjalne
    spots: Pola na Budynki
    morale: Morale
    morale_text: Zaczynasz na {step}. polu. Na ostatnim każdy kolejny wzrost Morale daje {count} PZ.
    time_travel: Podróż w Czasie
    hexes: Heksy na Egzoszkielety
    dry: Każdy Heks pozostawiony pusty w Fazie Zasilania daje {goods:acc}.
    no_dry: Heksy pozostawione puste w Fazie Zasilania nic nie dają.
  evacuation:
    lead: Warunek Ewakuacji Ścieżki {path:gen}.
    counting: >-
      Wszystko liczy się w chwili Ewakuacji i niczego nie wydajesz. Liczą się też Robotnicy Wyczerpani i zajęci, łącznie
      z właśnie wysłanym, ale Geniusz liczy się tylko jako Geniusz.
  collapsing:
    title: "Upadająca Stolica: {action} {number}"
    lead: Kafel Upadającej Stolicy, który po Uderzeniu może leżeć na Heksie {action:gen}.
    text: Kto zajmie jego Heks, wykonuje Akcję {action:gen} jak zwykle, nie płaci Wody za Heks i dostaje poniższą premię.
  goal:
    lead: Warunek Końcowy. Na koniec gry daje {count} PZ temu, kto prowadzi.
    text: "Kryterium: {measure}. Wszyscy prowadzący ex aequo dostają pełne punkty, nawet z wynikiem zero."
    module: Jest w talii tylko z modułem „{name}”.
  warp_tile:
    title: "Kafel Warpu: {name}"
    lead: Sprowadza z przyszłości {goods:acc}. To samo trzeba potem odesłać w przeszłość.
    worker: Podróż kosztuje {goods:acc}, a Robotnik przybywa Aktywny. Do spłaty potrzebujesz Aktywnego Robotnika dokładnie tego typu.
    exosuit: Egzoszkielet przybywa zasilony i może stanąć na utraconym Heksie. Przy spłacie oddajesz zasilanie jednego z jeszcze nieumieszczonych.
    text: >-
      Bierzesz go w Fazie Warpu, a spłacasz dzięki Elektrowni. Jeśli na koniec gry wciąż leży na Osi Czasu, spłacasz go
      wtedy, o ile możesz. Jeśli nie możesz, daje {vp} PZ.
  breakthrough:
    title: "{icon} ({shape})"
    lead: "Przełom w kształcie {shape:gen} z ikoną {icon:gen}. Liczba w pudełku: {count}."
    text: Zdobywa się go w Badaniach. Razem z drugim Przełomem opłaci każdy Superprojekt wymagający {shape:gen}.
    exact: Superprojekty, do których wystarczy ten jeden Przełom
  bot:
    lead: Jedna z Akcji, które może wyrzucić Chronobot.
  more_from: Kafle, które to dają

  note:
    free: Wykonaj ją w swojej turze, zanim umieścisz Robotnika lub spasujesz.
    dies: Do Fazy Porządkowania Robotnik wciąż liczy się jako twój.
    once: Jednorazowy efekt działa w chwili skonstruowania i nigdy więcej.
    exchange: Wymiana jest możliwa tylko wtedy, gdy wszystko, co daje, jest w puli ogólnej.
    times: Płacisz tylko raz. Każde użycie to osobna Podróż w Czasie, więc możesz wybrać różne Ery i w każdej spłacić Kafel.
    pay_x: >-
      Zapłać co najmniej jedną sztukę. Możesz zapłacić za większy zasięg, niż jest przeszłych Er. Laboratoria zwiększają
      zasięg, ale nie PZ.
    exact_x: >-
      Zapłać co najmniej jedną sztukę i nie więcej, niż jest przeszłych Er. Laboratoria pozwalają cofnąć się dalej, niż
      wynika z zapłaty, ale nie dodają PZ.
    focus_needs_past: >-
      Zasięg liczy się od aktualnej Ery. Skupienie musi trafić na przeszłą Erę, choćby tę, na której już jest. Pierwsza Era
      nie ma przeszłości, więc nie da się w niej tego użyć.
    focus: >-
      Zasięg liczy się od aktualnej Ery. Skupienie musi trafić na przeszłą Erę, choćby tę, na której już jest. Pierwsza Era
      nie ma przeszłości, więc Skupienie zostaje w miejscu, a ty dostajesz tylko ewentualne PZ z tej Akcji.
    fixed_focus: Pod każdym innym względem działa jak Elektrownia.
    return_warp: Kafel Warpu może pochodzić z dowolnej Ery, także aktualnej. Nie robisz kroku na Torze Podróży w Czasie.
    return_paradox: Jeśli nie masz Paradoksu do zwrócenia, nic się nie dzieje.
    paradox: Jeśli z tym Paradoksem osiągasz swój limit, natychmiast otrzymujesz Anomalię.
    wake: Zajęci Robotnicy zostają tam, gdzie są.
    morale: Na ostatnim polu Toru Morale zyskujesz zamiast tego PZ wskazane na swojej planszy.
    lose_morale: Tracony Robotnik może być Aktywny lub Wyczerpany. Jeśli takich nie masz, nic nie tracisz.
    clone: Nowy Robotnik jest tego samego typu co umieszczony, więc Geniusz daje Geniusza.
    capital_action: >-
      Nie wymaga Egzoszkieletu ani Heksa, więc Heksy tej Akcji nie muszą być zajęte. Twój Robotnik ma swoją zwykłą premię,
      ale nie dostajesz premii z Kafla Upadającej Stolicy.
    copy_action: >-
      Może skopiować dowolny Budynek lub inny Superprojekt w grze, także należący do przeciwnika solo, o ile nie zakrywa go
      Anomalia. Kopiowane pole może być zajęte i nie zajmujesz go. Działają twoje Laboratoria i umiejętności, a nie
      właściciela. Twój Robotnik wraca tak, jak określa kopiowana Akcja.
    place_on_main_board: Nie zastępuje to zwykłego umieszczenia Robotnika w tej turze. Wymaga Aktywnego Robotnika i zasilonego Egzoszkieletu.
    place_on_player_board: Nie zastępuje to zwykłego umieszczenia Robotnika w tej turze. Robotnik musi być Aktywny.
    place_empty_exosuit: >-
      Zastępuje to zwykłe umieszczenie Robotnika w tej turze i musi być twoim najbliższym ruchem. Ten Egzoszkielet nie
      liczy się jako Robotnik w żadnym warunku ani zestawie.
    construct: Dodatkową Akcję wykonuje ten sam Robotnik, ze swoim ograniczeniem i zniżką, ale bez tej premii.
    recruit: Dodatkową Akcję wykonuje ten sam Robotnik, ze swoim ograniczeniem, ale bez tej premii.
    research: To zwykłe Badania, bez premii z Kafla Upadającej Stolicy.
    construct_superproject: Płacisz jego pełny koszt. Zniżkę Inżyniera dostaje tu tylko Geniusz.
    hire: Może to być typ, który w tej Erze został już zrekrutowany z puli.
    clean_up: Liderzy działają w kolejności graczy, tuż po powrocie Robotników. Także w ostatniej Erze.
    clean_up_offer: Liderzy działają w kolejności graczy, tuż po powrocie Robotników. Także w ostatniej Erze.
    cube_discount: Sumuje się z innymi zniżkami i nigdy nie obniża kosztu poniżej zera.
    neutronium_discount: Sumuje się z innymi zniżkami i nigdy nie obniża kosztu poniżej zera.
    spot_vp: Superprojekt nic na tym nie zyskuje.
    extra_bonus: Za Geniusza możesz wybrać dwie różne premie.
    second_die_price: Możesz wybrać tylko Przełom, który jest jeszcze dostępny. Drugi taki efekt nie zmienia kosztu.
    set_both_dice: Możesz wybrać tylko Przełom, który jest jeszcze dostępny.
    water_rebate: Działa tylko w Fazie Akcji, po ewentualnym podzieleniu kosztu na pół, i nie pomaga spłacić Kafla Warpu. Działa od razu po skonstruowaniu, jeszcze w tej samej turze.
    range: Nie zwiększa PZ z Elektrowni ani zasięgu Turystyki w Czasie.
    paradox_limit: Umiejętności podnoszące limit sumują się. Sprawdza się go tylko wtedy, gdy otrzymujesz Paradoks.
    core_price: >-
      W jednej Erze możesz kupić albo sprzedać dowolną ich liczbę, ale nie jedno i drugie. Rdzeń, którym teraz zasilasz
      Egzoszkielet, musisz kupić za Wodę, którą już masz. Za Wodę z pustych Heksów możesz kupić Rdzenie na później.
    free_supply: Wymaga Znacznika Ścieżki zamiast Robotnika, kosztuje Wodę jak zwykle i działa raz na Erę.
    painless_force: Na pierwszym polu Toru utrata Morale w inny sposób nadal kosztuje Robotnika.
    time_travel_vp: Liczy się każdy twój krok, także sprzed zdobycia tej umiejętności.
    evacuation_ready: Nadal musisz po Uderzeniu wysłać Robotnika na pole Ewakuacji. Dostajesz podstawowe PZ oraz PZ za zestawy.
    superproject_vp: Ten Superprojekt też się liczy.
    scientists_motivated: Geniusz pozostaje Zmotywowany wszędzie tam, gdzie Naukowiec. Kafel, na którym Robotnik umiera, nadal go zabiera. Nie dotyczy to kopiowanych Budynków rywali.
    building_for_anomaly: >-
      Zwracasz Paradoksy, ale nie odzyskujesz Kafla Warpu. Budynek trafia na spód swojego stosu podstawowego. Możesz stracić
      zakryty Budynek, a jego Anomalia zostaje. Robotnik z tego Budynku jest zajęty do Fazy Porządkowania, jak zwykle.
    double_warp: Za dwóch Robotników płacisz Wodą jak za jednego. Dostajesz tylko tyle, ile jest w puli ogólnej.
    scientists_as_geniuses: W koszcie, warunku lub zestawie nadal są Naukowcami i jako takich kopiuje ich Komora Klonująca.
    costs_worker: Oddawany Robotnik może być Aktywny lub Wyczerpany, ale nie zajęty. Geniusz nie zastępuje innego typu.
    gains_worker: Zyskany Robotnik jest Aktywny i nie daje premii za Rekrutację.
    gains_exosuit: To jeden z twoich niezasilonych Egzoszkieletów; może stanąć na utraconym Heksie. Jeśli takich nie masz, nic nie zyskujesz.
  counts:
    workers: Liczą się Robotnicy Aktywni, Wyczerpani i zajęci. Pusty Egzoszkielet się nie liczy.
    buildings: Superprojekty i Anomalie nie są Budynkami. Zakryty Budynek nadal się liczy.
    occupied_spots: Budynek lub Anomalia zajmuje jedno pole, a Superprojekt dwa. Zakryte pole liczy się raz.
    morale: Liczy się pole na Torze, a nie jego PZ.
    morale_vp: Liczy się wartość na twoim Torze Morale, zanim jakikolwiek Superprojekt zmieni punktację.
    range: >-
      Zsumuj zasięgi swoich Elektrowni, Turystyki w Czasie i każdego Laboratorium zwiększającego zasięg. Elektrownia, za
      której zasięg się płaci, ma tu zasięg jeden. Ta, która działa dwa razy, dodaje zasięg tylko raz, a zakryty Kafel nie
      dodaje nic.
    time_travels: Liczy się pole na Torze, a nie jego PZ.
    unused_warps: Liczą się tylko Kafle, których nie ma na Osi Czasu.

  icon:
    worker: Dowolny Robotnik
    exosuit: Zasilony Egzoszkielet
    empty: Egzoszkielet bez Robotnika
    cube: Tytan, Złoto lub Uran
    breakthrough: Dowolny Przełom
    building: Dowolny Budynek
    superproject: Superprojekt
    spot: Pole na Budynek
    warp: Kafel Warpu
    warp_return: Odzyskaj Kafel Warpu bez spłaty
    range: Cofnij Skupienie najwyżej o tyle Er
    time_travel: Krok na Torze Podróży w Czasie
    paradox: Weź Paradoks
    paradox_return: Zwróć Paradoks
    anomaly: Anomalia
    morale_up: Zyskaj Morale
    morale_down: Strać Morale
    motivated: Robotnik pozostaje Zmotywowany i wraca Aktywny
    tired: Robotnik jest Wyczerpany
    dies: Robotnik umiera w Fazie Porządkowania
    wake: Wszyscy twoi Wyczerpani Robotnicy stają się Aktywni
    free_action: Darmowa Akcja, raz na Erę, bez Robotnika
    passive: Działa stale
    one_time: Jednorazowo, przy skonstruowaniu
    arrow: To, co po lewej, daje to, co po prawej
    exchange: Wymiana w dowolną stronę
    question: Wybierz jeden z kilku efektów
    copy: Skopiuj
    double: Otrzymaj dwa razy
    set_die: Ustaw Kość Badań
    die: Losowo
    check: Stać cię na to albo warunek jest spełniony
    cross: "Po elemencie: płacisz o jeden mniej albo go usuwasz"
    lock: Jeszcze dla ciebie niedostępne
    first_player: Pierwszy Gracz
    computer: Gracz komputerowy
    impact: Uderzenie
    later: Symbol (+), który opóźnia Uderzenie
    sooner: Symbol (−), który przyspiesza Uderzenie
    end_game: Koniec gry

  page:
    home:
      title: Spis treści
      lead: Wszystkie zasady i wszystkie elementy. Wybierz rozdział albo po prostu wpisz, czego szukasz.

    basics:
      title: Podstawy
      lead: Poprowadź jedną z czterech Ścieżek przez ostatnie Ery przed uderzeniem asteroidy i zdobądź najwięcej PZ.
    winning:
      title: Jak wygrać
      lead: Miej najwięcej PZ na koniec gry.
      text: |
        Gra trwa najwyżej {eras} {eras|Erę|Ery|Er}. W każdej zasilasz Egzoszkielety, możesz pożyczać z przyszłości, a potem na
          zmianę z rywalami wysyłasz Robotników do Akcji. Po Erze {impact_after} następuje Uderzenie i Stolica zaczyna się
          rozpadać.
        # Skąd się biorą PZ
        - <building> Budynki i <superproject> Superprojekty dają tyle, ile wskazuje ich plakietka.
        - <time_travel> Spłacanie Kafli Warpu dzięki Elektrowni przesuwa cię po Torze Podróży w Czasie.
        - <morale> Morale punktuje według pola, na którym skończysz. Może to być strata.
        - <breakthrough> Niewydane Przełomy dają trochę punktów, a w zestawach więcej.
        - <evacuate> Ewakuacja może dać bardzo dużo, ale tylko raz, po Uderzeniu.
        - <vp> Warunki Końcowe nagradzają tych, którzy w czymś prowadzą, a niektóre Akcje dają Żetony PZ.
        # Za co się je traci
        - <anomaly> Każda Anomalia na twojej planszy to {anomaly_vp} PZ.
        - <warp> Każdy Kafel Warpu, którego na koniec nie możesz spłacić, to {warp_vp} PZ.
        # Plan na początek
        Przeczytaj swój Warunek Ewakuacji i od początku buduj z myślą o nim. Pożyczaj wcześnie, ale szybko postaw Elektrownię,
          aby zamieniać długi na PZ. Trzymaj dość Wody na Dostawę, bo inaczej twoi Robotnicy pozostaną Wyczerpani.
    eras:
      title: Ery
      terms: Era, Erę, Erze, Er, Erach, Erami
      lead: Era to jedna runda gry, złożona z sześciu faz.
      text: |
        - Faza Przygotowania odkrywa kolejny Superprojekt, przesuwa Budynki i uzupełnia pule.
        - W Fazie Paradoksu najwięksi dłużnicy przeszłości rzucają Kością Paradoksu.
        - W Fazie Zasilania decydujesz, ile będziesz mieć Egzoszkieletów.
        - W Fazie Warpu możesz pożyczać z przyszłości.
        - W Fazie Akcji gracze rozgrywają tury, aż wszyscy spasują.
        - Faza Porządkowania sprowadza Robotników do domu i może przynieść Uderzenie lub koniec gry.
        Gra kończy się po Erze {eras} albo po wcześniejszej Erze, w której upadnie ostatni Heks Stolicy.
    turn:
      title: Twoja tura
      terms: Pas, Pasuj, spasuj, spasować, Koniec tury
      lead: Wykonaj dowolne Darmowe Akcje, a potem umieść jednego Robotnika albo spasuj.
      text: |
        - Umieść Aktywnego Robotnika na Planszy Głównej. Zajmuje on jeden z twoich zasilonych Egzoszkieletów.
        - Albo umieść Aktywnego Robotnika na swojej planszy. Do tego Egzoszkielet nie jest potrzebny.
        - Albo spasuj. W tej Fazie Akcji nie zrobisz już nic, nawet Darmowej Akcji.
        Akcję wykonujesz od razu i twoja tura się kończy. Robotnik jest zajęty do Fazy Porządkowania. Zanim zagra ktoś inny, gra czeka na naciśnięcie przycisku „Koniec tury”, więc możesz jeszcze cofnąć ruch. W grze z Chronobotem twój pas kończy
          fazę także dla niego, gdy tylko rozegra on swoje minimum tur.
        # Co wolno zacząć
        Akcję możesz zacząć tylko wtedy, gdy stać cię na nią i zdołasz ją dokończyć, więc nie wolno zająć Heksa tylko po to,
          by go zablokować. Wodę za Heks i koszt Akcji musisz mieć jednocześnie i nie możesz ich opłacić tym, co ta Akcja
          daje. Umieszczany Robotnik nie może być częścią kosztu.
        Dwa rodzaje ruchów są dozwolone, nawet jeśli nic nie dają: lewy Heks Rady Światowej oraz Akcja, która jedynie
          przesuwa Skupienie, aktywuje Robotników albo zwraca Paradoks lub Kafel Warpu.
        # Wybory w trakcie Akcji
        Możesz pominąć część ze słowem „możesz”, ale nie część główną. Zniżki działają zawsze, ale nie obniżają kosztu poniżej zera.
    free_actions:
      title: Darmowe Akcje
      terms: Darmowa Akcja, Znacznik Ścieżki
      lead: Akcje, które nie wymagają Robotnika i nie kończą tury.
      text: |
        W swojej turze wykonaj ich, ile chcesz, zanim umieścisz Robotnika lub spasujesz. Każdej można użyć raz na Erę, także
          takiej, którą daje Kafel zbudowany wcześniej w tej samej Erze.
        Wykonaną Darmową Akcję zakrywa do Fazy Porządkowania Znacznik Ścieżki. {markers} Ewakuacja zabiera jeden Znacznik na
          stałe.
        # Wszystkie Darmowe Akcje
        = free_actions
    spaces:
      title: Pola i Heksy
      terms: Stolica, Akcja Stolicy, Odludzie, Plansza Główna, Heks-Pula, Akcja Robotnika
      lead: Dokąd trafiają Robotnicy i ilu się mieści.
      text: |
        # Plansza Główna
        Każdy Robotnik potrzebuje tu zasilonego Egzoszkieletu. Konstruowanie, Rekrutacja i Badania to Akcje Stolicy, które
          może kopiować Rada Światowa. Wydobycie, Oczyszczanie Wody i Handel z Nomadami leżą na Odludziu.
        - Heks mieści jeden Egzoszkielet na Erę. Możesz wybrać dowolny wolny Heks Akcji, w dowolnej kolejności, płacąc jego koszt.
        - Heks-Pula mieści dowolną liczbę Egzoszkieletów dowolnych graczy i nigdy się nie zapełnia.
        - Gdy graczy jest mniej niż {full_table}, każda Akcja Stolicy ma o jeden Heks mniej.
        # Twoja plansza
        Dostawa, twoje Anomalie oraz twoje Budynki i Superprojekty z Akcją Robotnika przyjmują Robotnika bez Egzoszkieletu.
          Tylko ty możesz z nich korzystać, a każde takie pole mieści jednego Robotnika na Erę.
        # Kto może stanąć
        Niektóre pola przyjmują tylko określone typy Robotników, a na innych jeden typ sprawdza się lepiej. Geniusz może stanąć
          wszędzie.
        = who_goes
    first_player:
      title: Pierwszy Gracz
      lead: Gracz, który zaczyna każdą fazę.
      text: |
        Gracze działają po kolei wokół stołu, zaczynając od Pierwszego Gracza. Aby wyrównać szanse, gracze dostają na start dodatkowo, według
          kolejności, {starting_water} Wody.
        Kto zajmie lewy Heks Rady Światowej, zostaje Pierwszym Graczem. Faza Akcji toczy się dalej w tej samej kolejności,
          więc zmianę widać od Fazy Porządkowania. Jeśli nikt nie zajmie tego Heksa, Pierwszy Gracz się nie zmienia.
    setup:
      title: Przygotowanie gry
      terms: Ziarno
      lead: Co rozkłada się przed pierwszą Erą. Program robi to za ciebie.
      text: |
        - Każdy gracz ma Ścieżkę z jej początkowymi dobrami i Robotnikami oraz losowo jeden z jej Warunków Ewakuacji.
        - Wszyscy używają tej samej strony Plansz Graczy.
        - Każda Era dostaje zakryty Superprojekt, po czym odkrywa się pierwszy z nich. Uderzenie przypada po Erze {impact_after}.
        - Budynki tasuje się w cztery stosy podstawowe, po jednym na typ.
        - Losuje się {goals_in_play} {goals_in_play|Warunek Końcowy|Warunki Końcowe|Warunków Końcowych}, chyba że to gra solo.
        - Następuje pierwsza Faza Przygotowania. Potem, widząc już stół, każdy wybiera Lidera. W Edycji Essential Liderów
          wybiera się najpierw.
        Każde tasowanie i każdy rzut wynika z ziarna gry, więc to samo ziarno daje to samo rozdanie.
    missed:
      title: Łatwo przeoczyć
      lead: Zasady, które nowi gracze mylą najczęściej.
      text: |
        - Robotnicy nie aktywują się sami. Pozostają Wyczerpani, dopóki nie użyjesz Dostawy lub Zmuszania Robotników.
        - Na koniec każdej Ery Egzoszkielety tracą zasilanie, nawet nieużyte.
        - Geniusz może stanąć wszędzie tam, gdzie inny Robotnik, ale nie zastąpi go jako koszt ani przy spłacie Kafla Warpu.
        - Elektrownia nie sięga aktualnej Ery, więc Kafla Warpu nie spłacisz w tej Erze, w której go bierzesz.
        - Krok na Torze Podróży w Czasie robisz tylko wtedy, gdy spłacasz Kafel Warpu przy przesuwaniu Skupienia, a nie wtedy, gdy odzyskujesz go w inny sposób.
        - Robotnik odsyłany w przeszłość musi być Aktywny. Ten, którym płacisz za Superprojekt, może być Wyczerpany.
        - Koszt Budynku widnieje na twojej planszy, a nie na Budynku.
        - Możesz skonstruować tylko Superprojekt w swoim Skupieniu, a nie ten odkryty dla następnej Ery.
        - Gra może się skończyć już w pierwszej Erze po Uderzeniu, jeśli gracze użyją wszystkich Heksów Stolicy. Nie zwlekaj
          z Ewakuacją.
    table:
      title: Przy tym stole
      terms: Cofanie ruchów, Ponów, Dziennik, panel opisu, przewinięcie, przewinięć
      lead: Jak grać myszą i klawiaturą.
      text: |
        - Przeciągnij Robotnika na podświetlone pole albo kliknij najpierw jego, a potem pole.
        - Możesz też kliknąć Budynek, Superprojekt, Zasób, rekruta lub pole, na którym ci zależy, a gra zaproponuje
          najtańszego Robotnika i Heks.
        - Pasek nad twoją planszą zawsze mówi, kto o czym decyduje. Wybory takie jak Heksy na Egzoszkielety czy Kafle Warpu
          pojawiają się w panelu nad nim.
        - „Od twojej ostatniej tury”, po prawej, to lista ostatnich ruchów rywali. Wskaż ruch, aby zaznaczyć go na stole.
          „Dziennik” lub L pokazuje wszystko.
        - Przytrzymaj A, aby zobaczyć naraz wszystkie koszty i Tory. „Plansze” lub B pokazuje plansze wszystkich graczy.
        - Wskaż cokolwiek, a panel opisu w prawym dolnym rogu powie, co to robi lub dlaczego nie możesz tego użyć. Prawy
          przycisk myszy lub [[key.explain]] otwiera odpowiednią stronę kompendium.
        - „Podpowiedź” lub H pokazuje, co na twoim miejscu zrobiłby komputer.
        - Naciśnij [[key.list]], aby zobaczyć listę klawiszy. Całą grę można rozegrać klawiaturą.
        # Cofanie i ponawianie
        [[key.undo]] cofa ruch, a [[key.redo]] go ponawia. Cofnięcie się przed rzut lub odkrycie czegoś wymaga potwierdzenia
          i liczy się jako przewinięcie. Na Kościach wypada potem znów to samo. Gra zapisuje się po każdym ruchu.
        # To kompendium
        Aby szukać, po prostu zacznij pisać. Podkreślone słowa prowadzą do swoich stron, a „Wstecz” lub [[key.backspace]]
          wraca. Stronę przewijają [[key.page_up]] i [[key.page_down]] oraz strzałki w górę i w dół. Po naciśnięciu Tab ten
          klawisz i strzałki przechodzą między odnośnikami, a [[key.enter]] je otwiera. Escape czyści wyszukiwanie, a potem
          zamyka okno.

    phases:
      title: Fazy
      lead: Każda Era to tych sześć faz, po kolei.
    phase.preparation:
      terms: Przygotowanie
      lead: Stół zostaje przygotowany do Ery. Nikt o niczym nie decyduje.
      text: |
        - Odkrywa się Superprojekt następnej Ery.
        - Wierzchni Budynek każdego stosu podstawowego trafia na leżący obok stos dodatkowy i przykrywa to, co tam było.
        - Pulę Rekrutacji i Pulę Wydobywania opróżnia się i uzupełnia według nowych kart.
        - Każdy Heks Wydobycia, z którego zabrano Zasób, dostaje nowy. Zasoby się tam nie gromadzą.
        Po Uderzeniu pierwszy Zasób z Karty Puli Wydobywania zastępuje się Neutronium. Element, którego brak w puli ogólnej,
          pomija się.
        Pierwsza Era też ma tę fazę, więc gra zaczyna się z dwoma odkrytymi Superprojektami i ośmioma dostępnymi Budynkami.
    phase.paradox:
      lead: Długi wobec przeszłości obciążają Oś Czasu.
      text: |
        Rzucasz Kością Paradoksu raz za każdą przeszłą Erę, w której masz Kafel Warpu i nikt nie ma ich więcej, więc remis
          nikogo nie chroni. Każdy rzut daje Paradoksy w liczbie {paradox_results}, bez względu na to, ile masz tam Kafli.
        = die paradox
        Najpierw ustala się, kto za co rzuca. Potem gracze rzucają w swojej kolejności, a przeciwnik solo na końcu.
        Gdy osiągniesz limit, zwykle {paradox_limit} {paradox_limit|Paradoks|Paradoksy|Paradoksów}, otrzymujesz Anomalię
          i pomijasz pozostałe rzuty. Możesz wtedy odzyskać Kafel Warpu, ale dopiero gdy wszyscy skończą rzucać.
        Pierwsza Era nie ma przeszłości, więc nikt w niej nie rzuca.
    phase.power_up:
      terms: zasilać, zasilić
      lead: Zdecyduj, ile Egzoszkieletów będziesz mieć w tej Erze.
      text: |
        Gracze po kolei zasilają Egzoszkielety na Heksach swoich plansz, po jednym na Heks. Część Heksów jest darmowa i te
          zapełnia się najpierw. Potem każdy pusty Heks daje Wodę, ale za późno, by opłacić nią pozostałe.
        = bays
        Każdy Robotnik wysyłany na Planszę Główną potrzebuje Egzoszkieletu, więc policz, co chcesz tam zrobić. Nieużytym
          możesz spłacić Kafel Warpu z Egzoszkieletem, ale nie zachowasz go na następną Erę.
        Heks utracony przy Uderzeniu niczego nie zasila i nie daje Wody.
    phase.warp:
      terms: Warp, warpować, zwarpować, Zwarpowany
      lead: Pożyczaj z własnej przyszłości.
      text: |
        Każdy wybiera w tajemnicy maks. {warps_per_era} spośród swoich nieużywanych Kafli Warpu albo nie wybiera żadnego.
          Wybory odkrywa się jednocześnie. Kafle trafiają na aktualną Erę na Osi Czasu, a gracze po kolei biorą wskazane dobra.
        - Zwarpowany Robotnik przybywa Aktywny i kosztuje {warped_worker_water} {warped_worker_water|Wodę|Wody|Wody}. Możesz
          zapłacić Wodą warpowaną razem z nim.
        - Zwarpowany Egzoszkielet przybywa zasilony.
        # Ile to później kosztuje
        Dopóki Kafel leży w przeszłości, co Erę może cię zmuszać do rzutu Kością Paradoksu. Spłać go dzięki Elektrowni,
          a zrobisz krok na Torze Podróży w Czasie. Jeśli nie zdołasz go spłacić nawet na koniec gry, daje {warp_vp} PZ.
        # Szczegóły
        - Nie możesz wybrać Kafla, którego pula ogólna nie pokryje w całości, ani Robotnika, za którego nie zapłacisz Wodą.
          Nie możesz też wybrać Egzoszkieletu, jeśli wszystkie twoje są zasilone.
        - Warpować możesz w każdej Erze, także ostatniej. Kafli z ostatniej Ery nie dosięgnie żadna Elektrownia, więc zachowaj
          należne dobra na Rozplątanie Kontinuum.
        - Jeśli wcześniejszy gracz weźmie ostatnią sztukę, i tak kładziesz Kafel i dostajesz to, co zostało. Robotnik, który
          nie przybył, nie kosztuje Wody.
        - W grze solo Kafle kładzie się jawnie, w kolejności graczy.
    phase.actions:
      title: Faza Akcji
      terms: Akcja
      lead: "Serce Ery: tu umieszcza się Robotników."
      text: |
        Gracze rozgrywają tury, zaczynając od Pierwszego Gracza. W swojej turze wykonaj dowolne Darmowe Akcje, a potem umieść
          jednego Robotnika albo spasuj. Tury tych, którzy spasowali, pomija się, a faza trwa, aż spasują wszyscy.
        Robotników, których aktywujesz, rekrutujesz lub zyskujesz, możesz umieścić jeszcze w tej samej Erze, podobnie jak
          zyskane Egzoszkielety.
        W grze z Chronobotem twój pas kończy fazę, gdy tylko rozegra on swoje minimum tur. Chronossus gra dalej.
    phase.clean_up:
      terms: Porządkowanie
      lead: Robotnicy wracają do domu, a Era się kończy.
      text: |
        - Każdy umieszczony Robotnik wraca Wyczerpany albo, jeśli pozostał Zmotywowany, Aktywny. Nieumieszczeni Robotnicy
          zostają tacy, jacy byli. Darmowe Akcje znów są dostępne.
        - Po Uderzeniu upada każdy Heks Stolicy użyty w tej Erze.
        - Liderzy z umiejętnością na tę fazę używają jej w kolejności graczy.
        [[before_impact]]
        - Jeśli Uderzenie przypada tuż po tej Erze, następuje teraz.
        - Gra się kończy, jeśli to Era {eras} albo upadły już wszystkie Heksy Stolicy.
        - W przeciwnym razie wszystkie Egzoszkielety tracą zasilanie, a Skupienie każdego gracza przechodzi na nową Erę.

    actions:
      title: Akcje
      lead: Co Robotnicy mogą robić na Planszy Głównej i jakie Akcje ma każda Plansza Gracza.
    action.construct:
      terms: skonstruować, konstruować
      lead: Dodaj do swojej planszy Budynek lub Superprojekt.
      text: |
        = ability construct
        = hexes construct
        # Budynek
        Weź wierzchni Kafel dowolnego stosu podstawowego lub dodatkowego. Trafia on na pierwsze od lewej wolne pole swojego
          rzędu, a ty płacisz koszt tego pola. Jeśli w rzędzie nie ma wolnego pola, nie możesz budować tego typu. Kafel spod
          zabranego jest od razu dostępny.
        # Superprojekt
        Weź Superprojekt z Ery, na której masz Skupienie. Zapłać jego własny koszt, łącznie z Przełomami; za pola nie płacisz.
          Zajmuje dwa sąsiednie wolne pola w jednym rzędzie, tak daleko po lewej, jak pozwala którykolwiek rząd. Spośród
          równorzędnych miejsc wybierasz ty. Na stronie B Dominacja może użyć dowolnych dwóch.
        Tego, co zbudujesz, możesz użyć jeszcze w tej samej Erze. Efekt jednorazowy działa natychmiast.
    action.recruit:
      terms: rekrutować, zrekrutować
      lead: Weź nowego Robotnika z Puli Rekrutacji.
      text: |
        = ability recruit
        = hexes recruit
        Nowy Robotnik jest Aktywny, więc możesz go umieścić jeszcze w tej Erze. Daje premię zależną od swojego typu.
        = recruit_bonus
        Robotnik, któremu nie wolno rekrutować Geniusza, musi wziąć inny typ. Jeśli w puli nie ma nikogo, kogo twój Robotnik
          może wziąć, nie możesz tu stanąć. Pulę uzupełnia się dopiero w następnej Fazie Przygotowania.
    action.research:
      lead: Dokonaj Przełomu.
      text: |
        = ability research
        = hexes research
        Ustaw Kość Kształtu albo Kość Ikony na wybranej ściance i rzuć drugą. Weź Przełom, który wspólnie wskazują. Jeśli na
          Kości Ikony wypadnie „dowolna ikona”, ikonę wybierasz ty. Tej ścianki nie wolno ustawić.
        # Szczegóły
        - Kość możesz ustawić tylko na ściance, dla której został jakiś Przełom, a wybierać tylko spośród dostępnych Kafli.
        - Jeśli Kości wskażą Kafel, którego już nie ma, wybierz jedną z nich. Przerzuca się ją, aż wskażą dostępny. Jeśli żadna
          sama do tego nie wystarczy, najpierw przerzuca się kształt, a potem ikonę.
        - Gdy nie ma już żadnych Przełomów, nikt nie może prowadzić Badań.
    action.council:
      terms: Rada
      lead: Wykonaj zajętą Akcję Stolicy albo zostań Pierwszym Graczem.
      text: |
        = ability council
        = hexes council
        Akcję możesz skopiować tylko wtedy, gdy każdy jej Heks jest zajęty lub upadł. Twój Robotnik musi być do niej uprawniony
          i dostaje w niej swoją zwykłą premię. Płacisz Wodę za Heks Rady, a nie za Heks kopiowanej Akcji.
        - Lewy Heks czyni cię Pierwszym Graczem. Możesz zrezygnować z kopiowania albo stanąć tam, gdy żadna Akcja nie jest zajęta.
        - Prawy Heks służy tylko do kopiowania.
        Rada nigdy nie upada i po Uderzeniu kosztuje tyle samo. Kopia nie dostaje premii z Kafla Upadającej Stolicy.
    action.mine:
      terms: Wydobycie Zasobów
      lead: Weź Zasób z Puli Wydobywania oraz ten, który wskazuje twój Heks.
      text: |
        = ability mine
        = hexes mine
        Zasób z puli wybierasz ty. Jeśli jest pusta, nie możesz tu stanąć. Heks, dla którego zabrakło Zasobu w puli ogólnej,
          daje tylko Zasób z Puli Wydobywania.
        Wydobycie nie jest Akcją Stolicy: Rada Światowa nie może go kopiować, a jego Heksy nigdy nie upadają.
    action.purify:
      terms: Oczyszczanie
      lead: Zyskaj Wodę.
      text: |
        = ability purify
        To Heks-Pula, więc nigdy się nie zapełnia i możesz tu wracać, dopóki masz Robotników i Egzoszkielety. Jeśli w puli
          ogólnej brakuje Wody, dostajesz to, co zostało.
    action.trade:
      terms: Handel, Nomadzi, Nomadowie
      lead: Wymieniaj dobra po stałych kursach.
      text: |
        = ability trade
        To Heks-Pula, więc nigdy się nie zapełnia. Pierwsza wymiana jest obowiązkowa. Druga może być taka sama i może
          wykorzystać to, co dała pierwsza.
        Kostki można dowolnie mieszać, zarówno płacąc, jak i zyskując. W puli ogólnej musi być wszystko, co masz otrzymać.
    action.evacuate:
      terms: ewakuować, Pola Ewakuacji
      lead: Raz na grę, po Uderzeniu, zdobądź punkty za swój Warunek Ewakuacji.
      text: |
        = ability evacuate
        Musisz spełniać podstawowy warunek swojej Ewakuacji. Bierzesz wtedy, w Żetonach PZ, jej podstawowe PZ oraz dodatkowe za
          każdy zestaw. Niczego nie wydajesz, a to, co zdobędziesz później, już się do niej nie liczy.
        Ewakuacja nie wyłącza cię z gry. Grasz dalej jak dotąd.
        # Ostatnie pole
        Pól jest tyle, ilu graczy, i zapełnia się je po kolei. Ostatnie zmienia nagrodę za Ewakuację o {last_evacuation_vp} PZ, co ma znaczenie tylko wtedy, gdy ewakuują się wszyscy. Gracz solo nigdy na nie nie trafia. {evacuation_cap}
        # Szczegóły
        - To Heks-Pula, więc nikt nie może go zablokować.
        - Ewakuacja zabiera na stałe Znacznik Ścieżki, który nie leży na Darmowej Akcji.
    action.supply:
      lead: Wydaj Wodę, aby aktywować wszystkich Wyczerpanych Robotników i podnieść Morale.
      text: |
        = ability supply
        Jest na twojej planszy, więc nie wymaga Egzoszkieletu i mieści jednego Robotnika na Erę. Umieszczony Robotnik jest
          zajęty i nie zostaje aktywowany. Możesz jej użyć bez Wyczerpanych Robotników, dla samego Morale.
        # Koszt na każdym polu Toru Morale
        = supply_prices
        Na stronie B Dominacja i Postęp mają dla niej zasady specjalne.
    action.force:
      terms: Zmuszanie
      lead: Aktywuj wszystkich Wyczerpanych Robotników, płacąc jedynie jednym polem Morale.
      text: |
        = ability force
        Nie wymaga Robotnika, więc działa, nawet gdy wszyscy twoi są Wyczerpani. Aktywowanego Robotnika możesz umieścić w tej
          samej turze, a w tej samej Erze możesz też użyć Dostawy.
        Na pierwszym polu Toru Morale wybierasz, którego Aktywnego lub Wyczerpanego Robotnika tracisz.
    action.anomaly:
      lead: Poświęć Robotnika, aby usunąć Anomalię ze swojej planszy.
      text: |
        = ability anomaly
        Umieść Aktywnego Robotnika na Anomalii. Nie potrzebuje Egzoszkieletu. Robotnik i Anomalia natychmiast wracają do puli ogólnej, a na
          tym polu znów można budować. Kafel, który był zakryty, znów działa.
        W jednej Erze możesz usunąć ich kilka, ale każda kosztuje osobną turę i Robotnika.

    pieces:
      title: Elementy
      lead: Robotnicy, Egzoszkielety, dobra, Przełomy, Morale, karty i Kości.
    workers:
      title: Robotnicy
      terms: Robotnik, Aktywny, Wyczerpany, Zmotywowany, zajęty Robotnik, zajęci
      lead: Twoi ludzie. Wymaga ich każda Akcja poza Darmowymi.
      text: |
        - Aktywny Robotnik jest gotowy do umieszczenia.
        - Umieszczony Robotnik jest zajęty do Fazy Porządkowania: nie można nim zapłacić, aktywować go ani umieścić ponownie.
        - <tired> Potem wraca Wyczerpany i taki pozostaje, aż aktywuje go Dostawa, Zmuszanie Robotników lub jakiś Kafel.
        - <motivated> Na niektórych polach pozostaje Zmotywowany, czyli wraca Aktywny.
        Robotnik oddawany jako koszt może być Aktywny lub Wyczerpany. Odsyłany na spłatę Kafla Warpu musi być Aktywny.
          Kolejnych dają Rekrutacja, Faza Warpu i niektóre Kafle. Możesz mieć ich dowolnie wielu.
        = who_goes
    scientist:
      terms: Naukowcy
      lead: Robotnik od Badań.
      text: "= worker scientist"
    engineer:
      terms: Inżynierowie
      lead: Robotnik od budowania i wydobywania.
      text: "= worker engineer"
    administrator:
      terms: Administratorzy
      lead: Robotnik od kadr i handlu.
      text: "= worker administrator"
    genius:
      terms: Geniusze
      lead: Robotnik, który na każdym polu działa jak ten typ, który sprawdza się tam najlepiej.
      text: |
        = worker genius
        W tych Akcjach Geniusz ma premie wszystkich pozostałych typów. Może też użyć każdego Kafla wymagającego konkretnego
          typu i pozostaje Zmotywowany wszędzie tam, gdzie którykolwiek typ.
        Nigdy nie zastępuje innego typu w koszcie, przy spłacie Kafla Warpu, w warunku ani w zestawie.
    exosuits:
      title: Egzoszkielety
      terms: Egzoszkielet
      lead: Pancerze, których Robotnicy potrzebują na Planszy Głównej.
      text: |
        Każda Ścieżka ma ich {exosuits}. Zasilasz je w Fazie Zasilania, a każdy przenosi jednego Robotnika na Planszę Główną.
          Na koniec Ery wszystkie tracą zasilanie, nawet nieużyte.
        = bays
        # Szczegóły
        - Zyskany Egzoszkielet to jeden z twoich niezasilonych; może stanąć na Heksie utraconym przy Uderzeniu. Jeśli wszystkie
          są zasilone lub umieszczone, nie zyskujesz żadnego.
        - Egzoszkielety nieużyte w ostatniej Erze są na koniec gry wciąż zasilone, więc mogą spłacić Kafel Warpu.
        = sources exosuit
    goods:
      title: Dobra
      terms: dóbr, Zasób, Zasoby, kostka, kostek, T/U/Z
      lead: Woda, Rdzenie Zasilające i cztery Zasoby.
      text: |
        Zasoby to <titanium> Tytan, <gold> Złoto, <uranium> Uran i <neutronium> Neutronium. Woda i Rdzenie Zasilające nie są
          Zasobami.
        <cube> Ta ikona, kostka, oznacza do wyboru Tytan, Złoto lub Uran. Gdy płacisz lub zyskujesz kilka kostek, możesz je
          mieszać, na przykład „2 Tytanu/Złota/Uranu” to także 1 Tytan i 1 Złoto.
        Dobra zachowujesz z Ery na Erę i wszyscy je widzą. Gracze nigdy nie handlują między sobą. Same dobra nie dają PZ, ale
          mogą liczyć się do Ewakuacji lub Warunku Końcowego, spłacać Kafle Warpu i rozstrzygać remisy.
        Instrukcja zapisuje taki wybór jako T/U/Z; tutaj to kostka.
    water:
      lead: Płacisz nią za Heksy, Dostawę, zwarpowanych Robotników i wiele z tego, co budujesz.
      text: |
        Dają ją Oczyszczanie Wody, Heksy na Egzoszkielety pozostawione puste w Fazie Zasilania, Podtrzymywanie Życia, Handel
          z Nomadami i Faza Warpu. Jako pierwsza rozstrzyga remis w punktacji końcowej.
        = sources water
    cores:
      terms: Rdzeń Zasilający, Rdzeń
      lead: Zasilają te Egzoszkielety, które nie są darmowe.
      text: |
        Wydajesz je w Fazie Zasilania. Dają je Handel z Nomadami, premia za Rekrutację i niektóre Kafle. Nie są Zasobami i nie
          można ich warpować.
        = sources cores
    titanium:
      lead: Najpowszechniejszy materiał budowlany.
      text: |
        To Zasób, który liczy się jako kostka. Dają go Wydobycie, Handel z Nomadami i Faza Warpu.
        = sources titanium
    gold:
      lead: Materiał budowlany, potrzebny głównie na Fabryki i Superprojekty.
      text: |
        To Zasób, który liczy się jako kostka. Dają go Wydobycie, Handel z Nomadami i Faza Warpu.
        = sources gold
    uranium:
      lead: Materiał budowlany, potrzebny głównie na Laboratoria i Podtrzymywanie Życia.
      text: |
        To Zasób, który liczy się jako kostka. Dają go Wydobycie, Handel z Nomadami i Faza Warpu.
        = sources uranium
    neutronium:
      lead: Najrzadszy Zasób, z którego powstają Elektrownie.
      text: |
        To Zasób, ale nie kostka. Dają go Pula Wydobywania, Handel z Nomadami i Faza Warpu. Po Uderzeniu Neutronium jest na
          początku Ery w każdej Puli Wydobywania.
        = sources neutronium
    vp:
      terms: PZ, Żeton PZ, Punkty Zwycięstwa
      lead: Punkty Zwycięstwa zdobywane w trakcie gry.
      text: |
        PZ w Żetonach dają: Ewakuacja, [[vp_sources]]premia za Rekrutację, Morale zyskane na ostatnim polu Toru oraz niektóre
          Kafle. Na koniec dodaje się je do reszty wyniku.
        Plakietka na Budynku lub Superprojekcie to co innego: punktuje na koniec gry, o ile wciąż masz ten Kafel.
        = sources vp
    breakthroughs:
      title: Przełomy
      terms: Przełom, Wojna, Genetyka, Technologia, Społeczeństwo
      lead: Odkrycia z Badań. Płaci się nimi za Superprojekty.
      text: |
        Każdy ma jeden z trzech kształtów i jedną z pięciu ikon: Podróż w Czasie, Wojna, Genetyka, Technologia lub
          Społeczeństwo. Pudełko zawiera po {each_breakthrough} z każdej kombinacji.
        Większość Superprojektów wymaga albo jednego konkretnego Przełomu, albo dwóch o podanych kształtach i dowolnych
          ikonach. Wydane wracają do puli ogólnej.
        Na koniec gry każdy zachowany daje {breakthrough_vp} PZ. Każdy zestaw Koła, Trójkąta i Kwadratu daje jeszcze
          {breakthrough_set_vp}, bez względu na ikony.
    morale:
      title: Morale
      terms: Tor Morale, Torze Morale
      lead: Zadowolenie twoich ludzi. Punktuje na koniec gry i wyznacza koszt Dostawy.
      text: |
        Dostawa podnosi je o jedno pole, a Zmuszanie Robotników o jedno obniża. Dostajesz PZ z pola, na którym skończysz.
        = morale_vp
        - Morale zyskane na ostatnim polu daje zamiast tego Żetony PZ, bez względu na źródło.
        - Morale tracone na pierwszym polu kosztuje zamiast tego Aktywnego lub Wyczerpanego Robotnika, jeśli takiego masz.
        # Koszt Dostawy
        = supply_prices
    recruit_pool:
      title: Pula Rekrutacji
      terms: Karta Puli Rekrutacji
      lead: Robotnicy, których można zrekrutować w tej Erze.
      text: |
        Każda Faza Przygotowania opróżnia pulę i napełnia ją według kolejnej z tych potasowanych Kart Puli Rekrutacji. Żadna
          karta się nie powtarza.
        = cards recruit
    mine_pool:
      title: Pula Wydobywania
      terms: Karta Puli Wydobywania
      lead: Zasoby, które można wydobyć w tej Erze.
      text: |
        Każda Faza Przygotowania opróżnia pulę i napełnia ją według kolejnej z tych potasowanych Kart Puli Wydobywania. Żadna
          karta się nie powtarza. Po Uderzeniu pierwszy Zasób z karty zastępuje się Neutronium.
        = cards mine
    dice:
      title: Kości
      lead: Wszystkie Kości w grze, ze wszystkimi ściankami.
    die.paradox:
      title: Kość Paradoksu
      lead: Wskazuje, ile Paradoksów bierzesz.
      text: |
        = die paradox
        Rzuca się nią w Fazie Paradoksu. Przeciwnik solo rzuca nią też, aby ustalić, ile Kafli Warpu kładzie.
    die.shape:
      title: Kość Kształtu
      terms: Kość Badań
      lead: Kość Badań, która wskazuje kształt Przełomu.
      text: |
        = die shape
        Ustaw ją i rzuć Kością Ikony albo ustaw Kość Ikony i rzuć tą.
    die.icon:
      title: Kość Ikony
      terms: Kość Ikon
      lead: Kość Badań, która wskazuje ikonę Przełomu.
      text: |
        = die icon
        Jej ścianki to Podróż w Czasie, Wojna, Genetyka, Technologia, Społeczeństwo i „dowolna ikona”. Ta ostatnia pozwala
          wybrać, ale można ją tylko wyrzucić, nigdy ustawić.
    die.cube:
      title: Kość Zasobów
      lead: Losuje kostkę Tytanu, Złota lub Uranu.
      text: |
        = die cube
        Używa jej Samira w Edycji Essential.
    stock:
      title: Gdy zabraknie elementów
      terms: pula ogólna
      lead: Pula ogólna ogranicza się do zawartości pudełka.
      text: |
        = stock
        Elementy w Puli Rekrutacji i Puli Wydobywania, obok Heksów Wydobycia i u przeciwnika solo są poza pulą ogólną. To, czym
          płacisz, wraca do niej.
        - Zyskujesz tyle, ile zostało, a Akcja jest nadal dozwolona.
        - Rekrutacja, Wydobycie i Badania wymagają czegoś do wzięcia, a wymiana wszystkiego, co daje.
        - Gdy wybierasz między zyskami, gra nie proponuje tych, które nic by nie dały.

    time:
      title: Czas
      lead: Pożyczaj z przyszłości, oddawaj przeszłości i płać za każdą zwłokę.
    timeline:
      title: Oś Czasu
      terms: Osi Czasu
      lead: Rząd Er u góry stołu.
      text: |
        Nad każdą Erą leży Superprojekt, a pod nią wiszą jak proporce wzięte w niej Kafle Warpu. Te z symbolem <paradox>
          oznaczają rzut Kością Paradoksu. Godła na Erze to Znaczniki Skupienia graczy.
        Uderzenie leży między dwiema Erami. Nie jest Erą i nie liczy się do zasięgu.
        Widzisz Superprojekty wszystkich przeszłych Er, aktualnej i następnej. Pozostałe są zakryte.
    warp_tiles:
      title: Kafle Warpu
      terms: Kafel Warpu
      lead: Pożyczki z twojej przyszłości. Każda Ścieżka ma ich {warp_tiles}.
      text: |
        Bierzesz je w Fazie Warpu. Kafel zostaje na Osi Czasu, dopóki do ciebie nie wróci; wtedy możesz użyć go ponownie.
        # Trzy sposoby na jego powrót
        - Spłać go dzięki Elektrowni. Tylko to daje krok na Torze Podróży w Czasie.
        - Odzyskaj go bez spłaty dzięki Anomalii lub umiejętności Kafla. To działa na każdą Erę, także aktualną.
        - Na koniec gry spłacasz każdy Kafel, na który cię stać. Każdy z pozostałych daje {warp_vp} PZ.
    focus:
      title: Skupienie
      terms: zasięg, Znacznik Skupienia
      lead: Era, na którą patrzy twoja Ścieżka.
      text: |
        Na początku każdej Ery twoje Skupienie jest na niej. Decyduje o tym, który Superprojekt możesz skonstruować[[focus_uses]].
        Elektrownia przesuwa je na przeszłą Erę. Jej zasięg mówi, jak daleko wstecz sięga, zawsze licząc od aktualnej Ery,
          a nie od twojego Skupienia. Niektóre Laboratoria go zwiększają.
        Skupienie zostaje tam, aż znów je przesuniesz albo Era się skończy. Wcześniej nic nie przywróci go do teraźniejszości,
          więc jeśli chcesz Superprojekt tej Ery, zbuduj go najpierw.
    time_travel:
      title: Podróż w Czasie
      terms: Tor Podróży w Czasie, Torze Podróży w Czasie, spłata, spłacić
      lead: Odeślij w przeszłość to, co pożyczone, i zdobądź za to punkty.
      text: |
        - Umieść Robotnika na swojej Elektrowni i zapłać jej ewentualny koszt.
        - Przesuń Skupienie na przeszłą Erę w jej zasięgu. Może to być ta, na której Skupienie już jest.
        - Możesz spłacić tam jeden swój Kafel Warpu: oddaj to, co wskazuje, i zabierz go z powrotem.
        - Jeśli spłacasz, zrób jeden krok na swoim Torze Podróży w Czasie.
        Na koniec gry dostajesz PZ z osiągniętego pola. Z ostatniego pola już się nie przesuwasz.
        = time_travel_vp
        # Szczegóły
        - Odsyłany Robotnik musi być Aktywny i dokładnie tego typu co na Kaflu. Nie kosztuje Wody.
        - Odsyłany Egzoszkielet musi być zasilony i jeszcze nieumieszczony.
        - Spłacać możesz tylko w chwili przesuwania Skupienia, a nie później, choćby nadal tam było.
        Instrukcja mówi o „usuwaniu” lub „odzyskiwaniu” Kafla Warpu zarówno przy spłacie, jak i bez niej.
    paradoxes:
      title: Paradoksy
      terms: Paradoks
      lead: Obciążenie Osi Czasu. Gdy zbierzesz ich {paradox_limit}, otrzymujesz Anomalię.
      text: |
        Bierzesz je w Fazie Paradoksu za każdą przeszłą Erę, w której masz najwięcej Kafli Warpu, a także z kilku Kafli i kart.
          Zostają z Ery na Erę i same nie kosztują PZ.
        Gdy tylko osiągniesz limit, zwracasz wszystkie Paradoksy, także nadmiarowe, i otrzymujesz Anomalię. Niektóre Kafle
          i plansze podnoszą limit. Sprawdza się go tylko wtedy, gdy otrzymujesz Paradoks.
        Aby ich unikać, wcześnie spłacaj Kafle Warpu albo miej ich w danej Erze mniej niż ktoś inny.
    anomalies:
      title: Anomalie
      terms: Anomalia
      lead: Rozdarcie w czasie, które blokuje pole na twojej planszy i daje {anomaly_vp} PZ.
      text: |
        Gdy twoje Paradoksy osiągną limit, bez względu na fazę dzieje się to wszystko:
        - Zwracasz wszystkie Paradoksy i w tej fazie już nie rzucasz.
        - Anomalia trafia na wolne pole, tak daleko po lewej, jak pozwala którykolwiek rząd. Spośród równorzędnych miejsc
          wybierasz ty.
        - Możesz odzyskać jeden swój Kafel Warpu z dowolnej Ery, bez spłaty i bez kroku na Torze Podróży w Czasie.
        Pozbędziesz się jej Akcją Usunięcia Anomalii. Anomalia nie jest Budynkiem, ale zajmuje pole. Nowy Budynek omija to pole
          i kosztuje tyle, ile wskazuje następne wolne.
        Na stronie B Zbawienie może położyć ją na dowolnym wolnym polu, a Harmonia może zamiast tego stracić Budynek.
        # Na pełnej planszy
        Zakrywa wybrany przez ciebie Budynek. Jeśli wszystkie są już zakryte, trafia na Superprojekt, a w ostateczności na inną Anomalię. Zakryty
          Kafel nadal daje swoje PZ i liczy się jako twój, ale jego umiejętność nie działa: nie ma zasięgu, nie daje premii na
          koniec gry i nie można go kopiować.

    ending:
      title: Finał
      lead: Uderzenie, upadek Stolicy i punktacja końcowa.
    impact:
      title: Uderzenie
      terms: asteroida
      lead: Asteroida uderza w Fazie Porządkowania Ery {impact_after}.
      text: |
        - Ewakuacja staje się dostępna.
        - Na każdy Heks Konstruowania, Rekrutacji i Badań trafia losowy Kafel Upadającej Stolicy. Dodaje on premię, ale Heksa
          można użyć już tylko raz.
        - Każda Plansza Gracza traci część Heksów na Egzoszkielety, które odtąd niczego nie zasilają i nie dają Wody. Amena nie
          traci żadnego.
        - W każdej kolejnej Puli Wydobywania zamiast pierwszego Zasobu jest Neutronium.
        Gra kończy się wraz z Erą, w której zostanie użyty ostatni Heks Stolicy, a najpóźniej po Erze {eras}.
        [[impact]]
    collapsing:
      title: Upadająca Stolica
      terms: Kafel Upadającej Stolicy
      lead: Po Uderzeniu każdy Heks Stolicy jest lepszy niż przedtem, ale działa tylko raz.
      text: |
        Kafel znosi koszt Heksa w Wodzie i dodaje do Akcji swoją premię. Zasady mówiące, którzy Robotnicy mogą wykonywać
          Konstruowanie, Rekrutację i Badania, się nie zmieniają.
        W Fazie Porządkowania każdy użyty Heks upada na zawsze. Rada Światowa nadal może kopiować Akcję, której wszystkie Heksy
          są zajęte lub upadły. Gdy upadnie ostatni Heks, gra się kończy.
    evacuations:
      title: Warunki Ewakuacji
      terms: Warunek Ewakuacji
      lead: Każda Ścieżka ma dwa, a gra z jednym. Może on być wart bardzo dużo PZ.
      text: |
        Składa się z podstawowego warunku, bez którego w ogóle się nie ewakuujesz, oraz nagrody: podstawowych PZ i dodatkowych
          za każdy zestaw rzeczy, które masz w tej chwili. Punkty zdobywasz Akcją Ewakuacji.
    game_end:
      title: Koniec gry
      terms: Rozplątanie Kontinuum, Rozplątanie
      lead: Następuje w Fazie Porządkowania, po Erze {eras} albo po upadku ostatniego Heksa Stolicy.
      text: |
        - Robotnicy wracają jak zwykle, a Liderzy używają umiejętności z Fazy Porządkowania.
        - Rozplątanie Kontinuum: spłacasz każdy swój Kafel Warpu, na który cię stać. Nie masz wyboru, nie potrzebujesz
          Elektrowni i nie robisz kroków na Torze Podróży w Czasie.
        - Warunki Końcowe rozstrzyga się według tego, co komu zostało.
        - Podlicza się punkty.
        Do tej spłaty Robotnik musi być Aktywny, a Egzoszkielet zasilony. Robotnik umieszczony w ostatniej Erze wraca
          Wyczerpany, chyba że pozostał Zmotywowany, więc jeśli masz go oddać, zostaw go w domu.
        [[game_end]]
    goals:
      title: Warunki Końcowe
      terms: Warunek Końcowy, goals
      lead: Karty nagradzające tych, którzy w czymś prowadzą.
      text: |
        Na grę losuje się ich {goals_in_play} i wszyscy je widzą. Rozstrzyga się je na samym końcu, po spłacie Kafli Warpu.
          Wszyscy prowadzący ex aequo dostają pełne punkty. W grze solo ich nie ma.
        W zapisach gry i zasadach domowych nazywają się „goals”.
    scoring:
      title: Punktacja
      terms: Punktacja końcowa, Kary z Osi Czasu
      lead: Na koniec gry sumuje się poniższe kategorie. Wygrywa ten, kto ma najwięcej PZ.
      text: |
        - <building> Budynki: PZ z każdego, także zakrytego.
        - <superproject> Superprojekty: PZ z każdego, wraz z premiami.
        - <anomaly> Anomalie: {anomaly_vp} za każdą.
        - <time_travel> Podróż w Czasie: PZ z osiągniętego pola.
        - <morale> Morale: PZ z pola, na którym jesteś.
        - <breakthrough> Przełomy: {breakthrough_vp} za każdy i jeszcze {breakthrough_set_vp} za każdy zestaw trzech kształtów.
        - <vp> Żetony PZ, w tym za Ewakuację[[vp_tokens]].
        - <warp> Kary z Osi Czasu: {warp_vp} za każdy Kafel Warpu, którego nie udało się spłacić.
        - <end_game> Warunki Końcowe: PZ z każdego, w którym prowadzisz, samodzielnie lub ex aequo. W grze z Chronossusem:
          twoje Cele Solo.
        # Remisy
        Przy remisie wygrywa ten, kto ma najwięcej Wody, a następnie ten, kto ma najwięcej Zasobów. Jeśli i to nie rozstrzyga, gracze
          dzielą się zwycięstwem. Z Chronobotem 2020 i Chronossusem remis to przegrana.

    buildings:
      title: Budynki
      terms: Budynek, stos podstawowy, stos dodatkowy
      lead: Kafle na twoją planszę. Każdy daje PZ oraz coś, z czego korzystasz tylko ty.
      text: |
        Każdy typ ma stos podstawowy i stos dodatkowy, a ty możesz skonstruować wierzchni Kafel dowolnego z nich. Stos
          dodatkowy wolno przeglądać, a z podstawowego widać tylko wierzch.
        - <worker> Akcja Robotnika przyjmuje jednego Robotnika na Erę, bez Egzoszkieletu.
        - <free_action> Darmowa Akcja nie wymaga Robotnika i działa raz na Erę.
        - <passive> Umiejętność pasywna działa stale.
        - <one_time> Efekt jednorazowy działa w chwili skonstruowania.
    power_plant:
      title: Elektrownie
      terms: Elektrownia
      lead: Przesuwają twoje Skupienie w przeszłość, co pozwala spłacać Kafle Warpu.
      text: |
        Użycie Elektrowni to Podróż w Czasie. Budując ją, płacisz koszt pierwszego od lewej wolnego pola w rzędzie.
        = spots power_plant
    factory:
      title: Fabryki
      terms: Fabryka
      lead: Wytwarzają Zasoby i Rdzenie Zasilające bez użycia Egzoszkieletu.
      text: |
        Płacisz koszt pierwszego od lewej wolnego pola w rzędzie.
        = spots factory
    life_support:
      title: Podtrzymywanie Życia
      terms: Budynek Podtrzymywania Życia
      lead: Te Budynki dają Wodę lub pozwalają ją oszczędzać.
      text: |
        Płacisz koszt pierwszego od lewej wolnego pola w rzędzie.
        = spots life_support
    lab:
      title: Laboratoria
      terms: Laboratorium
      lead: Naginają zasady oraz dają Robotników i PZ.
      text: |
        Płacisz koszt pierwszego od lewej wolnego pola w rzędzie.
        = spots lab

    superprojects:
      title: Superprojekty
      terms: Superprojekt, Superprojekcie
      lead: Wielkie dzieła, za które płaci się Przełomami. W każdej grze jest po jednym na Erę.
      text: |
        Możesz skonstruować tylko ten w swoim Skupieniu: z tej Ery albo, po użyciu Elektrowni, z przeszłej. Każdy można
          zbudować raz i nic go nie zastępuje. Faza Przygotowania odkrywa Superprojekt następnej Ery, aby dało się go zaplanować.
        Zajmuje dwa sąsiednie pola w dowolnym rzędzie, a ich kosztów nie płacisz. Nie liczy się jako Budynek.

    paths:
      title: Ścieżki
      terms: Ścieżka, Ścieżce, Ścieżek, Plansza Ścieżki
      lead: Cztery ludy świata. Każdy ma własne dobra początkowe, Liderów, Warunki Ewakuacji i stronę B.
      text: |
        Każda Ścieżka ma swoją Planszę Ścieżki, z innym Warunkiem Ewakuacji po każdej stronie.
    leaders:
      title: Liderzy
      terms: Lider
      lead: Każda Ścieżka ma ich dwoje. Jednego wybierasz po rozłożeniu stołu i zachowujesz do końca gry.
      text: Z Chronobotem na poziomie Ekspert oraz z opcją „Bez Lidera” Chronobota 2020 twój Lider nie ma umiejętności.
    boards:
      title: Plansze Graczy
      terms: Plansza Gracza, strona B, pole na Budynek
      lead: Twoje Budynki, Robotnicy, Egzoszkielety i Tory.
      text: |
        Plansza ma po rzędzie trzech pól na każdy typ Budynku. Budynek zajmuje pierwsze od lewej wolne pole swojego rzędu.
          Superprojekty i Anomalie też zajmują pola, w dowolnym rzędzie.
        Wszyscy grają na tej samej stronie. Strona A jest jednakowa dla wszystkich i najlepsza na pierwszą grę. Na stronie B
          każda Ścieżka ma własne koszty, Tory i zasady specjalne.

    modules:
      title: Moduły
      terms: Zasady opcjonalne
      lead: Zasady opcjonalne, Edycja Essential i zasady domowe. Wybierasz je, zaczynając grę.
      text: |
        Zasady opcjonalne można dowolnie łączyć[[combinations]].[[solo_modules]]
        Edycja Essential i zasady domowe działają w każdej grze, także solo.
    revised:
      title: Edycja Essential
      terms: Essential Edition, Essential, revised, edycja oryginalna, Edycja
      lead: Oto, co późniejsze wydanie zmieniło w oryginalnych zasadach.
      text: |
        - Woda, Zasoby, Robotnicy i Znaczniki Ścieżki nigdy się nie kończą. Przełomów nadal może zabraknąć.
        - Ewakuacja daje najwyżej {revised_cap} PZ, po odjęciu kary za ostatnie pole.
        - Żadnej Elektrowni nie można użyć w pierwszej Erze, która nie ma przeszłości.
        - Wybieranie kart i Liderów odbywa się przed pierwszą Fazą Przygotowania.
        = revised
        Ci Liderzy tracą swoje oryginalne umiejętności.
        W zapisach gry i zasadach domowych ta edycja nazywa się „revised”.
    house_rules:
      title: Zasady domowe
      terms: house rules
      lead: Zmień wartości dowolnego elementu własnym niewielkim plikiem.
      text: |
        Umieść plik w folderze, który podaje przycisk „Zasady domowe” na ekranie nowej gry, i tam go wybierz. Zapisana gra
          zachowuje swoje zasady.
        Kompendium otwarte w trakcie gry pokazuje obowiązujące w niej wartości i zaznacza to przy każdym zmienionym elemencie.

    opponents:
      title: Rywale
      lead: Chronoboty i Chronossus do gry solo oraz gracze komputerowi na dowolne miejsce.
    computer:
      title: Gracze komputerowi
      terms: Łatwy komputer, Trudny komputer, Podpowiedź, Analiza
      lead: Komputer może zająć dowolne miejsce i gra według tych samych zasad co ty.
      text: |
        Zaczynając grę, wybierz poziom dla dowolnego miejsca. W odróżnieniu od przeciwników solo ci gracze mają Ścieżkę, Lidera
          i planszę, za wszystko płacą i grają z dowolnymi zasadami opcjonalnymi lub domowymi.
        - Łatwy trzyma się prostych reguł nowicjusza i przeocza drobne zyski.
        - Normalny wybiera ruch, który w danej chwili wydaje się najlepszy, według oceny wyuczonej w grach z samym sobą.
        - Trudny ocenia tak samo, ale dla każdego z najbardziej obiecujących ruchów najpierw rozgrywa resztę Ery.
        - Losowy wybiera dowolny dozwolony ruch.
        Widzą tylko to, co człowiek na ich miejscu: żadnych zakrytych Kafli, tajnych wyborów ani przyszłych rzutów.
        # Podpowiedź
        Gdy decyzja należy do ciebie, „Podpowiedź” lub H pokazuje, co na twoim miejscu zrobiłby Trudny komputer, oraz do dwóch
          innych ruchów, każdy z planem i oceną, o ile jest gorszy. Kliknij ruch, aby zaznaczyć go na stole. „Zagraj to” go
          wykonuje, ale możesz też wybrać własny. Podpowiedzi są odnotowywane w zapisie gry, a statystyki oznaczają gry, w których ich użyto.
        # Analiza
        Na ekranie wyników lub w powtórce „Analiza” każe Trudnemu komputerowi przejrzeć ruchy człowieka, z tą samą wiedzą, jaką
          ten miał. Trzy najkosztowniejsze zaznacza na wykresie wyników. Każdy otwiera się z pokazanym lepszym ruchem i można
          od niego grać dalej.

    icons:
      title: Ikony
      lead: Kafle czyta się od góry do dołu. Pierwszy wiersz mówi, czego Kafel wymaga, a drugi, co daje.
      text: |
        Czerwona liczba z minusem to koszt. Ukośnik oznacza, że wybierasz jedną z jego stron.
        = icons
