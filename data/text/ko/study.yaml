records:
  title: 전적
  tab: {summary: 요약, games: 게임}
  everyone: 전체
  players: 한 플레이어 또는 전체의 전적을 봅니다. 플레이어는 이름으로 구별합니다.
  previous: ‹
  next: ›
  all_games: 모든 게임
  unmarked: 표시 없는 게임만
  marks: "* 표시는 되감기, 힌트, 하우스 룰을 썼거나 지정된 포지션에서 시작한 게임입니다."
  empty: 아직 끝낸 게임이 없습니다. 게임을 끝낼 때마다 여기에 기록됩니다.
  by: {path: 가도별, leader: 지도자별, opponent: 상대별}
  figure: {games: 게임, wins: 승리, best: 최고}
  won_as: 승리 · {kind}
  opponent:
    chronobot: {beginner: 초심자 크로노봇, normal: 보통 크로노봇, expert: 전문가 크로노봇}
    random: 컴퓨터(무작위)
    easy: 컴퓨터(쉬움)
    normal: 컴퓨터(보통)
    hard: 컴퓨터(어려움)
    human: 사람
  mark: {rewinds: 되감기, hints: 힌트, house_rules: 하우스 룰, position: 지정된 포지션}
  tip:
    none: 아직 이런 게임을 끝낸 적이 없습니다.
    won: {one: "1전 {wins}승입니다.", other: "{count}전 {wins}승, 승률 {share}%입니다."}
    marked: 최고 점수는 {marks}을(를) 쓴 게임에서 나왔습니다.
  news:
    entered: 이 게임은 전적에 기록되었습니다.
    best: "{names:listed}의 최고 점수 경신!"
    first_ending: 전적에는 이 게임이 처음 끝났을 때의 결과가 남습니다.
    missing: 이 게임은 전적에 없습니다.
  newer: 이 기록은 더 새로운 버전의 형식 {found}입니다. 이 버전은 형식 {most}까지만 읽습니다.
  damaged: 손상된 기록 하나를 집계에서 빼고 {name} 파일로 따로 두었습니다. {cause}
  left: 기록 하나를 집계에서 빼고 그대로 두었습니다. {cause}
  unreadable: "{folder}의 전적을 읽을 수 없습니다: {cause}."
  unwritten: 이 게임을 전적에 기록하지 못했습니다. 다음에 이 게임을 열 때 다시 시도합니다. {cause}
  more_troubles: 이런 문제가 {count}건 더 있습니다.
  kept_aside: 손상된 기록 {count}건을 {folder}에 따로 두었습니다

replay:
  title: 리플레이
  close: 리플레이 종료
  about: 게임을 처음부터 한 수씩 보고, 어느 시점에서든 이어서 할 수 있습니다. 원래 게임은 그대로 남습니다.
  count: "{number}/{total}수"
  over: 끝
  opening: 게임은 여기서 시작합니다. 타임라인 아래의 버튼, 좌우 방향키, 휠로 넘기세요.
  no_moves: 이 게임에는 아직 둔 수가 없습니다.
  lost: 이전 수를 둔 뒤에 규칙이 수정되어 리플레이는 여기서 시작합니다. 이전 수는 로그에 남아 있습니다.
  more: 로그에 {count}줄이 더 있습니다.
  new_era: "{era}시대가 시작됩니다."
  see_log: 이 수의 결과는 로그에 나옵니다.
  scrub: 막대를 클릭하거나 끌면 원하는 수로 갑니다.
  step:
    start: {title: 처음으로, keys: "키: [[key.home]]"}
    previous_era: {title: 이전 시대, keys: "키: Shift+[[key.page_up]] 또는 Shift+[[key.backspace]]"}
    previous: {title: 이전 수, keys: "키: [[key.page_up]] 또는 [[key.backspace]]"}
    next: {title: 다음 수, keys: "키: [[key.page_down]] 또는 Space"}
    next_era: {title: 다음 시대, keys: "키: Shift+[[key.page_down]] 또는 Shift+Space"}
    end: {title: 끝으로, keys: "키: [[key.end]]"}
  did:
    secret: "{seat}이(가) 비밀 선택을 했습니다."
    skip: "{seat}이(가) 하지 않기로 했습니다."
    construct: "{seat}이(가) {tile}을(를) 건설하기로 했습니다."
    use: "{seat}이(가) {source}의 효과를 골랐습니다."
    choose: "{seat}이(가) 선택을 했습니다."
  play_on: 여기서 이어 하기
  hint: 이 시점에서 새 게임을 시작하고 따로 저장합니다.
  really_play_on: >-
    여기서 새 게임을 시작해 따로 저장하며, 원래 게임은 그대로 둡니다. 이후의 전개를 보았을 수 있으므로 새 게임에는 되감기 1번이
    기록됩니다.
  refused:
    over: 이 시점에는 게임이 끝났습니다. 이어서 하려면 이전 수로 가세요.
    secret: 이 시점까지의 선택 중 하나가 원래 게임에서는 아직 비밀입니다. 그 이전으로 가세요.

rematch:
  title: 재대결
  about: 같은 자리, 모듈, 하우스 룰로 다시 합니다. 이 게임은 저장된 게임에 남습니다.
  new_deal: {title: 새로 섞기, text: "모든 것을 다시 섞고, 주사위도 다르게 나옵니다."}
  same_deal: {title: 같은 세팅, text: 같은 테이블과 같은 주사위로 다른 계획을 시험합니다.}

results:
  sheet: 최종 점수
  position: 이 게임은 지정된 포지션에서 시작했습니다.
  house_rules: 하우스 룰이 적용되었습니다.
  hints: 수를 {count}번 추천받았습니다.
  rank: {"1": 1위, "2": 2위, "3": 3위, "4": 4위}
  apart:
    tokens: 대피를 제외하고 게임 도중에 얻은 승점입니다.
    evacuation: 대피로 얻은 승점입니다. 줄표는 대피하지 않았다는 뜻입니다.
  tie_break:
    title: 동점 판정
    water: 물 {count}개
    resources: 자원 {count}개
  chart:
    title: 시대별 점수
    partial: 규칙 수정 이후의 점수
    lost: 이 게임 이후에 규칙이 수정되어 이전 점수는 알 수 없습니다.
    vp: "{vp}승점"
    impact: 충돌
    row: "{name}: {first}승점에서 {last}승점으로"
    click: 클릭하면 이 시대의 처음부터 다시 봅니다.

load:
  replay: 리플레이
  hint: {replay: 처음부터 한 수씩 봅니다. 게임은 그대로 남습니다.}
