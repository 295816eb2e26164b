module:
  doomsday_enhancement:
    name: Więcej Eksperymentów
    about: Doomsday Enhancement Pack dodaje dziesięć Eksperymentów 2 Poziomu.

bad:
  enhancement_needs_doomsday: "Moduł „{name}” rozszerza Dzień Sądu, więc go wymaga."

measure:
  circles: [Przełomy (Koło), Przełomów (Koło), Przełomy (Koło)]
  triangles: [Przełomy (Trójkąt), Przełomów (Trójkąt), Przełomy (Trójkąt)]
  squares: [Przełomy (Kwadrat), Przełomów (Kwadrat), Przełomy (Kwadrat)]
  fullest_row: [Budynki jednego typu, Budynków jednego typu, Budynki jednego typu]

help:
  one:
    circles: [Przełom (Koło), Przełomu (Koło), Przełom (Koło)]
    triangles: [Przełom (Trójkąt), Przełomu (Trójkąt), Przełom (Trójkąt)]
    squares: [Przełom (Kwadrat), Przełomu (Kwadrat), Przełom (Kwadrat)]
    fullest_row: [Budynek, Budynku, Budynek]
  many:
    circles: "{count} {count|Przełom|Przełomy|Przełomów} (Koło)"
    triangles: "{count} {count|Przełom|Przełomy|Przełomów} (Trójkąt)"
    squares: "{count} {count|Przełom|Przełomy|Przełomów} (Kwadrat)"
    fullest_row: "{count} {count|Budynek|Budynki|Budynków} jednego typu"

reference:
  page:
    module.doomsday_enhancement:
      terms: Doomsday Enhancement Pack
      lead: Dziesięć dodatkowych Eksperymentów 2 Poziomu do Dnia Sądu.
      text: |
        Tasuje się je z pierwszą dziesiątką i działają tak samo. Kilka z nich wymaga dużego zapasu jednego Zasobu albo kilku
          Robotników jednego typu.

name.experiment:
  cyber_reality: Cyberrzeczywistość
  technology_matrix: Matryca Technologiczna
  time_lapse_zones: Strefy Upływu Czasu
  energy_vortex: Wir Energetyczny
  forcefield_dome: Kopuła Siłowa
  structural_diversity: Różnorodność Konstrukcji
  gilded_alloys: Złocone Stopy Metali
  titanium_condensation: Kondensacja Tytanu
  uranium_enrichment: Wzbogacanie Uranu
  neutronium_fission: Rozszczepienie Neutronium
