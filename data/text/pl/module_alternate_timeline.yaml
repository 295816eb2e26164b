module:
  alternate_timeline:
    name: Alternatywna Oś Czasu
    about: >-
      Kafle Warpu odkrywa się w kolejności graczy i kładzie na polach z premiami i karami. Układy dwunastu Kafli Osi Czasu to
      nasze zamienniki.

name:
  slot:
    good_news: Inspirująca Wiadomość
    bright_future: Wspaniała Przyszłość
    parallel_timeline: Równoległa Oś Czasu
    stable_rift: Stabilna Szczelina w Czasie
    grim_news: Ponura Wiadomość
    failing_rift: Upadająca Szczelina w Czasie

log:
  slot_reached: "{seat} kładzie Kafel Warpu ({goods}) na polu „{source}”."
  blank_on_bonus: "{seat} kładzie Kafel Warpu na polu „{source}” i zamiast tej premii bierze PZ."
  blank_on_penalty: "{seat} kładzie Kafel Warpu na polu „{source}” i ignoruje tę karę."

option:
  slot_vp_3: {name: 3 PZ za pole, about: Pole z premią na Alternatywnej Osi Czasu daje mu 3 PZ zamiast 2.}

prompt:
  warp_order: "{seat}, jedno z twoich najbliższych pól podwaja dobra. Kliknij Kafel, który zajmie pierwsze pole."
  first_slot: "Ten Kafel zajmie pierwsze pole. Otrzymasz {goods:acc}."

tray:
  warp_order: Pierwszy z twoich dwóch Kafli Warpu

tip:
  slot:
    title: Pole Osi Czasu
    text: Kafle Warpu zapełniają te pola od lewej. To pole nie ma efektu.
    effect: "Gdy trafi tu Kafel Warpu: {effect}"

help:
  modifier:
    double_warp: Daje swoje dobra podwójnie. Oddajesz je nadal tylko raz.

reference:
  column:
    slot: Pole
  slot:
    lead: Pole Alternatywnej Osi Czasu.
    text: "Gdy trafi na nie twój Kafel Warpu:"
    tiles: Kafle Osi Czasu, które je mają
  timeline_tile:
    title: Kafel Osi Czasu {number}
    lead: Kafel Alternatywnej Osi Czasu. Kafle Warpu zapełniają jego pola w tej kolejności.
  page:
    module.alternate_timeline:
      terms: Alternatywnej Osi Czasu
      lead: Kafle Warpu trafiają na pola z nagrodami i karami.
      text: |
        Kafel Osi Czasu każdej Ery ma {slots} {slots|pole|pola|pól}. Wybory są nadal tajne, ale odkrywa się je w kolejności
          graczy, a każdy Kafel Warpu zajmuje pierwsze puste pole.
        - Najpierw kładziesz wszystkie swoje Kafle i bierzesz dobra. Potem po kolei działają ich pola.
        - Gdy podwaja tylko jedno z pól, wybierasz, który twój Kafel idzie pierwszy.
        - Jeśli Anomalia pozwoli ci odzyskać właśnie położony Kafel, jego pole jest znów puste dla następnego gracza.
        - W grze z Chronossusem wybierasz przed jego rzutem. On ignoruje kary, a zamiast premii bierze {slot_vp} PZ.
    timeline_tiles:
      title: Kafle Osi Czasu
      terms: Kafel Osi Czasu
      lead: Alternatywna Oś Czasu daje po jednym każdej Erze. Ich układy to nasze zamienniki.

addition:
  chronossus_modules.alternate_timeline: |
    Może grać z Alternatywną Osią Czasu.
