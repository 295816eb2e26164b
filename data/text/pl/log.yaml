# What happened. It is in the present tense, as the past would show a player's gender.

log:
  phase: "Era {era}: Faza {phase:gen}"
  superproject_revealed: "Nad Erą {era} odkryto {tile:acc}."
  pools_filled: "Pula Rekrutacji: {goods}. Pula Wydobywania: {more_goods}."
  leader_chosen: "{seat} wybiera {source:acc}."
  no_paradox: W przeszłości nie ma Kafli Warpu, więc nikt nie rzuca.
  paradox_rolled: "{seat} rzuca za Erę {era}: {count} {count|Paradoks|Paradoksy|Paradoksów}."
  paradox_gained: "{seat} otrzymuje {count} {count|Paradoks|Paradoksy|Paradoksów}."
  paradox_returned: "{seat} zwraca {count} {count|Paradoks|Paradoksy|Paradoksów}."
  anomaly: "{seat} otrzymuje Anomalię."
  anomaly_removed: "{seat} usuwa Anomalię."
  building_lost: "{seat} poświęca {tile:acc}, aby uniknąć Anomalii."
  powered: "{seat} zasila {count} {count|Egzoszkielet|Egzoszkielety|Egzoszkieletów}."
  warped: "{seat} warpuje {goods:acc}."
  warped_nothing: "{seat} niczego nie warpuje."
  placed: "{seat} wysyła {worker:acc} na pole {space:gen}."
  leader_acted: "{seat} używa w Fazie Porządkowania umiejętności {source:gen}."
  free_action: "{seat} wykonuje Darmową Akcję: {source}."
  passed: "{seat} pasuje."
  paid: "{seat} wydaje {goods:acc}."
  rebate: "{seat} oszczędza {goods:acc} przy pierwszej w tej turze opłacie Wodą."
  gained: "{seat} zyskuje {goods:acc}."
  short: "{seat} nie dostaje {goods:gen}: pula się wyczerpała."
  built: "{seat} buduje {tile:acc}."
  building_revealed: "Można teraz zbudować {tile:acc}."
  recruited: "{seat} rekrutuje {worker:acc}."
  mined: "{seat} wydobywa {goods:acc}."
  die_set: "{seat} ustawia Kość na {face:acc}."
  research_rolled: "{seat} rzuca Kością: wypada {face}."
  breakthrough_gone: Takiego Przełomu już nie ma, więc {seat} przerzuca Kość.
  researched: "{seat} zdobywa {goods:acc}."
  copied: "{seat} wykonuje Akcję {source:gen}."
  first_player: "{seat} zostaje Pierwszym Graczem."
  stayed_first_player: "{seat} nadal jest Pierwszym Graczem."
  evacuated: "{seat} ewakuuje się i zdobywa {count} PZ."
  woke: "{seat} aktywuje {count} {count|Wyczerpanego Robotnika|Wyczerpanych Robotników|Wyczerpanych Robotników}."
  morale_up: "{seat} awansuje na {step}. pole Toru Morale."
  morale_down: "{seat} spada na {step}. pole Toru Morale."
  focused: "{seat} przesuwa Skupienie na Erę {era}."
  repaid: "{seat} odsyła {goods:acc} do Ery {era}."
  time_travel: "{seat} robi {step}. krok na Torze Podróży w Czasie."
  warp_returned: "{seat} odzyskuje z Ery {era} Kafel Warpu ({goods})."
  worker_lost: "{seat} traci {worker:acc}."
  collapsed: Upada Heks {space:gen}.
  impact: Asteroida uderza. Stolica zaczyna upadać i można się już ewakuować.
  capital_fell: Upadł ostatni Heks Stolicy, co kończy grę.
  last_era: Minęła ostatnia Era, co kończy grę.
  goal_met: "{seat} zdobywa {count} PZ za Warunek „{goal}”."
  final_score: "{seat} kończy grę z wynikiem {count} PZ."
  chronobot_rolled: "{seat} wyrzuca {rolled}: {bot_action}."
  chronobot_placed: "{seat} wysyła Egzoszkielet na pole {space:gen}."
  chronobot_reason: "{reason}"
  chronobot_failed: "{failure}"
  chronobot_set: "{seat} wymienia pełny zestaw ({goods}) na {count} PZ."
  chronobot_warped: "{seat} wyrzuca {rolled} i kładzie {count} {count|Kafel|Kafle|Kafli} Warpu."
  chronobot_unwarped: "{seat} zabiera Kafel Warpu z Ery {era}, czyli tej przeszłej Ery, w której ma ich najwięcej."
  token_pushed: "To pole jest pełne, więc Żeton {rolled} przechodzi na pole „{bot_action}”."

chronobot:
  action:
    power_plant: Konstruowanie Elektrowni
    factory: Konstruowanie Fabryki
    life_support: Konstruowanie Podtrzymywania Życia
    lab: Konstruowanie Laboratorium
    superproject: Konstruowanie Superprojektu
    recruit: Rekrutacja
    research: Badania
    mine: Wydobycie
    water: Pobranie Wody
    supply: Dostawa/Rekrutacja
    time_travel: Podróż w Czasie
    remove_anomaly: Usunięcie Anomalii
    genius_or_research: Geniusz/Badania
    reboot: Restart
  reason:
    building: Bierze Kafel wart więcej PZ, a przy remisie ten ze stosu dodatkowego.
    superproject: Bierze Superprojekt wart najwięcej PZ, a przy remisie najstarszy.
    early_superproject: Przed Uderzeniem nie buduje Superprojektów.
    recruit: Woli typ Robotnika, którego mu brakuje.
    mine: Woli Zasoby, których mu brakuje.
    top_morale: Ma najwyższe Morale, więc rekrutuje.
    no_water: Brakuje mu Wody na Dostawę, więc rekrutuje.
    no_exosuits: Chronobot nie ma już Egzoszkieletów, więc wykonuje Podróż w Czasie, jeśli może, i pasuje.
    enough_anomalies: Nie może mieć więcej Anomalii, więc tylko zwraca Paradoksy.
    minimum: Mimo twojego pasu musi jeszcze wykonać swoje minimum Akcji.
    extra_turn: Po twoim pasie wykonuje dodatkową turę.
    council: Ta Akcja nie ma wolnego Heksa, więc korzysta z Rady Światowej.
    superproject_2020: Wydaje kształt, którego ma najwięcej, na Superprojekt wart najwięcej PZ, a przy remisie na najstarszy.
    genius: W puli jest Geniusz, więc rekrutuje.
    no_genius: W puli nie ma Geniusza, więc prowadzi Badania.
    lacking_shape: Rzuca, aż wypadnie kształt, którego mu brakuje.
    most_held: Płaci tym, czego ma najwięcej.
    reboot: W tej turze nic nie robi.
  failure:
    no_hex: "Akcja nieudana: nie ma dla niej wolnego Heksa, także na Radzie Światowej."
    no_mine_hex: "Akcja nieudana: Wydobycie nie ma wolnego Heksa."
    enough_buildings: "Akcja nieudana: ma już pełny rząd takich Budynków."
    enough_superprojects: "Akcja nieudana: nie może mieć więcej Superprojektów."
    nothing_left: "Akcja nieudana: nie zostało nic do wzięcia."
    no_past_warp: "Akcja nieudana: nie ma Kafla Warpu w przeszłej Erze."
    no_anomaly: "Akcja nieudana: nie ma Anomalii."
    cannot_pay: "Akcja nieudana: nie ma czym zapłacić."
    no_breakthrough: "Akcja nieudana: nie ma Przełomu do wydania."
