# Looking back: the records, the replay, and what the results screen adds to the scores.

records:
  title: Statystyki
  tab: {summary: Przegląd, games: Gry}
  everyone: Wszyscy
  players: Pokaż statystyki jednego gracza albo wszystkich. Graczy rozróżnia się po imieniu.
  previous: ‹
  next: ›
  all_games: Wszystkie gry
  unmarked: Bez gwiazdki
  marks: Znak * oznacza grę z przewinięciami, podpowiedziami, zasadami domowymi lub zaczętą od zadanej pozycji.
  empty: Nie ukończono jeszcze żadnej gry. Trafi tu każda, którą ukończysz.
  by: {path: Według Ścieżki, leader: Według Lidera, opponent: Według przeciwnika}
  figure: {games: Gry, wins: Wygrane, best: Rekord}
  won_as: Wygrana · {kind}
  opponent:
    chronobot: {beginner: Chronobot Początkujący, normal: Chronobot Normalny, expert: Chronobot Ekspert}
    random: Losowe ruchy
    easy: Łatwy komputer
    normal: Normalny komputer
    hard: Trudny komputer
    human: Ludzie
  mark: {rewinds: przewinięcia, hints: podpowiedzi, house_rules: zasady domowe, position: zadana pozycja}
  tip:
    none: Nie ukończono jeszcze takiej gry.
    won: {one: "Wygrane: {wins} z 1 gry.", few: "Wygrane: {wins} z {count} gier, czyli {share}%.", many: "Wygrane: {wins} z {count} gier, czyli {share}%."}
    marked: "Rekord pochodzi z gry z gwiazdką: {marks}."
  news:
    entered: Ta gra trafiła do statystyk.
    best: "Nowy rekord: {names}!"
    first_ending: W statystykach zostaje wynik z pierwszego zakończenia tej gry.
    missing: Tej gry nie ma w statystykach.
  newer: Ten wpis ma format {found}, z nowszej wersji; ta wersja czyta formaty do {most}.
  damaged: Uszkodzony wpis nie jest liczony i został odłożony jako {name}. {cause}
  left: Jeden wpis nie jest liczony i pozostał bez zmian. {cause}
  unreadable: "Nie można odczytać statystyk w {folder}: {cause}."
  unwritten: Nie udało się wpisać tej gry do statystyk. Kolejna próba nastąpi, gdy znów ją otworzysz. {cause}
  more_troubles: {one: Jest jeszcze 1 taki problem., few: "Są jeszcze {count} takie problemy.", many: "Jest jeszcze {count} takich problemów."}
  kept_aside: "Odłożono {count} {count|uszkodzony wpis|uszkodzone wpisy|uszkodzonych wpisów} do {folder}"

replay:
  title: Powtórka
  close: Zamknij powtórkę
  about: Prześledź grę od początku i graj dalej od dowolnego miejsca. Sama gra pozostaje bez zmian.
  count: Ruch {number} z {total}
  over: Koniec
  opening: Tu zaczyna się gra. Poruszaj się przyciskami pod Osią Czasu, strzałkami w lewo i w prawo lub kółkiem myszy.
  no_moves: W tej grze nie wykonano jeszcze żadnego ruchu.
  lost: >-
    Od czasu wcześniejszych ruchów poprawiono jedną z zasad, więc powtórka zaczyna się tutaj. Dziennik nadal je opisuje.
  more: "Dziennik ma jeszcze {count} {count|wpis|wpisy|wpisów}."
  new_era: Zaczyna się Era {era}.
  see_log: Skutki tego ruchu opisuje dziennik.
  scrub: Kliknij pasek lub przeciągnij po nim, aby przejść do dowolnego ruchu.
  step:
    start: {title: Na początek, keys: "Klawisz: [[key.home]]"}
    previous_era: {title: Erę wstecz, keys: "Klawisze: Shift+[[key.page_up]] lub Shift+[[key.backspace]]"}
    previous: {title: Ruch wstecz, keys: "Klawisze: [[key.page_up]] lub [[key.backspace]]"}
    next: {title: Ruch dalej, keys: "Klawisze: [[key.page_down]] lub Spacja"}
    next_era: {title: Erę dalej, keys: "Klawisze: Shift+[[key.page_down]] lub Shift+Spacja"}
    end: {title: Na koniec, keys: "Klawisz: [[key.end]]"}
  did:
    secret: "{seat} dokonuje tajnego wyboru."
    skip: "{seat} nie korzysta z możliwości."
    construct: "{seat} postanawia skonstruować {tile:acc}."
    use: "{seat} wybiera efekt ({source})."
    choose: "{seat} dokonuje wyboru."
  play_on: Graj od tego miejsca
  hint: Zacznij w tym miejscu nową grę z osobnym zapisem.
  really_play_on: >-
    To rozpocznie stąd nową grę z osobnym zapisem, a oryginał pozostanie bez zmian. Nowej grze zostanie policzone
    przewinięcie, bo możesz już znać dalszy ciąg.
  refused:
    over: Tutaj gra jest już skończona. Cofnij się, aby grać dalej.
    secret: Jeden z dotychczasowych wyborów jest w oryginalnej grze wciąż tajny. Cofnij się przed niego.

rematch:
  title: Rewanż
  about: Zagraj ponownie z tymi samymi graczami, modułami i zasadami domowymi. Ta gra zostanie wśród zapisanych.
  new_deal: {title: Nowe rozdanie, text: "Wszystko zostanie potasowane od nowa, a rzuty będą inne."}
  same_deal: {title: To samo rozdanie, text: "Ten sam stół i te same rzuty, aby wypróbować inny plan."}

results:
  sheet: Wynik końcowy
  position: Ta gra zaczęła się od zadanej pozycji.
  house_rules: Obowiązywały zasady domowe.
  hints: "Podpowiedziano {count} {count|ruch|ruchy|ruchów}."
  rank: {"1": "1.", "2": "2.", "3": "3.", "4": "4."}
  apart:
    tokens: PZ zdobyte w trakcie gry, poza Ewakuacją.
    evacuation: PZ za Ewakuację. Kreska oznacza, że gracz się nie ewakuował.
  tie_break:
    title: Przy remisie
    water: "{count} {count|Woda|Wody|Wody}"
    resources: "{count} {count|Zasób|Zasoby|Zasobów}"
  chart:
    title: Wynik Era po Erze
    partial: Wynik od poprawienia zasady
    lost: Od rozegrania tej gry poprawiono jedną z zasad, więc wcześniejsze wyniki nie są znane.
    vp: "{vp} PZ"
    impact: Uderzenie
    row: "{name}: od {first} do {last} PZ"
    click: Kliknij, aby obejrzeć powtórkę od początku tej Ery.

load:
  replay: Powtórka
  hint: {replay: Prześledź grę od początku. Pozostanie bez zmian.}
