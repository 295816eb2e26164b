refused:
  game_over: 게임이 끝났습니다.
  not_a_choice: "“{command}” 명령은 이 결정에 맞지 않습니다. 가능한 명령: {choices}."
  other_choices: 그 밖의 가능한 명령
  not_a_command: "명령이 아닙니다: {value}. “pass” 같은 표기로 입력하세요."
  nothing_to_undo: 되돌릴 것이 없습니다.
  nothing_to_redo: 다시 실행할 것이 없습니다.
  no_such_worker: 활성화 열에 {worker}이(가) 있어야 합니다.
  worker_tired: 활성화된 일꾼만 액션을 할 수 있는데, {worker}은(는) 피로 열에만 있습니다.
  needs_worker: 엑소수트에는 일꾼이 타야 합니다.
  must_place_empty: 이제 빈 엑소수트를 메인 보드에 놓아야 합니다.
  wrong_worker: "{source}에는 {workers}만 놓을 수 있습니다."
  no_active_worker: 보낼 수 있는 활성화된 일꾼이 없습니다.
  action_full: "{source}에 빈칸이 없고, 세계 의회를 거쳐 그것을 얻을 수 있는 일꾼도 없습니다."
  no_worker_for_it: 활성화된 일꾼 중 지금 그것을 얻을 수 있는 일꾼이 없습니다.
  no_exosuit: 메인 보드에는 충전된 엑소수트가 필요한데 남은 것이 없습니다.
  not_powered: "{worker}이(가) 충전되어 있지 않습니다."
  not_a_worker: 자기 보드에는 일꾼만 놓을 수 있는데, {worker}은(는) 일꾼이 아닙니다.
  no_such_hex: 그 칸은 4인 게임에서만 씁니다.
  occupied: 그 칸은 이번 시대에 이미 사용되었습니다.
  collapsed: 그 칸은 붕괴했습니다.
  hex_unavailable: 이 게임에서 그 칸은 ‘사용 불가능한 육각형 칸’ 타일로 막혀 있습니다.
  no_anomaly: 제거할 이상현상이 없습니다.
  not_owned: "{tile}은(는) 자기 보드에 없습니다."
  covered: 이상현상이 {tile}을(를) 덮고 있습니다.
  is_free_action: "{source}은(는) 자유 액션이라 일꾼을 놓지 않습니다."
  no_worker_space: "{source}에는 일꾼 칸이 없습니다."
  no_free_action: "{source}에는 자유 액션이 없습니다."
  leader_off: 이 난이도에서는 지도자에게 능력이 없습니다.
  already_used: 이번 시대에 이미 사용한 액션입니다({source}).
  no_markers: 여기에 놓을 가도 마커가 남아 있지 않습니다.
  main_board_only: 이 추가 배치는 메인 보드에 해야 합니다.
  player_board_only: 이 추가 배치는 자기 보드에 해야 합니다.
  no_placement:
    place_on_main_board: 지금은 메인 보드에 일꾼을 놓을 수 없습니다.
    place_on_player_board: 지금은 자기 보드에 일꾼을 놓을 수 없습니다.
    place_empty_exosuit: 지금은 빈 엑소수트를 놓을 수 없습니다.
  cannot_pay: "{costs}을(를) 지불할 수 없습니다."
  too_many_ways: 이 하우스 룰에서는 지불 방법이 {most}가지를 넘어 모두 제시할 수 없습니다.
  not_in_supply: 공급처에서 {costs}을(를) 줄 수 없습니다.
  no_exchange: 이 중에 할 수 있는 교환이 없습니다.
  nothing_to_construct: 그 일꾼과 칸으로는 지을 수 있는 것이 없습니다. 비용이 모자라거나 보드에 자리가 없습니다.
  row_full: "{row} 줄에 빈 건물 칸이 없습니다."
  no_two_spots: 슈퍼프로젝트에는 나란히 빈 건물 칸 2개가 필요합니다.
  not_in_focus: "{tile}은(는) 포커스 안에 없습니다. 포커스는 {era}시대에 있습니다."
  only_superproject: 슈퍼프로젝트 건설에만 쓸 수 있는 추가 액션입니다.
  recruit_pool_empty: 모집 풀이 비었습니다.
  cannot_recruit_genius: 기술자는 천재를 모집할 수 없습니다.
  mine_pool_empty: 광산 풀이 비었습니다.
  no_breakthroughs: 남은 돌파구가 없습니다.
  no_such_breakthrough: 그 돌파구는 남아 있지 않습니다.
  one_die_only: 주사위는 하나만 정할 수 있습니다.
  none_full: 이 칸은 빈칸이 없는 캐피탈 액션을 따라 하는데, 아직 가득 찬 액션이 없습니다.
  has_free_hex: "{source}에 아직 빈칸이 있어 따라 할 수 없습니다."
  cannot_copy: 그 일꾼은 가득 찬 캐피탈 액션 중 어느 것도 완료할 수 없습니다.
  no_capital_action: 그 일꾼은 어느 캐피탈 액션도 완료할 수 없습니다.
  nothing_to_copy: 비용을 내고 따라 할 수 있는 일꾼 액션이 없습니다.
  before_impact: 대피는 충돌 이후에 열립니다.
  already_evacuated: 이미 대피했습니다.
  condition_unmet: "대피 조건을 충족하지 못했습니다. {measure}: {have}/{needed}."
  no_past: 발전소는 포커스를 과거 시대에 맞춰야 하는데, 1시대에는 과거가 없습니다.
  too_near: "{count}시대만큼 지불했으므로 적어도 그만큼은 과거로 가야 합니다."
  not_past: 포커스는 과거 시대에만 맞출 수 있습니다.
  out_of_range: 범위가 {count}밖에 되지 않습니다.
  cannot_repay: 돌려보낼 수 있는 {goods}이(가) 없습니다.
  warp_out: "시간왜곡 타일({goods})은 아직 타임라인에 있습니다."
  all_powered: 엑소수트가 이미 모두 충전되어 있습니다.
  warp_water: 일꾼을 데려올 때마다 물이 들기 때문에, 그렇게 시간왜곡하려면 물 {count}개가 필요합니다.

