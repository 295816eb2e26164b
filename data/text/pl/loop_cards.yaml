# The LOOP: its components, and the words that a card's text is made of.

loop:
  era:
    dawn: [Świt, Świtu, Świt]
    medieval: [Średniowiecze, Średniowiecza, Średniowiecze]
    renaissance: [Renesans, Renesansu, Renesans]
    industrial: [Przemysł, Przemysłu, Przemysł]
    globalization: [Globalizacja, Globalizacji, Globalizację]
    robots: [Roboty, Robotów, Roboty]
    end: [Koniec Czasu, Końca Czasu, Koniec Czasu]
  dimension:
    spiral: [Spirala, Spirali, Spiralę]
    star: [Gwiazda, Gwiazdy, Gwiazdę]
    stripe: [Pasek, Paska, Pasek]
    black_hole: [Czarna dziura, Czarnej dziury, Czarną dziurę]
  piece:
    energy:
      one: [1 energia, 1 energii, 1 energii, 1 energię, 1 energią, 1 energii]
      few: ["{count} energii", "{count} energii", "{count} energii"]
      many: ["{count} energii", "{count} energii", "{count} energii"]
    rift:
      one: [1 szczelina, 1 szczeliny, 1 szczelinę]
      few: ["{count} szczeliny", "{count} szczelin", "{count} szczeliny"]
      many: ["{count} szczelin", "{count} szczelin", "{count} szczelin"]
    clone:
      one: [1 klon, 1 klona, 1 klonowi, 1 klona, 1 klonem, 1 klonie]
      few: ["{count} klony", "{count} klonów", "{count} klonom", "{count} klony", "{count} klonami", "{count} klonach"]
      many: ["{count} klonów", "{count} klonów", "{count} klonom", "{count} klonów", "{count} klonami", "{count} klonach"]
    card:
      one: [1 karta, 1 karty, 1 kartę]
      few: ["{count} karty", "{count} kart", "{count} karty"]
      many: ["{count} kart", "{count} kart", "{count} kart"]
  agent:
    ember: {name: Iskra, about: Podtrzymuje ogień i zapętla karty Spirali.}
    bramble: {name: Dama Tarnina, about: "Poluje na klony i łata czas tam, gdzie padną."}
    quill: {name: Maestro Piórko, about: "Testuje każdy artefakt, zanim ktoś go weźmie."}
    piston: {name: Kapitan Tłok, about: "Dotrze wszędzie, często z klonem w ładowni."}
    patch: {name: Łatka, about: "Staje tam, gdzie spadną szczeliny."}
  mission:
    pincer:
      name: Wzięcie w kleszcze
      text: Stań po jednej stronie ery Dr. Foo, gdy inny agent stoi po drugiej. Raz na turę.
    quiet_spell:
      name: Chwila spokoju
      text: Stań w erze bez klonów i szczelin. Raz na turę i raz w każdej erze.
    jam: {name: Zatkać zsypy, text: Usuwaj szczeliny w erze Dr. Foo.}
    feedback: {name: Sprzężenie, text: Wykonuj PĘTLE w erze Dr. Foo.}
    heckle: {name: Tuż pod nosem, text: Niszcz klony w erze Dr. Foo.}
    darning: {name: Cerowanie dziejów, text: Usuń szczelinę w każdej z siedmiu er.}
    grand_tour: {name: Wielki objazd, text: Wykonaj PĘTLĘ w sześciu różnych erach.}
    round_up: {name: Obława, text: Zniszcz klona w sześciu różnych erach.}
    full_grid: {name: Pełna sieć, text: "Gdy energia jest we wszystkich siedmiu erach, dodawaj ją w erze tej misji."}
    overload: {name: Przeciążenie, text: Dodawaj energię w erze tej misji.}
  who:
    you: [ty, ciebie, tobie, ciebie, tobą, tobie]
    any: [dowolny agent, dowolnego agenta, dowolnemu agentowi, dowolnego agenta, dowolnym agentem, dowolnym agencie]
    another: [inny agent, innego agenta, innemu agentowi, innego agenta, innym agentem, innym agencie]
    each: [każdy agent, każdego agenta, każdemu agentowi, każdego agenta, każdym agentem, każdym agencie]
  # A clause is an imperative and an infinitive. It passes that form on to its places and distances, which read the same in both.
  at:
    yours: [w swojej erze, w swojej erze]
    theirs: [w jego erze, w jego erze]
    next: [w następnej erze, w następnej erze]
    previous: [w poprzedniej erze, w poprzedniej erze]
    adjacent: [w sąsiedniej erze, w sąsiedniej erze]
    anywhere: [w dowolnej erze, w dowolnej erze]
    foo: [w erze Dr. Foo, w erze Dr. Foo]
    vortex: [w erze z wirem, w erze z wirem]
    agent: [w erze dowolnego agenta, w erze dowolnego agenta]
    other_agent: [w erze innego agenta, w erze innego agenta]
    there: [w tamtej erze, w tamtej erze]
    each_adjacent: [w każdej sąsiedniej erze, w każdej sąsiedniej erze]
    each_vortex: [w każdej erze z wirem, w każdej erze z wirem]
    each_agent: [w każdej erze z agentem, w każdej erze z agentem]
  to:
    yours: [do swojej ery, do swojej ery]
    theirs: [do jego ery, do jego ery]
    next: [do następnej ery, do następnej ery]
    previous: [do poprzedniej ery, do poprzedniej ery]
    adjacent: [do sąsiedniej ery, do sąsiedniej ery]
    anywhere: [do dowolnej ery, do dowolnej ery]
    foo: [do ery Dr. Foo, do ery Dr. Foo]
    vortex: [do ery z wirem, do ery z wirem]
    agent: [do ery dowolnego agenta, do ery dowolnego agenta]
    other_agent: [do ery innego agenta, do ery innego agenta]
    there: [do tamtej ery, do tamtej ery]
  effect:
    sentence: "{clause:capital}."
    may: ["możesz {clause:inf}", "ewentualnie {clause:inf}"]
    if_you_wish: jeśli chcesz, {clause}
    ordered: ["każ {who:dat} {clause:inf}", "kazać {who:dat} {clause:inf}"]
    when:
      done: jeśli to się udało, {clause}
      together: jeśli jest z tobą inny agent, {clause}
      foo: jeśli jest z tobą Dr Foo, {clause}
      vortex: jeśli jesteś w erze z wirem, {clause}
    add_energy: ["dodaj {energy:acc} {at}", "dodać {energy:acc} {at}"]
    remove_rift: ["usuń {rifts:acc} {at}", "usunąć {rifts:acc} {at}"]
    match_energy: ["{at} dodawaj energię, aż będzie jej tyle, ile szczelin", "{at} dodawać energię, aż będzie jej tyle, ile szczelin"]
    match_rifts: ["{at} usuwaj szczeliny, aż będzie ich tyle, ile energii", "{at} usuwać szczeliny, aż będzie ich tyle, ile energii"]
    push: ["popchnij {clones:acc} {at}", "popchnąć {clones:acc} {at}"]
    pull: ["przyciągnij {clones:acc}", "przyciągnąć {clones:acc}"]
    destroy_clone: ["zniszcz {clones:acc} {at}", "zniszczyć {clones:acc} {at}"]
    swap_clones: ["zamień {clones:acc} {at} miejscami z innym klonem", "zamienić {clones:acc} {at} miejscami z innym klonem"]
    swap_with_clone: ["zamień się miejscami z {clones:ins} {at}", "zamienić się miejscami z {clones:ins} {at}"]
    swap_agents: [zamień się miejscami z innym agentem, zamienić się miejscami z innym agentem]
    move: ["przejdź {way}", "przejść {way}"]
    move_agent: ["przesuń {who:acc} {way}", "przesunąć {who:acc} {way}"]
    eras:
      one: [o 1 erę, o 1 erę]
      few: ["dokładnie o {count} ery", "dokładnie o {count} ery"]
      many: ["dokładnie o {count} er", "dokładnie o {count} er"]
    up_to:
      one: [o 1 erę, o 1 erę]
      few: ["o maks. {count} ery", "o maks. {count} ery"]
      many: ["o maks. {count} er", "o maks. {count} er"]
    carry: "{clause}, zabierając maks. {clones:acc}"
    draw: ["dobierz {cards:acc}", "dobrać {cards:acc}"]
    discard: ["odrzuć {cards:acc}", "odrzucić {cards:acc}"]
    destroy_card: ["zniszcz {cards:acc} z ręki", "zniszczyć {cards:acc} z ręki"]
    play: ["zagraj {cards:acc}", "zagrać {cards:acc}"]
    offer: ["wyłóż {cards:acc} do oferty", "wyłożyć {cards:acc} do oferty"]
    acquire: ["pozyskaj {cards:acc} {at}", "pozyskać {cards:acc} {at}"]
    use_offer: ["użyj {cards:gen} z oferty {at}", "użyć {cards:gen} z oferty {at}"]
    use_ally: ["użyj {cards:gen} z ręki innego agenta", "użyć {cards:gen} z ręki innego agenta"]
    use_discard: ["użyj {cards:gen} spośród swoich odrzuconych", "użyć {cards:gen} spośród swoich odrzuconych"]
    use_destroyed: [użyj wierzchniej zniszczonej karty, użyć wierzchniej zniszczonej karty]
    theirs:
      destroy_card: ["zniszcz {cards:acc} z jego ręki", "zniszczyć {cards:acc} z jego ręki"]
      use_discard: ["użyj {cards:gen} spośród jego odrzuconych", "użyć {cards:gen} spośród jego odrzuconych"]
    by_agent:
      draw: ["{who:nom} dobiera {cards:acc}", "kazać {who:dat} dobrać {cards:acc}"]
      discard: ["{who:nom} odrzuca {cards:acc}", "kazać {who:dat} odrzucić {cards:acc}"]
      play: ["{who:nom} zagrywa {cards:acc}", "kazać {who:dat} zagrać {cards:acc}"]
  ability:
    action: "Raz na turę, jako akcja: {does}"
    after_loop: "Po twojej pierwszej PĘTLI w turze: {does}"
    after_clone:
      one: "Gdy w twojej turze ginie klon: {does}"
      few: "Gdy w twojej turze ginie {count}. lub kolejny klon: {does}"
      many: "Gdy w twojej turze ginie {count}. lub kolejny klon: {does}"
    cancel_rift: Przy każdym zrzucie możesz anulować {rifts:acc} {at}.
    free_move: Twój darmowy ruch sięga na maks. {count} {count|erę|ery|er}.
    push: Popychasz klony o maks. {count} {count|erę|ery|er}.
    none: Brak umiejętności.
  log:
    turn: "Tura {turn}: {seat}"
    cycle: Dr Foo zaczyna cykl {number}.
    spawned: W erze {era:gen} pojawia się klon. Zginie w erze {dies:gen}.
    offered: "Karta „{card}” trafia do oferty w erze {era:gen}."
    foo_moved: Dr Foo przechodzi do ery {era:gen}.
    dropped: "Maszyna zrzuca {rifts:acc}: {shares}."
    share: "{count} w erze {era:gen}"
    cancelled: "{seat} anuluje szczelinę w erze {era:gen}."
    vortex: W erze {era:gen} otwiera się wir!
    overflowed: "Era {era:gen} nie mieści już szczelin."
    mission_opened: "W erze {era:gen} otwiera się misja „{mission}”."
    mission_lost: "Misja „{mission}” przepada."
    marked: "{mission}: {count} z {target}."
    archived: "{seat} archiwizuje misję „{mission}”."
    reward: Nagrodę wybiera się spośród {cards:gen}.
    took: "{seat} bierze kartę „{card}”."
    acquired: "{seat} pozyskuje kartę „{card}”."
    card_destroyed: "Karta „{card}” zostaje zniszczona."
    reshuffled: "{seat} tasuje odrzucone karty w nową talię."
    drew: "{seat} dobiera kartę „{card}”."
    discarded: "{seat} odrzuca kartę „{card}”."
    played: "{seat} zagrywa kartę „{card}”."
    used: "{seat} używa karty „{card}”."
    ability: "{seat} używa swojej umiejętności."
    paid: "{seat} wydaje {energy:acc} w erze {era:gen}."
    moved: "{seat} przechodzi do ery {era:gen}."
    looped: "{seat} wykonuje PĘTLĘ {dimension:gen} za {energy:acc}."
    energy_added: "{seat} dodaje {energy:acc} w erze {era:gen}."
    rifts_removed: "{seat} usuwa {rifts:acc} w erze {era:gen}."
    clone_moved: Klon przechodzi z ery {start:gen} do ery {era:gen}.
    clone_destroyed: W erze {era:gen} ginie klon.
    won: Czwarta misja trafia do archiwum. Agenci wygrywają!
    second_vortex: To drugi wir w tej erze. Dr Foo wygrywa.
    fourth_vortex: To już czwarty wir. Dr Foo wygrywa.
    out_of_time: Trzeci cykl dobiegł końca. Dr Foo wygrywa.
  bad:
    id: "{value} nie może być identyfikatorem. Użyj maks. 40 małych liter, cyfr i podkreśleń, a tytuł wpisz pod „name”."
    no_effect: Karta musi mieć co najmniej jeden efekt.
    idle_key: „{key}” nic nie znaczy dla „{word}”.
    one_era: „{word}” działa w jednej erze, a nie w każdej z kilku.
    needs_parts: „{word}” wymaga dwóch lub trzech efektów pod „of”.
    move_twice: Ruch prowadzi albo o „count” er, albo do miejsca podanego w „at”.
    nothing_there: „there” wymaga wcześniejszego „draw” lub „offer”, które wskaże erę.
    nothing_done: „done” wymaga wcześniejszego efektu.
    too_few: "Po pominięciu zamienników „{key}” musi mieć co najmniej {count} {count|pozycję|pozycje|pozycji}."
    dies_at_birth: Klon nie może ginąć w erze, w której się pojawia.
  card:
    flint_spark: Krzesiwo
    hearth_stone: Palenisko
    ochre_handprint: Odcisk dłoni
    bone_flute: Kościany flet
    mammoth_hide: Skóra mamuta
    smoke_signal: Sygnał dymny
    tilting_lance: Kopia turniejowa
    hunting_horn: Róg myśliwski
    thorn_shield: Tarcza z cierni
    morning_star: Morgensztern
    muddy_spurs: Ubłocone ostrogi
    camp_stew: Obozowy gulasz
    goose_quill: Gęsie pióro
    sketchbook: Szkicownik
    brass_compass: Mosiężny cyrkiel
    plaster_trowel: Kielnia
    paper_wings: Papierowe skrzydła
    magnifying_lens: Lupa
    cargo_net: Sieć ładunkowa
    coal_scuttle: Wiadro węgla
    steam_whistle: Gwizdek parowy
    rivet_gun: Nitownica
    mooring_line: Cuma
    weather_vane: Wiatrowskaz
    solder_finger: Palec lutowniczy
    duct_tape: Srebrna taśma
    spare_battery: Zapasowa bateria
    magnet_palm: Dłoń z magnesem
    repair_drone: Dron naprawczy
    roller_feet: Stopy na rolkach
    first_wheel: Pierwsze koło
    amber_mosquito: Komar w bursztynie
    standing_stone: Menhir
    sabre_tooth: Szablasty kieł
    dinosaur_egg: Jajo dinozaura
    tar_pit: Dół ze smołą
    meteor_shard: Odłamek meteorytu
    trebuchet: Trebusz
    stained_glass: Witraż
    alchemists_flask: Kolba alchemika
    jesters_bells: Dzwonki błazna
    drawbridge: Most zwodzony
    monks_candle: Świeca mnicha
    royal_seal: Pieczęć króla
    aerial_screw: Śruba powietrzna
    astrolabe: Astrolabium
    marble_chisel: Dłuto do marmuru
    carnival_mask: Maska wenecka
    bottled_galleon: Galeon w butelce
    fresco_brush: Pędzel do fresków
    spyglass: Luneta
    dynamo: Dynamo
    penny_farthing: Bicykl
    sewing_machine: Maszyna do szycia
    telegraph_key: Telegraf
    dynamite: Dynamit
    pocket_watch: Zegarek z dewizką
    night_express: Nocny ekspres
    cargo_container: Kontener
    energy_drink: Energetyk
    bubble_wrap: Folia bąbelkowa
    satellite_dish: Antena satelitarna
    boarding_pass: Bilet lotniczy
    paper_shredder: Niszczarka
    conference_phone: Telekonferencja
    tractor_beam: Wiązka holująca
    nanite_swarm: Rój nanitów
    fusion_cell: Ogniwo fuzyjne
    teleport_pad: Teleport
    hologram_twin: Holosobowtór
    recycler_bot: Robot złomiarz
    logic_bomb: Bomba logiczna
    last_star: Ostatnia gwiazda
    entropy_broom: Miotła entropii
    empty_hourglass: Pusta klepsydra
    void_anchor: Kotwica pustki
    final_page: Ostatnia strona
    cosmic_needle: Kosmiczna igła
    exit_door: Drzwi wyjściowe

refused:
  loop:
    not_in_hand: Nie masz tej karty na ręce.
    exhausted: Ta karta jest wyczerpana. Odświeży ją PĘTLA jej wymiaru.
    spent: Ta karta jest wyczerpana, a Czarnej dziury nie odświeży żadna PĘTLA.
    out_of_reach:
      one: Ten ruch prowadzi tylko do sąsiedniej ery.
      few: Twój darmowy ruch sięga na odległość od 1 do {count} er.
      many: Twój darmowy ruch sięga na odległość od 1 do {count} er.
    no_energy: Ruch kosztuje 1 energię z opuszczanej ery, a tam jej nie ma.
    no_free_move: Darmowy ruch w tej turze jest już wykorzystany.
    cost: Ta PĘTLA kosztuje {count} {count|energię|energii|energii} z twojej ery, a tyle w niej nie ma.
    black_hole: W wymiarze Czarnej dziury nie można wykonać PĘTLI.
    ability_used: Twoja umiejętność została już użyta w tej turze.
    no_action: Twoja umiejętność nie jest akcją. Działa sama.
