module:
  pioneers:
    name: 새로운 지구의 개척자
    about: 엑소수트를 강화해 위험한 모험에 내보냅니다. 가도별 강화 보드는 일부가 자체 제작입니다.

name:
  adventure: 모험
  near: 5+ 덱
  far: 10+ 덱

name.power_upgrade: {harmony: 파워 강화, dominance: 파워 강화, progress: 파워 강화, salvation: 파워 강화}
name.sensor_upgrade: {harmony: 센서 강화, dominance: 센서 강화, progress: 센서 강화, salvation: 센서 강화}

log:
  set_out: "{seat}이(가) 파워 {power}(으)로 출발했습니다."
  adventures_drawn: "{seat}이(가) 모험 카드 {count}장을 뽑았습니다."
  adventure_rolled: "{seat}의 주사위에서 {rolled}이(가) 나와 파워가 {power}이(가) 되었습니다."
  adventure_won: "{seat}이(가) ‘{source}’ 모험에 성공했습니다."
  adventure_lost: "{seat}이(가) ‘{source}’ 모험에 실패했습니다."
  upgraded: "{seat}이(가) 파워를 {power}(으)로 강화했습니다."
  sensor_installed: "{seat}이(가) 센서를 강화해 이제 모험 카드를 {count}장 뽑습니다."

deed:
  adventure_won: "{source} 성공"
  adventure_lost: "{source} 실패"
  upgraded: 파워 {power} 달성
  sensor_installed: 센서 강화

would:
  set_out: 파워 {power}(으)로 출발

option:
  c09_b: {name: C09 뒤집기, about: 첫 번째 모험 타일이 상대에게 1승점도 줍니다.}
  c10_b: {name: C10 뒤집기, about: 두 번째 모험 타일이 상대에게 에너지 코어 1개도 줍니다.}
  upgrades_b: {name: 중장갑, about: "상대가 강화 보드의 B면을 씁니다. 파워 3에, 그곳의 승점 토큰마다 3을 더합니다."}
  upgrades_score: {name: 전리품, about: 상대의 강화 보드에 놓인 승점 토큰도 점수에 들어갑니다.}

chronobot:
  action:
    adventure: 모험
    c09_a: 모험(C09A)
    c09_b: 모험(C09B)
    c10_a: 모험(C10A)
    c10_b: 모험(C10B)
  reason:
    no_adventure: 두 카드 중 어느 것에도 파워가 미치지 못합니다.
    lasting_card: 지속 보상 대신 승점과 에너지 코어를 받습니다.

refused:
  deck_empty: 그 덱에는 남은 모험이 없습니다.
  slots_full: 강화 보드의 자원 슬롯이 모두 찼습니다.
  shape_installed: 센서에 이미 {face} 돌파구가 있습니다.
  no_new_shape: 센서에 없는 도형의 돌파구가 필요합니다.

table:
  power: 파워 {power}
  exosuit_power: 엑소수트 파워
  short:
    adventure: 모험
    c09_a: 모험
    c09_b: 모험
    c10_a: 모험
    c10_b: 모험

objective:
  adventures: 모험

goal:
  adventures: 가장 많은 모험 성공

measure:
  adventures: 성공한 모험

prompt:
  adventure_deck: "{seat}: 파워 {power}(으)로 출발하며 주사위 하나를 더합니다. 덱을 고르세요."
  adventure: "{seat}: 파워는 {power}입니다. 도전할 모험을 클릭하면 주사위를 굴립니다."
  power_upgrade: "{seat}: 엑소수트에 장착할 자원을 고르세요."
  sensor_upgrade: "{seat}: 센서에 장착할 돌파구를 고르세요."
  free_construct: "{seat}: 무료로 건설할 건물을 고르세요."
  ruins: "{seat}: 무료로 건설할 공개된 슈퍼프로젝트 1개, 또는 건물 2개 중 첫 번째를 고르세요."

