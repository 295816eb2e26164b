# Choosing optional rules; drafts; the revised edition.

log:
  cube_rolled: "{seat} losuje {goods:acc}."
  cards_dealt: Każdy dostaje {count} {count|kartę|karty|kart}.

refused:
  no_such_action: "W tej grze nie ma Akcji {source:gen}."

table:
  tokens: >-
    Rzut Kością wskazuje Żeton o tym numerze. Chronobot wykonuje Akcję z jego pola, po czym Żeton idzie za strzałką.

prompt:
  leader_offer: "{seat}, możesz użyć umiejętności {source:gen}: {effect}"

tray:
  hand: Twoja ręka

button:
  accept: Zapłać {goods:acc}
  keep: Zatrzymaj je
  more: Więcej
  open_folder: Otwórz folder

moment:
  draft:
    title: Co kto wybiera
    prompt: Wybieranie kart dobiegło końca.

tip:
  token: "Robi to, gdy wyrzuci {number}."
  crowd: Gdy spotkają się trzy Żetony, ten z najwyższym numerem idzie dalej.

new_game:
  label:
    modules: Dodatki i zasady opcjonalne
    mixes: Polecane zestawy
    edition: Edycja
    house_rules: Zasady domowe
  stand_ins: "* Część elementów to nasze zamienniki, bo nie znaleźliśmy opisu tych drukowanych."
  choose_modules: Wybierz…
  modules_hint: Dołącz dodatki lub zasady opcjonalne, pojedynczo albo w gotowym zestawie.
  no_modules: Brak. To gra podstawowa.
  box:
    base: Warianty gry podstawowej
    classic: Classic Expansion
    imperfect: Future Imperfect
    fractures: Fractures of Time
  mix:
    none: {name: Gra podstawowa, about: Bez dodatków. Zacznij od tego.}
    explorers: {name: Odkrywcy, about: "Więcej zajęć dla Egzoszkieletów: {modules}."}
    borrowed_time: {name: Czas na kredyt, about: "Więcej pożyczek z przyszłości i więcej do spłaty: {modules}."}
    last_days: {name: Ostatnie dni, about: "Niepewny koniec i groźniejsze Anomalie: {modules}."}
    veterans: {name: Weterani, about: "Gra podstawowa, ale więcej planowania: {modules}."}
  stand_in_mark: "{name} *"
  edition: {original: Oryginalna, revised: Essential}
  edition_hint:
    original: Zasady z instrukcji z 2017 roku.
    revised: "Późniejsze wydanie: nieograniczona pula ogólna, zmiany w trzech Ewakuacjach i u czworga Liderów oraz kilka poprawek."
  no_house_rules: Brak
  house_rules_hint: Zmień wartości dowolnego elementu własnym niewielkim plikiem.
  house_rules_about: Każdy plik YAML w tym folderze to zestaw zasad domowych. Zmienia koszty, zyski lub PZ i zawiera tylko różnice.
  house_rules_empty: Jeszcze ich nie ma. Utwórz przykład, otwórz folder i zmień przykład w dowolnym edytorze tekstu.
  house_rules_example: Utwórz przykład
  house_rules_example_hint: Zapisuje w folderze niewielki plik z objaśnieniem każdego wiersza.
  house_rules_damaged: "Tych zasad domowych nie da się użyć. {cause}"
