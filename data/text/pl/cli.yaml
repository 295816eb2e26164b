# The command line.

cli:
  misuse: "{program}: {cause} (zob. „{program} --help”)"
  bad_size: „{value}” nie jest rozmiarem od {smallest} do {largest}.
  bad_count: „{value}” nie jest dodatnią liczbą całkowitą.
  file: zapis gry lub plik pozycji
  checked_file: zapis gry, plik pozycji, plik zasad domowych, lekcja lub folder języka
  size: rozmiar w pikselach, np. 1366x768
  language: język na czas tego uruchomienia, np. en, pl, ru lub ko
  commands: |-
    inne polecenia:
      anachrony screenshot FILE --out PNG   narysuj stół bez otwierania okna
      anachrony replay FILE                 wypisz dziennik i wyniki
      anachrony check FILE...               sprawdź zapisy, zasady domowe, lekcje i języki
      anachrony simulate --seats A,B        rozegraj gry między graczami komputerowymi
      anachrony loop                        otwórz menu gry The LOOP
  loop:
    about: Otwiera okno z menu gry The LOOP albo od razu z plikiem FILE.
  play:
    about: Otwiera okno z menu albo od razu z plikiem FILE.
    version: wypisz wersję
  screenshot:
    about: Rysuje stół do pliku graficznego, bez otwierania okna.
    out: plik graficzny do zapisania
    json: wypisz prostokąt wszystkiego, co można kliknąć lub na co można coś upuścić
  replay:
    about: Wypisuje dziennik i wyniki gry.
    json: wypisz tylko stan końcowy
  check:
    about: Sprawdza zapisy, pliki pozycji, pliki zasad domowych, lekcje i języki.
    fine: "{file}: bez błędów."
  simulate:
    about: Rozgrywa gry między graczami komputerowymi, zmieniając Ścieżki i kolejność.
    seats: gracze, np. normal,easy (każdy to random, easy, normal lub hard)
    chronobot: jeden gracz przeciw Chronobotowi 2017 na poziomie beginner, normal lub expert
    opponent: jeden gracz przeciw chronobot_2020 lub chronossus
    difficulty: opcje przeciwnika, np. minimum_3 lub b_sides,energy_1
    modules: identyfikatory zasad opcjonalnych, rozdzielone przecinkami
    side: strona Plansz Graczy, A lub B (domyślnie A)
    edition: original lub revised (domyślnie original)
    games: liczba gier do rozegrania (domyślnie 100)
    seed: ziarno pierwszej gry (domyślnie 1)
    jobs: liczba procesów (domyślnie po jednym na rdzeń)
    json: wypisz po jednym wierszu na grę
    progress: "Rozegrane gry: {done} z {games}."
    column: {player: Gracz, games: Gry, wins: Wygrane, rate: "% wygranych", interval: Przedział 95%, mean: Średni wynik}
    range: "od {low} do {high}"

results:
  winners: {one: "Wygrywa {names}.", few: "{names} dzielą się zwycięstwem.", many: "{names} dzielą się zwycięstwem."}