tray:
  adventure:
    chance: 성공 확률 {chance}
  power_upgrade: 파워 강화
  sensor_upgrade: 센서 강화

tip:
  adventure:
    power: 파워 {power}이(가) 필요합니다.
    success: "성공: {effect}"
    lasting: "성공, 남은 게임 동안: {effect}"
    failure: "실패: {effect}"
    lose: "{goods}을(를) 잃습니다(모자라면 가진 만큼만)."
    may:
      research: {one: 연구를 할 수 있습니다., other: "연구를 최대 {count}번 할 수 있습니다."}
      recruit: {one: 모집을 할 수 있습니다., other: "모집을 최대 {count}번 할 수 있습니다."}
      trade: {one: 유목민과 한 번 교환할 수 있습니다., other: "유목민과 최대 {count}번 교환할 수 있습니다."}
    kept: "성공한 모험: {names:listed}."
  adventure_deck:
    text: 비용은 {goods:listed}입니다. 확률은 뽑은 카드 중 가장 쉬운 것에 도전할 때의 값입니다.
    powers: "남은 카드의 파워: {powers}."
  power:
    text: 모험에서는 여기에 파워 슬롯과 주사위를 더하며, 합계가 카드의 파워 이상이면 성공합니다.
    slots: "자원 슬롯: {slots}"
    sensors: 센서가 {count}개 있어 모험에서 그만큼 카드를 더 뽑습니다.
    sensor_power: 센서마다 파워가 {count} 오릅니다.
    tokens: "보드의 승점 토큰: {count}."
  power_slots:
    title: 파워 슬롯
    text: 모험마다 가장 높은 빈 슬롯을 차지하고 그 값을 파워에 더합니다. 빈 슬롯이 없으면 {no_slot}을(를) 더합니다. 슬롯은 정리 단계에 비웁니다.
  action_2020:
    adventure: 엑소수트를 놓고 모험 2장을 뽑아 파워가 미치는 것 중 어려운 쪽에 성공하며, 없으면 1승점을 얻습니다. 그런 다음 파워를 강화합니다.

help:
  do:
    adventure: 물을 내고 덱에서 카드를 뽑은 뒤 주사위를 굴립니다. 파워가 카드의 파워 이상이면 성공하고 카드를 가집니다.
    more_adventures: {one: 모험을 한 번 더 할 수 있습니다., other: "모험을 최대 {count}번 더 할 수 있습니다."}
    power_upgrade: 자원 1개로 강화 보드의 해당 슬롯을 채워 파워를 영구히 올립니다.
    sensor_upgrade: 센서에 없는 도형의 돌파구 1개를 내고, 모험마다 카드를 1장 더 뽑습니다.
    exact_research:
      one: 두 주사위를 모두 원하는 면으로 두고 연구할 수 있습니다.
      other: 매번 두 주사위를 모두 원하는 면으로 두고 최대 {count}번 연구할 수 있습니다.
    free_power_plant: 발전소 1개를 무료로 건설할 수 있습니다.
    free_factory: 공장 1개를 무료로 건설할 수 있습니다.
    free_life_support: 생명 유지 장치 1개를 무료로 건설할 수 있습니다.
    free_lab: 연구소 1개를 무료로 건설할 수 있습니다.
    ruins: 공개된 아무 슈퍼프로젝트 1개 또는 건물 2개를 무료로 건설할 수 있습니다.
    time_steps: 시간 여행 트랙에서 {count}단계 전진합니다.
  modifier:
    power: 파워가 {count} 오릅니다.
    top_morale_bonus: 게임이 끝날 때 사기가 최고 단계라면 {count}승점을 더 얻습니다.
    extra_goal: 게임이 끝날 때 충족하지 못한 게임 종료 조건 {count}장의 승점을 얻습니다.
    purify_water: 물 정화로 물을 {count}개 더 얻습니다.
  one:
    adventures: [성공한 모험, 성공한 모험 1장]
  many:
    adventures: 성공한 모험 {count}장

