solo:
  ladder: 도전 사다리
  beaten: "{total}개 중 {count}개 격파"
  its_score: 상대 점수
  your_best: 내 기록
  challenge: "{name}: {details}."
  mean: 어려움 난이도의 컴퓨터를 상대로 평균 {count}승점을 기록합니다.
  to_tick: 힌트, 되감기, 하우스 룰 없이 이기면 완료됩니다. 가도, 보드 면, 판본은 상관없습니다.
  ticked: 이미 이긴 도전입니다.
  best_margin: 최고 점수 차는 {margin}승점입니다.
  no_options: 기본 규칙
  as_printed: 규칙서대로
  as_printed_hint: 2017년 규칙입니다. 상대가 얼마나 움직였든 당신이 패스하면 액션 라운드가 바로 끝납니다.
  why_minimum: 규칙서대로라면 일찍 패스만 해도 이깁니다.
  options: 모든 옵션…
  options_hint: 규칙을 하나씩 더해 상대를 강하게 만듭니다.
  options_of: "{name} 옵션"
  this_option: 이 옵션
  this_opponent: 이 상대

ladder:
  first_steps: {name: 첫걸음, about: 초심자 난이도의 2017 크로노봇}
  old_rival: {name: 오랜 맞수, about: 보통 난이도의 2017 크로노봇}
  rebuilt: {name: 재조립, about: 기본 2020 크로노봇}
  tireless: {name: 불철주야, about: 시대마다 6번 움직이는 전문가 크로노봇}
  overclocked: {name: 오버클록, about: 모든 옵션을 켠 2020 크로노봇}
  colossus: {name: 거신, about: 기본 크로노서스}
  quickened: {name: 가속, about: B면을 쓰는 크로노서스}
  power_surge: {name: 전력 폭주, about: 에너지가 넘치는 크로노서스}

would:
  chronobot_placed: "{space}에 엑소수트 배치"
  first_player: 첫 번째 플레이어 차지
  built: "{tile} 획득"
  recruited: "{worker} 모집"
  mined: "{goods} 채굴"
  anomaly_removed: 이상현상 제거
  chronobot_unwarped: "{era}시대에서 시간왜곡 타일 회수"
  chronobot_failed: 실패
  chronobot_set: 세트를 {count}승점으로 교환
  gained: "{goods} 획득"
  passed: 패스

table:
  next_roll: 상대의 다음 굴림
  owed:
    waiting: 액션 라운드에 굴립니다
    passed: 상대는 패스했습니다
    turns: 패스하면 상대가 {count}턴 더 진행
    none: 패스하면 라운드 종료

caution:
  pass_owed:
    one: 패스하면 크로노봇이 1턴 더 진행합니다.
    other: 패스하면 크로노봇이 최대 {count}턴 더 진행합니다.
  pass_plays_on: 패스해도 {seat}은(는) 스스로 패스할 때까지 계속 진행합니다.

