# The LOOP: its components, and the words that a card's text is made of. Cards speak in the infinitive.

loop:
  era:
    dawn: [Заря времён, на Заре времён, на Зарю времён, с Зари времён]
    medieval: [Средние века, в Средних веках, в Средние века, из Средних веков]
    renaissance: [Ренессанс, в Ренессансе, в Ренессанс, из Ренессанса]
    industrial: [Век пара, в Веке пара, в Век пара, из Века пара]
    globalization: [Глобализация, в Глобализации, в Глобализацию, из Глобализации]
    robots: [Век роботов, в Веке роботов, в Век роботов, из Века роботов]
    end: [Конец времён, в Конце времён, в Конец времён, из Конца времён]
  dimension: {spiral: Спираль, star: Звезда, stripe: Полоса, black_hole: Чёрная дыра}
  piece:
    energy: ["{count} {count|энергия|энергии|энергии}", "{count} энергии", "{count} {count|энергию|энергии|энергии}"]
    rift:
      - "{count} {count|разлом|разлома|разломов}"
      - "{count} {count|разлома|разломов|разломов}"
      - "{count} {count|разлом|разлома|разломов}"
    clone:
      - "{count} {count|клон|клона|клонов}"
      - "{count} {count|клона|клонов|клонов}"
      - "{count} {count|клона|клонов|клонов}"
    card: ["{count} {count|карта|карты|карт}", "{count} {count|карты|карт|карт}", "{count} {count|карту|карты|карт}"]
  agent:
    ember: {name: Искра, about: Хранит огонь и пускает в ПЕТЛЮ свои Спирали.}
    bramble: {name: Леди Ежевика, about: "Охотится на клонов и чинит время там, где они гибнут."}
    quill: {name: Маэстро Перо, about: "Пробует каждый артефакт, пока его никто не забрал."}
    piston: {name: Капитан Поршень, about: "Доберётся куда угодно, часто с клоном в трюме."}
    patch: {name: Патч, about: "Стоит там, куда упадут разломы."}
  mission:
    pincer:
      name: Взять в клещи
      text: Встаньте по одну сторону от эпохи доктора Фу, когда по другую стоит другой агент. Раз за ход.
    quiet_spell:
      name: Затишье
      text: Встаньте в эпохе без клонов и разломов. Раз за ход и по разу в каждой эпохе.
    jam: {name: Заклинить жёлоб, text: Убирайте разломы в эпохе доктора Фу.}
    feedback: {name: Обратная связь, text: Делайте ПЕТЛИ в эпохе доктора Фу.}
    heckle: {name: У него под носом, text: Уничтожайте клонов в эпохе доктора Фу.}
    darning: {name: Штопка веков, text: Уберите по разлому в каждой из семи эпох.}
    grand_tour: {name: Большое турне, text: Сделайте ПЕТЛЮ в шести разных эпохах.}
    round_up: {name: Облава, text: Уничтожьте по клону в шести разных эпохах.}
    full_grid: {name: Единая сеть, text: "Добавляйте энергию в эпоху этой миссии, когда энергия есть во всех семи."}
    overload: {name: Перегрузка, text: Добавляйте энергию в эпоху этой миссии.}
  who:
    you: [вы, вас, вас]
    any: [любой агент, любого агента, любого агента]
    another: [другой агент, другого агента, другого агента]
    each: [каждый агент, каждого агента, каждого агента]
  at:
    yours: в вашей эпохе
    theirs: в своей эпохе
    next: в следующей эпохе
    previous: в предыдущей эпохе
    adjacent: в соседней эпохе
    anywhere: в любой эпохе
    foo: в эпохе доктора Фу
    vortex: в воронке
    agent: в эпохе любого агента
    other_agent: в эпохе другого агента
    there: в той же эпохе
    each_adjacent: в каждой соседней эпохе
    each_vortex: в каждой воронке
    each_agent: в каждой эпохе с агентом
  to:
    yours: в вашу эпоху
    theirs: в свою эпоху
    next: в следующую эпоху
    previous: в предыдущую эпоху
    adjacent: в соседнюю эпоху
    anywhere: в любую эпоху
    foo: в эпоху доктора Фу
    vortex: в воронку
    agent: в эпоху любого агента
    other_agent: в эпоху другого агента
    there: в ту же эпоху
  effect:
    sentence: "{clause:capital}."
    may: можно {clause}
    if_you_wish: по вашему желанию {clause}
    ordered: "{who} должен {clause}"
    when:
      done: если удалось, {clause}
      together: если с вами другой агент, {clause}
      foo: если с вами доктор Фу, {clause}
      vortex: если вы в воронке, {clause}
    add_energy: добавить {energy:acc} {at}
    remove_rift: убрать {rifts:acc} {at}
    match_energy: "{at} добавить энергию до числа разломов"
    match_rifts: "{at} убрать разломы сверх количества энергии"
    push: толкнуть {clones:acc} {at}
    pull: притянуть {clones:acc}
    destroy_clone: уничтожить {clones:acc} {at}
    swap_clones: поменять {clones:acc} {at} местами с другим клоном
    swap_with_clone: выбрать {clones:acc} {at} и поменяться с ним местами
    swap_agents: поменяться местами с другим агентом
    move: перейти {way}
    move_agent: переместить {who:acc} {way}
    eras: {one: "на {count} эпоху", few: "ровно на {count} эпохи", many: "ровно на {count} эпох"}
    up_to: {one: "на {count} эпоху", few: "на 1–{count} эпохи", many: "на 1–{count} эпох"}
    carry: "{clause} (можно перенести {clones:acc})"
    draw: взять {cards:acc}
    discard: сбросить {cards:acc}
    destroy_card: уничтожить {cards:acc} с руки
    play: сыграть {cards:acc}
    offer: выставить {cards:acc}
    acquire: приобрести {cards:acc} {at}
    use_offer: применить {cards:acc} из выставленных {at}
    use_ally: применить {cards:acc} с руки другого агента
    use_discard: применить {cards:acc} из вашего сброса
    use_destroyed: применить верхнюю уничтоженную карту
    theirs:
      destroy_card: уничтожить {cards:acc} со своей руки
      use_discard: применить {cards:acc} из своего сброса
    by_agent:
      draw: "{who} берёт {cards:acc}"
      discard: "{who} сбрасывает {cards:acc}"
      play: "{who} разыгрывает {cards:acc}"
  ability:
    action: "Раз за ход, действием: {does:lower}"
    after_loop: "После вашей первой ПЕТЛИ за ход: {does:lower}"
    after_clone:
      one: "Когда в ваш ход уничтожен клон: {does:lower}"
      few: "Когда в ваш ход уничтожен {count}-й клон и каждый следующий: {does:lower}"
      many: "Когда в ваш ход уничтожен {count}-й клон и каждый следующий: {does:lower}"
    cancel_rift: При каждом залпе можно отменить {rifts:acc} {at}.
    free_move: Бесплатное перемещение — до {count} {count|эпохи|эпох|эпох}.
    push: Вы толкаете клонов на расстояние до {count} {count|эпохи|эпох|эпох}.
    none: Способности нет.
  log:
    turn: "Ход {turn}: {seat}"
    cycle: Доктор Фу начинает цикл {number}.
    spawned: Клон появляется {era:where}. Место его гибели — {dies}.
    offered: Карта «{card}» выставлена {era:where}.
    foo_moved: Доктор Фу отправляется {era:to}.
    dropped: "Машина выпускает {rifts:acc}: {shares}."
    share: "{count} {era:to}"
    cancelled: "{seat} отменяет разлом {era:where}."
    vortex: Открывается воронка {era:where}!
    overflowed: Разломов {era:where} слишком много.
    mission_opened: Миссия «{mission}» открывается {era:where}.
    mission_lost: Миссия «{mission}» потеряна.
    marked: "«{mission}»: {count} из {target}."
    archived: "{seat} сдаёт миссию «{mission}»."
    reward: Награда — выбор из {cards:gen}.
    took: "{seat} забирает карту «{card}»."
    acquired: "{seat} приобретает карту «{card}»."
    card_destroyed: Карта «{card}» уничтожена.
    reshuffled: "{seat} перемешивает сброс в новую колоду."
    drew: "{seat} берёт карту «{card}»."
    discarded: "{seat} сбрасывает карту «{card}»."
    played: "{seat} разыгрывает карту «{card}»."
    used: "{seat} применяет карту «{card}»."
    ability: "{seat} применяет способность."
    paid: "{seat} тратит {energy:acc} {era:where}."
    moved: "{seat} перемещается {era:to}."
    looped: "{seat} делает ПЕТЛЮ ({dimension}) за {energy:acc}."
    energy_added: "{seat} добавляет {energy:acc} {era:where}."
    rifts_removed: "{seat} убирает {rifts:acc} {era:where}."
    clone_moved: Клон перемещается {start:from} {era:to}.
    clone_destroyed: Клон уничтожен {era:where}.
    won: Четвёртая миссия сдана. Агенты побеждают!
    second_vortex: Это вторая воронка в эпохе. Доктор Фу побеждает.
    fourth_vortex: Это четвёртая воронка. Доктор Фу побеждает.
    out_of_time: Третий цикл окончен. Доктор Фу побеждает.
  bad:
    id: "{value} не может быть идентификатором. Допустимо до 40 строчных букв, цифр и подчёркиваний, а название укажите в «name»."
    no_effect: У карты должен быть хотя бы один эффект.
    idle_key: «{key}» ничего не значит для «{word}».
    one_era: «{word}» работает в одной эпохе, а не в каждой из нескольких.
    needs_parts: Для «{word}» нужны два или три эффекта в «of».
    move_twice: Перемещение задаётся либо числом эпох в «count», либо местом в «at», но не тем и другим сразу.
    nothing_there: Перед «there» нужен «draw» или «offer», который укажет эпоху.
    nothing_done: Перед «done» нужен какой-нибудь эффект.
    too_few: Без наших замен в «{key}» должно быть не меньше {count} {count|записи|записей|записей}.
    dies_at_birth: Клон не может гибнуть в той же эпохе, где появляется.
  card:
    flint_spark: Огниво
    hearth_stone: Камень очага
    ochre_handprint: Ладонь из охры
    bone_flute: Костяная флейта
    mammoth_hide: Шкура мамонта
    smoke_signal: Дымовой сигнал
    tilting_lance: Турнирное копьё
    hunting_horn: Охотничий рог
    thorn_shield: Терновый щит
    morning_star: Моргенштерн
    muddy_spurs: Грязные шпоры
    camp_stew: Похлёбка
    goose_quill: Гусиное перо
    sketchbook: Альбом эскизов
    brass_compass: Медный компас
    plaster_trowel: Мастерок
    paper_wings: Бумажные крылья
    magnifying_lens: Лупа
    cargo_net: Грузовая сеть
    coal_scuttle: Ведро угля
    steam_whistle: Паровой свисток
    rivet_gun: Заклёпочник
    mooring_line: Швартов
    weather_vane: Флюгер
    solder_finger: Палец-паяльник
    duct_tape: Изолента
    spare_battery: Аккумулятор
    magnet_palm: Ладонь-магнит
    repair_drone: Дрон-ремонтник
    roller_feet: Ноги-ролики
    first_wheel: Первое колесо
    amber_mosquito: Комар в янтаре
    standing_stone: Менгир
    sabre_tooth: Клык саблезуба
    dinosaur_egg: Яйцо динозавра
    tar_pit: Смоляная яма
    meteor_shard: Метеорит
    trebuchet: Требушет
    stained_glass: Витраж
    alchemists_flask: Колба алхимика
    jesters_bells: Бубенцы шута
    drawbridge: Подъёмный мост
    monks_candle: Свеча монаха
    royal_seal: Печать короля
    aerial_screw: Воздушный винт
    astrolabe: Астролябия
    marble_chisel: Резец ваятеля
    carnival_mask: Карнавальная маска
    bottled_galleon: Галеон в бутылке
    fresco_brush: Кисть для фресок
    spyglass: Подзорная труба
    dynamo: Динамо-машина
    penny_farthing: Пенни-фартинг
    sewing_machine: Швейная машина
    telegraph_key: Телеграф
    dynamite: Динамит
    pocket_watch: Карманные часы
    night_express: Ночной экспресс
    cargo_container: Контейнер
    energy_drink: Энергетик
    bubble_wrap: Пупырка
    satellite_dish: Антенна-тарелка
    boarding_pass: Авиабилет
    paper_shredder: Шредер
    conference_phone: Конференц-связь
    tractor_beam: Тяговый луч
    nanite_swarm: Рой нанитов
    fusion_cell: Мини-реактор
    teleport_pad: Телепорт
    hologram_twin: Голограмма
    recycler_bot: Утилизатор
    logic_bomb: Логическая бомба
    last_star: Последняя звезда
    entropy_broom: Метла энтропии
    empty_hourglass: Часы без песка
    void_anchor: Якорь пустоты
    final_page: Последний лист
    cosmic_needle: Звёздная игла
    exit_door: Запасный выход

refused:
  loop:
    not_in_hand: Этой карты нет у вас на руке.
    exhausted: Эта карта истощена. Её восстановит ПЕТЛЯ её измерения.
    spent: Эта карта истощена, а Чёрную дыру ПЕТЛЯ не восстанавливает.
    out_of_reach:
      one: Так можно переместиться только в соседнюю эпоху.
      few: Бесплатно можно переместиться на 1–{count} эпохи.
      many: Бесплатно можно переместиться на 1–{count} эпох.
    no_energy: Перемещение стоит 1 энергию из покидаемой эпохи, а там её нет.
    no_free_move: Бесплатное перемещение в этот ход уже использовано.
    cost: Эта ПЕТЛЯ стоит {count} {count|энергию|энергии|энергии}, а в вашей эпохе столько нет.
    black_hole: В измерении Чёрной дыры ПЕТЛЮ сделать нельзя.
    ability_used: В этот ход вы уже применили способность.
    no_action: Ваша способность — не действие. Она срабатывает сама.
