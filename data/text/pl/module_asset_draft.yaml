module:
  asset_draft:
    name: Losowanie Początkowych Dóbr
    about: Wybierz początkowe dobra z przekazywanych kart; zaczyna ten, kto ma najuboższe. Szesnaście kart to nasze zamienniki.

log:
  cards_passed: Wszyscy przekazują karty w prawo.
  assets_drafted: "{seat} wybiera {goods:acc}, z kart o sumie {number}."

prompt:
  draft:
    assets: "{seat}, zatrzymaj jedną kartę. Reszta trafi do gracza po twojej prawej."

tray:
  kept: "Zatrzymane dotąd: {goods}"
  card: Karta {number}
  lowest: Zaczyna gracz z najmniejszą sumą numerów kart.

tip:
  card:
    text: Na start dostajesz {goods:acc}.
    number: Najmniejsza suma numerów kart wyznacza Pierwszego Gracza.

reference:
  asset_card:
    title: Karta Początkowych Zasobów {number}
    lead: Karta z wariantu Losowanie Początkowych Dóbr.
    text: Jeśli ją zatrzymasz, dodaje {number} do twojej sumy, a zaczyna gracz z najmniejszą sumą.
  page:
    module.asset_draft:
      terms: Karta Początkowych Zasobów, draft
      lead: Wybierz z kart, z czym zaczynasz, zamiast brać początkowe dobra swojej Ścieżki.
      text: |
        Każdy dostaje {draft_kit:acc}. Przy dwóch, trzech lub czterech graczach liczba kart na rękę to odpowiednio {hands}.
          Zatrzymuj w tajemnicy po jednej, a resztę przekazuj w prawo, aż zbierzesz {kept}. Potem weź wszystko, co wskazują.
        Gracz z najmniejszą sumą numerów kart zostaje Pierwszym Graczem; przy remisie decyduje najniższa karta. Od niego liczy się
          dodatkową Wodę za kolejność. Karty zastępują także początkowy Przełom twojej Ścieżki.
        Ten wybór następuje po ewentualnym Losowaniu Warunków Końcowych, a przed wyborem Liderów. Pierwsza Faza Przygotowania
          poprzedza je wszystkie, a w Edycji Essential następuje po nich. Karty to nasze zamienniki.

addition:
  starting_assets.asset_draft: "Losowanie Początkowych Dóbr zastępuje to wszystko. "
