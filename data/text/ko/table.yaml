table:
  era: "{era}시대"
  impact_after: "{era}시대 끝에 충돌"
  hexes_left: 캐피탈 {count}칸 남음
  game_over: 게임 종료
  built: 건설됨
  morale_key: "사기: 승점과 공급 비용"
  unused_warps: 미사용 시간왜곡 타일
  whose_board: "{seat}의 보드"
  free: 무료
  exosuits: 엑소수트 {count}개
  then: 그다음
  so_far: "{have}/{needed}"
  recap: 내 지난 턴 이후
  suffered: 이상현상 발생
  latest: 최근 수
  owed_warps: 미상환
  hex_prices: "{exosuits}, 칸별 비용"
  no_recap: 아직 움직인 상대가 없습니다.
  point: 무엇이든 가리키면 여기에 설명이 나옵니다. A 키를 누르고 있으면 모든 비용이 보입니다.
  house_rule: 하우스 룰
  buildings: 건물
  secondary: 이차 더미
  empty_stack: 빈 더미
  empty_pool: 빈 풀
  progress: "{measure}: {have}/{needed}"
  evacuated: 대피 완료
  reward: "{base} + {set}마다 {each}"
  site: {here: 여기에 건설, left: 왼쪽과 가운데, right: 가운데와 오른쪽, row: "{row} 줄"}
  supply: 공급
  force: 강요
  passed: 패스함
  goals: 게임 종료 조건
  later_entries: 아래에 {count}개 더
  level: "난이도: {level}"
  hint:
    construct: "{engineer} 1{titanium} 할인"
    recruit: "{scientist} 불가"
    research: "{scientist} 필요"
    council: 가득 찬 액션 사용
    mine: "{engineer} 의욕적 상태 유지"
    purify: "{scientist} 1{water} 추가"
    trade: "{administrator} 두 번 거래"
    evacuate: 충돌 이후
  short:
    power_plant: 발전소
    factory: 공장
    life_support: 생명 유지 장치
    lab: 연구소
    superproject: 슈퍼프로젝트
    recruit: 모집
    research: 연구
    mine: 채굴
    water: 물
    supply: 공급/모집
    time_travel: 시간 여행
    remove_anomaly: 이상현상 제거
    genius_or_research: 천재/연구
    reboot: 재부팅

