module:
  variable_anomalies:
    name: 가변 이상현상
    about: 이상현상을 둘 중에서 고릅니다. 가벼운 것은 발목을 잡고, 심각한 것은 활용할 수 있습니다.

name:
  remover: 제거 장치
  rift:
    x01: 이상현상 X01
    x02: 이상현상 X02
    x03: 이상현상 X03
    x04: 이상현상 X04
    x05: 이상현상 X05
    x06: 이상현상 X06
    x07: 이상현상 X07
    x08: 이상현상 X08
    x09: 이상현상 X09
    x10: 이상현상 X10
    x11: 이상현상 X11
    x12: 이상현상 X12
    x13: 이상현상 X13
    x14: 이상현상 X14
    x15: 이상현상 X15
    x16: 이상현상 X16

log:
  rift_taken: "{seat}이(가) {source}을(를) 받았습니다."
  rift_revealed: "{source}이(가) 공개되었습니다."
  drained: "{seat}이(가) 이상현상 때문에 {goods}을(를) 잃었습니다."
  stayed_tired: 이상현상 때문에 {seat}의 {worker}이(가) 피로한 채로 남았습니다.
  hex_covered: "{seat}이(가) 이상현상 때문에 엑소수트 칸 하나를 닫았습니다."
  overloaded: "{seat}의 시간왜곡 타일이 타임라인에 너무 많아 이상현상의 효과로 패러독스를 받습니다."

refused:
  use_remover: 이 이상현상은 제거 장치로 제거합니다. 일꾼을 그곳에 보내세요.
  genius_vp: 이상현상 때문에 천재를 엑소수트에 태우려면 토큰으로 {count}승점을 내야 하는데, 모자랍니다.

goal:
  anomalies: 가장 많은 이상현상

table:
  rifts: 이상현상

prompt:
  anomaly_tile: "{seat}: 받을 이상현상을 고르세요."
  upkeep: "{seat}: 이상현상 때문에 {goods}을(를) 내거나 사기를 1 잃어야 합니다."
  stay_tired: "{seat}: 이상현상 때문에 일꾼 1명이 피로한 채로 남습니다. 남길 일꾼을 고르세요."
  cover_hex: "{seat}: 이 이상현상은 엑소수트 칸 하나를 닫습니다. 닫을 칸을 고르세요."

button:
  upkeep_water: "{goods} 지불"
  upkeep_morale: 사기 1 잃기

tray:
  anomaly_tile: 이상현상
  stay_tired: 피로한 채로 남을 일꾼
  cover_hex: 엑소수트 칸
  hex_lasts: 충돌 후에도 남음
  hex_falls: 충돌 때 잃음
  warp_back: "{mark} 시간왜곡 타일 회수"
  no_warp_back: 시간왜곡 타일 회수 없음

tip:
  rift:
    vp: 게임이 끝나면 {vp}승점입니다.
    harmless: 효과가 없습니다.
    before_impact: 충돌 전에 받으면 시간왜곡 타일 1개를 회수할 수 있습니다.
    after_impact: 충돌 이후에 받으면 시간왜곡 타일 1개를 회수할 수 있습니다.
    always: 받으면 시간왜곡 타일 1개를 회수할 수 있습니다.
    never: 받아도 시간왜곡 타일을 회수하지 못합니다.
    on_offer: 다음에 이상현상이 발생한 플레이어가 고를 수 있습니다.

help:
  do:
    use_remover: 자신의 이상현상 중 원하는 하나를 제거합니다.
  modifier:
    water_cap: 정리 단계가 시작될 때마다 물을 {count}개만 남기고 모두 잃습니다.
    upkeep: 정리 단계가 시작될 때마다 물 {count}개를 내거나 사기를 1 잃습니다.
    supply_leaves: 공급을 해도 일꾼 {count}명은 피로한 채로 남습니다.
    genius_vp: 천재를 엑소수트에 태우려면 토큰으로 {count}승점을 반드시 내야 합니다.
    covered_hex: 엑소수트 칸 하나가 닫힙니다. 그 칸에서는 충전할 수 없고 물도 얻지 못합니다.
    warp_overload: 패러독스 단계가 시작될 때마다, 내놓은 시간왜곡 타일이 {count}개 이상이면 패러독스 1개를 받습니다.

advice:
  move:
    anomaly_tile: 이상현상 {answer} 받기
    upkeep: "{answer} 포기"
    tire: "{answer}을(를) 피로한 채로 두기"
    cover: 엑소수트 칸 {answer} 닫기

reference:
  rift:
    lead: "{vp}승점의 가변 이상현상입니다."
  page:
    module.variable_anomalies:
      terms: 가변 이상 현상
      lead: 일반 이상현상 대신 서로 다른 이상현상 16개를 씁니다.
      text: |
        더미 2개로 놓이며, 준비 단계마다 초기 더미의 맨 위 타일을 이차 더미로 옮깁니다. 이상현상이 발생하면 둘 중 한쪽의 맨 위 타일을 받아 평소대로 자기 보드에 놓습니다.
        - 시간왜곡 타일을 회수할 수 있는지는 타일에 적혀 있으며, 충돌 전후에 따라 다를 수 있습니다.
        - 승점은 타일마다 다릅니다. 효과는 제거 장치로 제거할 때까지 지속됩니다.
        - 뽑힐 수 있는 게임 종료 조건에 ‘가장 많은 이상현상’이 추가됩니다.
        - 두 더미가 모두 떨어지면 제거된 타일을 섞어 새 더미를 만듭니다.
        # 크로노서스와의 게임
        크로노서스는 시간왜곡 타일을 회수하게 해 주는 타일을, 아니면 감점이 적은 타일을 받습니다. 효과는 무시하며, 항상 가장 나쁜 것부터 제거합니다.
    action.remover:
      lead: 가변 이상현상 모듈에서 일꾼으로 이상현상을 제거하는 유일한 방법입니다.
      text: |
        = ability remover
        자기 보드의 칸이므로 엑소수트가 필요 없고 시대마다 한 번 쓸 수 있습니다. 그 이상현상 위에 있던 일꾼은 정리 단계에서처럼 즉시 돌아옵니다.
