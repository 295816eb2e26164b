module:
  small_council:
    name: Mała Rada
    about: Kafel Niedostępnego Heksa zamyka prawy Heks Rady Światowej. Dla dwóch graczy lub trudniejszej gry solo.

ladder:
  end_of_time: {name: Koniec czasu, about: Chronossus z każdym utrudnieniem}

reference:
  page:
    module.small_council:
      terms: Niedostępny Heks
      lead: Ciaśniejsza Rada Światowa, dla dwóch graczy lub do gry solo.
      text: |
        Kafel Niedostępnego Heksa przez całą grę zakrywa prawy Heks Rady Światowej. Zostaje tylko lewy, z Banerem Pierwszego
          Gracza. Przeciwnik solo też nie może użyć zakrytego Heksa.

addition:
  harder_solo.small_council: |
    Grę utrudnia też Mała Rada, jedna z zasad opcjonalnych.