prompt:
  lapsed: "{seat}: 현재 규칙에서는 더 이상 할 수 없는 선택입니다."
  leader: "{seat}: 테이블을 살펴보고 지도자를 고르세요."
  power_up: "{seat}: 칸을 클릭해 엑소수트를 충전하세요. 비워 둔 칸은 물을 줍니다. 합계: {balance}"
  power_up_dry: "{seat}: 칸을 클릭해 엑소수트를 충전하세요. 합계: {balance}"
  click_hex: 클릭해 충전하거나 비웁니다. 지불 방법이 여럿이면 클릭할 때마다 바뀝니다.
  warp: "{seat}: 시간왜곡 타일을 최대 {count}개 고르세요. 물품은 지금 받고 나중에 갚습니다."
  warp_full: "{count}개까지만 고를 수 있습니다. 바꾸려면 고른 타일을 클릭해 취소하세요."
  turn:
    place: "{seat}: 활성화된 일꾼을 칸으로 끌어 놓거나, 원하는 것을 클릭하세요."
    free: "{seat}: 지금은 놓을 수 있는 일꾼이 없습니다. 자유 액션을 쓰거나 패스하세요."
    pass: "{seat}: 이제 패스밖에 할 수 없습니다."
    empty: "{seat}: 활성화 열에서 빛나는 엑소수트를 메인 보드로 끌어 놓으세요."
  extra_main: "{seat}: 추가 일꾼을 메인 보드로 끌어 놓으세요."
  extra_own: "{seat}: 추가 일꾼을 자기 보드의 칸으로 끌어 놓으세요."
  carrying: "{seat}: {worker}을(를) 빛나는 칸에 놓으세요. Esc나 우클릭으로 취소합니다."
  carrying_nowhere: "{seat}: 지금은 {worker}을(를) 놓을 칸이 없습니다. 칸을 가리키면 이유가 나옵니다."
  pick_up: 칸으로 끌어 놓거나, 클릭한 뒤 칸을 클릭하세요.
  click_to_use: 클릭하면 사용합니다.
  worker_first: 활성화된 일꾼을 끌어 놓거나, 원하는 칸이나 구성품을 클릭하세요.
  click_goal: 클릭하면 가장 저렴한 일꾼과 칸을 제안합니다.
  click_again: 한 번 더 클릭하면 실행합니다.
  propose:
    offer: "{seat}: {worker}을(를) {space}에 보내 {tile}을(를) 지을까요?"
    offer_paid: "{seat}: {worker}을(를) {space}에 보내 {tile}을(를) 지을까요? 비용: {costs}"
    superproject: "{seat}: {worker}을(를) {space}에 보내 {tile}을(를) 지을까요? 비용: {costs} + {besides}"
    pool: "{seat}: {worker}을(를) {space}에 보내 {goods}을(를) 가져올까요?"
    pool_paid: "{seat}: {worker}을(를) {space}에 보내 {goods}을(를) 가져올까요? 비용: {costs}"
    space: "{seat}: {worker}을(를) {space}에 보낼까요?"
    space_paid: "{seat}: {worker}을(를) {space}에 보낼까요? 칸 비용: {costs}"
  no_space: 그곳에는 일꾼을 놓을 수 없습니다. 빛나는 칸에 놓으세요.
  cannot_pass: 패스는 액션 라운드의 자기 턴에만 할 수 있습니다.
  cannot_pass_yet: 먼저 이 선택을 마치거나 직전의 수를 되돌리세요.
  cannot_pass_moved: 이번 턴은 이미 진행했습니다. ‘턴 종료’를 누르거나 되돌리세요.
  fate:
    tired: 일꾼은 피로 상태로 돌아옵니다.
    active: 일꾼은 활성화 상태로 돌아옵니다.
    dies: 일꾼은 돌아오지 않습니다.
  price: "낼 비용은 {costs:listed}입니다."
  will_pay: 즉시 {goods}을(를) 지불합니다.
  will_gain: 즉시 {goods}을(를) 얻습니다.
  construct: "{seat}: 건설할 건물이나 슈퍼프로젝트를 클릭하세요."
  construct_superproject: "{seat}: 포커스 안의 슈퍼프로젝트를 건설할 수 있습니다."
  site: "{seat}: {tile}은(는) 건물 칸 2개를 차지합니다. 놓을 곳을 클릭하세요."
  recruit: "{seat}: 모집 풀의 일꾼을 클릭하세요."
  mine: "{seat}: 광산 풀의 자원을 클릭하세요."
  salvage: "{seat}: {source}의 능력으로 풀에서 빛나는 것 하나를 가져올 수 있습니다."
  salvage_paid: "{seat}: {source}의 능력으로 {goods}을(를) 내고 풀에서 빛나는 것 하나를 가져올 수 있습니다."
  capital_action: "{seat}: 수행할 캐피탈 액션을 클릭하세요."
  copy_action: "{seat}: 따라 할 일꾼 액션을 클릭하세요."
  focus: "{seat}: 타임라인에서 포커스를 맞출 과거 시대를 클릭하세요."
  repay: "{seat}: {era}시대에 있는 자신의 시간왜곡 타일을 클릭하면 상환하고 시간 여행 트랙에서 1단계 전진합니다."
  return_warp:
    one: "{seat}: 타임라인에서 상환 없이 회수할 자신의 시간왜곡 타일을 클릭하세요."
    other: "{seat}: 타임라인에서 상환 없이 회수할 자신의 시간왜곡 타일을 최대 {count}개 클릭하세요."
  return_warp_anomaly: "{seat}: 이상현상으로 시간왜곡 타일 1개를 회수할 수 있습니다. 타임라인에서 클릭하세요."
  return_paradox: "{seat}: 자기 보드의 패러독스를 반납할 수 있습니다."
  anomaly: "{seat}: 패러독스가 쌓여 이상현상이 발생했습니다. 자기 보드에서 놓을 곳을 클릭하세요."
  lose: "{seat}: 이상현상을 받는 대신 포기할 건물을 클릭하세요."
  remove_anomaly: "{seat}: 제거할 이상현상을 클릭하세요."
  research: "{seat}: 원하는 주사위 면을 클릭하세요. 다른 주사위는 굴립니다."
  research_paid: "{seat}: 주사위 하나를 정하고 다른 하나를 굴리거나, {goods}을(를) 내고 돌파구를 클릭하세요."
  research_both: "{seat}: 두 주사위를 모두 정할 수 있습니다. 원하는 돌파구를 클릭하세요."
  breakthrough: "{seat}: ‘아무 아이콘’이 나왔습니다. 원하는 돌파구를 클릭하세요."
  reroll: "{seat}: 그 돌파구는 남아 있지 않습니다. 다시 굴릴 주사위를 클릭하세요."
  choose: "{seat}: {source}의 효과 중 하나를 고르세요."
  exchange: "{seat}: 무엇을 교환할지 고르세요."
  no_morale: "{seat}: 사기가 더 떨어질 수 없어 일꾼 1명을 잃습니다. 포기할 일꾼을 클릭하세요."
  choose_again: "{seat}: 한 번 더 교환할 수 있습니다."
  discount: "{seat}: 지불 방법이 여럿입니다. 낼 것을 클릭하세요."
  pay_one: "{seat}: {costs}을(를) 내야 합니다. 낼 것을 클릭하세요."
  pay_many: "{seat}: {costs}을(를) 내야 합니다. 낼 것을 고른 뒤 ‘지불’을 누르세요."
  gain_one: "{seat}: {costs}을(를) 얻습니다. 받을 것을 클릭하세요."
  gain_many: "{seat}: {costs}을(를) 얻습니다. 받을 것을 고른 뒤 ‘받기’를 누르세요."
  cannot_add: 이미 고른 것과 함께 고를 수 없습니다. 선택을 지우고 다시 고르세요.
  not_complete: 먼저 나머지를 마저 고르세요.
  range: "{seat}: 얼마나 낼지 고르세요. 1개마다 한 시대 더 과거에 닿습니다."

