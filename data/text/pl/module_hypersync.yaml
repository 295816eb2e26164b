module:
  hypersync:
    name: Akcje Hipersyncu
    about: Wykonaj Akcję Stolicy teraz, bez Egzoszkieletu, a Robotnika wyślij do niej w późniejszej Erze.

name:
  hypersync: [Hipersync, Hipersyncu, Hipersync]
  supercharge:
    research: [Doładowanie, Doładowania, Doładowanie]
    recruit: [Doładowanie, Doładowania, Doładowanie]
    construct: [Doładowanie, Doładowania, Doładowanie]

log:
  future_action: "{seat} pożycza z przyszłości {source:acc}, kładąc Kafel Hipersyncu."
  synced: "{seat} rozlicza Kafel Hipersyncu z Ery {era} i zdobywa {count} PZ."
  most_unsynced: "{seat} ma najwięcej wyłożonych Kafli Hipersyncu, więc rzuca jeszcze raz."

deed:
  future_action: pożycza z przyszłości {source:acc}
  synced: rozlicza Kafel Hipersyncu

would:
  future_action: wyłoży Kafel Hipersyncu
  synced: rozliczy Kafel Hipersyncu

option:
  c12_b: {name: Odwrócony C12, about: Jego pierwszy Kafel Akcji z Hipersynkiem zyskuje Autoskok.}
  c13_b: {name: Odwrócony C13, about: Jego drugi Kafel Akcji z Hipersynkiem daje mu też 1 PZ.}
  matching_hex: {name: Zagłuszanie, about: "Zajmuje ten Heks Hipersyncu, którego wymaga twój najstarszy Kafel."}

chronobot:
  action:
    hypersync: Hipersync/Podróż w Czasie
    c12_a: Hipersync/Podróż w Czasie (C12A)
    c12_b: Hipersync/Podróż w Czasie (C12B)
    c13_a: Hipersync/Podróż w Czasie (C13A)
    c13_b: Hipersync/Podróż w Czasie (C13B)

refused:
  tile_out: Twój Kafel {source:gen} wciąż leży nad Erą {era}.
  one_future_action: Masz już Kafel Hipersyncu nad tą Erą.
  none_to_hire: W puli ogólnej nie ma żadnego z Robotników pokazanych na Karcie Puli Rekrutacji tej Ery.
  nothing_to_settle: Musisz mieć Skupienie na przeszłej Erze, w której leży twój Kafel Hipersyncu.
  other_tile: W twoim Skupieniu jest Kafel {source:gen}, który ma inny Heks.
  own_hex_free: Ten Heks kopiuje Heks już zajęty, a ten dla Kafla {source:gen} jest jeszcze wolny.
  settled_by: Kafel {source:gen} może rozliczyć tylko {workers}.

table:
  future:
    ready: Z przyszłości
    out: W Erze {era}
    tiles: "W ręce: {count}"
  short:
    hypersync: Hipersync
    c12_a: Hipersync
    c12_b: Hipersync
    c13_a: Hipersync
    c13_b: Hipersync

prompt:
  future_recruit: "{seat}, wybierz Robotnika z puli ogólnej. Dostaniesz też jego premię za Rekrutację."
  click_future: Kliknij, aby wykonać tę Akcję jako swoją turę, bez Robotnika i Egzoszkieletu.

tray:
  future_recruit: Rekrutacja z przyszłości

tip:
  future:
    title: Kafel Hipersyncu
    construct: Wykonaj Konstruowanie tak jak Inżynier.
    recruit: Weź Robotnika z puli ogólnej wraz z premią. Musi być typu, który był w tej Erze w Puli Rekrutacji.
    research: Wykonaj Akcję Badań.
    blank: Chronossus wykłada go, aby wykonać Akcję Stolicy, która nie ma wolnego Heksa.
    debt: >-
      Aby rozliczyć go za {count} PZ, przesuń Skupienie na jego Erę i wyślij {workers:acc} na pole Hipersyncu. Nierozliczony
      do końca gry daje {vp} PZ.
    owed: "{seat} ma Akcję pożyczoną w Erze {era}."
    risk: Liczy się razem z Kaflami Warpu swojej Ery. Kto ma ich wyłożonych najwięcej, rzuca też dodatkowo Kością Paradoksu.
  hypersync_hex:
    own: Tu rozliczasz swój Kafel {source:gen}, wysyłając {workers:acc}.
    copy: Tu rozliczasz Kafel, którego własny Heks jest zajęty. Wymaga to tego samego Robotnika i nie daje Doładowania.
    supercharged: "Doładowanie: {effect}"
    later: "Po Uderzeniu: {effect}"
  action_2020:
    hypersync: >-
      Jeśli ma Egzoszkielet i Kafel Hipersyncu w przeszłości, rozlicza najstarszy za 2 PZ na losowym wolnym Heksie.
      W przeciwnym razie wykonuje Podróż w Czasie.

