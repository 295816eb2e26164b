menu:
  title: 아나크로니
  motto: 미래의 힘을 빌려 충돌에서 살아남으세요.
  continue: 이어 하기
  continue_hint: 마지막으로 하던 게임으로 돌아갑니다.
  no_saves: 아직 저장된 게임이 없습니다.
  new_game: 새 게임
  quit: 종료
  resume: 게임으로 돌아가기
  main: 메인 메뉴
  keys: 단축키([[key.list]])
  saved: 게임은 수를 둘 때마다 저장됩니다.
  not_saved: 최근의 수를 저장하지 못했습니다.
  version: 버전 {version}
  settings_damaged: 저장된 설정을 적용하지 못했습니다. {cause}
  credit: |-
    Mindclash Games의 아나크로니를 옮긴 비공식 팬 제작판입니다.
    원작 디자인: Dávid Turczi, Richard Amann, Viktor Peter

new_game:
  start: 시작
  random: 무작위
  players: "{count}인"
  players_hint: {one: 크로노봇이나 크로노서스를 상대로 혼자 플레이합니다., other: "{count}명이 이 화면에서 번갈아 플레이합니다."}
  label:
    name: 이름
    path: 가도
    evacuation: 대피 조건
    control: 플레이어
    level: 난이도
    side: 플레이어 보드
    first: 첫 번째 플레이어
    seed: 시드
    rivals: 나머지 모든 자리
  explain: 이 화면에서 무엇이든 우클릭하면 규칙이 나옵니다.
  name_hint: 클릭한 뒤 이름을 입력하세요.
  same_name: 다른 자리와 이름이 같아서 이 자리의 이름은 {name}입니다.
  seed_hint: 시드가 같으면 세팅과 주사위 결과도 같습니다. 새로 섞으려면 비워 두세요.
  first_hint: 첫 번째 플레이어가 먼저 진행합니다. 나머지는 물을 조금 더 받고 시작합니다.
  solo_first: 상대가 먼저 진행합니다. 당신은 물을 1개 더 받고 시작합니다.
  evacuation_hint: 규칙대로라면 가도의 두 조건 중 하나를 무작위로 받습니다.
  path_hint:
    harmony: 조화의 가도는 마지막 숲에서 살아갑니다. 가장 많은 물과 천재 1명으로 시작합니다.
    dominance: 지배의 가도는 도시 함선으로 항해합니다. 기술자 3명으로 시작합니다.
    progress: 진보의 가도는 공중 도시에서 세상을 내려다봅니다. 행정관 2명과 돌파구 1개로 시작합니다.
    salvation: 구원의 가도는 깊은 동굴에 숨어 삽니다. 과학자 3명과 뉴트로늄으로 시작합니다.
  control: {human: 사람, random: 컴퓨터(무작위)}
  control_short: {human: 사람, easy: 쉬움, normal: 보통, hard: 어려움, random: 무작위}
  control_hint:
    human: 이 화면 앞의 사람이 플레이합니다.
    random: 컴퓨터가 가능한 수 중에서 무작위로 골라 플레이합니다.
  side: {A: "A면: 모두 동일", B: "B면: 가도별"}
  side_hint:
    A: 모두 같은 보드를 씁니다. 첫 게임에 알맞습니다.
    B: 가도마다 비용, 트랙, 특수 규칙이 다릅니다.
  level: {beginner: 초심자, normal: 보통, expert: 전문가}
  level_hint:
    beginner: 액션에 실패해도 승점을 얻지 않습니다.
    normal: 액션에 실패할 때마다 1승점을 얻습니다.
    expert: 보통과 같지만 당신의 지도자에게 능력이 없습니다.

hand_over:
  one:
    title: "{name}에게 넘기세요"
    text: 다음 선택은 비밀입니다. 다른 분들은 잠시 눈을 돌려 주세요.
    button: 테이블 보기
  everyone:
    title: 모두 보세요
    text: 비밀 선택이 모두 끝났습니다. 곧 테이블로 돌아갑니다.
    button: 테이블 보기

