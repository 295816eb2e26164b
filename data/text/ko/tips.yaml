tip:
  undo: 마지막 조작을 되돌립니다([[key.undo]]).
  lower: 보드를 볼 수 있게 잠시 치워 둡니다.
  price: "{worker}을(를) 보내면 비용은 {costs:listed}입니다."
  lacking: "{goods}이(가) 부족합니다."
  redo: 방금 되돌린 것을 다시 실행합니다([[key.redo]]).
  rules: 규칙, 구성품, 아이콘을 찾아봅니다(R).
  boards: 모든 자리의 보드를 한눈에 봅니다(B).
  menu: 설정을 바꾸거나, 단축키를 보거나, 게임에서 나갑니다(M). 게임은 수를 둘 때마다 저장됩니다.
  end_turn: 턴을 끝냅니다(Space). 그 전에는 다른 플레이어가 움직이지 않으므로 아직 되돌릴 수 있습니다.
  unsaved: 게임을 저장할 수 없습니다({cause}). 몇 초마다 다시 시도하며, 다른 위치를 고를 수도 있습니다.
  era:
    title: 시대
    text: 게임은 7시대가 지나면 끝납니다. 충돌 이후 캐피탈 칸이 모두 붕괴하면 더 일찍 끝납니다.
  phase:
    preparation:
      title: 1. 준비
      text: 다음 슈퍼프로젝트를 공개하고, 맨 위 건물을 이차 더미로 옮기고, 풀을 다시 채웁니다.
    paradox:
      title: 2. 패러독스
      text: 과거 시대마다 그곳에 시간왜곡 타일이 가장 많은 플레이어가 패러독스 주사위를 굴립니다.
    power_up:
      title: 3. 충전
      text: 일꾼이 메인 보드에서 입을 엑소수트를 충전합니다. 대부분의 보드에서는 비워 둔 칸이 물을 줍니다.
    warp:
      title: 4. 시간왜곡
      text: 미래에서 빌려 옵니다. 빌릴 때 쓴 시간왜곡 타일은 상환할 때까지 타임라인에 남습니다.
    actions:
      title: 5. 액션
      text: 자기 턴에 자유 액션을 원하는 만큼 쓴 뒤 일꾼 1명을 놓거나 패스합니다. 모두가 패스하면 단계가 끝납니다. 1인용 상대는 당신이 패스할 때 함께 멈추기도 합니다.
    clean_up:
      title: 6. 정리
      text: 일꾼이 돌아오며, 의욕적 상태를 유지하지 못했다면 피로해집니다. 엑소수트는 방전됩니다.
  face_down: {title: 뒷면의 슈퍼프로젝트, text: "{era}시대의 준비 단계에 공개됩니다."}
  built: {title: 슈퍼프로젝트, text: 이 시대의 슈퍼프로젝트는 이미 건설되었습니다.}
  impact:
    title: 충돌
    text: "{era}시대가 끝나면 소행성이 충돌합니다. 그 뒤 대피가 열리고, 캐피탈 칸은 한 번씩만 더 쓸 수 있습니다."
  timeline:
    text: 이 시대에 쓴 시간왜곡 타일은 상환할 때까지 타임라인의 이곳에 걸려 있습니다. 패러독스 표시가 있는 타일은 주사위를 굴리게 합니다. 가도 표식은 누구의 포커스가 여기 있는지 나타냅니다.
    owes: "{seat}의 빚은 {goods:listed}입니다."
    blanks: "{seat}의 시간왜곡 타일이 여기에 {count}개 있습니다."
    focus: "{names:listed}의 포커스가 여기에 있습니다."
    risk:
      one: 여기에는 {names}의 시간왜곡 타일이 가장 많아 패러독스 주사위를 굴리게 됩니다.
      other: 여기에는 {names:listed}의 시간왜곡 타일이 가장 많아 각자 패러독스 주사위를 굴리게 됩니다.
  warp:
    title: 시간왜곡 타일
    blank: 1인용 상대는 시간왜곡 타일로 얻는 것도 잃는 승점도 없지만, 패러독스 굴림을 따질 때는 셉니다.
    owed: "{seat}의 빚입니다. {era}시대에 빌린 {goods}을(를) 발전소로 돌려보낼 수 있습니다. 끝까지 상환하지 못하면 {vp}승점입니다."
    risk: "{mark} 이 시대에는 {seat}의 타일이 가장 많아 다음 패러독스 단계에 주사위를 굴립니다. 패러독스는 현재 {have}개이며, {limit}개가 되면 이상현상이 발생합니다."
    safe: 이 시대에는 {seat}보다 타일이 많은 플레이어가 있어 주사위를 굴리지 않아도 됩니다.
    gives: 미래에서 {goods}을(를) 가져옵니다.
  affordable: "{mark} 비용을 낼 수 있습니다. 건설 칸에 물이 더 들 수도 있습니다."
  warp_tiles:
    title: 미사용 시간왜곡 타일
    text: 시간왜곡 단계에 이 타일로 빌려 올 수 있습니다. 일꾼을 데려오려면 물이 듭니다.
    owed: "{era}시대에 진 빚은 {goods:listed}입니다."
  market:
    title: 건설할 수 있는 건물
    text: 각 더미의 맨 위 타일을 지을 수 있습니다. 비용은 자기 보드에서 놓일 건물 칸이 정합니다. 시대마다 왼쪽의 맨 위 타일이 옮겨 가 오른쪽 타일을 덮습니다.
    below: 아래에 {count}개가 더 있습니다.
    contents: "아래의 타일(위에서부터):"
  pool:
    recruit: {title: 모집 풀, text: 모집 액션으로 이 풀에서 일꾼 1명을 데려옵니다. 시대마다 다시 채워집니다.}
    mine: {title: 광산 풀, text: 자원 채굴 액션으로 이 풀에서 자원 1개를 가져옵니다. 시대마다 다시 채워집니다.}
    bonus: 모집 보너스로 {costs}을(를) 얻습니다.
  occupant:
    empty: "{seat}의 엑소수트가 여기에 있습니다."
    tired: "{seat}의 {worker}이(가) 여기에 있으며, 피로 상태로 돌아옵니다."
    active: "{seat}의 {worker}이(가) 여기에 있으며, 활성화 상태로 돌아옵니다."
    dies: "{seat}의 {worker}이(가) 여기에 있으며, 돌아오지 않습니다."
  slots: {title: 대피 슬롯, text: "대피한 순서대로 채웁니다. 마지막 슬롯은 그 플레이어의 대피 점수에 {vp}승점을 더합니다."}
  first_player: {title: 첫 번째 플레이어, text: "누군가 세계 의회의 왼쪽 칸을 차지할 때까지 모든 단계는 {seat}부터 진행합니다."}
  no_leader: {title: 지도자, text: 이 가도는 아직 지도자를 고르지 않았습니다.}
  goods:
    water: 물은 육각형 칸, 공급, 여러 건물의 비용으로 씁니다. 최종 점수가 같을 때 승자도 가립니다.
    cores: 에너지 코어는 무료가 아닌 칸에서 엑소수트를 충전할 때 씁니다.
    titanium: 거의 모든 건설에 티타늄이 듭니다. 채굴하거나, 공장에서 만들거나, 거래로 얻습니다.
    gold: 금은 건축 자재입니다. 채굴하거나, 공장에서 만들거나, 거래로 얻습니다.
    uranium: 우라늄은 건축 자재입니다. 채굴하거나, 공장에서 만들거나, 거래로 얻습니다.
    neutronium: 뉴트로늄은 가장 귀한 자원이며 모든 발전소에 필요합니다.
    vp: 게임 도중에 얻은 승점입니다.
  breakthroughs:
    title: 돌파구
    text: 연구로 발견해 슈퍼프로젝트에 씁니다. 남겨 두면 1개마다 {vp}승점이고, 세 도형 한 세트마다 {set_vp}승점을 더 얻습니다.
  held: 이 보드에 있는 것은 {goods:listed}입니다.
  site: "{row} 줄의 건물 칸 2개를 차지하게 됩니다."
  bay:
    title: 충전된 엑소수트 {count}개
    text: 메인 보드에 보내는 일꾼마다 충전된 엑소수트가 필요합니다.
    all: "칸별 비용: {prices}"
    free: 이 칸은 무료로 충전합니다.
    cost: 이 칸을 충전하려면 {costs}이(가) 듭니다.
    water: 비워 두면 {goods}을(를) 얻습니다.
    lost: 이 칸은 충돌 때 잃습니다.
  active: {title: 활성화, text: 활성화된 일꾼은 바로 놓을 수 있습니다.}
  tired: {title: 피로, text: 피로한 일꾼은 공급이나 일꾼 강요하기로 활성화해야 놓을 수 있습니다.}
  worker:
    scientist: 과학자는 연구와 건설을 할 수 있고 물을 더 많이 정화합니다. 모집은 할 수 없습니다.
    engineer: 기술자는 더 싸게 건설하고 광산에서 의욕적 상태를 유지합니다. 연구는 할 수 없습니다.
    administrator: 행정관은 천재를 모집할 수 있고 두 번 거래합니다. 건설과 연구는 할 수 없습니다.
    genius: 천재는 가장 유리한 종류의 일꾼으로 취급하지만, 다른 종류 대신 비용으로 낼 수는 없습니다.
    empty: 일꾼이 없는 엑소수트입니다. 과학자로 취급합니다.
  morale:
    title: 사기
    text: 공급으로 오르고 일꾼 강요하기로 내려갑니다. 현재 단계가 게임 종료 시의 승점과 공급 비용을 정합니다.
  time_travel:
    title: 시간 여행
    text: 발전소로 시간왜곡 타일을 상환하면 1단계 전진합니다. 게임이 끝나면 도달한 단계의 승점을 얻습니다.
  track:
    supply: "{vp}  공급 비용 {goods}"
    here: "{step}  현재 위치"
  paradoxes:
    title: 패러독스
    text: 이 보드에 {have}개 있습니다. {limit}개가 되면 이상현상으로 바뀝니다.
  spot: {title: 빈 건물 칸, text: "여기에 {row}을(를) 짓는 비용은 {goods:listed}입니다. 각 줄은 왼쪽부터 채웁니다."}
  anomaly: {title: 이상현상, text: "이 건물 칸을 막으며, 제거하지 않으면 {vp}승점입니다."}
  seat:
    last_move: "마지막 수: {move}"
    text: 클릭하면 이 보드를 계속 표시합니다.
    holds: {active: "활성화: {pieces}", tired: "피로: {pieces}", breakthroughs: "돌파구: {pieces}", warps: "시간왜곡: {pieces}"}
    counts:
      exosuit: "충전된 엑소수트: {number}"
      paradox: "패러독스: {number}"
      anomaly: "이상현상: {number}"
    score: "합계: {count}승점. {rows}"
    row: "{name}: {vp}."
  goal:
    scores: 게임이 끝날 때 선두인 플레이어는 공동 선두여도 {vp}승점을 얻습니다.
    leads: 가도 표식은 현재 선두를 나타냅니다.
    row: "{seat}: {number}"
  log: {title: 로그, text: 전체 로그에는 지금까지 일어난 일이 모두 나옵니다(L). 열어 둔 채 휠을 돌리면 이전 내용을 볼 수 있습니다.}
  outlook:
    title: 상대의 다음 굴림
    text: 상대는 자기 턴에 주사위를 굴려 그 숫자 옆의 액션을 하고, 그 숫자를 ‘그다음’ 아래의 액션으로 옮깁니다.
  sets: {title: 상대의 세트, text: "종류별로 하나씩 모으면 버리고 {vp}승점을 얻습니다."}
  research:
    face: 주사위 하나를 {face} 면으로 두고 다른 하나를 굴립니다.
    tile: "{icon} {shape}"
    left: 공급처에 {count}개 남았습니다.
    needed: "{tile}의 비용으로 쓸 수 있습니다."
  die:
    shape: {title: 도형 주사위, text: 아이콘은 그대로 두고 남은 돌파구가 나올 때까지 도형을 다시 굴립니다.}
    icon: {title: 아이콘 주사위, text: 도형은 그대로 두고 남은 돌파구가 나올 때까지 아이콘을 다시 굴립니다.}
  basket:
    pay: "{goods}을(를) 냅니다."
    gain: "{goods}을(를) 받습니다."
  range:
    less: 하나 덜 냅니다.
    more: 하나 더 냅니다.
