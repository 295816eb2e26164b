module:
  variable_anomalies:
    name: Zmienne Anomalie
    about: Każdą Anomalię wybierasz spośród dwóch. Łagodne przeszkadzają, a poważne można zaprząc do pracy.

name:
  remover: [Neutralizator, Neutralizatora, Neutralizatorowi, Neutralizator, Neutralizatorem, Neutralizatorze]
  rift:
    x01: [Anomalia X01, Anomalii X01, Anomalię X01]
    x02: [Anomalia X02, Anomalii X02, Anomalię X02]
    x03: [Anomalia X03, Anomalii X03, Anomalię X03]
    x04: [Anomalia X04, Anomalii X04, Anomalię X04]
    x05: [Anomalia X05, Anomalii X05, Anomalię X05]
    x06: [Anomalia X06, Anomalii X06, Anomalię X06]
    x07: [Anomalia X07, Anomalii X07, Anomalię X07]
    x08: [Anomalia X08, Anomalii X08, Anomalię X08]
    x09: [Anomalia X09, Anomalii X09, Anomalię X09]
    x10: [Anomalia X10, Anomalii X10, Anomalię X10]
    x11: [Anomalia X11, Anomalii X11, Anomalię X11]
    x12: [Anomalia X12, Anomalii X12, Anomalię X12]
    x13: [Anomalia X13, Anomalii X13, Anomalię X13]
    x14: [Anomalia X14, Anomalii X14, Anomalię X14]
    x15: [Anomalia X15, Anomalii X15, Anomalię X15]
    x16: [Anomalia X16, Anomalii X16, Anomalię X16]

log:
  rift_taken: "{seat} bierze {source:acc}."
  rift_revealed: "Odkryto {source:acc}."
  drained: "{seat} traci przez Anomalię {goods:acc}."
  stayed_tired: "{seat} nie aktywuje {worker:gen} z powodu Anomalii."
  hex_covered: "{seat} zamyka Heks na Egzoszkielet z powodu Anomalii."
  overloaded: "{seat} ma tyle wyłożonych Kafli Warpu, że Anomalia wywołuje Paradoks."

refused:
  use_remover: Te Anomalie usuwa się Neutralizatorem. Wyślij Robotnika na jego pole.
  genius_vp: Przez Anomalię umieszczenie Geniusza w Egzoszkielecie kosztuje {count} PZ w Żetonach, a masz ich za mało.

goal:
  anomalies: Najwięcej Anomalii

table:
  rifts: Anomalie

prompt:
  anomaly_tile: "{seat}, wybierz, którą Anomalię bierzesz."
  upkeep: "{seat}, przez Anomalię musisz zapłacić {goods:acc} albo stracić 1 Morale."
  stay_tired: "{seat}, przez Anomalię jeden z tych Robotników pozostaje Wyczerpany. Wybierz który."
  cover_hex: "{seat}, ta Anomalia zamyka jeden z twoich Heksów na Egzoszkielety. Wybierz który."

button:
  upkeep_water: Zapłać {goods:acc}
  upkeep_morale: Strać 1 Morale

tray:
  anomaly_tile: Anomalie
  stay_tired: Kto pozostaje Wyczerpany
  cover_hex: Heksy na Egzoszkielety
  hex_lasts: Przetrwa Uderzenie
  hex_falls: Nie przetrwa Uderzenia
  warp_back: "{mark} Odzyskaj Kafel Warpu"
  no_warp_back: Kafel Warpu nie wraca

tip:
  rift:
    vp: Na koniec gry daje {vp} PZ.
    harmless: Nie ma żadnego efektu.
    before_impact: Wzięta przed Uderzeniem pozwala odzyskać Kafel Warpu.
    after_impact: Wzięta po Uderzeniu pozwala odzyskać Kafel Warpu.
    always: Jej wzięcie pozwala odzyskać Kafel Warpu.
    never: Jej wzięcie nie pozwala odzyskać Kafla Warpu.
    on_offer: Może ją wziąć następny gracz, który otrzyma Anomalię.

help:
  do:
    use_remover: Usuń jedną dowolną swoją Anomalię.
  modifier:
    water_cap: Na początku każdej Fazy Porządkowania tracisz całą Wodę powyżej {count}.
    upkeep: Na początku każdej Fazy Porządkowania zapłać {count} {count|Wodę|Wody|Wody} albo strać 1 Morale.
    supply_leaves: Dostawa nie aktywuje {count} z twoich Wyczerpanych Robotników.
    genius_vp: Umieszczenie Geniusza w Egzoszkielecie kosztuje {count} PZ w Żetonach, które musisz mieć.
    covered_hex: Jeden z twoich Heksów na Egzoszkielety jest zamknięty. Nie można go zasilić i nie daje Wody.
    warp_overload: Na początku każdej Fazy Paradoksu weź Paradoks, jeśli masz na Osi Czasu co najmniej {count} {count|Kafel|Kafle|Kafli} Warpu.

advice:
  move:
    anomaly_tile: weź Anomalię {answer}
    upkeep: poświęć nieco {answer:gen}
    tire: nie aktywuj {answer:gen}
    cover: zamknij Heks na Egzoszkielet nr {answer}

reference:
  rift:
    lead: Zmienna Anomalia, która daje {vp} PZ.
  page:
    module.variable_anomalies:
      terms: Zmienna Anomalia
      lead: Szesnaście różnych Anomalii zamiast zwykłych.
      text: |
        Leżą w dwóch stosach, a każda Faza Przygotowania przekłada wierzchnią ze stosu podstawowego na dodatkowy. Gdy
          otrzymujesz Anomalię, weź jeden z dwóch wierzchnich Kafli. Trafia na twoją planszę jak zwykle.
        - Kafel mówi, czy możesz odzyskać Kafel Warpu, co może zależeć od tego, czy było już Uderzenie.
        - Ma własną wartość PZ. Jego efekt trwa, dopóki nie usuniesz go Neutralizatorem.
        - Do talii Warunków Końcowych dochodzi „Najwięcej Anomalii”.
        - Jeśli oba stosy się wyczerpią, usunięte Kafle tasuje się w nowy.
        # W grze z Chronossusem
        Bierze Kafel, który pozwala odzyskać Kafel Warpu, a poza tym ten z mniejszą karą. Ignoruje ich efekty i zawsze usuwa
          najgorszy.
    action.remover:
      lead: "Ze Zmiennymi Anomaliami: jedyny sposób, by usunąć Anomalię Robotnikiem."
      text: |
        = ability remover
        To pole twojej planszy, więc nie wymaga Egzoszkieletu i działa raz na Erę. Robotnik stojący na usuwanej Anomalii wraca
          natychmiast, tak jak w Fazie Porządkowania.
