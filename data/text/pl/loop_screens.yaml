# The LOOP: its screens, its guide and its reference.

menu:
  loop: The LOOP
  loop_hint: Druga gra, dla drużyny od jednej do czterech osób. Powstrzymaj Dr. Foo, zanim spruje czas.

load:
  turn_of_loop: The LOOP, tura {turn}, ostatnio {date}
  finished_loop: The LOOP, ukończona {date}

keys:
  loop_enter: {key: "[[key.enter]]", does: "Wybierz: zagraj kartę, podnieś pionek, postaw go lub naciśnij przycisk."}
  loop_escape: {key: Escape, does: "Odłóż pionek, wycofaj kartę czekającą na wybór lub otwórz menu."}
  loop_space: {key: Spacja, does: "Naciśnij złoty przycisk lub pomiń to, co jest pokazywane."}
  loop_cards: {key: od 1 do 9, does: Zagraj lub wybierz tę kartę.}
  loop_loop: {key: Z  X  C, does: "Wykonaj PĘTLĘ Spirali, Gwiazdy lub Paska."}
  loop_end: {key: A / E, does: Użyj umiejętności lub zakończ akcje.}
  loop_log: {key: L, does: Otwórz dziennik.}

loop:
  menu:
    motto: Siedem er. Jeden szaleniec. Dwadzieścia jeden tur.
    continue: Wróć do ostatnio rozgrywanej gry w The LOOP.
    back: Wróć do Anachrony
    credit: |-
      Nieoficjalna, fanowska adaptacja gry The LOOP wydawnictwa Catch Up Games.
      Autorzy gry: Maxime Rambourg i Théo Rivière.
      Agenci i karty to nasze zamienniki, a nie elementy z pudełka.
  new_game:
    title: Wybierz od dwóch do czterech agentów
    size: Drużyna liczy od dwóch do czterech agentów. Jedna osoba może grać wszystkimi.
    human: Człowiek
    computer: Komputer
    out: Zostaje w domu
    house_rules: "Zasady domowe: {name}"
    stand_ins: >-
      Agenci i karty to wymyślone przez nas zamienniki. Jeśli masz tę grę, możesz wpisać oryginalne jako zasady domowe.
  label:
    turn: Tura {turn} z {turns}
    cycle: Cykl {number}
    piles: Talia {deck} · Zniszczone {destroyed} · Worek {bag}
    marks: "{done}/{target}"
    complete: Gotowe! Zarchiwizuj, kończąc turę w erze {era:gen}.
    free_move: Darmowy ruch
    deck: Talia {count}
    discard: Odrzuty {count}
    loop: "PĘTLA za {cost:acc}"
    exhausted: Wyczerpana
    destroyed: Zniszczone, od najnowszej
    offers: Także w ofercie
    clone: Klon
    vortex: Wir
    hidden: Ukryta misja
    foo: Dr Foo
    goal: Wygrana i przegrana
    plan: Proponowany plan
  tip:
    card: "{dimension}, z ery {era:gen}"
    era: "Szczeliny: {rifts} z {most}. Energia: {energy}."
    due: Dr Foo może tu przyjść w następnej turze. W obecnej sytuacji zrzuciłby {count} {count|szczelinę|szczeliny|szczelin}.
    danger: "Szansa na wir w tej erze przy następnym zrzucie: {chance}."
    fatal: Wir w tej erze oznacza przegraną.
    clone: Ginie w erze {era:gen}, {count} {count|erę|ery|er} stąd. Popchnij go tam, przyciągnij lub zabierz ze sobą.
    clones: Każdy klon w erze Dr. Foo dodaje szczelinę do jego zrzutu.
    agent: "W erze {era:gen}. Talia: {deck}, odrzucone: {discard}."
    vortex: Ta era straciła misję i żadna karta nie zostaje tu w ofercie. Drugi wir w tej erze oznacza przegraną.
    hidden: Otwiera się, gdy otwarte są mniej niż dwie misje, a ona jest pierwsza od Dr. Foo zgodnie z ruchem wskazówek zegara.
    progress: "Znaczniki: {done} z {target}. Gdy zbierze komplet, zakończ turę w erze {era:gen}, aby ją zarchiwizować."
    complete: Ma komplet znaczników. Zakończ turę w erze {era:gen}, aby ją zarchiwizować.
    foo: >-
      W następnej turze {count|pojawi|pojawią|pojawi} się {count} {count|klon|klony|klonów}. Potem Dr Foo przejdzie do jednej
      z er {eras} i zrzuci 2 szczeliny oraz po 1 za każdego klona w tej erze.
    last_turn: Wykonał już ostatni ruch.
    win: Aby wygrać, zarchiwizuj {count} {count|misję|misje|misji}.
    lose: Przegrywasz przy drugim wirze w jednej erze, przy czwartym w całej grze albo po 21. turze.
    free_move: Raz na turę poruszasz się za darmo. Każdy inny ruch kosztuje 1 energię z opuszczanej ery.
    deck: W talii, alfabetycznie
    discard: Odrzucone, od najnowszej
    loop: Wydaj energię ze swojej ery, aby odświeżyć wyczerpane karty {dimension:gen}. Masz ich {count}.
    log: Przeczytaj wszystko, co się wydarzyło (L).
    suggest: Pokaż, jak grałby dalej komputer (H). Podpowiedzi są odnotowywane w zapisie gry.
  button:
    end: Koniec akcji
    skip: Nie, dziękuję
    accept: Zrób to
    archive: Archiwizuj
    free_move: Darmowy ruch
    move: Zapłać 1 energię
    follow: Zagraj ten krok
    thinking: Myślę…
  ask:
    action: "{seat}: zagrywaj karty, poruszaj się i wykonuj PĘTLE w dowolnej kolejności."
    acquire_phase: "{seat}: możesz położyć jedną z tych kart na wierzchu swojej talii."
    take: "{seat}: wybierz nagrodę. Trafi na wierzch twojej talii."
    archive: "Misja „{mission}” jest ukończona. Zarchiwizować ją?"
    cancel: "{seat}: możesz anulować spadającą szczelinę. Kliknij jej erę."
    carry: Możesz zabrać ze sobą klona. Przeciągnij go tam, gdzie go zostawisz.
    either: "{source}: wybierz jedno."
    agent: "{source}: kliknij agenta."
    effect: "{source}: {effect}"
    how: Jak przechodzisz do ery {era:gen}?
    put_down: Postaw pionek w podświetlonym miejscu.
    not_there: Tam nie może trafić.
    not_yet: Kartę pozyskujesz po swoich akcjach, z ery, w której je kończysz.
    ability_first: Aby użyć jej teraz, najpierw kliknij swoją umiejętność. Pozyskać ją możesz po akcjach.
    out_of_reach: Ta karta nic by tam nie zrobiła. Aby zagrać ją tam, gdzie stoisz, kliknij ją.
    computer: "{seat}: gra komputer."
    suggested: "Podpowiedź: {move}"
    idle: W tej turze nie wykonano żadnej akcji.
    rewind: >-
      Od tego ruchu ujawniono kartę, klona lub zrzut. Cofnięcie liczy się jako przewinięcie: nic nie kosztuje, ale
      zostanie odnotowane w wynikach. Szczeliny spadną znów tak samo.
  move:
    a_clone:
      - klon z ery {era:gen}, który ginie w erze {dies:gen}
      - klona z ery {era:gen}, który ginie w erze {dies:gen}
      - klona z ery {era:gen}, który ginie w erze {dies:gen}
    play: Zagraj kartę „{card}”.
    discard: Odrzuć kartę „{card}”.
    scrap: Zniszcz kartę „{card}”.
    use: Użyj karty „{card}”.
    acquire: Pozyskaj kartę „{card}”.
    take: Weź kartę „{card}”.
    move: Zapłać za ruch do ery {era:gen}.
    free_move: Przejdź za darmo do ery {era:gen}.
    energy: Dodaj energię w erze {era:gen}.
    rift: Usuń z ery {era:gen}.
    cancel: Anuluj szczelinę w erze {era:gen}.
    send: "Do ery {era:gen} trafia {piece}."
    destroy: Zniszcz {piece:acc}.
    swap: Miejscami zamienia się z tobą {piece}.
    swap_two: "Zamiana miejsc: {piece}, oraz {other}."
    agent: "Wybierz: {piece}."
    loop: Wykonaj PĘTLĘ {dimension:gen}.
    choose: Wybierz opcję {number}.
    ability: Użyj umiejętności.
    accept: Zrób to.
    archive: Zarchiwizuj misję.
    skip: Zrezygnuj.
    end: Zakończ akcje.
  results:
    won: Maszyna zniszczona!
    lost: Dr Foo śmieje się ostatni
    outcome:
      won: Wygrana
      second_vortex: "Przegrana: drugi wir w jednej erze"
      fourth_vortex: "Przegrana: czwarty wir"
      out_of_time: Czas minął
    summary: "{why}. Tura {turn}, misje: {done} z {target}."
    deed: {rift: Szczeliny, clone: Klony, energy: Energia, loop: PĘTLE, archive: Misje}
    helps: "Przewinięcia: {rewinds}. Podpowiedzi: {hints}."
    fastest: Twoja najszybsza wygrana!
    table: Zobacz stół
    again: Zagraj ponownie
  records:
    agents: "{count} {count|agent|agentów|agentów}"
    won: "Wygrane: {wins} z {count}"
    marks: Znak * oznacza grę z przewinięciami, podpowiedziami lub zasadami domowymi.
  replay:
    move: "{seat}: {move}"
    end: To obecny stan gry.
    back: ‹ Krok
    on: Krok ›
    turn_back: ‹ Tura
    turn_on: Tura ›
    hint: Działają też strzałki i kółko myszy.
  guide:
    title: Samouczek
    leave: Zamknij samouczek
    follow: Zrób to, o co prosi samouczek, albo go zamknij.
    welcome: |-
      Dr Foo dziurawi siedem er. Kierujesz obiema agentkami, które wygrywają lub przegrywają razem.
      Wskaż cokolwiek, a w panelu powyżej pojawi się opis.
    missions: |-
      Aby wygrać, ukończ i zarchiwizuj cztery misje w ciągu 21 tur.
      Naraz otwarte są dwie, po lewej. Każda leży w jakiejś erze, pod złotą zębatką.
    arrivals: |-
      Każdą turę zaczyna Dr Foo. Najpierw pojawia się klon, a do oferty trafia artefakt.
      Monokl klona pokazuje erę, w której klon ginie. Ten nowy ginie w erze Świtu.
    drop: |-
      Potem Dr Foo zmienia erę, a jego Maszyna zrzuca 2 szczeliny i po 1 za każdego klona w jego erze.
      Spadają tam lub obok. Era mieści trzy; czwarta tworzy wir.
    danger: |-
      Dwa wiry w jednej erze lub łącznie cztery to przegrana.
      Twarz Dr. Foo oznacza ery, które jeszcze odwiedzi. Znak ostrzegawczy podaje szansę na wir przy następnym zrzucie.
    mend: |-
      Teraz działa Iskra. W erze Świtu, w której stoi, są dwie szczeliny.
      Kliknij „Odcisk dłoni”, aby usunąć jedną.
    pull: |-
      Ta szczelina była w erze Dr. Foo, więc misja „Zatkać zsypy” dostaje znacznik.
      Teraz zagraj „Kościany flet”.
    drag: Przeciągnij podświetlonego klona z ery Końca Czasu do ery Świtu, w której ginie.
    energy: |-
      Energia leży w erach i może ją wydać każdy, kto tam stoi.
      Zagraj „Krzesiwo”, aby jej dodać.
    loop: |-
      Twoje karty są wyczerpane, ale wszystkie trzy to Spirale. Za 1 energię PĘTLA odświeża każdą kartę jednego wymiaru.
      Naciśnij przycisk PĘTLI Spirali w lewym dolnym rogu.
    ability: |-
      Każdy agent ma umiejętność. Iskra po swojej pierwszej PĘTLI dodaje energię w sąsiedniej erze.
      Kliknij Koniec Czasu.
    again: Karty są znów gotowe. Zagraj „Odcisk dłoni”, aby usunąć kolejną szczelinę i zdobyć kolejny znacznik.
    move: |-
      Jeden ruch w turze jest darmowy. Każdy inny kosztuje 1 energię z opuszczanej ery.
      Przeciągnij Iskrę do Średniowiecza.
    once_more: Karty działają tam, gdzie teraz stoisz. Zagraj „Krzesiwo”, aby zostawić tu energię na później.
    end: To wystarczy. Naciśnij „Koniec akcji”.
    acquire: |-
      Możesz wziąć jeden artefakt z ery, w której kończysz. Trafi na wierzch twojej talii.
      Weź „Dzwonki błazna”.
    done: |-
      To cała tura. Aby zarchiwizować ukończoną misję, zakończ akcje w jej erze.
      Dalej grasz samodzielnie. Jeśli utkniesz, naciśnij „Podpowiedź”.
  rules:
    title: Zasady gry The LOOP
    more: Dalej ({page} z {pages})
    mission: "{text} Wymaga {count} {count|znacznika|znaczników|znaczników}."
    tab: {game: Gra, turn: Tura, words: Słowa z kart, missions: Misje, agents: Agenci, artifacts: Artefakty}
    game:
      goal:
        title: Wygrana
        text: Agenci tworzą jedną drużynę. Wszyscy wygrywacie w chwili zarchiwizowania czwartej misji.
      defeat:
        title: Przegrana
        text: Wszyscy przegrywacie, gdy w jednej erze miałby powstać drugi wir, gdy miałby powstać czwarty wir albo gdy skończy się 21. tura.
      ring:
        title: Krąg
        text: >-
          Siedem er tworzy krąg. Następna era leży zgodnie z ruchem wskazówek zegara, poprzednia przeciwnie; obie są
          sąsiednie. Energia należy do ery i może ją wydać każdy, kto tam stoi.
      missions:
        title: Misje
        text: >-
          Rozkłada się siedem z dziesięciu, po jednej na erę; naraz otwarte są dwie i tylko one zbierają znaczniki. Gdy
          jedna znika, otwiera się pierwsza ukryta, licząc od ery Dr. Foo zgodnie z ruchem wskazówek zegara.
      clones:
        title: Klony
        text: >-
          Monokl klona pokazuje erę, w której klon ginie. Przenieś go tam, a wróci do worka. Każdy klon w erze Dr. Foo
          dodaje szczelinę do jego zrzutu.
      decks:
        title: Twoje karty
        text: >-
          Zaczynasz z sześcioma kartami, a na ręce masz trzy, odkryte. Gdy musisz dobrać z pustej talii, tasujesz odrzucone
          karty w nową.
      danger:
        title: Ocena zagrożenia
        text: >-
          W cyklu siedmiu tur Dr Foo odwiedza każdą erę raz, a jego twarz oznacza te, które mu zostały. Znak ostrzegawczy
          podaje szansę, że następny zrzut otworzy tam wir.
      stand_ins:
        title: Zamienniki
        text: >-
          Zasady i misje pochodzą z instrukcji. Nasze są: agenci, karty, ery klonów, to, co przybywa w cyklach 2 i 3, oraz
          równe szanse trzech zsypów. Wszystko to można zastąpić zasadami domowymi.
    turn:
      foo:
        title: 1. Dr Foo
        text: >-
          Pojawiają się klony, z każdym cyklem więcej, a karta trafia do oferty. Dr Foo zmienia erę i zrzuca 2 szczeliny oraz
          po 1 za każdego klona w swojej erze. Każda spada tam lub w sąsiedniej erze.
      vortex:
        title: Czwarta szczelina to wir
        text: >-
          Era traci szczeliny, misję i karty z oferty, a nowych kart nie można już w niej wykładać. Szczeliny zbiera nadal.
      move:
        title: "2. Akcje: ruch"
        text: >-
          Wykonuj dowolne akcje, ile chcesz i w dowolnej kolejności. Aby przejść do sąsiedniej ery, wydaj 1 energię z ery,
          którą opuszczasz. Jeden ruch w turze jest darmowy.
      play:
        title: "2. Akcje: zagranie karty"
        text: Wyczerp gotową kartę na ręce i zrób to, co mówi. Zostaje na ręce do końca tury.
      loop:
        title: "2. Akcje: PĘTLA"
        text: >-
          Wydaj energię ze swojej ery, aby odświeżyć wszystkie swoje karty jednego wymiaru: Spirali, Gwiazdy lub Paska, nigdy
          Czarnej dziury. Pierwsza PĘTLA w turze kosztuje 1, druga 2 itd.
      acquire:
        title: 3. Pozyskanie
        text: Możesz położyć jedną kartę z oferty swojej ery na wierzchu swojej talii, aby dobrać ją jako następną.
      archive:
        title: 4. Archiwizacja
        text: >-
          Jeśli misja w twojej erze ma komplet znaczników, możesz ją zarchiwizować. Odkrywa się o jedną kartę więcej, niż
          jest agentów, i każdy agent kładzie jedną na swojej talii.
      end:
        title: 5. Koniec tury
        text: Odzyskujesz darmowy ruch i odrzucasz karty z ręki. Każdy agent, który ma mniej niż trzy karty, dobiera do trzech.
    words:
      order:
        title: Po kolei, na ile się da
        text: >-
          Musisz wykonać każde zdanie karty, chyba że mówi „możesz”. To, czego nie da się zrobić, pomijasz, a reszta działa.
          „Albo” oznacza dokładnie jedno. „Jeśli to się udało” pyta, czy poprzednie zdanie w ogóle coś zrobiło.
      cubes:
        title: Dodaj, usuń, wyrównaj
        text: >-
          Energia pochodzi z puli 30 kostek. Wyrównywanie („aż będzie tyle, ile…”) zmienia tylko wskazaną rzecz i tylko we
          wskazaną stronę.
      push:
        title: Popchnij i przyciągnij
        text: >-
          Popchnięcie przesuwa klona o jedną erę w dowolną stronę. Przyciągnięcie sprowadza go z sąsiedniej ery do twojej.
          Gdy klonów jest kilka, o każdym decydujesz osobno.
      carry:
        title: Zabierz
        text: >-
          Podczas ruchu możesz wziąć jednego klona z dowolnej ery po drodze i zostawić go w dowolnej dalszej. Ginie tylko
          tam, gdzie go zostawisz. Ruch prosto do wskazanej ery nie ma er po drodze.
      who:
        title: Dowolny agent, inny agent
        text: >-
          „Dowolny agent” to także ty. „Inny agent” to nie ty, choć może stać w twojej erze. Agent, który ma zagrać kartę,
          robi to tam, gdzie stoi, a w jego własnej turze karta jest nadal wyczerpana.
      offer:
        title: Dobierz, wyłóż, zniszcz
        text: >-
          Dobierasz z własnej talii, a do oferty wykładasz wierzchnią kartę talii głównej, w erze jej pochodzenia. Odrzucić
          lub zniszczyć możesz też kartę wyczerpaną, nawet tę właśnie zagraną.
      use:
        title: Użyj
        text: >-
          Zrób tam, gdzie stoisz, to, co mówi inna karta; ona sama zostaje na miejscu. Karty, która używa innej lub ją
          zagrywa, nie można w ten sposób użyć ani zagrać.
      its_era:
        title: Tamta era
        text: >-
          To era pochodzenia właśnie dobranej lub wyłożonej karty, pokazana w rogu jej ilustracji. Po zniszczeniu klona jest
          to era, w której zginął.