tray:
  leader: 지도자 선택
  power_up: 내 엑소수트 칸
  warp: 내 시간왜곡 타일
  warp_about: 한 시대에 타일이 가장 많으면 패러독스를 받을 위험이 있습니다. 타일은 발전소로 상환합니다.
  warp_total: "받는 것: {now}, 갚을 것: {later}"
  copy: 따라 할 수 있는 일꾼 액션
  research: 돌파구
  needed: "{mark} 표시는 공개된 슈퍼프로젝트에 필요한 돌파구, 작은 숫자는 남은 타일 수입니다."
  reroll: 주사위 다시 굴리기
  pay: "{source} 비용 지불"
  gain: "{source}에서 받기"
  owned: 보유 {count}
  total: "합계: {total}"
  besides: "이와 별도로: {total}"

button:
  undo: 되돌리기
  redo: 다시 실행
  rules: 규칙
  menu: 메뉴
  boards: 보드
  log: 전체 로그
  send: 보내기
  other_worker: 다른 일꾼
  pass: 패스
  pass_solo: 패스, 단계 종료
  pass_last: 마지막 패스
  pass_anyway: 그래도 패스
  do_anyway: 그래도 실행
  end_turn: 턴 종료
  continue: 계속
  results: 결과
  skip: 안 함
  cancel: 취소
  close: 닫기
  back: 뒤로
  own_board: 내 보드로
  follow_play: 진행 따라가기
  clear: 지우기
  pay: 지불
  gain: 받기
  buy: "{more_goods}에 {goods} 구매"
  sell: "{more_goods}에 {goods} 판매"
  lower: 숨기기
  raise: 선택지 보기
  power_up: 엑소수트 {count}개 충전
  warp: "{goods} 시간왜곡"
  no_warp: 시간왜곡 안 함
  return: "{count}개 반납"
  lose_building: 대신 건물 포기
  take_anomaly: 그냥 이상현상 받기

