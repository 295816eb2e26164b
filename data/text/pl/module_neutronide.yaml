module:
  neutronide:
    name: Budynki Neutronidowe
    about: Cztery dodatkowe Budynki, tym lepsze, im więcej masz Elektrowni.

help:
  do:
    vp_per_plant: Zyskaj {count} PZ za każdą swoją Elektrownię.
    cubes_per_plant: Zyskaj {count} {count|Tytan, Złoto lub Uran|Tytanu, Złota lub Uranu|Tytanu, Złota lub Uranu} za każdą swoją Elektrownię.
    water_per_plant: Zyskaj {count} {count|Wodę|Wody|Wody} za każdą swoją Elektrownię.
    actions_per_plant:
      one: Za każdą swoją Elektrownię możesz wykonać Konstruowanie, Rekrutację lub Badania, płacąc pełny koszt.
      few: Za każdą swoją Elektrownię możesz {count} razy wykonać Konstruowanie, Rekrutację lub Badania, płacąc pełny koszt.
      many: Za każdą swoją Elektrownię możesz {count} razy wykonać Konstruowanie, Rekrutację lub Badania, płacąc pełny koszt.

reference:
  note:
    vp_per_plant: Liczy się także ta Elektrownia oraz każda zakryta Anomalią.
    actions_per_plant: Tych Akcji nie wykonuje żaden Robotnik. Nie ma więc zniżki w Tytanie, za to można zrekrutować dowolnego Robotnika.
  page:
    module.neutronide:
      terms: Neutronidowy
      lead: Cztery Budynki, które nagradzają za rząd Elektrowni.
      text: |
        Do każdego stosu wtasowuje się po jednym, a konstruuje się je jak wszystkie inne. Każdy Budynek Neutronidowy daje tym
          więcej, im więcej masz Elektrowni.