results:
  counting: 최종 점수 계산
  table: 테이블 보기
  seed: 시드 {seed}(으)로 같은 게임을 다시 할 수 있습니다.
  tie_water: 동점이어서 물로 승자를 가렸습니다.
  tie_resources: 동점이어서 자원으로 승자를 가렸습니다.
  rewinds: 되감기를 {count}번 했습니다.
  about:
    buildings: 각 건물에 적힌 승점입니다.
    superprojects: 각 슈퍼프로젝트에 적힌 승점과 보너스입니다.
    anomalies: 제거하지 못한 이상현상마다 승점을 잃습니다.
    time_travel: 시간 여행 트랙에서 도달한 단계입니다.
    morale: 사기 트랙에서 도달한 단계입니다.
    breakthroughs: 남은 돌파구마다, 그리고 세 도형 한 세트마다 득점합니다.
    tokens: 대피를 포함해 게임 도중에 얻은 승점입니다.
    warps: 상환하지 못한 시간왜곡 타일마다 승점을 잃습니다.
    goals: 단독 또는 공동 선두인 게임 종료 조건의 승점입니다.
    total: 승점이 가장 높으면 승리합니다. 동점이면 물, 그다음 자원이 많은 쪽이 이깁니다.

rules:
  title: 규칙 사전

settings:
  title: 설정
  percent: "{number}%"
  value: {"false": 끔, "true": 켬, normal: 보통, large: 크게, largest: 가장 크게, slow: 느리게, fast: 빠르게}
  full_screen: {name: 전체 화면, about: "[[key.full_screen]] 키로도 전환합니다."}
  text_size: {name: 글자 크기, about: "설명, 안내, 로그는 그대로 커집니다. 테이블의 글자는 들어가는 만큼만 커집니다."}
  mute: {name: 음소거, about: "모든 소리를 끕니다. [[key.mute]] 키로도 전환합니다."}
  effects_volume: {name: 효과음, about: "구성품, 주사위, 충돌 소리입니다."}
  ambient_volume: {name: 배경음, about: 게임 뒤에 깔리는 바람 소리와 음악입니다.}
  speed: {name: 속도, about: "구성품이 움직이는 빠르기와, 단계 및 컴퓨터의 턴을 보여 주는 시간입니다."}
  reduced_motion: {name: 움직임 줄이기, about: "이동, 구르기, 흔들림, 번쩍임 효과를 끕니다."}
  wait_for_end_turn: {name: 턴 종료 기다리기, about: 수를 둔 뒤 되돌릴 수 있도록 턴을 바로 넘기지 않습니다.}
  confirmations:
    name: 확인 메시지
    about: 일찍 패스하거나 얻는 것 없는 수를 두기 전에 묻습니다. 되감기는 항상 묻습니다.
  all_prices: {name: 모든 비용 표시, about: 모든 비용과 트랙 전체를 항상 표시합니다. A 키를 누르고 있어도 잠시 보입니다.}
  running_scores: {name: 현재 점수 표시, about: 게임 도중에 각 자리의 현재 점수를 표시합니다.}