bad:
  at: "{where}: {cause}"
  line: "{line}번째 줄"
  unreadable: 파일을 읽을 수 없습니다({reason}).
  no_file_manager: "폴더를 열지 못했습니다. 위치: {folder} ({reason})"
  unwritable: 파일을 쓸 수 없습니다({reason}).
  not_a_file: 폴더 또는 장치입니다
  empty: 파일이 비어 있습니다.
  too_large: 파일이 {most}MB보다 큽니다.
  too_deep: 값이 {most}단계보다 깊게 중첩되어 있습니다.
  encoding: 이 줄은 예전 인코딩의 문자가 들어 있거나 텍스트가 아닙니다. 텍스트 편집기에서 파일을 열어 UTF-8로 저장하세요.
  fence: "이 줄의 ``` 기호는 웹 페이지나 채팅에서 딸려 온 것입니다. 이런 줄을 모두 지우세요."
  control_character: "{column}번째 열에 보이지 않는 제어 문자({code})가 있습니다. 지우거나 줄을 다시 입력한 뒤 UTF-8로 저장하세요."
  too_many_ways: 이 포지션의 한 자리가 이 비용을 지불하는 방법이 제시 한도인 {most}가지를 넘습니다. 개수를 줄이거나 종류를 지정하세요.
  syntax: 파일의 문법이 잘못되었습니다({reason}).
  tab: 이 줄은 탭으로 들여쓰기되어 있습니다. 공백을 쓰세요.
  no_break_space: "{column}번째 열에 줄 바꿈 없는 공백이 있습니다. 일반 공백을 쓰세요."
  two_documents: 여기서 두 번째 문서가 시작되지만, 파일에는 문서가 하나만 있어야 합니다.
  complex_key: 키는 단순한 이름이어야 합니다.
  alias: 별칭 {value}의 대상이 앞에 없습니다.
  aliases: 별칭으로 반복되는 값이 {most}개를 넘습니다.
  duplicate_key: "{value} 키가 두 번 나옵니다."
  missing_key: “{name}” 키가 없습니다.
  unknown_key:
    near: "{value} 키는 알 수 없습니다. 혹시 “{nearest}”인가요?"
    far: "{value} 키는 알 수 없습니다. 쓸 수 있는 키: {known}."
  unknown_name:
    near: "{value} 값은 알 수 없습니다. 혹시 “{nearest}”인가요?"
    far: "{value} 값은 알 수 없습니다. 쓸 수 있는 값: {known}."
  not_number: "{value} 대신 정수가 필요합니다."
  not_text: "{value} 대신 이름이 필요합니다."
  not_flag: "{value} 대신 true 또는 false가 필요합니다."
  not_list: "{value} 대신 목록이 필요합니다."
  not_mapping: "{value} 대신 키와 값의 쌍이 필요합니다."
  out_of_range: "{value} 값은 {low}~{high} 범위를 벗어납니다."
  length: 길이가 {found}인데, {low}~{high} 사이여야 합니다.
  length_exact: 길이가 {found}인데, 필요한 길이는 {low}입니다.
  building_number: 건물 번호는 1, 2, 3, 4 중 하나로 시작하는 세 자리 숫자입니다.
  module_with_chronobot: 크로노봇은 기본 게임만 알기 때문에 {name} 모듈과 함께 쓸 수 없습니다.
  module_seats: "{name} 모듈은 최대 {most}인용입니다."
  needs_opponent: “{name}” 상대가 필요합니다.
  two_opponents: 한 게임의 상대는 하나입니다. “chronobot”과 “opponent” 중 하나만 지정하세요.
  opponent_needs_level: 2017 크로노봇은 “chronobot”에 난이도를 지정하세요. 새 크로노봇은 “chronobot_2020”입니다.
  option:
    not_solo: "{name}은(는) 1인용 상대의 옵션인데, 이 게임에는 그런 상대가 없습니다."
    other_opponent: "{name}은(는) {other}에게 쓸 수 없습니다."
    needs_module: "{name}은(는) {other} 모듈이 있어야 쓸 수 있습니다."
    conflict: "{name}은(는) {other}과(와) 함께 쓸 수 없습니다."
    tile_not_in_play: "{name}은(는) 그 액션 타일을 대체하는 {other} 모듈과 함께 쓸 수 없습니다."
  needs_module: “{name}” 모듈이 필요합니다.
  chronobot_seats: 1인용 상대는 정확히 한 자리와 겨루는데, 자리가 {found}개입니다.
  lone_seat: 자리가 하나면 상대가 필요합니다. 자리를 추가하거나, “chronobot”을 beginner, normal, expert 중 하나로 정하거나, “opponent”를 지정하세요.
  shared_path: 두 자리가 “{path}” 가도를 함께 쓸 수 없습니다.
  other_path: "{value}의 소속은 “{path}” 가도가 아니라 “{owner}” 가도입니다."
  human_in_simulation: 시뮬레이션에는 컴퓨터 플레이어만 쓸 수 있습니다.
  lone_player: 플레이어가 하나면 상대가 필요합니다. 하나를 더 지정하거나 “--chronobot normal” 또는 “--opponent chronossus”를 추가하세요.
  twice: "{value} 항목은 하나뿐인데 두 번 나옵니다."
  too_many: "{found}개는 너무 많습니다. 최대 {most}개입니다."
  beyond_box: 상자에 든 “{piece}” {most}개보다 많이 필요합니다.
  not_conserved: 게임에는 “{piece}” {found}개가 있지만 상자에는 {most}개가 들어 있습니다.
  no_spot: 플레이어 보드에 {value}의 자리가 없습니다.
  one_top: "{first}, {second} 둘 다 한 더미의 맨 위에 있을 수는 없습니다."
  future_warp: 아직 시작되지 않은 {era}시대에는 시간왜곡 타일이 있을 수 없습니다.
  blank_warp: 1인용 상대의 시간왜곡 타일은 모두 “blank”이며, 다른 플레이어의 타일은 그럴 수 없습니다.
  solo_goals: 1인 게임에는 게임 종료 조건이 없습니다.
  inconsistent: 게임의 나머지 부분과 맞지 않습니다.
  newer_format: 이 저장 파일은 더 새로운 버전의 형식 {found}입니다. 이 버전은 형식 {most}까지만 읽습니다.
  log_entry: 이 로그 항목은 손상되었습니다.
  move: “{move}” 수는 둘 수 없습니다. {reason}
  not_plain: "{value} 대신 이름, 정수, 목록, 또는 키와 값의 쌍이 필요합니다."
  needs_value: 값이 필요하며, 지우거나 비워 둘 수 없습니다.
  game_of_the_loop: 아나크로니가 아니라 The LOOP의 파일입니다.
  game_of_anachrony: The LOOP가 아니라 아나크로니의 파일입니다.
  not_a_game: 게임이 아니라 하우스 룰이 든 파일입니다. 새 게임 화면에서 선택하세요.
  outside_house_rules: “{key}” 키가 “house_rules” 밖에 있습니다. 들여쓰거나 “house_rules” 줄을 지우세요.
  language:
    pattern: "{value} 값은 정규 표현식이 아닙니다: {reason}."
    date_field: "날짜의 요소가 아닙니다: {value}. %Y, %m, %d, %H, %M을 쓰고, 앞에 0이 없는 날짜에는 %-d를 쓰세요."
    key_name: "키 이름이 아닙니다: {value}. 이름은 영어 텍스트의 key_names에 있습니다."
    letter: "그릴 수 없는 문자입니다: {value}."
    extra: "영어 문장에는 {value} 표시가 없습니다. 있는 표시: {known}."
    no_marks: 영어 문장에는 {value} 표시가 없습니다.
    missing: 영어 문장에 {value} 표시가 있으므로 이 문장에도 필요합니다.
    uncounted: 영어 문장이 수를 세지 않으므로 이 문장에도 수에 따른 형태를 둘 수 없습니다.
    form: 이 문장에는 “{form}” 형태도 필요합니다.
    form_name: "형태의 이름으로 쓸 수 없습니다: {value}. 문자, 숫자, 밑줄을 쓰되 lower, capital, run_on은 피하세요."
    same_length: 목록은 길이로 구별하므로 두 종류의 단어가 형태 개수가 같을 수 없습니다.
    form_count: "이 목록에는 형태가 {found}개 있습니다. language.yaml의 “forms”에 있는 길이: {known}."
    word_count: "{value}에는 복수 형태마다 단어가 하나씩 필요합니다: {known}."
    typed: "{value} 자리는 플레이어가 입력한 이름이라 다른 형태가 없습니다. 그대로 들어가도록 문장을 고치세요."
    untranslated: "{folder}에 이 문장의 번역이 없습니다."
    outdated: "번역한 뒤에 영어 문장이 바뀌었습니다. 현재 문장: {text}"
  unplayable:
    loan: 모듈 전용 시간왜곡 타일은 그 모듈이 정한 것을 가져오며, 다른 타일은 그럴 수 없습니다.
    nothing_to_do: 고를 수는 있지만 아무 효과가 없습니다. “gain”, “do”, “may”, “either” 중 하나를 넣으세요.
    never_used: 일꾼을 놓지도 않고 자유 액션도 아니어서 “{key}” 항목이 실행되지 않습니다. “worker”나 “free”를 추가하세요.
    no_worker: "일꾼을 놓지 않는 곳에서 “{key}” 항목은 의미가 없습니다. “{key}: null”로 지우세요."
    worker_and_free: "능력은 일꾼 액션과 자유 액션 중 하나여야 합니다. “worker: null”처럼 한쪽을 지우세요."
    not_here: 이런 구성품에서 “{key}” 항목은 의미가 없습니다.
    two_prices: 이어지는 효과에 따로 비용이 있으므로 이 비용은 물로만 정할 수 있습니다.
    in_bonus: 보너스는 비용 없이 저절로 따라오므로 “{key}” 항목을 쓸 수 없습니다.
    in_alternative: “either”의 선택지 안에서는 “{key}” 항목을 쓸 수 없습니다.
    beside_pay_x: “{key}” 항목은 “pay_x”와 함께 쓸 수 없습니다. 한쪽을 null로 지우세요.
    needs_key: “{key}” 항목은 “{other}” 없이는 의미가 없습니다.
    range_price: 범위는 “water”나 “cube”로만 살 수 있습니다.
    choice_name: "선택지의 이름으로 쓸 수 없습니다: {value}. 영문 소문자, 숫자, 밑줄로 40자까지 쓰세요."
    no_choice: “{piece}”에는 선택이 필요한데 여기서는 선택할 수 없습니다. titanium, gold, uranium 중에서 지정하세요.
    own_action: “{effect}” 효과는 해당 액션의 “do”로만 작동합니다.
    placement: “{effect}” 효과는 자유 액션의 “do”에 단독으로 있을 때만 작동합니다.
    copying: “{effect}” 효과는 일꾼을 놓는 건물이나 슈퍼프로젝트의 “do”에서만 작동합니다.
    effect_needs_worker: “{effect}” 효과는 일꾼을 놓는 곳에서만 작동합니다.
    endless_trade: “{effect}” 효과를 또 주는 교환은 끝나지 않습니다.
    never_asked: “{effect}” 효과는 거절할 수 없으므로 “do”에 두어야 합니다.
    idle_modifier: “{modifier}” 항목은 이 액션에 영향을 주지 않으므로 여기서는 효과가 없습니다.
    fixed_space: 이 액션의 위치는 보드에 고정되어 있어 “{key}” 항목을 켜거나 끌 수 없습니다.
    hexes: 메인 보드에서 이 액션의 칸은 {found}개가 아니라 {needed}개입니다.
    own_effect: 이 액션의 “do”에는 “{effect}”만 있어야 합니다. 더하려면 “gain”이나 “may”를 쓰세요.
    starting_assets: 4인의 시작 자산에는 “{piece}” {needed}개가 필요한데 상자에는 {most}개뿐입니다.
    no_workers: 일꾼 없이 시작하는 플레이어는 아무 액션도 할 수 없습니다.
    unpayable: 상자에 {most}개뿐이므로 “{piece}” {needed}개의 비용은 낼 수 없습니다.
    unreachable: 누구도 “{piece}” {needed}개를 가질 수 없습니다. 최대 {most}개입니다.
    project_breakthrough: 슈퍼프로젝트의 돌파구는 “cost”가 아니라 “exact”와 “shapes”에 적습니다.
    project_workers: 슈퍼프로젝트의 비용에는 아무 “worker”나 특정 종류의 일꾼 중 한쪽만 쓸 수 있습니다.
    none: 이것이 하나도 없으면 게임을 할 수 없습니다.
    collapsing: “{action}”의 {needed}칸마다 붕괴하는 캐피탈 타일이 필요한데 {found}개뿐입니다.
    one_path: "{value} 항목은 정확히 한 가도에 속해야 합니다. 다른 것과 맞바꾸세요."
    breakthrough_stock: 돌파구는 항상 수량이 제한되며, 개수는 “each_breakthrough”로 정합니다.
    idle_loop: 상대가 {spaces}의 순환 경로에서 엑소수트를 전혀 쓰지 않게 됩니다.
    crowd: 크로노봇의 토큰 {found}개가 {spaces}에 몰리게 되는데, 한 칸에는 2개만 놓입니다.
    chronobot_exosuits: 상대의 “{key}” 값은 {needed}인데, 상자에 든 엑소수트는 플레이어마다 {most}개입니다.
    endless_exosuits: 엑소수트를 얻는 크로노봇은 영영 패스하지 않을 수 있습니다.
  no_display: 디스플레이가 없어 창을 열 수 없습니다. 데스크톱에서 아나크로니를 시작하거나 “anachrony screenshot”으로 테이블을 파일에 그리세요.
