module:
  certain_hub:
    name: Pewny Węzeł
    about: Węzeł Multiwersum na pewno trafi na Oś Czasu. Zalecane w pierwszej grze z Pętlami Kwantowymi.

bad:
  hub_needs_loops: "Moduł „{name}” rozszerza Pętle Kwantowe, więc ich wymaga."

reference:
  page:
    module.certain_hub:
      lead: "Z Pętlami Kwantowymi: ich Superprojekt na pewno znajdzie się w grze."
      text: |
        Węzeł Multiwersum leży nad losową Erą, a pozostałe Superprojekty rozkłada się jak zwykle.
