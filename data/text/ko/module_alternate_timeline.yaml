module:
  alternate_timeline:
    name: 대체 타임라인
    about: 시간왜곡 타일을 턴 순서대로 공개해 보너스와 페널티가 있는 슬롯에 놓습니다. 타일 12개의 배치는 자체 제작입니다.

name:
  slot:
    good_news: 격려의 메시지
    bright_future: 영광스러운 미래
    parallel_timeline: 평행 시간축
    stable_rift: 안정적인 시간균열
    grim_news: 암울한 메시지
    failing_rift: 붕괴하는 시간균열

log:
  slot_reached: "{seat}이(가) 시간왜곡 타일({goods})을 ‘{source}’ 슬롯에 놓았습니다."
  blank_on_bonus: "{seat}이(가) 시간왜곡 타일을 ‘{source}’ 슬롯에 놓고 그 보너스 대신 승점을 받습니다."
  blank_on_penalty: "{seat}이(가) 시간왜곡 타일을 ‘{source}’ 슬롯에 놓고 그 페널티를 무시합니다."

option:
  slot_vp_3: {name: 슬롯마다 3승점, about: 대체 타임라인의 보너스 슬롯이 상대에게 2승점 대신 3승점을 줍니다.}

prompt:
  warp_order: "{seat}: 다음 슬롯 중 하나가 두 배 슬롯입니다. 첫 슬롯에 놓을 타일을 클릭하세요."
  first_slot: 이 타일을 첫 슬롯에 놓습니다. {goods}을(를) 받게 됩니다.

tray:
  warp_order: 두 시간왜곡 타일 중 먼저 놓을 것

tip:
  slot:
    title: 타임라인 슬롯
    text: 시간왜곡 타일은 이 슬롯을 왼쪽부터 채웁니다. 이 슬롯에는 효과가 없습니다.
    effect: "여기에 시간왜곡 타일을 놓으면: {effect}"

help:
  modifier:
    double_warp: 물품을 두 번 받습니다. 상환은 한 번만 합니다.

reference:
  column:
    slot: 슬롯
  slot:
    lead: 대체 타임라인의 슬롯입니다.
    text: "자신의 시간왜곡 타일이 여기에 놓이면:"
    tiles: 이 슬롯이 있는 타임라인 타일
  timeline_tile:
    title: 타임라인 타일 {number}
    lead: 대체 타임라인의 타일입니다. 시간왜곡 타일은 이 순서대로 슬롯을 채웁니다.
  page:
    module.alternate_timeline:
      lead: 시간왜곡 타일이 보상과 페널티가 있는 슬롯에 놓입니다.
      text: |
        시대마다 슬롯이 {slots}개인 타임라인 타일이 있습니다. 선택은 여전히 비밀이지만 턴 순서대로 공개하며, 시간왜곡 타일은 각각 첫 번째 빈 슬롯에 놓입니다.
        - 먼저 자신의 타일을 모두 놓고 물품을 받습니다. 그런 다음 슬롯의 효과를 순서대로 적용합니다.
        - 두 슬롯 중 하나만 두 배 슬롯이면 어느 타일을 먼저 놓을지 고릅니다.
        - 방금 놓은 타일을 이상현상으로 회수하면 그 슬롯은 다음 플레이어에게 다시 빈 슬롯이 됩니다.
        - 크로노서스와의 게임에서는 크로노서스가 굴리기 전에 당신이 고릅니다. 크로노서스는 페널티를 무시하고, 보너스 대신 {slot_vp}승점을 받습니다.
    timeline_tiles:
      title: 타임라인 타일
      terms: 타임라인 슬롯
      lead: 대체 타임라인에서는 시대마다 하나씩 놓입니다. 슬롯 배치는 자체 제작입니다.

addition:
  chronossus_modules.alternate_timeline: |
    대체 타임라인도 플레이합니다.
