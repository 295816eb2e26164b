# What happened. It is told in the present tense, which shows no gender.

log:
  phase: "Эра {era}: {phase:lower}"
  superproject_revealed: Над Эрой {era} открывается {tile:word}.
  pools_filled: "На бирже труда: {goods}. В зоне добычи: {more_goods}."
  leader_chosen: "{seat} выбирает лидера: {source}."
  no_paradox: В прошлом нет жетонов варпа, поэтому куб никто не бросает.
  paradox_rolled: "{seat} бросает куб за Эру {era}: {count} {count|парадокс|парадокса|парадоксов}."
  paradox_gained: "{seat} получает {count} {count|парадокс|парадокса|парадоксов}."
  paradox_returned: "{seat} сбрасывает {count} {count|парадокс|парадокса|парадоксов}."
  anomaly: "{seat} получает аномалию."
  anomaly_removed: "{seat} устраняет аномалию."
  building_lost: "{seat} теряет {tile:acc}, чтобы избежать аномалии."
  powered: "{seat} заряжает {count} {count|экзоскелет|экзоскелета|экзоскелетов}."
  warped: "{seat} берёт из будущего {goods:acc}."
  warped_nothing: "{seat} ничего не берёт из будущего."
  placed: "{seat} отправляет {worker:acc} {space:to}."
  leader_acted: "{seat} применяет в фазе очистки {source:acc}."
  free_action: "{seat} использует {source:acc}."
  passed: "{seat} пасует."
  paid: "{seat} отдаёт {goods:acc}."
  rebate: "{seat} экономит {goods:acc} на первой за ход оплате водой."
  gained: "{seat} получает {goods:acc}."
  short: "{seat} недополучает {goods:acc}: запас исчерпан."
  built: "{seat} строит {tile:acc}."
  building_revealed: Теперь можно построить {tile:acc}.
  recruited: "{seat} нанимает {worker:acc}."
  mined: "{seat} добывает {goods:acc}."
  die_set: "{seat} выставляет на кубе грань «{face:word}»."
  research_rolled: "{seat} бросает куб: «{face:word}»."
  breakthrough_gone: Таких прорывов не осталось, и {seat} перебрасывает куб.
  researched: "{seat} получает {goods:acc}."
  copied: "{seat} выполняет действие {source:gen}."
  first_player: "{seat} становится первым игроком."
  stayed_first_player: "{seat} остаётся первым игроком."
  evacuated: "{seat} проводит эвакуацию и получает {count} ПО."
  woke: "{seat} возвращает в строй {count} {count|уставшего работника|уставших работников|уставших работников}."
  morale_up: "{seat} повышает мораль до {step}."
  morale_down: "{seat} понижает мораль до {step}."
  focused: "{seat} устанавливает фокус на Эру {era}."
  repaid: "{seat} отправляет {goods:acc} в Эру {era}."
  time_travel: "{seat} переходит на ячейку {step} трека путешествий во времени."
  warp_returned: "{seat} забирает из Эры {era} жетон варпа ({goods})."
  worker_lost: "{seat} теряет {worker:acc}."
  collapsed: Гекс {space:gen} разрушен.
  impact: Астероид падает. Столица начинает рушиться, открывается эвакуация.
  capital_fell: Последний гекс Столицы разрушен, игра окончена.
  last_era: Последняя Эра завершилась, игра окончена.
  goal_met: "{seat} получает {count} ПО за достижение «{goal}»."
  final_score: "{seat} заканчивает игру с {count} ПО."
  chronobot_rolled: "{seat} выбрасывает {rolled}: {bot_action:lower}."
  chronobot_placed: "{seat} отправляет экзоскелет {space:to}."
  chronobot_reason: "{reason}"
  chronobot_failed: "{failure}"
  chronobot_set: "{seat} меняет полный набор ({goods}) на {count} ПО."
  chronobot_warped: "{seat} выбрасывает {rolled} и кладёт {count} {count|жетон|жетона|жетонов} варпа."
  chronobot_unwarped: "{seat} забирает жетон варпа из Эры {era}, где их у него было больше всего."
  token_pushed: Место занято, и жетон {rolled} сдвигается дальше, на действие «{bot_action}».

chronobot:
  action:
    power_plant: Постройка электростанции
    factory: Постройка завода
    life_support: Постройка жизнеобеспечения
    lab: Постройка лаборатории
    superproject: Постройка суперпроекта
    recruit: Найм
    research: Исследование
    mine: Добыча
    water: Получение воды
    supply: Снабжение или найм
    time_travel: Путешествие во времени
    remove_anomaly: Устранение аномалии
    genius_or_research: Гений или исследование
    reboot: Перезагрузка
  reason:
    building: Он берёт тайл, приносящий больше ПО, а при равенстве — из дополнительной стопки.
    superproject: Он берёт суперпроект с наибольшим числом ПО, а при равенстве — самый старый.
    early_superproject: До катастрофы он не строит суперпроекты.
    recruit: Он предпочитает работников, которых у него нет.
    mine: Он предпочитает ресурсы, которых у него нет.
    top_morale: Его мораль на максимуме, поэтому он нанимает.
    no_water: Ему не хватает воды на снабжение, поэтому он нанимает.
    no_exosuits: "У хронобота кончились экзоскелеты: он путешествует во времени, если может, и пасует."
    enough_anomalies: Больше аномалий у него быть не может, поэтому он только сбрасывает парадоксы.
    minimum: Вы спасовали, но он ещё не выполнил свой минимум действий.
    extra_turn: Вы спасовали, и он делает свой дополнительный ход.
    council: У этого действия нет свободных гексов, поэтому он идёт во Всемирный Совет.
    superproject_2020: Он тратит прорыв той формы, которой у него больше всего, на суперпроект с наибольшим числом ПО, а при равенстве — на самый старый.
    genius: На бирже есть гений, поэтому он нанимает.
    no_genius: На бирже нет гения, поэтому он исследует.
    lacking_shape: Он бросает куб, пока не выпадет форма, которой у него нет.
    most_held: Он платит тем, чего у него больше всего.
    reboot: В этот ход он ничего не делает.
  failure:
    no_hex: "Неудача: свободных гексов нет ни у этого действия, ни во Всемирном Совете."
    no_mine_hex: "Неудача: на добыче нет свободных гексов."
    enough_buildings: "Неудача: его ряд таких зданий заполнен."
    enough_superprojects: "Неудача: больше суперпроектов у него быть не может."
    nothing_left: "Неудача: брать больше нечего."
    no_past_warp: "Неудача: в прошлых Эрах нет его жетонов варпа."
    no_anomaly: "Неудача: у него нет аномалий."
    cannot_pay: "Неудача: ему нечем заплатить."
    no_breakthrough: "Неудача: у него нет прорывов."
