module:
  planned_experiments:
    name: Planowane Eksperymenty
    about: Następny Eksperyment 2 Poziomu jest odkryty i od razu zastępuje ukończony.

log:
  experiment_planned: "Następny Eksperyment 2 Poziomu to „{source}”."

tip:
  experiment:
    next: Zastąpi najbliższy ukończony Eksperyment.

bad:
  needs_doomsday: "Moduł „{name}” działa tylko z Dniem Sądu."

reference:
  page:
    module.planned_experiments:
      lead: "Z Dniem Sądu: widzisz, jaki Eksperyment będzie następny."
      text: |
        Wierzchnia karta talii 2 Poziomu jest odkryta. Gdy ktoś przeprowadzi Eksperyment, ta karta od razu zajmuje jego
          miejsce, dopóki talii starczy. Faza Przygotowania nie dokłada żadnych.

addition:
  combinations.planned_experiments: ", choć Planowane Eksperymenty wymagają Dnia Sądu"