caution:
  futile: 지금은 해도 얻는 것이 없습니다.
  pass_workers: 아직 일꾼을 놓을 수 있습니다.
  pass_free: 이득이 되는 자유 액션이 아직 남아 있습니다.
  pass: 패스하면 이번 시대에는 더 이상 아무것도 하지 못합니다.
  pass_solo: 패스하면 크로노봇의 턴까지 포함해 액션 라운드가 바로 끝납니다.
  pass_last: 이번 시대로 게임이 끝나므로 더 이상 턴이 오지 않습니다.
  another: "{seat}의 수를 되돌리게 됩니다."
  seen: 그 수 이후에 주사위 결과나 숨겨진 정보가 공개되었습니다. 되돌리면 되감기로 치며, 불이익은 없지만 결과에 표시됩니다. 주사위는 다시 똑같이 나옵니다.

# Noun phrases, so that several fit on a line.
deed:
  leader_chosen: "{source} 선택"
  powered: 엑소수트 {count}개 충전
  free_action: "{source} 사용"
  placed: "{space}에 {worker} 배치"
  passed: 패스
  gained: "{goods} 획득"
  built: "{tile} 건설"
  recruited: "{worker} 모집"
  mined: "{goods} 채굴"
  researched: "{goods} 발견"
  first_player: 첫 번째 플레이어 차지
  evacuated: "{count}승점 획득"
  woke: 일꾼 {count}명 활성화
  repaid: "{era}시대에 {goods} 상환"
  warp_returned: 시간왜곡 타일 회수
  anomaly_removed: 이상현상 제거

moment:
  held: "{last} 아직 되돌릴 수 있습니다."
  computer: "{last} {seat} 생각 중…"
  deeds: "{seat}: {deeds}."
  over: 게임이 끝났습니다. 테이블을 둘러보거나 결과로 돌아가세요.
  phase:
    prompt: "{era}시대, {phase} 단계. {about}"
    preparation: 슈퍼프로젝트를 공개하고, 건물 더미를 교체하고, 풀을 다시 채웁니다.
    paradox: 과거 시대마다 시간왜곡 타일이 가장 많은 플레이어가 주사위를 굴립니다.
    power_up: 모두 엑소수트를 충전합니다.
    warp: 누구나 미래에서 빌려 올 수 있습니다.
    actions: 번갈아 일꾼을 놓습니다.
    clean_up: 일꾼들이 돌아옵니다.
  paradox:
    title: 패러독스 굴림
    now: "{mark} {have}/{limit}"
    anomaly: "{mark} 이상현상"
    prompt: 갚지 않은 시간왜곡 타일은 타임라인에 부담을 줍니다. 패러독스가 쌓이면 이상현상이 발생합니다.
  warp:
    title: 시간왜곡 결과
    prompt: 미래에서 물품이 도착했고, 시간왜곡 타일은 타임라인에 놓였습니다.
  impact:
    title: 충돌
    prompt: 소행성이 충돌했습니다.
    text: >-
      캐피탈이 붕괴하고 있습니다. 이제 캐피탈의 칸마다 보너스가 있지만 한 번씩만 더 쓸 수 있습니다. 마지막 칸이 무너지는 시대에
      게임이 끝납니다. 대피가 열리고, 모두 엑소수트 칸 일부를 잃습니다.
  game_over:
    title: 게임 종료
    prompt: 갚을 수 있는 시간왜곡 타일은 모두 상환했습니다. 점수 계산으로 넘어가세요.
