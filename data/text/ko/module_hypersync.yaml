module:
  hypersync:
    name: 하이퍼싱크 미래 액션
    about: 엑소수트 없이 지금 캐피탈 액션을 하고, 일꾼은 나중 시대에 보냅니다.

name:
  hypersync: 하이퍼싱크
  supercharge: {research: 슈퍼차지, recruit: 슈퍼차지, construct: 슈퍼차지}

log:
  future_action: "{seat}이(가) 하이퍼싱크 타일로 미래에서 {source} 액션을 빌렸습니다."
  synced: "{seat}이(가) {era}시대의 하이퍼싱크 타일을 정산해 {count}승점을 얻었습니다."
  most_unsynced: 내놓은 하이퍼싱크 타일이 가장 많은 {seat}이(가) 한 번 더 굴립니다.

deed:
  future_action: 미래 액션으로 {source}
  synced: 하이퍼싱크 타일 정산

would:
  future_action: 하이퍼싱크 타일 배치
  synced: 하이퍼싱크 타일 정산

option:
  c12_b: {name: C12 뒤집기, about: 상대의 첫 번째 하이퍼싱크 타일이 자동 도약이 됩니다.}
  c13_b: {name: C13 뒤집기, about: 두 번째 하이퍼싱크 타일이 상대에게 1승점도 줍니다.}
  matching_hex: {name: 전파 방해, about: 당신의 가장 오래된 타일에 필요한 하이퍼싱크 칸을 상대가 차지합니다.}

chronobot:
  action:
    hypersync: 하이퍼싱크/시간 여행
    c12_a: 하이퍼싱크/시간 여행(C12A)
    c12_b: 하이퍼싱크/시간 여행(C12B)
    c13_a: 하이퍼싱크/시간 여행(C13A)
    c13_b: 하이퍼싱크/시간 여행(C13B)

refused:
  tile_out: "{source} 타일이 아직 {era}시대 위에 있습니다."
  one_future_action: 이번 시대 위에 이미 자신의 하이퍼싱크 타일이 있습니다.
  none_to_hire: 이번 시대의 모집 풀 카드에 나온 일꾼이 공급처에 없습니다.
  nothing_to_settle: 포커스가 자신의 하이퍼싱크 타일이 놓인 과거 시대에 있어야 합니다.
  other_tile: 포커스 안의 타일은 {source} 타일이며, 다른 칸에서 정산합니다.
  own_hex_free: 이 칸은 이미 찬 칸을 따라 하는데, {source} 칸이 아직 비어 있습니다.
  settled_by: "{source} 타일은 {workers}만 정산할 수 있습니다."

table:
  future:
    ready: 미래 액션
    out: "{era}시대 위"
    tiles: "{count}개 보유"
  short:
    hypersync: 하이퍼싱크
    c12_a: 하이퍼싱크
    c12_b: 하이퍼싱크
    c13_a: 하이퍼싱크
    c13_b: 하이퍼싱크

prompt:
  future_recruit: "{seat}: 공급처에서 일꾼을 고르세요. 모집 보너스도 받습니다."
  click_future: 클릭하면 이번 턴에 일꾼과 엑소수트 없이 이 액션을 합니다.

tray:
  future_recruit: 미래에서 모집

tip:
  future:
    title: 하이퍼싱크 타일
    construct: 기술자가 하는 것처럼 건설합니다.
    recruit: 공급처에서 일꾼 1명을 데려오고 그 보너스를 받습니다. 이번 시대의 모집 풀에 나온 종류여야 합니다.
    research: 연구 액션을 합니다.
    blank: 크로노서스는 빈칸이 없는 캐피탈 액션을 할 때 이 타일을 내놓습니다.
    debt: 포커스를 그 시대에 맞추고 {workers}을(를) 하이퍼싱크에 보내 정산하면 {count}승점을 얻습니다. 끝까지 남으면 {vp}승점입니다.
    owed: "{seat}의 타일입니다. {era}시대에 이 타일로 액션을 빌렸습니다."
    risk: 그 시대의 시간왜곡 타일과 함께 셉니다. 이 타일을 가장 많이 내놓은 플레이어는 패러독스 주사위도 한 번 더 굴립니다.
  hypersync_hex:
    own: 이 칸에는 {workers}을(를) 놓아 자신의 {source} 타일을 정산합니다.
    copy: 이 칸에서는 원래 칸이 찬 타일을 같은 종류의 일꾼으로 정산하며, 슈퍼차지는 없습니다.
    supercharged: "슈퍼차지: {effect}"
    later: "충돌 이후: {effect}"
  action_2020:
    hypersync: 과거에 하이퍼싱크 타일이 있고 엑소수트도 있으면, 무작위 빈칸에서 가장 오래된 타일을 정산하고 2승점을 얻습니다. 아니면 시간 여행을 합니다.