keys:
  title: 단축키
  tab: {key: Tab / Shift+Tab, does: 고를 수 있는 다음 또는 이전 항목으로 갑니다.}
  arrows: {key: 방향키, does: 어느 항목으로든 옮겨 가 설명을 읽습니다.}
  enter: {key: "[[key.enter]]", does: "선택합니다. 일꾼을 집거나, 놓거나, 버튼을 누릅니다."}
  escape: {key: Esc, does: "집은 일꾼을 되돌려 놓거나, 선택을 취소하거나, 창을 닫거나, 메뉴를 엽니다."}
  space: {key: Space, does: "턴을 끝내거나, 계속하거나, 연출을 건너뜁니다."}
  workers: {key: 1  2  3  4  5, does: "과학자, 기술자, 행정관, 천재, 수호자를 집습니다."}
  pass: {key: P, does: 패스합니다.}
  undo: {key: "[[key.undo]] / [[key.redo]]", does: 되돌리거나 다시 실행합니다.}
  suggest: {key: H, does: 수를 추천받습니다.}
  explain: {key: "[[key.explain]] / 우클릭", does: 가리키는 대상의 규칙을 엽니다.}
  all_prices: {key: A, does: 누르고 있으면 모든 비용과 트랙이 보입니다.}
  boards: {key: B / L, does: 모든 자리의 보드 또는 전체 로그를 봅니다.}
  log: {key: "[[key.page_up]] / [[key.page_down]]", does: 전체 로그를 열고 스크롤합니다.}
  rules: {key: R / M, does: 규칙 또는 메뉴를 엽니다.}
  mute: {key: "[[key.mute]]", does: 소리를 끄거나 켭니다.}
  keys: {key: "[[key.list]]", does: 이 목록을 열거나 닫습니다.}
  full_screen: {key: "[[key.full_screen]]", does: 전체 화면을 켜거나 끕니다.}
  quit: {key: "[[key.quit]]", does: 종료합니다.}

load:
  title: 저장된 게임
  drop: 저장 파일이나 포지션 파일을 이 창에 끌어 놓아도 됩니다.
  newer: 최근 게임
  older: 예전 게임
  turn: 휠이나 [[key.page_up]], [[key.page_down]] 키로도 페이지를 넘깁니다.
  page: "{page}/{pages} 페이지"
  date: "%Y. %-m. %-d. %H:%M"
  era: "{era}시대, 마지막 플레이 {date}"
  finished: "{date} 종료"
  open: 열기
  rename: 이름 변경
  export: 내보내기
  delete: 삭제
  hint:
    open: 그만둔 곳부터 이어서 합니다.
    rename: 제목을 붙입니다.
    export: 보관하거나 보낼 수 있게 문서 폴더에 사본을 만듭니다.
    delete: 영구히 삭제합니다.
  new_title: 이 게임의 제목을 입력하세요.
  exported: "사본을 만들었습니다: {file}"
  really_delete: “{title}” 게임을 영구히 삭제할까요?
  cannot_open: 파일을 열 수 없어 그대로 두었습니다. {cause}
  in_use: 이 게임은 다른 창에 열려 있어 여기서는 별도의 사본으로 진행합니다.

save_as:
  button: 저장 실패! 따로 저장…
  ask: 이 게임을 저장할 파일을 입력하세요. 수를 둘 때마다 그곳에 저장됩니다.
  confirm: 저장
  exists: 이미 있는 파일입니다. 다른 이름을 입력하세요.

field:
  no_font: 이 중 {count}개 글자의 글꼴이 이 컴퓨터에 없어 네모로 표시됩니다.

unsaved:
  moves:
    title: 게임이 저장되지 않았습니다
    text: >-
      최근의 수를 기록할 수 없습니다({cause}). 몇 초마다 다시 시도하므로 지금 디스크 공간을 비우거나 다른 곳에 저장하세요. 이대로
      나가면 그 수들은 사라집니다.
    leave: 버리고 나가기
  link:
    title: ‘이어 하기’로 이 게임을 찾을 수 없습니다
    text: >-
      모든 수는 {file}에 저장되었지만 그 위치를 기록하지 못했습니다({cause}). 나중에 이어서 하려면 그 파일을 이 창에 끌어
      놓으세요.
    leave: 나가기
  save_as: 따로 저장…
  stay: 머무르기

fault:
  reported: "프로그램에 문제가 생겼습니다. 게임은 그 직전 상태로 안전하게 남아 있습니다. 오류 보고서 위치: {file}"
  unreported: 프로그램에 문제가 생겼고 보고서도 쓰지 못했습니다. 게임은 그 직전 상태로 남아 있습니다.
