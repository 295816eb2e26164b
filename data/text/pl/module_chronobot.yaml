opponent:
  chronobot:
    name: Chronobot 2017
    short: Chronobot 2017
    about: Pierwszy rywal solo. Wybiera Akcje rzutem Kością, prawie za nic nie płaci i wchodzi ci w drogę.

option:
  minimum_3:
    name: Minimum 3
    about: W każdej Erze wykonuje co najmniej 3 Akcje, nawet jeśli szybko spasujesz.
  minimum_6:
    name: Minimum 6
    about: W każdej Erze wykonuje co najmniej 6 Akcji, nawet jeśli szybko spasujesz.

tip:
  chronobot:
    building: Umieszcza Egzoszkielet i bierze Budynek tego typu wart więcej PZ. Może mieć maks. po {buildings} z każdego typu.
    superproject: >-
      Przed Uderzeniem bierze zamiast tego {more_goods:acc}. Później umieszcza Egzoszkielet i bierze najcenniejszy Superprojekt
      z tej lub wcześniejszej Ery. Może ich mieć maks. {superprojects}.
    recruit: "Umieszcza Egzoszkielet i bierze Robotnika, którego mu brakuje, w kolejności: {hires}."
    research: Umieszcza Egzoszkielet, rzuca Kością Kształtu i bierze Przełom o tym kształcie.
    mine: "Umieszcza Egzoszkielet i bierze dwa Zasoby, najchętniej te, których mu brakuje, w kolejności: {digs}."
    water: Bierze {goods:acc}, bez Egzoszkieletu.
    supply: Płaci Wodą, aby zyskać 1 Morale. Jeśli nie może, rekrutuje.
    time_travel: Zabiera swój Kafel Warpu z przeszłej Ery i robi krok na Torze Podróży w Czasie.
    remove_anomaly: Aby usunąć Anomalię, płaci {water} {water|Wodę|Wody|Wody} i dwie kostki albo, zamiast kostek, 1 Neutronium.

