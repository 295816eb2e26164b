module:
  guardians:
    name: Strażnicy Rady
    about: Werbuj Egzoszkielety, które nie potrzebują Robotnika i zawsze znajdą Heks. Ich koszty to nasze zamienniki.

name:
  guardian: [Strażnik, Strażnika, Strażnika]
  guardian_hall: [Hala Strażników, Hali Strażników, Halę Strażników]

item:
  guardian:
    one: [Strażnik, Strażnika, Strażnika]
    few: ["{count} Strażników", "{count} Strażników", "{count} Strażników"]
    many: ["{count} Strażników", "{count} Strażników", "{count} Strażników"]

log:
  enlisted: "{seat} werbuje Strażnika."
  guardians_powered: "{seat} ma wśród nich {count} {count|Strażnika|Strażników|Strażników}."

deed:
  enlisted: werbuje Strażnika

would:
  enlisted: zwerbuje Strażnika

option:
  c11_b: {name: Odwrócony C11, about: Jego Kafel Werbunku Strażnika daje mu też 2 PZ.}
  late_guardian_vp: {name: Późni Strażnicy, about: Po Uderzeniu Werbunek Strażnika daje mu 2 PZ.}
  starting_guardian: {name: Ochroniarz, about: Zaczyna grę ze Strażnikiem.}

chronobot:
  action:
    acquire_guardian: Werbunek Strażnika
    c11_a: Werbunek Strażnika (C11A)
    c11_b: Werbunek Strażnika (C11B)
  reason:
    guardian_hall: Ta Akcja nie ma wolnego Heksa, więc Strażnik wykonuje ją z własnego.
    worker_for_guardian: Nie może stanąć na Radzie Światowej, więc oddaje Robotnika tego typu, którego ma najwięcej.
  failure:
    guardians_too_late: "Akcja nieudana: po Uderzeniu nie werbuje Strażników."
    no_way_to_enlist: "Akcja nieudana: nie może ani stanąć na Radzie Światowej, ani oddać Robotnika."

refused:
  only_guardians: W Hali Strażników może stanąć tylko Strażnik.

table:
  guardians_left: "Dostępni: {count}"
  guardians: "Zwerbowani: {count}"
  short:
    acquire_guardian: Strażnik
    c11_a: Strażnik
    c11_b: Strażnik

objective:
  guardians: Strażnicy

goal:
  guardians: Najwięcej Strażników

measure:
  guardians: [Strażnicy, Strażników, Strażników]

prompt:
  enlist: "{seat}, możesz zwerbować Strażnika. Kliknij koszt, który zapłacisz."
  copy_or_enlist: "{seat}, kliknij zajętą Akcję Stolicy, aby najpierw ją skopiować, albo od razu zwerbuj Strażnika."
  power_guardians: "{seat}, ile z zasilonych Egzoszkieletów to Strażnicy?"

button:
  guardians: "{count} {count|Strażnik|Strażników|Strażników}"

tray:
  enlist: Strażnicy

tip:
  worker:
    guardian: Nie potrzebuje Robotnika ani innego Egzoszkieletu i na całej Planszy Głównej działa jak Geniusz.
  occupant:
    guardian: "{seat} ma tu Strażnika."
  guardians:
    title: Strażnicy
    text: "Zwerbowani: {count}. Każdego można zasilić zamiast Egzoszkieletu i żaden nie potrzebuje Robotnika."
  guardian_slots:
    title: Strażnicy do zwerbowania
    text: Po Akcji Rady Światowej możesz zwerbować jednego, płacąc jego koszt. Zasilać go można od następnej Ery.
    none: Wszyscy Strażnicy zostali zwerbowani.
  guardian_slot:
    title: Strażnik {number}
    price: Kosztuje {goods:acc}. Robotnik może być Wyczerpany i odchodzi na zawsze.
    taken: "Ma go już {seat}."
  action_2020:
    acquire_guardian: >-
      Przed Uderzeniem bierze pierwszego Strażnika od lewej. Staje w tym celu na Radzie Światowej i zostaje Pierwszym
      Graczem, a jeśli nie może, oddaje Robotnika.

help:
  do:
    guardian_hall: Wykonaj Konstruowanie, Rekrutację lub Badania, nawet jeśli ta Akcja nie ma wolnego Heksa. Może tu stanąć tylko Strażnik.
  one:
    guardians: [Strażnik, Strażnika, Strażnika]
  many:
    guardians: "{count} Strażników"

advice:
  move:
    enlist: zwerbuj Strażnika {answer}
    guardians: ustaw liczbę Strażników na {answer}
  because:
    enlisted: Zwerbujesz Strażnika, który od następnej Ery działa bez Robotnika.

reference:
  guardians:
    slot: Strażnik
    price: Koszt
  page:
    module.guardians:
      terms: Strażnik, Strażnicy
      lead: Rada Światowa udostępnia Egzoszkielety, które nie potrzebują Robotnika.
      text: |
        # Werbunek
        Na koniec Akcji Rady Światowej możesz zwerbować jednego Strażnika <guardian>, płacąc jego koszt. Oddawany Robotnik może
          być Aktywny lub Wyczerpany i odchodzi na zawsze. Na każdym z obu Heksów możesz stanąć dla samego werbunku, niczego
          nie kopiując.
        = guardian_prices
        Te koszty to nasze zamienniki. Można je zastąpić zasadami domowymi.
        # Używanie Strażnika
        - W Fazie Zasilania dowolne z zasilanych Egzoszkieletów mogą być twoimi Strażnikami, za ten sam koszt.
        - Strażnika umieszcza się bez Robotnika. Działa jak Geniusz.
        - Może stanąć wszędzie tam, gdzie Egzoszkielet, oraz w Hali Strażników.
        # Szczegóły
        - Przy dwóch graczach prawy Heks Rady Światowej jest zamknięty.
        - Do talii Warunków Końcowych dochodzi „Najwięcej Strażników”.
        - Strażnik nie jest Robotnikiem i nie może spłacić Kafla Warpu z Egzoszkieletem.
        - Zasilony Egzoszkielet zyskany później w Erze to zwykły Egzoszkielet twojej Ścieżki.
    action.guardian_hall:
      lead: "Ze Strażnikami: Akcja Stolicy, której nikt nie zablokuje."
      text: |
        = ability guardian_hall
        Każdy Strażnik ma tu własny Heks, więc miejsce jest zawsze. Kafle Upadającej Stolicy nic tu nie dają i żaden Heks nie
          upada.
    guardians_solo:
      title: Strażnicy w grze z Chronossusem
      terms: Werbunek Strażnika
      lead: Zbiera Strażników i używa ich, gdy Stolica jest zajęta.
      text: |
        Kafel C11, Werbunek Strażnika, ma Autoskok, a do Celów Solo dochodzą „Strażnicy”.
        - Przed Uderzeniem C11 daje mu pierwszego Strażnika od lewej. Chronossus wysyła Egzoszkielet na Radę Światową, zostaje
          Pierwszym Graczem i niczego nie kopiuje. Jeśli nie może, oddaje Robotnika tego typu, którego ma najwięcej. Jeśli i to
          jest niemożliwe, Akcja jest nieudana, ale nie traci Egzoszkieletu.
        - Strażników zasila jako pierwszych, a umieszcza jako ostatnich.
        - Jeśli zajęta jest i Akcja Stolicy, i Rada Światowa, zasilony Strażnik wykonuje tę Akcję z Hali Strażników.
