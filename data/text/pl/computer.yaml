# Computer players, and the moves that they suggest.

new_game:
  control: {easy: Łatwy komputer, normal: Normalny komputer, hard: Trudny komputer}
  control_hint:
    easy: Komputer gra według prostych reguł i popełnia błędy początkującego.
    normal: Komputer gra dobrze, ale patrzy tylko na bieżący ruch.
    hard: Komputer przed każdym ruchem przewiduje grę do końca Ery.

advice:
  button: Podpowiedź
  hint: Pokaż maks. trzy dobre ruchy wraz z uzasadnieniem (H). Podpowiedzi są odnotowywane w zapisie gry.
  not_now: Podpowiedź jest dostępna tylko wtedy, gdy decyduje człowiek.
  thinking: Szukam dobrego ruchu…
  follow: Zagraj to
  follow_hint: Wykonaj podpowiedziany ruch. Możesz też wybrać inny.
  sentence: "Podpowiedź: {move}. {why}"
  best: Najlepszy
  level: Równie dobry
  behind: "−{vp} PZ"
  card: Kliknij, aby pokazać ten ruch na stole. Liczba mówi, o ile wypada on gorzej od najlepszego.
  move:
    place: wyślij {worker:acc} na pole {space:gen}
    free: wykonaj Akcję {source:gen}
    pass: spasuj
    skip: zrezygnuj
    accept: skorzystaj
    power_up: "zasil {count} {count|Egzoszkielet|Egzoszkielety|Egzoszkieletów}"
    warp: zwarpuj {goods:acc}
    warp_none: niczego nie warpuj
    construct: zbuduj {source:acc}
    copy: wykonaj Akcję {source:gen}
    lose: poświęć {source:acc}
    leader: wybierz {source:acc}
    pay: zapłać {goods:acc}
    gain: weź {goods:acc}
    take: weź {goods:acc}
    recruit: zrekrutuj {goods:acc}
    mine: wydobądź {goods:acc}
    repay: odeślij {goods:acc}
    focus: przesuń Skupienie na Erę {count}
    range: zapłać za zasięg {count}
    set: ustaw Kość na {face:acc}
    anomaly: umieść Anomalię w rzędzie {row:gen_pl}
    site: zbuduj go w rzędzie {row:gen_pl}
    return: odzyskaj z Ery {era} swój Kafel Warpu ({goods})
    marked: wybierz to, co zaznaczono na złoto
    unnamed: dokonaj innego wyboru
  because:
    evacuated: Ewakuacja da teraz {count} PZ.
    built: Zbudujesz w ten sposób {tile:acc}.
    repaid: Odeślesz {goods:acc} i zrobisz krok na Torze Podróży w Czasie.
    anomaly_removed: To usunie Anomalię.
    evacuation_met: To spełni twój Warunek Ewakuacji.
    researched: Przełom daje punkty i przybliża do zestawów oraz Superprojektów.
    recruited: Zyskasz {worker:acc}.
    morale_up: Awansujesz na {step}. pole Toru Morale.
    woke: "Aktywujesz {count} {count|Wyczerpanego Robotnika|Wyczerpanych Robotników|Wyczerpanych Robotników}."
    warp_returned: Odzyskasz Kafel Warpu bez spłaty.
    paradox_returned: To oddali następną Anomalię.
    first_player: Zostaniesz Pierwszym Graczem.
    goods: To da {goods:acc}.
    unlocks: Skompletujesz Przełomy na {tile:acc}.
    toward:
      evacuated: To pomoże ewakuować się jeszcze w tej Erze.
      built: To pomoże zbudować {tile:acc} jeszcze w tej Erze.
      repaid: To pomoże w Podróży w Czasie jeszcze w tej Erze.
      anomaly_removed: To pomoże usunąć Anomalię jeszcze w tej Erze.
    toward_next:
      evacuated: To pomoże ewakuować się w następnej turze.
      built: To pomoże zbudować {tile:acc} w następnej turze.
      repaid: To pomoże w Podróży w Czasie w następnej turze.
      anomaly_removed: To pomoże usunąć Anomalię w następnej turze.
    then_next:
      evacuated: "Plan: ewakuować się w następnej turze."
      built: "Plan: zbudować {tile:acc} w następnej turze."
      repaid: "Plan: odbyć Podróż w Czasie w następnej turze."
      anomaly_removed: "Plan: usunąć Anomalię w następnej turze."
    then:
      evacuated: "Plan: ewakuować się w tej Erze."
      built: "Plan: zbudować {tile:acc} w tej Erze."
      repaid: "Plan: odbyć Podróż w Czasie w tej Erze."
      anomaly_removed: "Plan: usunąć Anomalię w tej Erze."
    work: "{count|Przyda|Przydadzą|Przydadzą} się na {sources:acc}."
    no_exosuits: Nie wydasz żadnego Rdzenia Zasilającego, a wszystkie Heksy zostaną puste.
    power_up: Zachowasz dostęp do Planszy Głównej.
    warp: To jest teraz warte więcej, niż będzie kosztował dług.
    warp_none: Nic nie jest warte długu i ryzyka Paradoksów.
    starve:
      one: Faza skończy się, zanim Chronobot użyje ostatniego Egzoszkieletu.
      few: Faza skończy się, zanim Chronobot użyje swoich {count} Egzoszkieletów.
      many: Faza skończy się, zanim Chronobot użyje swoich {count} Egzoszkieletów.
    pass: Nic z tego, co zostało, nie jest warte swojej ceny.
    skip: To nie jest warte swojej ceny.
    edge:
      points: Z dobrych opcji ta daje najwięcej punktów.
      evacuation: To najbardziej pomoże twojej Ewakuacji.
      goals: To najbardziej pomoże w punktacji końcowej.
      building: To najbardziej przybliży cię do następnego Konstruowania.
      engine: To da ci najwięcej w kolejnych Erach.
      timeline: To najlepsze dla twoich długów i Podróży w Czasie.
      workers: Zostaną ci najprzydatniejsi Robotnicy.
      goods: Zostaną ci najprzydatniejsze dobra.
    best: To da ci najlepszą pozycję.
    also:
      pass: Zachowasz wszystko, co masz.
      skip: Niczego nie wydasz.
      warp: Dostaniesz to teraz, a oddasz później.
      warp_none: Nie przybędzie ci długów.
      plain: Tak też można zagrać.

review:
  title: Analiza
  about: Komputer przegląda ruchy człowieka i znajduje trzy najkosztowniejsze.
  nobody: W tej grze żaden człowiek nie wykonał ruchu.
  heading: "Analiza ruchów: {seat}"
  method: >-
    Trudny komputer ocenia każdy ruch według tego, co było wtedy wiadomo. Podane liczby to szacunki, a on sam też
    popełnia błędy.
  working: Przeglądam twoje ruchy… {number}%
  none: Żaden twój ruch nie ustępuje wyborowi komputera choćby o pół PZ.
  mistake: "Era {era}: strata ok. {vp} PZ"
  played: "Twój ruch: {move}."
  better: "Lepszy ruch: {move}. {why}"
  show: Pokaż
  chart: Kliknij, aby zobaczyć tę pozycję z zaznaczonym lepszym ruchem.
