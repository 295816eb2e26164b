# The lessons' own words, by the ids in data/lessons/ and the modules' lessons/.

lesson:
  workers:
    title: Robotnicy i Egzoszkielety
    about: Rozegraj pierwsze tury. Wyślij Robotników po Wodę, Zasoby i kolejnych Robotników.
    steps:
      story:
        text: >-
          XXVI wiek. Ku zrujnowanej Ziemi zmierza asteroida. Przewodzisz jednemu z ostatnich ludów i musisz przygotować go na
          *Uderzenie* {impact}, z pomocą własnej przyszłości.
      aim:
        text: >-
          To ty, a niżej twój rywal, Chronobot. Gra trwa najwyżej 7 rund, zwanych *Erami*. Wygrywa ten, kto zdobędzie najwięcej
          *Punktów Zwycięstwa*, czyli PZ {vp}.
      main_board:
        text: >-
          To wspólna *Plansza Główna*. W każdej turze wysyłasz jednego *Robotnika* {worker} na pole, czyli *Heks*, i wykonujesz
          Akcję podpisaną pod nim.
      exosuits:
        text: >-
          To twoja plansza. Powietrze na zewnątrz zabija, więc każdy *Aktywny Robotnik* {worker} idący na Planszę Główną bierze
          jeden z twoich 3 zasilonych *Egzoszkieletów* {exosuit}.
      purify:
        text: >-
          *Wodą* {water} płaci się niemal za wszystko. Dowolny Robotnik oczyści 3 Wody, ale każdy typ ma swój talent:
          *Naukowiec* {scientist} oczyści 4.
        do: Przeciągnij Naukowca {scientist} na Oczyszczanie Wody.
      end_turn:
        text: >-
          Akcja działa od razu, więc masz już 6 Wody {water}. To była cała tura. Dopóki jej nie zakończysz, możesz ją wycofać
          przyciskiem „Cofnij”.
      rival:
        text: >-
          Teraz tura Chronobota, który rzutem Kością wybiera Akcję ze swojej listy. Jego Egzoszkielet blokuje ten Heks do końca
          Ery, a sąsiedni kosztuje 1 Wodę {water}.
      list:
        text: >-
          To lista Chronobota. Wyrzucona liczba przechodzi na Akcję z końca swojego wiersza, z kolumny „potem”. Liczba, która przed chwilą oznaczała budowę, wskazuje więc teraz Rekrutację.
      since:
        text: >-
          Jeśli przegapisz ruch rywala, zajrzyj tutaj. Wskaż wiersz, aby zaznaczyć ten ruch na stole. *Dziennik* zawiera
          wszystko, co się wydarzyło.
      mine:
        text: >-
          Budynki powstają z *Zasobów*: Tytanu {titanium}, Złota {gold}, Uranu {uranium} i rzadkiego Neutronium {neutronium}.
          Każdy Heks Wydobycia daje wskazany Zasób i jeszcze jeden do wyboru.
        do: Przeciągnij Inżyniera {engineer} na Heks Wydobycia ze Złotem {gold}.
      resource:
        text: >-
          Gdy Akcja wymaga wyboru, pytanie pojawia się na pasku nad twoją planszą, a odpowiedzi się podświetlają. Każdy Budynek wymaga
          Tytanu {titanium}, więc to rzadko zły wybór.
        do: Kliknij Tytan {titanium} w Puli Wydobywania.
      goods:
        text: >-
          Tu widzisz swoje dobra, które zachowujesz z Ery na Erę. Wskaż jedno z nich lub cokolwiek innego, a *panel opisu*
          w prawym dolnym rogu to objaśni.
      recruit:
        text: >-
          Więcej Robotników to więcej tur. Rekrutować może też Inżynier {engineer}, ale *Administrator* {administrator}
          sprowadzi nawet Geniusza {genius}.
        do: Przeciągnij Administratora {administrator} na lewy Heks Rekrutacji.
      genius:
        text: "*Geniusz* {genius} wykona pracę każdego typu i ma talenty ich wszystkich."
        do: Kliknij Geniusza {genius}.
      bonus:
        text: >-
          Każdy rekrut przynosi drobną premię, a przy Geniuszu ją wybierasz. Bateria to Rdzeń Zasilający {cores}, którym można
          zasilić Egzoszkielet.
        do: Weź Punkt Zwycięstwa {vp}.
      no_suits:
        text: >-
          Twój Geniusz jest gotów do pracy, ale nie został dla niego żaden Egzoszkielet {exosuit}. Gdy nie masz już nic do
          zrobienia, *pasujesz*. Od tego zacznie się następna lekcja.
    recap:
      1: Wygrywa ten, kto na koniec ma najwięcej Punktów Zwycięstwa {vp}.
      2: W swojej turze umieść jednego Aktywnego Robotnika {worker} i wykonaj tę Akcję. Potem turę ma Chronobot.
      3: Robotnik na Planszy Głównej potrzebuje zasilonego Egzoszkieletu {exosuit}. Zajęty Heks jest zablokowany do końca Ery.
      4: Naukowcy {scientist}, Inżynierowie {engineer} i Administratorzy {administrator} mają swoje talenty. Geniusz {genius} ma je wszystkie.
      5: Zamiast przeciągać, możesz kliknąć Robotnika, a potem pole. Działa też klawiatura; listę klawiszy znajdziesz w menu.

  eras:
    title: Z Ery na Erę
    about: Pas, Porządkowanie i Zasilanie. Aktywuj Wyczerpanych Robotników i dbaj o ich Morale.
    steps:
      phases:
        text: Każda Era ma 6 faz, po jednej kropce na każdą. Tury rozgrywasz w *Fazie Akcji*, która właśnie trwa.
      force:
        text: >-
          Twój Naukowiec i Inżynier są *Wyczerpani* {tired}, więc nie można ich umieścić. *Zmuszanie* aktywuje wszystkich naraz,
          a jako *Darmowa Akcja* {free_action} nie zużywa nawet tury.
        do: Kliknij „Zmuszanie”.
      morale:
        text: >-
          Przymus obniżył jednak *Morale* {morale} o jedno pole. Na koniec gry liczą się PZ z twojego pola, a obecne oznacza stratę 2 PZ {vp_loss}.
      work:
        text: To wciąż twoja tura. Łagodniejszy sposób aktywowania Robotników wymaga Wody {water}, więc zrób zapas na następny raz.
        do: Przeciągnij Naukowca {scientist} na Oczyszczanie Wody.
      pass:
        text: >-
          Nie masz już Egzoszkieletów, więc pora *spasować*. Nie zagrasz już w tej Erze, a tym razem nie zagra też Chronobot.
        do: Kliknij „Pasuj”.
      clean_up:
        text: >-
          W *Fazie Porządkowania* Robotnicy wracają Wyczerpani {tired}, a Egzoszkielety tracą zasilanie. Aktywny wraca tylko ten,
          kto pozostał *Zmotywowany* {motivated}, jak Inżynier przy Wydobyciu.
      preparation:
        text: >-
          Erę 2 otwiera *Faza Przygotowania*, która uzupełnia pule i odkrywa nowe Budynki. Następna, *Faza Paradoksu*, dotyczy
          tylko tych, którzy pożyczali z przyszłości.
      power_up:
        text: >-
          W *Fazie Zasilania* wybierasz liczbę Egzoszkieletów {exosuit}: 3 są darmowe, a każdy kolejny kosztuje
          *Rdzeń Zasilający* {cores}. Każdy pusty Heks daje 1 Wodę {water}.
        do: Kliknij ten Heks i potwierdź na pasku 4 Egzoszkielety.
      warp:
        text: W *Fazie Warpu* możesz pożyczać dobra z przyszłości. To temat osobnej lekcji, więc na razie się bez nich obejdź.
        do: Kliknij „Nie warpuj”.
      supply:
        text: >-
          *Dostawa* aktywuje wszystkich Wyczerpanych Robotników i podnosi Morale {morale}. Wymaga Robotnika i 5 Wody {water}, ale
          nie Egzoszkieletu, bo jest na twojej planszy.
        do: Przeciągnij Administratora {administrator} na Dostawę.
      rested:
        text: >-
          Twój Naukowiec znów jest Aktywny, a Morale wzrosło o jedno pole. Wskaż Morale, a panel opisu poda PZ {vp} i koszt
          Dostawy dla każdego pola.
    recap:
      1: Era to fazy Przygotowania, Paradoksu, Zasilania, Warpu, Akcji i Porządkowania.
      2: Zasil po jednym Egzoszkielecie {exosuit} na każdą planowaną wyprawę na Planszę Główną.
      3: Robotnicy wracają Wyczerpani {tired}, chyba że pozostali Zmotywowani {motivated}.
      4: Dostawa aktywuje ich za Wodę {water} i podnosi Morale {morale}. Zmuszanie jest darmowe, ale je obniża.

  building:
    title: Budowanie
    about: Konstruuj Budynki i korzystaj z nich. Omiń zablokowaną Akcję i pohandluj.
    steps:
      price:
        text: >-
          Twoja plansza ma rząd na każdy typ *Budynku*, a o koszcie decyduje pierwsze wolne pole. Pierwsza Fabryka zawsze kosztuje
          więc 1 Złoto {gold} i 2 Tytanu {titanium}.
      all_prices:
        text: Koszt widać tylko na pierwszym wolnym polu każdego rzędu. *Przytrzymaj teraz klawisz A*, aby zobaczyć wszystkie koszty i całe Tory.
      construct:
        text: >-
          Masz tylko 1 Tytan {titanium}, ale *Inżynier* {engineer} buduje o 1 taniej. Naukowcy też mogą budować, lecz płacą pełny
          koszt.
        do: Przeciągnij Inżyniera {engineer} na lewy Heks Konstruowania.
      choose:
        text: Oto dostępne Budynki. Każdy pokazuje swoje działanie, a w rogu PZ {vp}, które da na koniec gry.
        do: Kliknij Fabrykę {factory}.
      yours:
        text: >-
          Fabryka to nowa Akcja tylko dla ciebie, raz na Erę. Jej ikony mówią, że dowolny Robotnik {worker} pozostaje tu
          Zmotywowany {motivated} i wytwarza 2 Tytanu {titanium}.
      use:
        text: Robotnik na twojej planszy nie wychodzi na zewnątrz, więc *nie potrzebuje Egzoszkieletu*.
        do: Przeciągnij Administratora {administrator} na Fabrykę.
      goal:
        text: >-
          Twój następny cel to ten Budynek. Poza lekcjami możesz najpierw *kliknąć to, co chcesz zdobyć*, a pasek zaproponuje najtańszego
          Robotnika i Heks. Działa to też z Zasobami i rekrutami.
      council:
        text: >-
          Tym razem zrób to ręcznie. Chronobot zajął ostatni Heks Konstruowania. Za trochę Wody {water} *Rada Światowa*
          kopiuje zajęte Konstruowanie, Rekrutację lub Badania.
        do: Przeciągnij Naukowca {scientist} na prawy Heks Rady.
      life_support:
        text: >-
          Fabryki {factory} wytwarzają Zasoby, Podtrzymywanie Życia {life_support} daje Wodę, a Laboratoria {lab} mają rozmaite zastosowania. Elektrownie {power_plant} służą do Podróży w Czasie.
        do: Kliknij Podtrzymywanie Życia {life_support}.
      free:
        text: >-
          Błyskawica {free_action} oznacza *Darmową Akcję*, która nie wymaga Robotnika. Każdej możesz użyć raz na Erę, zanim
          umieścisz w turze Robotnika.
        do: Kliknij swoje Podtrzymywanie Życia, aby wziąć 2 Wody {water}.
      trade:
        text: Gdy czegoś ci brakuje, pohandluj z *Nomadami*. Tak jak przy Oczyszczaniu Wody, miejsca starczy dla wszystkich.
        do: Przeciągnij Inżyniera {engineer} na Handel z Nomadami.
      swap:
        text: >-
          Na całym stole czerwona liczba z minusem to koszt, a za strzałką jest to, co dostajesz. Ikona kostki {cube} oznacza do wyboru
          Tytan, Złoto lub Uran.
        do: Wymień 3 Wody {water} na Rdzeń Zasilający {cores}.
    recap:
      1: O koszcie Budynku decyduje pole na twojej planszy, a Inżynier {engineer} oszczędza 1 Tytan {titanium}.
      2: Budynki dają PZ {vp}, a ich Akcje nie wymagają Egzoszkieletu.
      3: W grze możesz też najpierw kliknąć Budynek. Dostaniesz wtedy propozycję najtańszego Robotnika i Heksa.
      4: Darmowe Akcje {free_action} wykonujesz przed umieszczeniem Robotnika, każdą raz na Erę.
      5: Rada Światowa kopiuje zajęte Konstruowanie, Rekrutację lub Badania. Jej lewy Heks czyni cię też Pierwszym Graczem {first_player}.

  warp:
    title: Warp i Podróż w Czasie
    about: Pożycz coś z własnej przyszłości. Zobacz, ile kosztuje pożyczka, i zdobądź punkty za jej spłatę.
    steps:
      borrow:
        text: >-
          Na Elektrownię potrzebujesz Wody {water}, a jej nie masz. W każdej *Fazie Warpu* możesz przysłać sobie z przyszłości
          do 2 rzeczy, które przybywają od razu.
        do: Kliknij Kafel z Wodą {water} i potwierdź na pasku.
      loan:
        text: >-
          Masz 2 Wody, ale to pożyczka. Ten proporzec, *Kafel Warpu*, zostanie na *Osi Czasu*, aż odeślesz to samo. Niespłacony
          do końca gry kosztuje 2 PZ {vp_loss}, co widać już w twoim wyniku.
      construct:
        text: Aby odsyłać dobra w przeszłość, potrzebujesz *Elektrowni* {power_plant}. Teraz cię na nią stać.
        do: Przeciągnij Inżyniera {engineer} na lewy Heks Konstruowania.
      plant:
        text: Ta Elektrownia ma *zasięg* {range} 2, czyli sięga o tyle Er w przeszłość.
        do: Kliknij Elektrownię {power_plant}.
      pass:
        text: Pożyczkę można spłacić dopiero z późniejszej Ery, więc przejdź do następnej.
        do: Kliknij „Pasuj”.
      paradox:
        text: >-
          Oto drugi koszt pożyczki: co Erę ten, kto ma najwięcej Kafli w przeszłej Erze, rzuca Kością i bierze
          *Paradoksy* {paradox}. Masz 1, a 3 tworzą *Anomalię* {anomaly}, która kosztuje 3 PZ.
      power_up:
        text: Do spłaty pożyczki musisz mieć Wodę {water}. Zostaw te 3 Heksy puste, a każdy da ci 1.
        do: Kliknij „Zasil 3 Egzoszkielety”.
      no_warp:
        text: Kafla z Wodą nie użyjesz ponownie, dopóki do ciebie nie wróci. Jedna pożyczka na razie wystarczy.
        do: Kliknij „Nie warpuj”.
      travel:
        text: Pora dotrzymać słowa. Robotnik w Elektrowni otwiera szczelinę do przeszłości.
        do: Przeciągnij Naukowca {scientist} na Elektrownię.
      focus:
        text: Wybierz przeszłą Erę w zasięgu. Twoje *Skupienie* {harmony} przeniesie się tam do końca tej Ery.
        do: Kliknij Erę 2, w której wisi twój Kafel.
      repay:
        text: Możesz tam spłacić jeden Kafel, oddając dokładnie to, co przyniósł, czyli 2 Wody {water}.
        do: Kliknij swój Kafel Warpu.
      reward:
        text: >-
          Długu już nie ma, a ty robisz krok na *Torze Podróży w Czasie*, wart 2 PZ {vp}. Pożyczanie się więc opłaca, o ile
          oddajesz.
    recap:
      1: Warp {warp} daje ci dobra teraz, a później musisz oddać takie same.
      2: Niespłacone Kafle co Erę grożą Paradoksami {paradox}. Na koniec każdy, którego nie możesz spłacić, kosztuje 2 PZ.
      3: Spłacaj z późniejszej Ery dzięki Elektrowni {power_plant}. Każda spłata to krok na Torze Podróży w Czasie, wart 2 PZ {vp}.
      4: Warpować możesz też Robotników i Egzoszkielet. Zwarpowany Robotnik kosztuje po przybyciu 1 Wodę {water}.

  paradoxes:
    title: Paradoksy i Anomalie
    about: Zwlekaj ze spłatą, a czas się rozedrze. Otrzymaj Anomalię i usuń ją.
    steps:
      risk:
        text: >-
          Za każdą przeszłą Erę Kością rzuca ten, kto ma w niej *najwięcej Kafli Warpu*, a przy remisie każdy remisujący.
          Symbol {paradox} na proporcach ostrzega, że ty rzucisz za Erę 1, a potem Chronobot za Erę 2.
      pass:
        text: >-
          *Paradoksy* {paradox} gromadzą się z Ery na Erę, a Kość daje 0, 1 lub 2. Masz już 2, więc zobacz, co przyniesie
          następna Faza Paradoksu.
        do: Kliknij „Pasuj”.
      roll:
        text: >-
          Wypadł jeszcze 1. Gdy zbierzesz 3 Paradoksy {paradox}, znikają i zmieniają się w *Anomalię* {anomaly}. Rozpatruje się
          ją, zanim rzuci ktokolwiek inny.
      site:
        text: Anomalia blokuje pole na Budynek, jak najdalej po lewej na twojej planszy. Jeśli takich pól jest kilka, wybierasz jedno.
        do: Kliknij pierwsze pole na Laboratorium.
      return:
        text: >-
          Jest jedna pociecha: Anomalia pozwala odzyskać Kafel Warpu bez spłaty. Nie daje to kroku na Torze Podróży w Czasie.
        do: Kliknij swój Kafel ze Złotem {gold}.
      cost:
        text: >-
          Każda Anomalia, którą masz na koniec gry, kosztuje 3 PZ {vp_loss}. Aby się jej pozbyć, potrzebujesz 2 Wody {water}, a do tego albo 1 Neutronium {neutronium}, albo 2 innych Zasobów {cube}.
      power_up:
        text: Masz Neutronium {neutronium}, a Wodę {water} dadzą puste Heksy.
        do: Kliknij „Zasil 3 Egzoszkielety”.
      no_warp:
        text: Wciąż masz oddać Tytan {titanium} do Ery 1 i znów za nią rzucisz. Nie dokładaj sobie kłopotów.
        do: Kliknij „Nie warpuj”.
      remove:
        text: Anomalię może usunąć dowolny Robotnik, bez Egzoszkieletu. Ten Robotnik jednak *nigdy nie wraca* {dies}.
        do: Przeciągnij Naukowca {scientist} na Anomalię.
      removed:
        text: Pole jest wolne, ale kosztowało to turę, dobra i Robotnika. Wczesna spłata pożyczek jest dużo tańsza i daje punkty.
    recap:
      1: Za każdą przeszłą Erę ten, kto ma w niej najwięcej Kafli Warpu {warp}, rzuca Kością i bierze 0, 1 lub 2 Paradoksy {paradox}.
      2: 3 Paradoksy zmieniają się w Anomalię {anomaly}, która blokuje pole i kosztuje 3 PZ.
      3: Jej usunięcie wymaga Zasobów, Wody i Robotnika, którego tracisz.

  research:
    title: Badania i Superprojekty
    about: Dokonuj Przełomów i wydawaj je na największe dzieła epoki.
    steps:
      project:
        text: >-
          Każda Era ma jeden *Superprojekt* z silną umiejętnością i wieloma PZ. Oprócz dóbr kosztuje on *Przełomy*: ten wymaga
          albo {circle.time_travel}, albo dowolnego Trójkąta {triangle} i dowolnego Kwadratu {square}.
      research:
        text: >-
          Masz już Trójkąt {triangle}. Przełomy pochodzą z *Badań*, które może prowadzić tylko Naukowiec {scientist} lub
          Geniusz {genius}.
        do: Przeciągnij Naukowca {scientist} na lewy Heks Badań.
      dice:
        text: Przełom ma kształt i ikonę. Jedno wybierasz, o drugim decyduje Kość, więc wybierz potrzebny ci kształt.
        do: Kliknij Kość z Kwadratem {square}.
      found:
        text: >-
          Masz już oba. Niewydane Przełomy też punktują: po 1 PZ {vp} i jeszcze 2 za zestaw wszystkich kształtów {circle}
          {triangle} {square}.
      construct:
        text: Superprojekty buduje się Akcją Konstruowania, jak Budynki. Inżynier tu także oszczędza 1 Tytan {titanium}.
        do: Przeciągnij Inżyniera {engineer} na lewy Heks Konstruowania.
      focus:
        text: >-
          Możesz zbudować tylko Superprojekt nad swoim *Skupieniem* {harmony}, które początkowo jest na aktualnej Erze. Aby sięgnąć po
          starszy, najpierw przesuń Skupienie Elektrownią.
        do: Kliknij Archiwum Er.
      site:
        text: Zajmuje 2 sąsiednie wolne pola, jak najdalej po lewej. Nie płacisz kosztów tych pól.
        do: Kliknij rząd Laboratoriów.
      built:
        text: Archiwum daje 5 PZ {vp}, a każdy twój krok na Torze Podróży w Czasie jest dzięki niemu wart o 1 więcej.
    recap:
      1: Badania wymagają Naukowca {scientist} lub Geniusza {genius}. Ustawiasz kształt albo ikonę, a drugą Kością rzucasz.
      2: Superprojekt {superproject} kosztuje dobra i Przełomy, a zajmuje 2 pola.
      3: Możesz zbudować tylko ten z Ery, na której masz Skupienie.
      4: Zachowane Przełomy dają po 1 PZ i jeszcze 2 za każdy zestaw wszystkich kształtów.

  impact:
    title: Uderzenie i Ewakuacja
    about: Asteroida uderza. Wyprowadź swoich ludzi i wykorzystaj Stolicę, zanim upadnie.
    steps:
      coming:
        text: Przyszłość ostrzegła, że po Erze 4 uderzy asteroida. Trwa Era 4, a ty nie masz już Egzoszkieletów, by coś w niej zdziałać.
        do: Kliknij „Pasuj”.
      impact:
        text: >-
          To było *Uderzenie*. Stolica, w której wykonujesz Konstruowanie, Rekrutację i Badania, zaczęła upadać, a gra zbliża się
          do końca.
      power_up:
        text: >-
          Uderzenie zniszczyło 2 twoje darmowe Heksy na Egzoszkielety, więc został tylko 1. Na te późne Ery zachowaj trochę
          Rdzeni Zasilających {cores}.
        do: Kliknij ten Heks i potwierdź na pasku 2 Egzoszkielety.
      no_warp:
        text: Masz wszystko, czego potrzebujesz, a na spłatę pożyczki zostało niewiele Er.
        do: Kliknij „Nie warpuj”.
      condition:
        text: >-
          Aby się *ewakuować*, musisz spełnić swój warunek, więc dąż do tego od początku. Twój wymaga 3 Budynków Podtrzymywania
          Życia {life_support} i już je masz. Wskaż tę kartę, aby poznać nagrodę.
      evacuate:
        text: >-
          Ewakuować się możesz raz na grę, dopiero po Uderzeniu. Twoja karta daje 2 PZ {vp} i po 3 za każdą twoją parę Geniusza
          {genius} i Złota {gold}.
        do: Przeciągnij Geniusza {genius} na Ewakuację.
      saved:
        text: >-
          Masz 2 pary, więc to 8 PZ {vp}, a Geniusze i Złoto zostają u ciebie. Zajmujesz pierwsze pole. Jeśli ewakuują się wszyscy,
          ostatni gracz trafia na czerwone i dostaje mniej.
      collapsing:
        text: Każdy Heks Stolicy ma teraz premię. Ten dodaje do twoich Badań 2 PZ {vp}.
        do: Przeciągnij Naukowca {scientist} na ten Heks.
      die:
        text: "Sama Akcja przebiega jak zawsze: ustawiasz jedną Kość i rzucasz drugą."
        do: Kliknij Kość z Kołem {circle}.
      pass:
        text: Heks użyty po Uderzeniu *upada* jednak w Fazie Porządkowania. Obserwuj ten, który zajmujesz.
        do: Kliknij „Pasuj”.
      fallen:
        text: Przepadł na zawsze. Gra kończy się wraz z Erą, w której upadnie ostatni z 6 Heksów Stolicy, a najpóźniej po Erze 7.
    recap:
      1: Uderzenie {impact} następuje po Erze 4 i zabiera 2 twoje darmowe Heksy na Egzoszkielety.
      2: Od tej pory możesz się raz ewakuować {evacuate}, jeśli spełniasz swój warunek. Planuj to zawczasu.
      3: Każdy Heks Stolicy daje premię, a potem upada. Gra kończy się, gdy upadną wszystkie, albo po Erze 7.

  scoring:
    title: Punktacja i zwycięstwo
    about: Rozegraj ostatnią turę wyrównanej gry i zobacz, skąd biorą się Punkty Zwycięstwa.
    steps:
      standing:
        text: To ostatnia Era, a plakietki {vp} pokazują bieżące wyniki. Jesteś tuż za rywalem i masz jeszcze jednego Aktywnego Robotnika.
      debts:
        text: >-
          Na koniec spłacasz każdą pożyczkę, którą możesz, bez Elektrowni i bez nagrody, a każdy pozostały Kafel kosztuje
          2 PZ {vp_loss}. Masz oddać Złoto {gold}, a ta Fabryka je wytwarza.
        do: Przeciągnij Administratora {administrator} na Fabrykę.
      pass:
        text: Nie masz już kogo umieścić. Pozostałe dobra nie punktują, choć Woda {water} rozstrzyga remis.
        do: Kliknij „Ostatni pas”, aby zakończyć grę.
      untangled:
        text: Twoje Złoto zostało odesłane automatycznie. Zabrakło ci Neutronium {neutronium}, więc ten Kafel zostaje i kosztuje 2 PZ.
      built:
        text: Pora podliczyć punkty. Każdy Budynek i Superprojekt daje PZ {vp} widoczne w jego rogu.
      tracks:
        text: Tory Podróży w Czasie i Morale dają PZ z osiągniętych pól.
      kept:
        text: >-
          Twoje 3 Przełomy dają po 1 PZ i jeszcze 2 jako zestaw kształtów. *Żetony PZ* to wszystkie punkty zdobyte po drodze, także za Ewakuację.
      losses:
        text: "Igranie z czasem ma swoją cenę: 3 PZ za każdą Anomalię {anomaly} i 2 za każdy niespłacony Kafel Warpu {warp}."
      winner:
        text: Wyższa suma *wygrywa*, a twoja jest wyższa o 1 PZ. To ostatnie Złoto przesądziło!
    recap:
      1: Wygrywa ten, kto ma najwięcej PZ {vp}. Remis rozstrzyga Woda {water}.
      2: Punktujesz za Budynki, Superprojekty, Podróż w Czasie, Morale, Przełomy i Żetony PZ, w tym te za Ewakuację.
      3: Tracisz 3 PZ za każdą Anomalię {anomaly} i 2 za każdy Kafel Warpu {warp}, którego nie możesz spłacić.
      4: W grze wieloosobowej jest też 5 Warunków Końcowych {end_game}. Każdy daje 3 PZ temu, kto na koniec w nim prowadzi.

  first-game:
    title: Twoja pierwsza gra
    about: Prawdziwa gra z Chronobotem na poziomie Początkujący. Pierwszą Erę rozegrasz z przewodnikiem, a resztę samodzielnie.
    steps:
      plan:
        text: >-
          To prawdziwa gra, a dobry plan zaczyna się od Ewakuacji. Twoja wymaga 3 Budynków Podtrzymywania Życia {life_support}
          i nagradza za każdą parę Geniusza {genius} i Złota {gold}.
      leader:
        text: >-
          Każdy Lider ma umiejętność. U Haulaniego to Darmowa Akcja {free_action}: raz na Erę kliknij go, aby umieścić
          dodatkowego Robotnika na swojej planszy.
      power_up:
        text: Masz 4 Aktywnych Robotników, a w domu nie ma jeszcze dla nich pracy. Zasil więc Egzoszkielet {exosuit} dla każdego.
        do: Kliknij ten Heks i potwierdź na pasku 4 Egzoszkielety.
      warp:
        text: >-
          Wczesna Elektrownia {power_plant} pozwala przez całą grę punktować za Podróże w Czasie. Brakuje ci na nią tylko
          Neutronium {neutronium}, więc je pożycz.
        do: Kliknij Kafel z Neutronium {neutronium} i potwierdź na pasku.
      rival:
        text: >-
          Chronobot jest Pierwszym Graczem {first_player} i wybrał Wydobycie. Nigdy nie płaci za Heksy ani Budynki, więc
          sprawdzaj na tej liście, co może ci zaraz zabrać.
      sets:
        text: Zbiera Robotników i Zasoby, a to, co już ma, jest tu podświetlone. Każdy pełny zestaw wymienia na PZ {vp} podane obok.
      construct:
        text: >-
          Konstruowanie ma tylko 2 Heksy, a Chronobot też ich chce, więc zacznij od niego. Znak {check} wskazuje każdy Budynek,
          na który cię stać.
        do: Przeciągnij Inżyniera {engineer} na lewy Heks Konstruowania.
      plant:
        text: Za ten sam koszt możesz wziąć wierzchni Kafel dowolnego stosu. Ta Elektrownia daje 3 PZ {vp} i obsłuży ją każdy Robotnik.
        do: Kliknij prawą Elektrownię {power_plant}.
      mine:
        text: >-
          Teraz potrzebujesz Tytanu {titanium} do budowy i Neutronium {neutronium} na spłatę. Inżynier pozostaje przy Wydobyciu
          Zmotywowany {motivated}, więc w następnej Erze będzie Aktywny.
        do: Przeciągnij Inżyniera {engineer} na Heks Wydobycia z Tytanem {titanium}.
      neutronium:
        text: Weź ostatnie Neutronium {neutronium} i zachowaj je na spłatę długu.
        do: Kliknij Neutronium {neutronium} w Puli Wydobywania.
      second_hex:
        text: Zacznij teraz pracować na Ewakuację. Drugi Heks Konstruowania dolicza 1 Wodę {water} do kosztu Budynku.
        do: Przeciągnij Naukowca {scientist} na drugi Heks Konstruowania.
      life_support:
        text: To pierwszy z twoich 3 Budynków Podtrzymywania Życia. Daje Wodę {water} w każdej Erze.
        do: Kliknij lewe Podtrzymywanie Życia {life_support}.
      free:
        text: Wykonuj Darmowe Akcje {free_action}, zanim umieścisz Robotnika lub spasujesz. Łatwo o nich zapomnieć.
        do: Kliknij swoje Podtrzymywanie Życia, aby wziąć 2 Wody {water}.
      research:
        text: Został jeden Robotnik. Przełom to pewny PZ {vp} i krok w stronę Superprojektu.
        do: Przeciągnij Naukowca {scientist} na lewy Heks Badań.
      die:
        text: Małe symbole {superproject} pokazują, czego wymagają odkryte Superprojekty. Do obu przyda się Trójkąt.
        do: Kliknij Kość z Trójkątem {triangle}.
      pass:
        text: Wszystkie twoje Egzoszkielety są w terenie. Chronobot ma zapewnione 3 tury i już je rozegrał, więc twój pas zatrzyma i jego.
        do: Kliknij „Pasuj”.
      paradox:
        text: >-
          W Erze 1 macie po tyle samo Kafli Warpu, więc rzucasz i ty, i on. Z 2 Paradoksami {paradox} jesteś o krok od Anomalii,
          więc spłać pożyczkę w tej Erze.
      yours:
        text: >-
          Odtąd decyzje należą do ciebie. Aktywuj Wyczerpanych Robotników Dostawą, a potem wyślij kogoś do Elektrowni, aby oddać
          Neutronium {neutronium}.
    recap:
      1: W Erze 2 zasil 3 darmowe Egzoszkielety {exosuit}, użyj Dostawy i spłać pożyczkę w Elektrowni {power_plant}.
      2: Buduj w każdej Erze. Do Ery 5 miej 3 Budynki Podtrzymywania Życia {life_support}, a potem ewakuuj się, mając Geniuszy i Złoto.
      3: Pożyczaj to, co szybko spłacisz, i zbieraj Przełomy na Superprojekt {superproject}.
      4: Wskaż cokolwiek, aby przeczytać opis; prawy przycisk otwiera zasady. Przytrzymaj A, aby widzieć koszty. Przycisk „Plansze” pokazuje planszę rywala, a „Podpowiedź” dobry ruch.
      5: Odtąd gra zapisuje się po każdym ruchu, a wrócisz do niej przez „Kontynuuj” w menu głównym.

  chronossus:
    title: Chronossus
    about: Poznaj potężniejszego przeciwnika solo, jego Pulę Energii i Autoskok oraz swoje Cele Solo.
    steps:
      odds:
        text: >-
          *Chronossus* losuje jeden ze swoich *Żetonów Rozkazu* i wykonuje Akcję obok niego. Najczęściej wypadają Żetony 3 i 4.
          Wskaż wiersz, aby zobaczyć, co by wziął.
      objectives:
        text: Te *Cele Solo* są tylko twoje. Na koniec gry każdy daje PZ {vp} za najwyższy osiągnięty poziom.
      purify:
        text: Masz 5 Wody {water}, a pierwszy poziom wymaga 8. Naukowiec przyniesie 4.
        do: Przeciągnij Naukowca {scientist} na Oczyszczanie Wody.
      autoleap:
        text: >-
          Zbudował Fabrykę {factory}. Potem Żeton 4 trafił na Kafel z *Autoskokiem* {autoleap}, który w tej samej turze dał mu
          1 PZ {vp} i posłał Żeton dalej, na Wydobycie.
      level:
        text: Masz 9 Wody {water}, więc pierwszy poziom się świeci. Liczy się tylko wtedy, gdy na koniec gry wciąż masz jej dość.
      pass:
        text: Wczesny pas nie zatrzyma tego przeciwnika. Będzie grał, aż zabraknie mu Egzoszkieletu {exosuit} do wylosowanej Akcji.
        do: Kliknij „Pasuj”.
      pool:
        text: >-
          Zbudował jeszcze raz i spasował. W Fazie Zasilania losuje 3 Rdzenie z *Puli Energii*. Dostaje 3 Egzoszkielety i po
          jednym za każdy naładowany Rdzeń {cores}.
        do: Teraz zasil swoje. Kliknij „Zasil 3 Egzoszkielety”.
      drawn:
        text: >-
          Wylosował 2 naładowane Rdzenie, więc ma 5 Egzoszkieletów {exosuit}. Te Rdzenie przepadają, więc silna Era teraz oznacza
          słabsze później. Wskaż to miejsce, aby poznać szanse.
    recap:
      1: Chronossus działa, dopóki sam nie spasuje, więc rozegraj tyle tur, ile potrzebujesz.
      2: O liczbie jego Egzoszkieletów {exosuit} decyduje Pula Energii. Uzupełniają ją tylko jego Kafle Akcji.
      3: Od początku graj z myślą o Celach Solo i pamiętaj, że remis to przegrana.
      4: Drabinka na ekranie nowej gry ma wyzwania z każdym przeciwnikiem.

  adventures:
    title: Przygody
    about: Z Pionierami Nowej Ziemi wzmacniaj Egzoszkielety i wysyłaj je na Odludzie.
    steps:
      power:
        text: >-
          Z Pionierami nad twoją planszą pojawia się Plansza Ulepszeń. Pokazuje ona *Moc* {power} twoich Egzoszkieletów, od której zależy
          wynik *Przygody* {adventure}. Zaczynasz od zera.
      upgrade:
        text: "*Ulepszenie Mocy* wymaga Robotnika, ale nie Egzoszkieletu, i na stałe wbudowuje Zasób w twoje Egzoszkielety."
        do: Przeciągnij Administratora {administrator} na Ulepszenie Mocy.
      resource:
        text: Każdy Zasób ma własne pola. Najrzadszy daje najwięcej Mocy.
        do: Kliknij Neutronium {neutronium}.
      set_out:
        text: >-
          Pierwsza Przygoda w każdej Erze daje ci +2 do Mocy z najwyższego *pola Mocy*, a kolejne mniej. Warto więc
          wyruszać wcześnie.
        do: Przeciągnij Inżyniera {engineer} na Przygodę.
      deck:
        text: Talia 10+ ma znacznie cenniejsze nagrody, ale twoja Moc z jedną Kością na razie rzadko na nie wystarczy.
        do: Kliknij Talię 5+.
      attempt:
        text: >-
          Karta pokazuje wymaganą Moc, a dalej sukces {check} i porażkę {cross}. *Ulepszenie Czujników* {sensor} pozwala dobierać
          więcej kart i wybierać.
        do: Kliknij kartę, aby rzucić Kością.
      won:
        text: Sukces! Zdobywasz Złoto {gold} i PZ {vp}. Porażka coś by ci zabrała i trochę dała w zamian.
    recap:
      1: Ulepszenie Mocy {power} zamienia Zasób na trwałą Moc.
      2: Podczas Przygody dodajesz do Mocy pole Mocy i rzut Kością. Jeśli suma osiągnie Moc karty, odnosisz sukces.
      3: Ulepszenie Czujników {sensor} kosztuje Przełom i daje do wyboru o jedną kartę więcej.

  guardians:
    title: Strażnicy
    about: Ze Strażnikami Rady werbuj Egzoszkielety, które nie potrzebują Robotnika.
    steps:
      guardian:
        text: >-
          Masz *Strażnika* {guardian}, zasilonego zamiast Egzoszkieletu. Nie potrzebuje Robotnika i na całej Planszy Głównej
          działa jak Geniusz {genius}.
      hall:
        text: Może też stanąć w *Hali Strażników* i wykonać dowolną Akcję Stolicy. Tam nikt cię nie zablokuje.
        do: Przeciągnij Strażnika {guardian} do Hali Strażników.
      action:
        text: Woda {water} za Halę jest zapłacona, więc możesz wykonać Konstruowanie, Rekrutację lub Badania.
        do: Kliknij Badania.
      dice:
        text: Sama Akcja przebiega jak zawsze.
        do: Kliknij Kość z Kwadratem {square}.
      council:
        text: Strażników werbuje się w Radzie Światowej. Możesz tam stanąć tylko po to, niczego nie kopiując.
        do: Przeciągnij Naukowca {scientist} na lewy Heks Rady Światowej.
      enlist:
        text: Strażnicy różnią się tylko kosztem. Za każdego oddajesz na zawsze Robotnika, ale wystarczy Wyczerpany.
        do: Kliknij Strażnika, który kosztuje Administratora {administrator}.
      enlisted:
        text: Nowego Strażnika możesz zasilać od następnej Ery.
    recap:
      1: Zwerbuj Strażnika {guardian} w Radzie Światowej, po skopiowaniu Akcji lub zamiast tego.
      2: Zasil go zamiast Egzoszkieletu. Nie potrzebuje Robotnika i działa jak Geniusz {genius}.
      3: W Hali Strażników wykona dowolną Akcję Stolicy za 1 Wodę {water}, nawet gdy Stolica jest zajęta.

  future_actions:
    title: Akcje z przyszłości
    about: Z Hipersynkiem działaj teraz, a Robotnika wyślij w późniejszej Erze.
    steps:
      borrow:
        text: >-
          Nie masz Naukowca {scientist}, ale *Kafel Hipersyncu* {hypersync} pożycza z przyszłości całą Akcję. To twój ruch
          w turze, raz na Erę, bez Robotnika i Egzoszkieletu.
        do: Kliknij swój Kafel Badań.
      dice:
        text: Sama Akcja przebiega jak zawsze.
        do: Kliknij Kość z Kwadratem {square}.
      debt:
        text: >-
          Ten Kafel leży teraz w tej Erze, a twój Kafel Konstruowania w poprzedniej. Każdy ściąga Paradoksy {paradox} i kosztuje
          4 PZ {vp}, jeśli zostanie tam do końca gry.
      focus:
        text: Aby *rozliczyć* Kafel, najpierw przesuń Elektrownią Skupienie na jego Erę.
        do: Przeciągnij Administratora {administrator} na Elektrownię 101.
      settle:
        text: Potem wyślij Robotnika, którego Akcja została pożyczona. Dla Konstruowania jest to Inżynier {engineer}.
        do: Przeciągnij Inżyniera {engineer} na Heks Konstruowania na polu Hipersyncu.
      settled:
        text: Kafel znów jest do twojej dyspozycji i zyskujesz 2 PZ {vp}. Po Uderzeniu każdy Heks daje też premię.
    recap:
      1: Raz na Erę Kafel Hipersyncu {hypersync} daje Akcję Stolicy bez Robotnika i Egzoszkieletu.
      2: Później, mając Skupienie na jego Erze, rozlicz go za 2 PZ {vp}, wysyłając jego Robotnika na pole Hipersyncu.
      3: Wyłożony Kafel ściąga Paradoksy {paradox}, a na koniec gry kosztuje 4 PZ.
