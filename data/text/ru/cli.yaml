# The command line.

cli:
  misuse: "{program}: {cause} (см. «{program} --help»)"
  bad_size: «{value}» — не размер от {smallest} до {largest}.
  bad_count: «{value}» — не целое число от 1 и больше.
  file: сохранение или файл позиции
  checked_file: сохранение, файл позиции, файл домашних правил, урок или папка языка
  size: размер в пикселях, например 1366x768
  language: язык на этот запуск, например en, pl, ru или ko
  commands: |-
    другие команды:
      anachrony screenshot FILE --out PNG   нарисовать стол без экрана
      anachrony replay FILE                 вывести журнал и счёт
      anachrony check FILE...               проверить сохранения, домашние правила, уроки и языки
      anachrony simulate --seats A,B        сыграть партии между компьютерными игроками
      anachrony loop                        открыть меню The LOOP
  loop:
    about: Открыть окно с меню The LOOP или сразу с файлом FILE.
  play:
    about: Открыть окно с меню или сразу с файлом FILE.
    version: вывести версию
  screenshot:
    about: Нарисовать стол в файл изображения, без экрана.
    out: файл изображения
    json: вывести прямоугольники всего, на что можно нажать или перетащить
  replay:
    about: Вывести журнал и счёт партии.
    json: вывести только итоговое состояние
  check:
    about: Проверить сохранения, файлы позиций, домашние правила, уроки и языки.
    fine: "{file}: ошибок нет."
  simulate:
    about: Сыграть партии между компьютерными игроками, чередуя Пути и порядок хода.
    seats: игроки, например normal,easy (каждый — random, easy, normal или hard)
    chronobot: один игрок против хронобота 2017 года на уровне beginner, normal или expert
    opponent: один игрок против chronobot_2020 или chronossus
    difficulty: опции соперника, например minimum_3 или b_sides,energy_1
    modules: идентификаторы вариантов правил через запятую
    side: сторона планшетов, A или B (по умолчанию A)
    edition: original или revised (по умолчанию original)
    games: сколько партий сыграть (по умолчанию 100)
    seed: код первой партии (по умолчанию 1)
    jobs: сколько процессов использовать (по умолчанию по одному на ядро)
    json: вывести по строке на партию
    progress: "Сыграно партий: {done} из {games}."
    column: {player: Игрок, games: Партии, wins: Победы, rate: Доля побед, interval: Интервал 95%, mean: Средний счёт}
    range: от {low} до {high}

results:
  winners: {one: "Побеждает {names}.", few: "{names} делят победу.", many: "{names} делят победу."}