advice:
  move:
    deck: "{answer}에서 뽑기"
    attempt: "{answer} 도전"
    upgrade: "{answer}(으)로 강화"
    install: "{answer} 장착"
  because:
    set_out: 주사위를 더하기 전의 파워 {power}(으)로 모험을 떠납니다.
    upgraded: 파워가 {power}(으)로 오릅니다.
    sensor_installed: 모험마다 카드 {count}장 중에서 고를 수 있게 됩니다.
    toward:
      set_out: 이번 시대에 모험을 떠나기 위한 준비입니다.
      upgraded: 이번 시대에 파워 강화를 하기 위한 준비입니다.
      sensor_installed: 이번 시대에 센서 강화를 하기 위한 준비입니다.
    then:
      set_out: 이번 시대에 모험을 떠날 계획입니다.
      upgraded: 이번 시대에 파워 강화를 할 계획입니다.
      sensor_installed: 이번 시대에 센서 강화를 할 계획입니다.

reference:
  adventure:
    lead: "{source}에 있는 파워 {power}의 모험입니다."
  upgrades:
    path: 가도
    power: 파워
    slots: 자원 슬롯
    power_upgrade: 파워 강화
    sensor_upgrade: 센서 강화
  note:
    extra_goal: 1인 게임에는 게임 종료 조건이 없으므로 승점을 얻지 못합니다.
  page:
    module.pioneers:
      terms: 개척자
      lead: 엑소수트의 파워를 키워 아웃백에서 시험합니다.
      text: |
        - 메인 보드에 모험 칸과 카드 덱 2개가 추가됩니다.
        - 자신의 강화 보드에 엑소수트가 필요 없는 액션 2개가 더 생깁니다.
        - 뽑힐 수 있는 게임 종료 조건에 ‘가장 많은 모험 성공’이 추가됩니다.
    action.adventure:
      terms: 모험 칸, 파워 슬롯
      lead: 개척자 모듈에서 자신의 파워로 카드에 도전합니다.
      text: |
        = ability adventure
        - 가장 높은 빈 파워 슬롯을 차지해 {power_slots}을(를) 더합니다. 빈 슬롯이 없으면 {no_power_slot}을(를) 더합니다.
        - {near_deck}에는 물 {near_price}개, {far_deck}에는 물 {far_price}개를 냅니다.
        - 카드를 1장, 센서마다 1장 더 뽑습니다. 1장을 고르고 나머지는 덱 맨 아래에 넣습니다.
        - 주사위를 굴립니다. 합계가 카드의 파워 이상이면 성공 효과를 받고 카드를 가집니다. 아니면 실패 효과를 받습니다.
        # 세부 규칙
        - 잃을 것이 모자라면 가진 만큼만 냅니다. 이어지는 것은 그래도 받습니다.
        - 얻은 일꾼은 활성화 상태입니다. 잃는 일꾼은 피로 상태여도 되지만 액션 수행 중이면 안 됩니다.
        - 모험에 보낸 일꾼은 카드가 주는 캐피탈 액션에 제한도 이점도 주지 않습니다.
    die.adventure:
      title: 모험 주사위
      lead: 개척자 모듈에서 모험할 때 파워에 더합니다.
      text: |
        = die adventure
        카드를 고른 뒤에 굴립니다.
    upgrade_boards:
      title: 강화 보드
      terms: 파워 강화, 센서 강화, 엑소수트 파워, 파워, 센서
      lead: 개척자 모듈에서 엑소수트 파워와 센서를 얻는 곳입니다.
      text: |
        <power> 파워 강화는 자원 1개로 그 종류의 빈 슬롯을 채우고, 그때부터 그만큼 파워를 올립니다.
        <sensor> 센서 강화는 돌파구 1개를 쓰며 도형마다 하나까지입니다. 하나마다 카드를 1장 더 뽑습니다.
        = upgrade_boards
        자원 슬롯과 센서 강화의 비용은 자체 제작입니다. 하우스 룰로 바꿀 수 있습니다.
    adventures:
      title: 모험 카드
      terms: 성공한 모험
      lead: 개척자 모듈의 카드입니다. 저마다 필요한 파워, 성공 효과, 실패 효과가 있습니다.
      text: |
        보상은 대부분 한 번만 받습니다. 보라색 보상은 지속되며, 자유 액션이나 상시 혜택을 줍니다. 실패해도 무언가를 잃은 뒤 조금은 얻습니다. 성공한 모험은 계속 가지고 있습니다.
    pioneers_solo:
      title: 개척자(크로노서스)
      lead: 크로노서스는 모험할 때마다 강해집니다.
      text: |
        C09 타일은 슬롯에 놓고, C10 타일은 ‘천재/연구’ 칸을 덮으며, 1인용 목표에 ‘모험’이 추가됩니다. 어느 타일에서든 엑소수트를 보내고 가장 좋은 파워 슬롯을 차지합니다.
        - 파워가 {far_from} 이상이면 {far_deck}에서, 아니면 {near_deck}에서 카드 2장을 뽑습니다. 주사위를 굴려 파워가 미치는 것 중 어려운 쪽에 성공합니다. 둘 다 미치지 못하면 {consolation_vp}승점을 얻습니다.
        - 그런 다음 가장 많이 가진 자원으로 슬롯을 채웁니다. 그럴 수 없으면 보드에 승점 토큰을 놓으며, 이 토큰은 파워를 올리지만 점수에는 들어가지 않습니다.
        물은 절반(올림)을 승점으로 받고, 사기는 1마다 {vp_for_morale}승점으로 받습니다. 캐피탈 액션은 연구로 합니다. 보라색 카드로는 {lasting_vp}승점과 에너지 코어 1개를 받습니다. 교환과 추가 모험은 건너뜁니다.