reference:
  page:
    die.chronobot:
      title: Kość Chronobota
      lead: Wskazuje, który Żeton Chronobota zadziała.
      text: |
        = die chronobot
        Chronobot wykonuje Akcję spod Żetonu o tym numerze.
    chronobot:
      title: Chronobot 2017
      terms: Chronobot
      lead: Pierwszy przeciwnik solo. Losuje swoje Akcje, prawie za nic nie płaci i wchodzi ci w drogę.
      text: |
        Graj jak w grze dwuosobowej, ale bez Warunków Końcowych. Chronobot jest Pierwszym Graczem, więc dostajesz na start dodatkowo
          {solo_water} {solo_water|Wodę|Wody|Wody}. On zaczyna z niczym, a ty wygrywasz, zdobywając więcej punktów.
        # Jego Era
        - Faza Paradoksu: rzuca po tobie. Anomalia zabiera jeden jego Kafel Warpu z tej przeszłej Ery, w której ma ich
          najwięcej, przy remisie z najstarszej. Gdy ma już {bot_most_anomalies} {bot_most_anomalies|Anomalię|Anomalie|Anomalii},
          tylko zwraca Paradoksy i przestaje rzucać.
        - Faza Zasilania: dostaje {bot_exosuits} {bot_exosuits|Egzoszkielet|Egzoszkielety|Egzoszkieletów}, a po Uderzeniu
          {bot_exosuits_after_impact}.
        - Faza Warpu: rzuca Kością Paradoksu i kładzie tyle swoich Kafli Warpu, ile wypadło (ma ich {bot_warp_tiles}). Nic mu
          nie dają, ale liczą się przy ustalaniu, kto rzuca Kością Paradoksu.
        - Faza Akcji: w każdej turze losuje Akcję. Twój pas kończy fazę, gdy tylko wykona on ewentualne minimum.
        # Jego wynik
        Za Budynki, Superprojekty, Anomalie, Przełomy i Żetony PZ punktuje tak jak ty, a Tory ma własne. Nic nie traci za Kafle
          Warpu i nigdy się nie ewakuuje. Remisy rozstrzyga się jak w każdej grze.
        = bot_tracks
    bot_actions:
      title: Tura Chronobota 2017
      lead: Rzuca swoją Kością, wykonuje Akcję spod wskazanego Żetonu i przesuwa ten Żeton dalej.
      text: |
        - Wysyła puste Egzoszkielety, nie płaci za Heksy ani Kafle i nie dostaje premii z Kafli Upadającej Stolicy. Zajęte
          przez niego Heksy i tak upadają.
        - W Akcji Stolicy zajmuje pierwszy wolny Heks. Jeśli takiego nie ma, wykonuje ją przez Radę Światową, w miarę
          możliwości z lewego Heksa, co czyni go Pierwszym Graczem.
        - Akcja, której nie może wykonać, jest nieudana i daje mu nagrodę zależną od poziomu. Jeśli znajdzie Heks, ale nic do
          wzięcia, zostawia tam Egzoszkielet. Jeśli nie znajdzie Heksa, zachowuje go.
        - Żeton przesuwa się także po nieudanej Akcji. Dopóki na jednym polu są trzy Żetony, ten z najwyższym numerem idzie dalej.
        - Bez Egzoszkieletów nie rzuca. Wykonuje Podróż w Czasie, jeśli może (jeśli nie, nie dostaje nagrody), i pasuje.
        # Jego plansza
        = bot_board
    bot_levels:
      title: Poziomy Chronobota
      terms: Początkujący, Ekspert
      lead: Trzy poziomy, które różnią się nagrodą za nieudaną Akcję i umiejętnością twojego Lidera.
      text: |
        = bot_levels
        Cała reszta jest taka sama na każdym poziomie.
        # Minimum Akcji
        Według zasad z 2017 roku twój pas natychmiast kończy Fazę Akcji. Możesz więc zostać Pierwszym Graczem, pasować w każdej
          Erze i wygrać niemal bez PZ. Zasady z 2020 roku łatają tę lukę, wprowadzając minimum, które możesz włączyć i tutaj.
        = options chronobot
        Liczy się każda tura, także z nieudaną Akcją. Gdy skończą mu się Egzoszkielety, i tak pasuje.
    bot.building:
      text: |
        Wysyła Egzoszkielet na pole Konstruowania i bierze Budynek tego typu wart więcej PZ, przy remisie ze stosu dodatkowego.
          Nic nie płaci i nigdy nie korzysta z działania Kafli.
        Jeśli ma już {bot_most_buildings} {bot_most_buildings|Budynek|Budynki|Budynków} tego typu albo żaden nie jest dostępny, i tak zajmuje Heks, a Akcja jest nieudana.
    bot.superproject:
      text: |
        Przed Uderzeniem zyskuje {bot_early_superproject:acc} i nie używa Egzoszkieletu. To nie jest nieudana Akcja i działa tak
          samo na każdym poziomie.
        Później wysyła Egzoszkielet na pole Konstruowania i bierze najcenniejszy Superprojekt z tej lub przeszłej Ery, przy
          remisie najstarszy. Nic nie płaci, nawet Przełomem.
        Jeśli ma już {bot_most_superprojects} {bot_most_superprojects|Superprojekt|Superprojekty|Superprojektów} albo żaden nie został, i tak zajmuje Heks, a Akcja jest nieudana.
    bot.recruit:
      text: |
        Wysyła Egzoszkielet na pole Rekrutacji i bierze typ Robotnika, którego mu brakuje, w kolejności: {bot_worker_priority}.
          Jeśli w puli nie ma żadnego z brakujących, bierze inny, w tej samej kolejności. Nie dostaje premii.
        Gdy ma wszystkie cztery typy, oddaje po jednym z każdego za {bot_set_vp} PZ. Przy pustej puli Akcja jest nieudana.
    bot.research:
      text: |
        Wysyła Egzoszkielet na pole Badań i rzuca Kością Kształtu, aż wypadnie kształt, którego Kafle jeszcze zostały. Bierze
          losowy Przełom o tym kształcie i zachowuje go do punktacji.
    bot.mine:
      text: |
        Wysyła Egzoszkielet na pole Wydobycia i bierze Zasób z puli oraz kostkę leżącą obok Heksa. Wybiera parę z największą
          liczbą brakujących mu typów, a następnie według kolejności: {bot_resource_priority}. Jeśli i to nie rozstrzyga, wybiera wcześniejszy Heks.
        Gdy ma wszystkie cztery typy, oddaje po jednym z każdego za {bot_set_vp} PZ.
        Nigdy nie wydobywa przez Radę Światową. Przy pustej puli zajmuje Heks, zostawia kostkę, a Akcja jest nieudana.
    bot.water:
      text: Zyskuje {bot_water:acc} i nie używa Egzoszkieletu. Wodę wydaje na Morale i usuwanie Anomalii.
    bot.supply:
      text: |
        Płaci Wodę wskazaną na swoim polu Toru Morale i awansuje o jedno pole, bez Egzoszkieletu. Jeśli brakuje mu Wody albo
          jest na ostatnim polu, zamiast tego rekrutuje.
        = bot_tracks
    bot.time_travel:
      text: |
        Zabiera jeden swój Kafel Warpu z tej przeszłej Ery, w której ma ich najwięcej, przy remisie z najstarszej, i robi krok
          na swoim Torze Podróży w Czasie. Nie używa Egzoszkieletu i nie potrzebuje Elektrowni.
        Bez Kafla w przeszłej Erze Akcja jest nieudana. Na końcu Toru nadal zabiera Kafel.
    bot.remove_anomaly:
      text: |
        Aby usunąć Anomalię, płaci {bot_anomaly_water} {bot_anomaly_water|Wodę|Wody|Wody} i dwie kostki: najpierw Tytan, potem
          Złoto, potem Uran. Jeśli nie ma dwóch kostek, płaci zamiast nich jedno Neutronium. Nie używa Egzoszkieletu.
        Jeśli nie ma Anomalii albo nie może zapłacić, Akcja jest nieudana.
