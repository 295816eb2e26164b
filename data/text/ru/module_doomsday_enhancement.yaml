module:
  doomsday_enhancement:
    name: Новые эксперименты
    about: Расширение «Судного дня» добавляет десять экспериментов 2 уровня.

bad:
  enhancement_needs_doomsday: Модуль «{name}» дополняет «Судный день» и без него не работает.

measure:
  circles: Круглые прорывы
  triangles: Треугольные прорывы
  squares: Квадратные прорывы
  fullest_row: Здания одного типа

help:
  one:
    circles: круглый прорыв
    triangles: треугольный прорыв
    squares: квадратный прорыв
    fullest_row: здание
  many:
    circles: "{count} {count|круглый прорыв|круглых прорыва|круглых прорывов}"
    triangles: "{count} {count|треугольный прорыв|треугольных прорыва|треугольных прорывов}"
    squares: "{count} {count|квадратный прорыв|квадратных прорыва|квадратных прорывов}"
    fullest_row: "{count} {count|здание|здания|зданий} одного типа"

reference:
  page:
    module.doomsday_enhancement:
      terms: Doomsday Enhancement Pack
      lead: Ещё десять экспериментов 2 уровня для «Судного дня».
      text: |
        Они замешиваются к первым десяти и работают так же. Некоторые требуют большого запаса одного ресурса или нескольких работников одного типа.

name.experiment:
  cyber_reality: Киберреальность
  technology_matrix: Матрица технологий
  time_lapse_zones: Зоны сдвига времени
  energy_vortex: Вихрь энергии
  forcefield_dome: Силовой купол
  structural_diversity: Разнообразие построек
  gilded_alloys: Золотые сплавы
  titanium_condensation: Конденсация титана
  uranium_enrichment: Обогащение урана
  neutronium_fission: Деление нейтрония
