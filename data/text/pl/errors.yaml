# Why a move or a file is refused.

refused:
  game_over: Gra jest skończona.
  not_a_choice: "„{command}” nie jest odpowiedzią na tę decyzję. Spróbuj: {choices}."
  other_choices: inne dozwolone polecenie
  not_a_command: "{value} nie jest poleceniem. Podaj jego zapis, np. „pass”."
  nothing_to_undo: Nie ma czego cofnąć.
  nothing_to_redo: Nie ma czego ponowić.
  no_such_worker: Musisz mieć {worker:acc} w Kolumnie „Aktywny”.
  worker_tired: Działać mogą tylko Aktywni Robotnicy, a {worker:acc} masz jedynie wśród Wyczerpanych.
  needs_worker: W Egzoszkielecie musi być Robotnik.
  must_place_empty: Musisz teraz umieścić pusty Egzoszkielet na Planszy Głównej.
  wrong_worker: "Na polu {source:gen} może stanąć tylko {workers}."
  no_active_worker: Nie masz Aktywnego Robotnika do wysłania.
  action_full: "Akcja {source:gen} nie ma wolnego Heksa, a żaden twój Robotnik nie zdobędzie tego przez Radę Światową."
  no_worker_for_it: Żaden z twoich Aktywnych Robotników nie może teraz tego zdobyć.
  no_exosuit: Plansza Główna wymaga zasilonego Egzoszkieletu, a nie masz już żadnego.
  not_powered: Najpierw musisz zasilić {worker:acc}.
  not_a_worker: Na twojej planszy może stanąć tylko Robotnik, a {worker} nim nie jest.
  no_such_hex: Tego Heksa używa się tylko w grze czteroosobowej.
  occupied: To pole jest zajęte do końca Ery.
  collapsed: Ten Heks upadł.
  hex_unavailable: W tej grze ten Heks jest zakryty Kaflem Niedostępnego Heksa.
  no_anomaly: Nie masz Anomalii do usunięcia.
  not_owned: "Nie masz {tile:gen} na swojej planszy."
  covered: Anomalia zakrywa {tile:acc}.
  is_free_action: "{source} to Darmowa Akcja, więc nie wymaga Robotnika."
  no_worker_space: "{source}: nie ma tu pola dla Robotnika."
  no_free_action: "{source}: nie ma tu Darmowej Akcji."
  leader_off: Na tym poziomie trudności twój Lider nie ma umiejętności.
  already_used: Akcja {source:gen} została już wykonana w tej Erze.
  no_markers: Nie masz już na to Znacznika Ścieżki.
  main_board_only: Ten dodatkowy Robotnik musi trafić na Planszę Główną.
  player_board_only: Ten dodatkowy Robotnik musi trafić na twoją planszę.
  no_placement:
    place_on_main_board: Nie możesz teraz umieścić Robotnika na Planszy Głównej.
    place_on_player_board: Nie możesz teraz umieścić Robotnika na swojej planszy.
    place_empty_exosuit: Nie możesz teraz umieścić pustego Egzoszkieletu.
  cannot_pay: Nie stać cię na {costs:acc}.
  too_many_ways: Te zasady domowe pozwalają zapłacić to na ponad {most} {most|sposób|sposoby|sposobów}, a tylu nie da się pokazać.
  not_in_supply: W puli ogólnej nie ma {costs:gen}.
  no_exchange: Nie możesz dokonać żadnej z tych wymian.
  nothing_to_construct: Z tym Robotnikiem i Heksem nie stać cię na nic, co jest dostępne i mieści się na twojej planszy.
  row_full: W twoim rzędzie {row:gen_pl} nie ma wolnego pola.
  no_two_spots: Superprojekt wymaga dwóch sąsiednich wolnych pól.
  not_in_focus: "Nie masz {tile:gen} w Skupieniu, które jest na Erze {era}."
  only_superproject: Tą dodatkową Akcją można skonstruować tylko Superprojekt.
  recruit_pool_empty: Pula Rekrutacji jest pusta.
  cannot_recruit_genius: Inżynier nie może zrekrutować Geniusza.
  mine_pool_empty: Pula Wydobywania jest pusta.
  no_breakthroughs: Nie ma już żadnych Przełomów.
  no_such_breakthrough: Takiego Przełomu już nie ma.
  one_die_only: Możesz ustawić tylko jedną Kość.
  none_full: Ten Heks kopiuje Akcję Stolicy bez wolnych Heksów, a takiej jeszcze nie ma.
  has_free_hex: "Akcja {source:gen} ma jeszcze wolny Heks, więc nie można jej skopiować."
  cannot_copy: Ten Robotnik nie zdoła wykonać żadnej z zajętych Akcji Stolicy.
  no_capital_action: Ten Robotnik nie zdoła wykonać żadnej Akcji Stolicy.
  nothing_to_copy: Nie ma Akcji Robotnika, którą możesz skopiować i opłacić.
  before_impact: Ewakuacja jest dostępna dopiero po Uderzeniu.
  already_evacuated: Ewakuację masz już za sobą.
  condition_unmet: "Twój Warunek Ewakuacji nie jest spełniony. {measure}: {have} z {needed}."
  no_past: Elektrownia musi przesunąć Skupienie na przeszłą Erę, a Era 1 nie ma przeszłości.
  too_near: Płacisz za {count} {count|Erę|Ery|Er}, więc musisz cofnąć się co najmniej o tyle.
  not_past: Skupienie można przesunąć tylko na przeszłą Erę.
  out_of_range: Zasięg to tylko {count} {count|Era|Ery|Er}.
  cannot_repay: Nie masz {goods:gen} do odesłania.
  warp_out: Twój Kafel Warpu ({goods}) jest wciąż na Osi Czasu.
  all_powered: Wszystkie twoje Egzoszkielety są już zasilone.
  warp_water: Aby to zwarpować, potrzebujesz {count} Wody, bo podróż każdego Robotnika kosztuje Wodę.

