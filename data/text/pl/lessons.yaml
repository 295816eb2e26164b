# The screens round the lessons. The lessons' own words are in lesson_texts.yaml.

lessons:
  title: Nauka gry
  about: Krótkie lekcje przy prawdziwym stole, a potem początek pierwszej gry z przewodnikiem. Kolejność jest dowolna.
  tally: "Ukończone lekcje: {done} z {lessons}."
  length: "{count} {count|krok|kroki|kroków}"
  ticked: Ukończona
  damaged: Plik tej lekcji jest uszkodzony. Kliknij, aby poznać przyczynę.
  cannot_open: "Nie można otworzyć tej lekcji. {cause}"
  offer:
    title: Pierwszy raz w Anachrony?
    text: Instrukcja nie jest potrzebna. Kilka krótkich lekcji nauczy cię całej gry i wprowadzi w pierwszą rozgrywkę.
    accept: Zacznij pierwszą lekcję
    decline: Nie teraz
  step: Krok {number} z {steps}
  leave: Wyjdź
  back: Wstecz
  next: Dalej
  first_step: To pierwszy krok.
  watch: Na stole wciąż coś się dzieje. Kliknij go, aby to pominąć.
  between:
    held: Ruch wykonany. Nikt inny nie zagra, dopóki nie zakończysz tury.
    playing: Obserwuj stół. Pasek nad twoją planszą mówi, co się dzieje.
  task:
    end_turn: Kliknij „Koniec tury”.
    continue: Kliknij „Kontynuuj”.
  nudge:
    task: "Na razie nie to. {task}"
    read: Jeszcze nie. Przeczytaj kartę lekcji i kliknij „Dalej”.
  place: "{seat}, przeciągnij Aktywnego Robotnika na pole."
  read: Przeczytaj kartę lekcji i kliknij „Dalej”.
  menu_hint: Restart lekcji, ustawienia i wyjście (M). Lekcje nie są zapisywane.
  resume: Wróć do lekcji
  restart: Zacznij od nowa
  all: Wszystkie lekcje
  over: Gra skończona. Wygrywa ten, kto ma najwięcej PZ.
  scores: Wyniki końcowe w PZ
  finished: Lekcja ukończona
  next_lesson: Następna lekcja
  play_on: Graj dalej
  bad:
    no_text: Tekst jest pusty.
    not_text: "Potrzebny jest tekst, a nie {value}. Ujmij go w cudzysłów."
    unpaired: "{value} nie ma pary. Nazwę ikony ujmuje się w klamry, a termin w gwiazdki."
    id: "{value} nie może być identyfikatorem. Użyj maks. 40 liter, cyfr i podkreśleń."
    no_seed: Lekcja wymaga klucza `seed`, aby rozdanie było zawsze takie samo.
    not_solo: Lekcję rozgrywa jedna osoba z przeciwnikiem solo, więc potrzebny jest klucz `chronobot` lub `opponent` i jedno miejsce dla człowieka.
    move_in_moment: Nie można wykonać ruchu, gdy odtwarzany jest poprzedni. Przenieś `do` do osobnego kroku.
    moves: "Każdy ruch wymaga jednego kroku z `do`. Ruchy: {found}. Kroki z `do`: {asked}."
    over: Te ruchy kończą grę, więc nie da się grać dalej.
    other_moment: "Moment {value} tu nie występuje. Występują: {known}."
    no_moment: "Moment {value} tu nie występuje, bo nic nie jest odtwarzane. Musi następować po kroku z `do`."
    too_long: To nie mieści się na karcie.