help:
  do:
    hypersync: Rozlicz Kafel Hipersyncu w swoim Skupieniu. Daje to PZ, ale nie krok na Torze Podróży w Czasie.

advice:
  move:
    future: wykonaj Akcję z przyszłości ({answer})
  because:
    synced: Rozliczysz Kafel Hipersyncu za {count} PZ i unikniesz kary.
    toward:
      synced: To pomoże rozliczyć Kafel Hipersyncu jeszcze w tej Erze.
    toward_next:
      synced: To pomoże rozliczyć Kafel Hipersyncu w następnej turze.
    then_next:
      synced: "Plan: rozliczyć Kafel Hipersyncu w następnej turze."
    then:
      synced: "Plan: rozliczyć Kafel Hipersyncu w tej Erze."

reference:
  hypersync:
    tile: Kafel
    worker: Rozlicza go
    supercharge: Doładowanie
  page:
    module.hypersync:
      terms: Kafel Hipersyncu, Akcja z przyszłości, Hypersync
      lead: Pożycz z przyszłości całą Akcję.
      text: |
        Masz trzy Kafle Hipersyncu <hypersync>: Konstruowanie, Rekrutację i Badania. Jako swoją turę połóż jeden nad aktualną
          Erą i wykonaj jego Akcję, bez Robotnika i Egzoszkieletu. W każdej Erze możesz wyłożyć jeden.
        - Konstruowanie ma zniżkę Inżyniera.
        - Rekrutacja daje Robotnika z puli ogólnej wraz z premią. Musi być typu, który był w tej Erze w Puli Rekrutacji.
        # Do czasu rozliczenia
        - Przy ustalaniu, kto rzuca za jego Erę, liczy się jak Kafel Warpu. Jeśli nie masz tam prawdziwego Kafla Warpu, nie
          rzucasz.
        - Po tych rzutach każdy, kto ma najwięcej wyłożonych Kafli Hipersyncu, rzuca jeszcze raz, chyba że właśnie otrzymał
          Anomalię.
        - Nie usuwa go Rozplątanie Kontinuum ani żaden inny efekt, a na koniec gry daje {unsettled_vp} PZ.
        Przy dwóch graczach prawy Heks Rady Światowej jest zamknięty.
    action.hypersync:
      terms: Doładowanie, Hipersynkiem
      lead: "Z Hipersynkiem: wyślij Robotnika, którego Akcja została pożyczona."
      text: |
        = ability hypersync
        Najpierw użyj Elektrowni, aby przesunąć Skupienie na Erę Kafla. Potem wyślij jego Robotnika lub Geniusza na Heks tego
          Kafla. Odzyskujesz Kafel i zyskujesz {settled_vp} PZ. Po Uderzeniu dostajesz też Doładowanie tego Heksa.
        = hypersync_hexes
        Każdy Heks mieści jeden Egzoszkielet. Przy czterech graczach czwarty Heks kopiuje jeden z zajętych, bez Doładowania.
    hypersync_solo:
      title: Hipersync w grze z Chronossusem
      lead: Zajęta Stolica już go nie powstrzyma.
      text: |
        Kafel C12 trafia do gniazda, a C13 zakrywa jego pole Podróży w Czasie.
        - Jeśli zajęta jest i Akcja Stolicy, i Rada Światowa, kładzie Kafel Hipersyncu nad tą Erą i wykonuje Akcję. Jeśli ma
          tam już Kafel albo nie został mu żaden, Akcja jest jak zwykle nieudana.
        - Na C12 lub C13 rozlicza swój najstarszy Kafel z przeszłej Ery na losowym wolnym Heksie, bez Doładowania. Jeśli nie
          może, wykonuje Podróż w Czasie.
        - Na koniec gry jego Kafle nic go nie kosztują.