tip:
  option: "{name}: {about}"
  token_odds: 주사위에서 {number}이(가) 나오면 이 액션을 합니다. 확률은 {sides}분의 {count}입니다.
  forecast: "지금 상황에서의 예상: {deeds}."
  crowd_2020: 그곳에 이미 토큰이 2개 있으면 나중에 온 토큰이 밀려납니다.
  owed:
    title: 패스할 때
    text: 당신이 패스하면 크로노봇이 아직 보장된 턴을 마친 뒤 액션 라운드가 끝납니다. 엑소수트가 다 떨어지면 크로노봇은 더 일찍 패스합니다.
  chronobot:
    failure: 액션에 실패할 때마다 {goods}을(를) 얻습니다.
    next: 토큰은 여기서 {bot_action} 칸으로 이동합니다.
  action_2020:
    building: 엑소수트를 놓고 이 종류의 건물 중 승점이 더 높은 것을 가져갑니다. 종류마다 최대 {buildings}개입니다.
    superproject: 엑소수트를 놓고 돌파구 1개를 낸 뒤, 현재나 과거 시대의 슈퍼프로젝트 중 승점이 가장 높은 것을 가져갑니다. 최대 {superprojects}개입니다.
    recruit: "엑소수트를 놓고 {vp}승점을 얻은 뒤, 아직 없는 일꾼을 데려갑니다. 우선순위: {hires:listed}."
    genius_or_research: 풀에 천재가 있으면 그 천재를 모집하고 {vp}승점을 얻습니다. 없으면 연구합니다.
    research: 엑소수트를 놓고 도형 주사위를 굴려 그 도형의 돌파구를 가져갑니다.
    mine: "엑소수트를 놓고 아직 없는 것부터 자원 2개를 가져갑니다. 우선순위: {digs:listed}."
    time_travel: 과거 시대에서 자기 시간왜곡 타일 1개를 회수하고 시간 여행 트랙에서 1단계 전진합니다.
    remove_anomaly: 티타늄/금/우라늄 중 2개 또는 뉴트로늄 1개를 내고 이상현상을 제거합니다.
    reboot: 아무것도 하지 않습니다. 실패가 아니므로 승점도 얻지 않습니다.

records:
  tab: {solo: 1인용}
  figure: {margin: 최고 점수 차}

results:
  rung: 도전 사다리의 ‘{name}’ 도전이었습니다.
  tie_lost: 동점이면 상대가 이깁니다.
  about: {solo_total: 상대보다 승점이 높아야 합니다. 동점은 패배입니다.}

new_game:
  label: {opponent: 상대, minimum: 상대의 시대별 액션 수}

reference:
  column: {option: 옵션, needs: 필요, rung: 도전, opponent: 상대, options: 옵션, mean: 상대 평균 점수}
  page:
    solo:
      title: 1인용 규칙
      terms: 1인용, 1인 게임, 솔로
      lead: 두 크로노봇과 크로노서스는 주사위로 액션을 정하고, 비용을 거의 내지 않으며, 당신의 앞길을 막습니다.
      text: |
        게임 종료 조건 없이 2인 게임처럼 진행합니다. 상대가 첫 번째 플레이어이므로 당신은 물을 {solo_water}개 더 받고 시작합니다. 상대는 아무것도 없이 시작하며 대피하지 않습니다.
        - 2017 크로노봇은 가장 단순하며 난이도가 세 가지입니다.
        - 2020 크로노봇은 같은 발상을 새로 다듬은 상대입니다. 점수를 더 많이 내고, 동점이면 이깁니다.
        - 크로노서스는 당신이 패스한 뒤에도 움직이고, 1인용 목표를 제시하며, 대부분의 선택 규칙과 함께 쓸 수 있습니다.
        # 상대 읽기
        상대 이름 아래의 패널에는 주사위 결과별 액션과 그 확률이 나옵니다. 한 줄을 가리키면 지금 상황에서 무엇을 가져갈지 보입니다. 선택의 이유는 로그에 나옵니다.
    ladder:
      title: 도전 사다리
      terms: 사다리
      lead: 상대가 내는 점수에 따라 가장 쉬운 것부터 가장 어려운 것까지 늘어놓은 1인용 도전입니다.
      text: |
        1인 게임을 시작할 때 하나를 고릅니다. 힌트, 되감기, 하우스 룰 없이 이기면 완료로 표시됩니다. 가도, 보드 면, 판본은 자유입니다. 최고 점수 차는 졌을 때도 기록됩니다.
        = rungs
        점수는 어려움 난이도의 컴퓨터를 상대로 한 여러 게임의 평균입니다.
    die.ai:
      title: AI 주사위
      lead: 2020 크로노봇과 크로노서스의 어느 명령 토큰이 움직일지 정합니다.
      text: |
        = die ai
        상대는 그 숫자의 토큰이 놓인 액션을 합니다.
