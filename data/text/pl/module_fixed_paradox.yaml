module:
  fixed_paradox:
    name: Stały Paradoks
    about: Zamiast każdego rzutu Kością Paradoksu bierzesz dokładnie 1 Paradoks.

log:
  paradox_taken: "{seat} bierze 1 Paradoks za Erę {era}."

reference:
  page:
    module.fixed_paradox:
      lead: Bez Kości Paradoksu, dla tych, którzy wolą mniej losowości.
      text: |
        Ilekroć Faza Paradoksu każe ci rzucać, weź dokładnie jeden Paradoks.
        Przeciwnik solo robi to samo, ale liczbę swoich Kafli Warpu nadal ustala rzutem.

addition:
  solo_modules.fixed_paradox: " Stały Paradoks działa z każdym przeciwnikiem solo."
