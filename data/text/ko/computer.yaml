new_game:
  control: {easy: 컴퓨터(쉬움), normal: 컴퓨터(보통), hard: 컴퓨터(어려움)}
  control_hint:
    easy: 컴퓨터가 간단한 요령대로 플레이하며 초보자 같은 실수를 합니다.
    normal: 컴퓨터가 한 수씩 판단하며 능숙하게 플레이합니다.
    hard: 컴퓨터가 수를 둘 때마다 그 시대의 끝까지 내다보며 플레이합니다.

advice:
  button: 추천
  hint: 좋은 수를 최대 3개까지 의도와 함께 보여 줍니다(H). 추천받은 횟수는 저장 파일에 남습니다.
  not_now: 사람이 결정할 차례에만 수를 추천받을 수 있습니다.
  thinking: 좋은 수를 찾는 중…
  follow: 이대로 두기
  follow_hint: 추천한 수를 둡니다. 다른 수를 두어도 됩니다.
  sentence: "추천: {move}. {why}"
  best: 최선
  level: 비슷함
  behind: −{vp}승점
  card: 클릭하면 이 수를 테이블에 표시합니다. 숫자는 최선의 수보다 얼마나 나빠 보이는지를 뜻합니다.
  move:
    place: "{space}에 {worker} 배치"
    free: "{source} 사용"
    pass: 패스
    skip: 거절
    accept: 수락
    power_up: 엑소수트 {count}개 충전
    warp: "{goods} 시간왜곡"
    warp_none: 시간왜곡 안 함
    construct: "{source} 건설"
    copy: "{source} 액션 수행"
    lose: "{source} 포기"
    leader: "{source} 선택"
    pay: "{goods} 지불"
    gain: "{goods} 획득"
    take: "{goods} 획득"
    recruit: "{goods} 모집"
    mine: "{goods} 채굴"
    repay: "{goods} 상환"
    focus: 포커스를 {count}시대로 이동
    range: 범위 {count}만큼 지불
    set: 주사위를 {face} 면으로 설정
    anomaly: 이상현상을 {row} 줄에 배치
    site: "{row} 줄에 건설"
    return: "{era}시대에서 시간왜곡 타일({goods}) 회수"
    marked: 금색으로 표시된 것 선택
    unnamed: 다른 선택
  because:
    evacuated: 지금 대피하면 {count}승점을 얻습니다.
    built: "{tile}을(를) 건설합니다."
    repaid: "{goods}을(를) 상환하고 시간 여행 트랙에서 1단계 전진합니다."
    anomaly_removed: 이상현상을 제거합니다.
    evacuation_met: 대피 조건을 충족합니다.
    researched: 돌파구는 승점이 되고, 세트와 슈퍼프로젝트로도 이어집니다.
    recruited: 새 일꾼으로 {worker}이(가) 합류합니다.
    morale_up: 사기가 {step}단계로 오릅니다.
    woke: 피로한 일꾼 {count}명이 다시 활성화됩니다.
    warp_returned: 시간왜곡 타일을 상환 없이 치웁니다.
    paradox_returned: 다음 이상현상을 늦춥니다.
    first_player: 첫 번째 플레이어가 됩니다.
    goods: "{goods}을(를) 얻습니다."
    unlocks: "{tile}에 필요한 돌파구가 갖춰집니다."
    toward:
      evacuated: 이번 시대에 대피하기 위한 준비입니다.
      built: 이번 시대에 {tile}을(를) 짓기 위한 준비입니다.
      repaid: 이번 시대에 시간 여행을 하기 위한 준비입니다.
      anomaly_removed: 이번 시대에 이상현상을 제거하기 위한 준비입니다.
    toward_next:
      evacuated: 다음 턴에 대피하기 위한 준비입니다.
      built: 다음 턴에 {tile}을(를) 짓기 위한 준비입니다.
      repaid: 다음 턴에 시간 여행을 하기 위한 준비입니다.
      anomaly_removed: 다음 턴에 이상현상을 제거하기 위한 준비입니다.
    then_next:
      evacuated: 다음 턴에 대피할 계획입니다.
      built: 다음 턴에 {tile}을(를) 지을 계획입니다.
      repaid: 다음 턴에 시간 여행을 할 계획입니다.
      anomaly_removed: 다음 턴에 이상현상을 제거할 계획입니다.
    then:
      evacuated: 이번 시대에 대피할 계획입니다.
      built: 이번 시대에 {tile}을(를) 지을 계획입니다.
      repaid: 이번 시대에 시간 여행을 할 계획입니다.
      anomaly_removed: 이번 시대에 이상현상을 제거할 계획입니다.
    work: "{sources}에 쓸 예정입니다."
    no_exosuits: 에너지 코어를 쓰지 않고 모든 칸을 비워 둡니다.
    power_up: 메인 보드에 나갈 여지를 남깁니다.
    warp: 나중에 갚을 빚보다 지금의 가치가 큽니다.
    warp_none: 빚과 패러독스 위험을 감수할 만한 것이 없습니다.
    starve:
      one: 크로노봇이 마지막 엑소수트를 쓰기 전에 단계를 끝냅니다.
      other: 크로노봇이 엑소수트 {count}개를 쓰기 전에 단계를 끝냅니다.
    pass: 비용을 들일 만한 것이 남아 있지 않습니다.
    skip: 비용만큼의 가치가 없습니다.
    edge:
      points: 좋은 선택지 중에서 승점이 가장 높습니다.
      evacuation: 대피에 가장 도움이 됩니다.
      goals: 게임 종료 시의 득점에 가장 도움이 됩니다.
      building: 다음 건설에 가장 가까워집니다.
      engine: 앞으로의 시대에 가장 도움이 됩니다.
      timeline: 시간왜곡 빚과 시간 여행에 가장 유리합니다.
      workers: 가장 쓸모 있는 일꾼이 남습니다.
      goods: 가장 쓸모 있는 물품이 남습니다.
    best: 가장 유리한 상황이 됩니다.
    also:
      pass: 가진 것을 모두 지킵니다.
      skip: 아무것도 쓰지 않습니다.
      warp: 지금 받고 나중에 갚습니다.
      warp_none: 빚이 늘지 않습니다.
      plain: 이런 방법도 있습니다.

review:
  title: 복기
  about: 컴퓨터가 사람이 둔 수를 살펴보고 손해가 가장 컸던 세 수를 찾습니다.
  nobody: 이 게임에는 사람이 둔 수가 없습니다.
  heading: "{seat}의 수 복기"
  method: 어려움 난이도의 컴퓨터가 당시에 알 수 있던 정보만으로 각 수를 평가합니다. 수치는 추정값이며, 컴퓨터도 실수를 합니다.
  working: 수를 살펴보는 중… {number}%
  none: 컴퓨터의 선택보다 0.5승점 이상 나빠 보이는 수가 없습니다.
  mistake: "{era}시대: 약 {vp}승점 손해"
  played: "둔 수: {move}."
  better: "더 나은 수: {move}. {why}"
  show: 보기
  chart: 클릭하면 더 나은 수가 표시된 당시 상황을 봅니다.