bad:
  at: "{where}: {cause}"
  line: wiersz {line}
  unreadable: Nie można odczytać pliku ({reason}).
  no_file_manager: "Nie udało się otworzyć folderu. Znajdziesz go tutaj: {folder} ({reason})"
  unwritable: Nie można zapisać pliku ({reason}).
  not_a_file: To folder lub urządzenie
  empty: Plik jest pusty.
  too_large: Plik ma ponad {most} MB.
  too_deep: Głębokość zagnieżdżenia wartości przekracza {most}.
  encoding: >-
    Ten wiersz zawiera znak w starszym kodowaniu albo nie jest tekstem. Otwórz plik w edytorze tekstu i zapisz go jako UTF-8.
  fence: "Znaki ``` w tym wierszu skopiowały się ze strony internetowej lub czatu. Usuń ten wiersz i wszystkie podobne."
  control_character: >-
    W kolumnie {column} jest niewidoczny znak sterujący, {code}. Usuń go albo przepisz wiersz i zapisz plik jako UTF-8.
  too_many_ways: >-
    W tej pozycji gracz mógłby zapłacić ten koszt na ponad {most} {most|sposób|sposoby|sposobów}, a więcej nie da się pokazać.
    Zażądaj mniej elementów albo podaj ich rodzaje.
  syntax: Plik ma niepoprawną składnię ({reason}).
  tab: Ten wiersz ma wcięcie z tabulatora. Użyj spacji.
  no_break_space: W kolumnie {column} jest twarda spacja. Użyj zwykłej.
  two_documents: Tu zaczyna się drugi dokument, a plik może zawierać tylko jeden.
  complex_key: Klucz musi być zwykłą nazwą.
  alias: Alias {value} nie odnosi się do niczego przed nim.
  aliases: Aliasy powtarzają zbyt wiele wartości (ponad {most}).
  duplicate_key: Klucz {value} występuje dwa razy.
  missing_key: Brakuje klucza „{name}”.
  unknown_key:
    near: Nieznany klucz {value}. Czy chodziło o „{nearest}”?
    far: "Nieznany klucz {value}. Dostępne klucze: {known}."
  unknown_name:
    near: "Nieznana wartość {value}. Czy chodziło o „{nearest}”?"
    far: "Nieznana wartość {value}. Dostępne wartości: {known}."
  not_number: Potrzebna jest liczba całkowita, a nie {value}.
  not_text: Potrzebna jest nazwa, a nie {value}.
  not_flag: Potrzebne jest true lub false, a nie {value}.
  not_list: Potrzebna jest lista, a nie {value}.
  not_mapping: Potrzebne są klucze z wartościami, a nie {value}.
  out_of_range: "{value} wykracza poza zakres od {low} do {high}."
  length: Długość wynosi {found}, a musi wynosić od {low} do {high}.
  length_exact: Długość wynosi {found}, a musi wynosić {low}.
  building_number: Numer Budynku ma trzy cyfry i zaczyna się od 1, 2, 3 lub 4.
  module_with_chronobot: "Moduł „{name}” nie działa z Chronobotem, który zna tylko grę podstawową."
  module_seats: "Moduł „{name}” jest dla najwyżej {most} {most|gracza|graczy|graczy}."
  needs_opponent: To wymaga przeciwnika „{name}”.
  two_opponents: Gra ma jednego przeciwnika. Podaj albo „chronobot”, albo „opponent”.
  opponent_needs_level: Aby grać z Chronobotem 2017, podaj poziom w kluczu „chronobot”. Nowszy to „chronobot_2020”.
  option:
    not_solo: "{name} dotyczy przeciwnika solo, a w tej grze go nie ma."
    other_opponent: "{name} nie działa w grze z przeciwnikiem {other}."
    needs_module: "{name} wymaga modułu „{other}”."
    conflict: "{name} wyklucza się z opcją „{other}”."
    tile_not_in_play: "{name} nie działa z modułem „{other}”, który zastępuje ten Kafel Akcji."
  needs_module: To wymaga modułu „{name}”.
  chronobot_seats: Przeciwnik solo gra z dokładnie jednym graczem, a tu jest ich {found}.
  lone_seat: Jeden gracz potrzebuje przeciwnika. Dodaj gracza, ustaw „chronobot” na beginner, normal lub expert albo podaj „opponent”.
  shared_path: Dwóch graczy nie może mieć tej samej Ścieżki „{path}”.
  other_path: "{value} należy do Ścieżki „{owner}”, a nie „{path}”."
  human_in_simulation: W symulacji biorą udział tylko gracze komputerowi.
  lone_player: Jeden gracz potrzebuje przeciwnika. Podaj drugiego albo dodaj „--chronobot normal” lub „--opponent chronossus”.
  twice: "{value} występuje dwa razy, a jest tylko jedna sztuka."
  too_many: "{found} to za dużo; maksimum to {most}."
  beyond_box: To wymaga więcej „{piece}”, niż jest w pudełku ({most}).
  not_conserved: Liczba „{piece}” w grze to {found}, a w pudełku {most}.
  no_spot: Na Planszy Gracza nie ma miejsca na {value}.
  one_top: "{first} i {second} nie mogą jednocześnie leżeć na wierzchu jednego stosu."
  future_warp: Kafel Warpu nie może leżeć w Erze {era}, która jeszcze się nie zaczęła.
  blank_warp: Wszystkie Kafle Warpu przeciwnika solo to „blank”, a nikt inny takich nie ma.
  solo_goals: W grze solo nie ma Warunków Końcowych.
  inconsistent: To nie pasuje do reszty gry.
  newer_format: Ten zapis ma format {found}, z nowszej wersji; ta wersja czyta formaty do {most}.
  log_entry: Ten wpis w dzienniku jest uszkodzony.
  move: Ruch „{move}” jest niedozwolony. {reason}
  not_plain: Potrzebna jest nazwa, liczba całkowita, lista lub klucze z wartościami, a nie {value}.
  needs_value: To wymaga wartości; nie można jej wyczyścić ani pominąć.
  game_of_the_loop: To plik gry The LOOP, a nie Anachrony.
  game_of_anachrony: To plik gry Anachrony, a nie The LOOP.
  not_a_game: Ten plik zawiera zasady domowe, a nie grę. Wybierz go na ekranie nowej gry.
  outside_house_rules: Klucz „{key}” stoi poza „house_rules”. Dodaj wcięcie albo usuń wiersz „house_rules”.
  language:
    pattern: "{value} nie jest wyrażeniem regularnym: {reason}."
    date_field: "{value} nie jest częścią daty. Użyj %Y, %m, %d, %H i %M albo %-d dla dnia bez zera na początku."
    key_name: "{value} nie jest nazwą klawisza. Nazwy znajdziesz pod key_names w tekście angielskim."
    letter: "{value} nie jest literą, którą da się narysować."
    extra: W angielskim zdaniu nie ma {value}. Zawiera ono {known}.
    no_marks: W angielskim zdaniu nie ma {value}.
    missing: Angielskie zdanie zawiera {value}, więc to zdanie też musi.
    uncounted: Angielskie zdanie niczego nie liczy, więc to zdanie nie może mieć form zależnych od liczby.
    form: To zdanie wymaga też formy „{form}”.
    form_name: "{value} nie może być nazwą formy. Użyj liter, cyfr i podkreśleń, ale nie nazw lower, capital ani run_on."
    same_length: Listę rozpoznaje się po długości, więc dwa rodzaje słów nie mogą mieć tej samej liczby form.
    form_count: "Liczba form na tej liście to {found}. Długości pod „forms” w language.yaml: {known}."
    word_count: "{value} wymaga po jednym słowie na każdą formę liczby: {known}."
    typed: "{value} to imię wpisane przez gracza, więc nie ma innych form. Ułóż zdanie tak, aby pasowało bez odmiany."
    untranslated: "W {folder} nie ma tłumaczenia tego zdania."
    outdated: "Tekst angielski zmienił się od czasu tłumaczenia. Teraz brzmi: {text}"
  unplayable:
    loan: Własny Kafel Warpu modułu daje to, co określa ten moduł, i żaden inny Kafel nie może tego dawać.
    nothing_to_do: To dałoby się wybrać, ale nic by nie robiło. Dodaj „gain”, „do”, „may” lub „either”.
    never_used: "„{key}” nigdy nie zadziała, bo to nie przyjmuje Robotnika i nie jest Darmową Akcją. Dodaj „worker” lub „free”."
    no_worker: "„{key}” nic nie znaczy tam, gdzie nie umieszcza się Robotnika. Wyczyść to przez „{key}: null”."
    worker_and_free: "Umiejętność albo wymaga Robotnika, albo jest Darmową Akcją. Wyczyść jedno, np. przez „worker: null”."
    not_here: "„{key}” nie ma znaczenia w elemencie tego rodzaju."
    two_prices: To, co następuje dalej, ma własny koszt, więc tutaj można podać tylko ilość Wody.
    in_bonus: "„{key}” nie może wystąpić w premii, która działa sama i za którą się nie płaci."
    in_alternative: "„{key}” nie może wystąpić wewnątrz wariantu „either”."
    beside_pay_x: "„{key}” nie może wystąpić razem z „pay_x”. Wyczyść jedno z nich przez null."
    needs_key: "„{key}” nic nie znaczy bez „{other}”."
    range_price: Zasięg można kupować tylko za „water” lub „cube”.
    choice_name: "{value} nie może być nazwą wariantu. Użyj maks. 40 małych liter, cyfr i podkreśleń."
    no_choice: "„{piece}” wymaga wyboru, a tu nie da się go dokonać. Podaj titanium, gold lub uranium."
    own_action: "„{effect}” działa tylko jako „do” własnej Akcji."
    placement: "„{effect}” działa tylko jako jedyny efekt Darmowej Akcji, pod jej „do”."
    copying: "„{effect}” działa tylko pod „do” Budynku lub Superprojektu, który przyjmuje Robotnika."
    effect_needs_worker: "„{effect}” działa tylko tam, gdzie umieszcza się Robotnika."
    endless_trade: Wymiana dająca kolejne „{effect}” nigdy by się nie skończyła.
    never_asked: "Z „{effect}” nie można zrezygnować, więc jego miejsce jest pod „do”."
    idle_modifier: "„{modifier}” nie wpływa na tę Akcję, więc nic by tu nie dało."
    fixed_space: Miejsce tej Akcji wyznaczają plansze, więc „{key}” nie da się włączyć ani wyłączyć.
    hexes: Plansza Główna ma dla tej Akcji {needed} {needed|Heks|Heksy|Heksów}, a nie {found}.
    own_effect: „do” tej Akcji musi zawierać „{effect}” i nic więcej. Rozszerz ją przez „gain” lub „may”.
    starting_assets: Początkowe dobra czterech graczy wymagają {needed} szt. „{piece}”, a pudełko zawiera {most}.
    no_workers: Gracz zaczynający bez Robotników nie mógłby wykonać żadnej Akcji.
    unpayable: Kosztu {needed} szt. „{piece}” nigdy nie dałoby się zapłacić, bo pudełko zawiera {most}.
    unreachable: Nikt nie mógłby mieć {needed} szt. „{piece}”; maksimum to {most}.
    project_breakthrough: Przełomy Superprojektu podaje się pod „exact” i „shapes”, a nie pod „cost”.
    project_workers: Superprojekt może kosztować albo dowolnych Robotników („worker”), albo Robotników podanych typów.
    none: Nie da się grać bez ani jednego z tych elementów.
    collapsing: "„{action}” wymaga po Kaflu Upadającej Stolicy na każdy Heks, czyli {needed}, a ma {found}."
    one_path: "{value} musi należeć do dokładnie jednej Ścieżki. Zamień to z innym elementem."
    breakthrough_stock: Przełomów jest zawsze ograniczona liczba, którą podaje „each_breakthrough”.
    idle_loop: Na pętli przez {spaces} przeciwnik nigdy nie użyłby Egzoszkieletu.
    crowd: "Na {spaces} zebrałoby się za dużo Żetonów Chronobota ({found}), a pole mieści tylko dwa."
    chronobot_exosuits: „{key}” przeciwnika wynosi {needed}, a pudełko daje każdemu graczowi {most} {most|Egzoszkielet|Egzoszkielety|Egzoszkieletów}.
    endless_exosuits: Chronobot, który zyskuje Egzoszkielety, mógłby nigdy nie spasować.
  no_display: >-
    Nie znaleziono ekranu, więc nie można otworzyć okna. Uruchom Anachrony w środowisku graficznym albo narysuj stół do
    pliku poleceniem „anachrony screenshot”.
