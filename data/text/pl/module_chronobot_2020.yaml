opponent:
  chronobot_2020:
    name: Chronobot 2020
    short: Chronobot 2020
    edition: Zasady z 2020 r.
    about: Chronobot po przebudowie, z czterema Żetonami i bez Wody. Wykonuje co najmniej 3 Akcje na Erę i wygrywa remisy.

option:
  no_reboot:
    name: Bez Restartu
    about: Jego Żetony omijają pole Restartu, więc nigdy nie próżnuje.
  no_leader:
    name: Bez Lidera
    about: Twój Lider nie ma umiejętności.
  extra_turn:
    name: Dodatkowa tura
    about: Po twoim pasie i po wykonaniu swojego minimum rozgrywa jeszcze jedną turę.

reference:
  action_2020:
    title: "Zasady 2020: {bot_action}"
    lead: Akcja Chronobota 2020 i Chronossusa.
  page:
    chronobot_2020:
      title: Chronobot 2020
      lead: Chronobot z zasad solo z 2020 roku, z czterema Żetonami Rozkazu, bez Wody i Morale.
      text: |
        Zasila {bot2020_exosuits} {bot2020_exosuits|Egzoszkielet|Egzoszkielety|Egzoszkieletów}, a po Uderzeniu
          {bot2020_exosuits_after_impact}. W swojej turze rzuca Kością SI, wykonuje Akcję spod wskazanego Żetonu i przesuwa ten
          Żeton dalej.
        - Nieudana Akcja daje mu {bot2020_failure_vp} PZ. Jeśli nie znalazł Heksa, zachowuje Egzoszkielet.
        - Pole mieści dwa Żetony. Gdy przybywa trzeci, ten z dwóch, który przyszedł później, najpierw idzie dalej, bez Akcji.
        - Bez Egzoszkieletów nie rzuca. Wykonuje Podróż w Czasie, jeśli może, i pasuje.
        - Twój pas kończy Fazę Akcji, gdy tylko rozegra on w tej Erze {bot2020_minimum} {bot2020_minimum|turę|tury|tur}. Liczy
          się każda tura.
        - Musisz mieć więcej PZ niż on. Remis to przegrana.
        # Jego plansza
        = bot2020_board
        # Trudniejsza gra
        = options chronobot_2020
        [[harder_solo]]
    actions_2020:
      title: Akcje przeciwników z 2020 roku
      terms: Żeton Rozkazu
      lead: Co łączy Chronobota 2020 i Chronossusa.
      text: |
        - Jego Egzoszkielety są puste. Nie płaci za Heksy i ignoruje to, co pokazują Kafle Upadającej Stolicy.
        - W Akcji Stolicy zajmuje najwyższy wolny Heks. Jeśli takiego nie ma, korzysta z Rady Światowej, w miarę możliwości
          z lewego Heksa, co czyni go Pierwszym Graczem.
        - Najpierw szuka Heksa. Jeśli go znajdzie, ale nie może wykonać Akcji, zostawia tam Egzoszkielet, a Akcja jest nieudana.
        - Jego Żeton Rozkazu przesuwa się także po nieudanej Akcji.
        # Reszta jego Ery
        - Faza Paradoksu: rzuca po tobie. Anomalia zabiera jeden jego Kafel Warpu z Ery, w której ma ich najwięcej, przy remisie
          z najstarszej. Gdy ma już {bot2020_most_anomalies} {bot2020_most_anomalies|Anomalię|Anomalie|Anomalii}, tylko zwraca
          Paradoksy.
        - Faza Warpu: w swojej kolejności rzuca Kością Paradoksu i kładzie tyle swoich Kafli Warpu, ile wypadło (ma ich
          {bot2020_warp_tiles}).
        # Jego wynik
        Punktuje za Żetony PZ, Budynki, Superprojekty, Przełomy, Anomalie i Tor Podróży w Czasie. Nie działa dla niego żadna
          umiejętność i nic nie traci za Kafle Warpu.
    action_2020:
      building:
        text: |
          Wysyła Egzoszkielet na pole Konstruowania i bierze ten wierzchni Budynek tego typu, który jest wart więcej PZ, przy
            remisie ze stosu dodatkowego.
          Akcja jest nieudana, jeśli ma już {bot2020_most_buildings} {bot2020_most_buildings|Budynek|Budynki|Budynków} tego typu albo oba stosy są puste.
      superproject:
        text: |
          Wysyła Egzoszkielet na pole Konstruowania i odrzuca Przełom o kształcie, którego ma najwięcej. Potem bierze wart
            najwięcej PZ Superprojekt z aktualnej lub przeszłej Ery, przy remisie najstarszy.
          Akcja jest nieudana, jeśli nie ma Przełomu, ma już {bot2020_most_superprojects}
            {bot2020_most_superprojects|Superprojekt|Superprojekty|Superprojektów} albo nie znajduje żadnego do wzięcia.
      recruit:
        text: |
          Wysyła Egzoszkielet na pole Rekrutacji, zyskuje {bot2020_recruit_vp} PZ i bierze pierwszy brakujący mu typ,
            w kolejności: {bot2020_worker_priority}. Jeśli w puli nie ma żadnego z brakujących, bierze pierwszy dostępny.
          Zestaw po jednym z każdego typu wymienia na {bot2020_set_vp} PZ. Przy pustej puli Akcja jest nieudana.
      genius_or_research:
        text: |
          Jeśli w puli jest Geniusz, jest to Akcja Rekrutacji, w której go bierze, nawet jeśli już jednego ma. Jeśli nie, jest
            to Akcja Badań.
      research:
        text: |
          Wysyła Egzoszkielet na pole Badań, rzuca samą Kością Kształtu i bierze losowy Przełom o tym kształcie.
      mine:
        text: |
          Bierze Zasób z wolnego Heksa i jeden z puli. Chce tego, czego mu brakuje, w kolejności: {bot2020_resource_priority}.
            Wybiera najlepszy pierwszy Zasób, na jaki pozwala którykolwiek Heks, potem najlepszy drugi, i zajmuje najwyższy
            Heks, który daje oba.
          Zestaw po jednym z każdego typu wymienia na {bot2020_set_vp} PZ. Nigdy nie wydobywa przez Radę Światową.
      time_travel:
        text: |
          Zabiera jeden swój Kafel Warpu z tej przeszłej Ery, w której ma ich najwięcej, przy remisie z najstarszej, i robi krok
            na swoim Torze. Nie używa Egzoszkieletu. Bez Kafla w przeszłej Erze Akcja jest nieudana.
      remove_anomaly:
        text: |
          Aby usunąć Anomalię, płaci jedno Neutronium albo dwie sztuki Tytanu, Złota lub Uranu. Płaci tym, czego ma najwięcej,
            licząc każde Neutronium podwójnie. Przy remisie najpierw idzie Tytan, potem Złoto, potem Uran.
          Nie używa Egzoszkieletu. Jeśli nie ma Anomalii albo nie może zapłacić, Akcja jest nieudana.
      reboot:
        text: Nic nie robi. Ta tura liczy się do minimum, ale nie jest nieudaną Akcją i nie daje PZ.