help:
  do:
    hypersync: 포커스 안의 하이퍼싱크 타일을 정산합니다. 승점을 얻지만 시간 여행 트랙에서는 전진하지 않습니다.

advice:
  move:
    future: 미래 액션({answer})
  because:
    synced: 하이퍼싱크 타일을 정산해 {count}승점을 얻고 감점도 없앱니다.
    toward:
      synced: 이번 시대에 하이퍼싱크 타일을 정산하기 위한 준비입니다.
    toward_next:
      synced: 다음 턴에 하이퍼싱크 타일을 정산하기 위한 준비입니다.
    then_next:
      synced: 다음 턴에 하이퍼싱크 타일을 정산할 계획입니다.
    then:
      synced: 이번 시대에 하이퍼싱크 타일을 정산할 계획입니다.

reference:
  hypersync:
    tile: 타일
    worker: 정산할 일꾼
    supercharge: 슈퍼차지
  page:
    module.hypersync:
      terms: 하이퍼싱크 타일, 미래 액션
      lead: 액션 하나를 통째로 미래에서 빌립니다.
      text: |
        각자 건설, 모집, 연구의 <hypersync> 하이퍼싱크 타일 3개를 가집니다. 자기 턴에 일꾼을 놓는 대신 타일 하나를 현재 시대 위에 놓고, 일꾼과 엑소수트 없이 그 액션을 합니다. 시대마다 하나만 내놓을 수 있습니다.
        - 건설에는 기술자의 할인이 적용됩니다.
        - 모집은 공급처에서 일꾼을 데려오고 그 보너스를 받습니다. 이번 시대의 풀에 나온 종류여야 합니다.
        # 정산하기 전까지
        - 그 시대 몫을 누가 굴릴지 정할 때 시간왜곡 타일로 셉니다. 그곳에 진짜 시간왜곡 타일이 없으면 굴리지 않습니다.
        - 그 굴림이 끝나면 이 타일을 가장 많이 내놓은 플레이어가 모두 한 번 더 굴립니다. 방금 이상현상을 받았다면 굴리지 않습니다.
        - 연속체의 해소나 다른 방법으로 회수할 수 없으며, 게임이 끝나면 {unsettled_vp}승점입니다.
        2인 게임에서는 세계 의회의 오른쪽 칸이 닫힙니다.
    action.hypersync:
      terms: 슈퍼차지, 정산
      lead: 하이퍼싱크 모듈에서 빌린 액션을 할 일꾼을 보냅니다.
      text: |
        = ability hypersync
        먼저 발전소로 포커스를 그 타일의 시대에 맞춥니다. 그런 다음 그 타일에 맞는 일꾼이나 천재를 해당 칸에 보냅니다. 타일을 되찾고 {settled_vp}승점을 얻습니다. 충돌 이후에는 그 칸의 슈퍼차지도 받습니다.
        = hypersync_hexes
        칸마다 엑소수트 1개만 놓입니다. 4인 게임에서는 네 번째 칸이 이미 찬 칸을 슈퍼차지 없이 따라 합니다.
    hypersync_solo:
      title: 하이퍼싱크(크로노서스)
      lead: 캐피탈이 가득 차도 크로노서스는 멈추지 않습니다.
      text: |
        C12 타일은 슬롯에 놓고, C13 타일은 시간 여행 칸을 덮습니다.
        - 캐피탈 액션과 세계 의회가 모두 가득 찼으면 이번 시대 위에 하이퍼싱크 타일을 놓고 그 액션을 합니다. 그곳에 이미 타일이 있거나 남은 타일이 없으면 평소처럼 실패합니다.
        - C12나 C13에서는 과거 시대의 가장 오래된 타일을 무작위 빈칸에서 슈퍼차지 없이 정산합니다. 그럴 수 없으면 시간 여행을 합니다.
        - 게임이 끝날 때 타일이 남아도 감점이 없습니다.