name.adventure:
  exosuit_malfunction: 엑소수트 오작동
  mystical_teachings: 신비한 가르침
  raid_on_nomad_village: 유목민 마을 습격
  data_archives: 데이터 보관소
  journey_through_the_rift: 균열 너머로의 여정
  nuclear_winter: 핵겨울
  passage_of_the_five_beasts: 다섯 야수의 길목
  ancient_gold_mine: 고대의 금광
  forgotten_time_capsule: 잊힌 타임캡슐
  irradiated_vermin_tide: 방사능 해충 떼
  electromagnetic_hurricane: 전자기 허리케인
  secret_tunnels: 비밀 터널
  temporal_crack: 시간의 틈
  tribes_of_the_outback: 아웃백의 부족들
  cargo_ship_wreckage: 화물선 잔해
  giant_sandworm: 거대 모래벌레
  hidden_resource_storage: 숨겨진 자원 창고
  old_sewers: 옛 하수도
  hostile_nomads: 적대적인 유목민
  neutronium_cave: 뉴트로늄 동굴
  time_maker: 시간의 창조자
  broadcast_from_the_past: 과거에서 온 방송
  fountain_of_life: 생명의 샘
  abandoned_factory: 버려진 공장
  uncontaminated_reservoir: 오염되지 않은 저수지
  underground_laboratory: 지하 실험실
  ancient_temple_ruins: 고대 사원 유적
  deserted_carrier: 버려진 항공모함
  ice_bound_cryochamber: 얼어붙은 냉동 수면실
  adrenaline_shots: 아드레날린 주사
  rogue_ai: 폭주한 인공지능
  asteroid_debris: 소행성 파편
  trails_to_the_lost_city: 잃어버린 도시로 가는 길
  secret_military_facility: 비밀 군사 시설
  unstable_neutronium_core: 불안정한 뉴트로늄 코어
  metropolis_ruins: 대도시의 폐허
