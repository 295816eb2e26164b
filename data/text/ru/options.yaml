# Choosing optional rules; drafts; the revised edition.

log:
  cube_rolled: "{seat} бросает куб: {goods}."
  cards_dealt: Каждый получает {count} {count|карту|карты|карт}.

refused:
  no_such_action: Действия «{source}» в этой партии нет.

table:
  tokens: Куб указывает номер жетона. Хронобот выполняет действие под ним, а затем жетон идёт по стрелке.

prompt:
  leader_offer: "{seat}, можно применить {source:acc}: {effect:lower}"

tray:
  hand: Ваша рука

button:
  accept: Заплатить {goods:acc}
  keep: Оставить эти
  more: Ещё
  open_folder: Открыть папку

moment:
  draft:
    title: Кто что выбрал
    prompt: Драфт окончен.

tip:
  token: Он делает это, когда выпадает {number}.
  crowd: Когда встречаются три жетона, старший из них идёт дальше.

new_game:
  label:
    modules: Дополнения и варианты правил
    mixes: Удачные сочетания
    edition: Издание
    house_rules: Домашние правила
  stand_ins: "* Часть компонентов придумана нами: описания печатных мы не нашли."
  choose_modules: Выбрать…
  modules_hint: Добавьте дополнения или варианты правил, по одному или готовым набором.
  no_modules: Нет. Это базовая игра.
  box:
    base: Варианты базовой игры
    classic: Классическое дополнение
    imperfect: Несовершенное будущее
    fractures: Разломы времени
  mix:
    none: {name: Базовая игра, about: Без добавлений. Начните с неё.}
    explorers: {name: Разведчики, about: "Больше дел для экзоскелетов: {modules}."}
    borrowed_time: {name: Время взаймы, about: "Больше займов у будущего, больше и долгов: {modules}."}
    last_days: {name: Последние дни, about: "Непредсказуемый финал и аномалии с характером: {modules}."}
    veterans: {name: Ветераны, about: "Базовая игра, где больше расчёта: {modules}."}
  stand_in_mark: "{name} *"
  edition: {original: Первое, revised: Essential}
  edition_hint:
    original: Правила 2017 года.
    revised: "Переиздание: неограниченный запас, изменены три эвакуации и четыре лидера, есть мелкие исправления."
  no_house_rules: Нет
  house_rules_hint: Измените значения любых компонентов в собственном небольшом файле.
  house_rules_about: Каждый файл YAML в этой папке — набор домашних правил. Он меняет цены, награды или ПО и содержит только отличия.
  house_rules_empty: Пока их нет. Создайте пример, откройте папку и измените его в любом текстовом редакторе.
  house_rules_example: Создать пример
  house_rules_example_hint: В папке появится небольшой файл с пояснением к каждой строке.
  house_rules_damaged: Эти домашние правила нельзя использовать. {cause}
