module:
  goal_draft:
    name: Losowanie Warunków Końcowych
    about: Większość z pięciu Warunków Końcowych wybierają gracze.

log:
  goal_drafted: "{seat} wybiera Warunek „{goal}”."
  goal_drawn: "Wylosowano Warunek „{goal}”."

prompt:
  draft:
    goals:
      one: "{seat}, zatrzymaj jeden Warunek Końcowy."
      few: "{seat}, kliknij {count} Warunki Końcowe, które zatrzymujesz, i potwierdź."
      many: "{seat}, kliknij {count} Warunków Końcowych, które zatrzymujesz, i potwierdź."

bad:
  unplayable:
    few_goals: Losowanie Warunków Końcowych rozdaje {needed} {needed|kartę|karty|kart} spoza modułów, a ich liczba wyniosłaby {found}.

reference:
  page:
    module.goal_draft:
      lead: Większość Warunków Końcowych wybierają gracze.
      text: |
        Przy dwóch graczach każdy dostaje cztery karty i zatrzymuje dwie. Przy większej liczbie każdy dostaje dwie i zatrzymuje
          jedną. Wybory odkrywa się jednocześnie. Potem losuje się karty, aż ich liczba wyniesie {goals_in_play}: ze wszystkich
          pozostałych, a w Edycji Essential najpierw z nierozdanych.
        Za wybrany przez ciebie Warunek może punktować każdy. Ten wybór poprzedza wybór Liderów i następuje po pierwszej Fazie
          Przygotowania, a w Edycji Essential przed nią.
