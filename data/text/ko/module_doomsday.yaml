module:
  doomsday:
    name: 멸망의 날
    about: 실험으로 승점을 얻고 충돌을 늦추거나 앞당깁니다. 지구를 구할 수도 있습니다. 트랙과 궤도 주사위의 기호는 자체 제작입니다.

name:
  save_earth: 지구를 구하라
  seal_fate: 정해진 운명
  experiment: 실험

log:
  experiment_revealed: "{era}시대 아래에 ‘{source}’ 실험이 공개되었습니다."
  experimented: "{seat}이(가) ‘{source}’ 실험을 완료해 {count}승점을 얻었습니다."
  experiment_marked: "{seat}이(가) {era}시대 아래의 ‘{source}’ 실험에 가도 마커를 놓았습니다."
  marker_moved: "{seat}이(가) ‘{marker}’ 트래커를 {step}단계로 옮겼습니다."
  trajectory_rolled: "궤도 주사위: {first}, {second}. 멸망의 날 트랙: {track}."
  impact_stays: 충돌은 그대로 {era}시대가 끝날 때 일어납니다.
  impact_moved: 이제 충돌은 {era}시대가 끝날 때 일어납니다.
  fate_sealed: 지구의 운명이 정해져 주사위를 굴리지 않습니다.
  earth_saved: 지구를 구했습니다. 충돌 없이 게임이 끝납니다.

option:
  c07_b: {name: C07 뒤집기, about: 1단계 실험 타일이 상대에게 에너지 코어 1개도 줍니다.}
  c08_b: {name: C08 뒤집기, about: 2단계 실험 타일이 상대에게 1승점과 에너지 코어 1개도 줍니다.}
  marked_1: {name: 1장 선점, about: 상대가 2시대의 실험에 가도 마커를 놓고 시작합니다.}
  marked_2: {name: 2장 선점, about: 상대가 2~3시대의 실험에 가도 마커를 놓고 시작합니다.}
  marked_3: {name: 3장 선점, about: 상대가 2~4시대의 실험에 가도 마커를 놓고 시작합니다.}

chronobot:
  action:
    experiment_1: 1단계 실험
    experiment_2: 2단계 실험
    c07_a: 1단계 실험(C07A)
    c07_b: 1단계 실험(C07B)
    c08_a: 2단계 실험(C08A)
    c08_b: 2단계 실험(C08B)
  reason:
    none_marked: 그 단계의 실험 중 마커를 놓아 둔 것이 없어 완료하지 않습니다.
    none_to_mark: 과거와 현재에 마커를 놓을 실험이 남아 있지 않습니다.
    marker_discarded: 마커를 옮길 이후의 실험이 없어 마커를 버립니다.

refused:
  no_experiment: 포커스가 있는 {era}시대 아래에 실험이 없습니다.
  experiment_unmet: "‘{source}’ 실험의 조건을 충족하지 못했습니다. {measure}: {have}/{needed}."

table:
  doomsday: 멸망의 날
  short:
    experiment_1: 1단계 실험
    experiment_2: 2단계 실험
    c07_a: 1단계 실험
    c07_b: 1단계
    c08_a: 2단계 실험
    c08_b: 2단계

objective:
  experiments: 실험

would:
  experimented: "{source} 완료"

ladder:
  race_to_doom: {name: 멸망을 향한 질주, about: 에너지를 채운 크로노서스와 멸망의 날}

prompt:
  doomsday_marker: "{seat}: ‘{marker}’ 트래커를 1단계 옮길 수 있습니다. 멸망의 날 트랙에서 클릭하세요."
  marker_vp: "{count}승점을 얻게 됩니다."

tray:
  doomsday: {save_earth: "{mark} 충돌 늦추기", seal_fate: "{mark} 충돌 앞당기기"}

moment:
  trajectory:
    title: 소행성의 궤도
    prompt: (+)가 (−)보다 많으면 충돌이 한 시대 늦춰지고, (−)가 더 많으면 한 시대 앞당겨집니다.

tip:
  experiment:
    level: "{count}승점짜리 {level}단계 실험입니다."
    focus: 완료하려면 포커스를 {era}시대에 두고 실험 칸에 일꾼을 보내세요.
    ready: "{mark} 조건을 충족했고 비용도 낼 수 있습니다."
    marked: "{mark} {seat}이(가) 마커를 놓았습니다. 먼저 가져가면 마커는 이후의 실험으로 옮겨집니다."
  action_2020:
    experiment_1: 엑소수트를 놓고, 마커를 놓아 둔 1단계 실험 중 가장 오래된 것을 완료한 뒤, 다른 실험에 마커를 놓습니다.
    experiment_2: 엑소수트를 놓고, 마커를 놓아 둔 2단계 실험 중 가장 오래된 것을 완료한 뒤, 다른 실험에 마커를 놓습니다.
  hidden_experiment: {title: 뒷면의 실험, text: "{era}시대의 준비 단계에 공개됩니다."}
  no_experiment: {title: 실험, text: 이 시대의 실험은 이미 완료되었습니다.}
  experiments: {title: 실험, text: "완료: {names:listed}."}
  doomsday:
    title: 멸망의 날 트랙
    text: >-
      실험 뒤에 조화와 지배는 ‘지구를 구하라’를, 진보와 구원은 ‘정해진 운명’을 전진시킬 수 있습니다. 정리 단계마다 두 트래커 옆의
      기호를 궤도 주사위 2개에 더해 충돌을 옮깁니다.
    row: "{step}단계: {marks}"
    step: "{marker}, {step}단계"
    vp: 트래커를 여기로 옮기면 {name}은(는) {count}승점을 얻습니다.
    later: 트래커가 여기 있는 동안 충돌을 늦추는 {mark} (+) {count}개를 더합니다.
    sooner: 트래커가 여기 있는 동안 충돌을 앞당기는 {mark} (−) {count}개를 더합니다.
    end:
      save_earth: 지구를 구합니다. 충돌도 대피도 없이 이번 시대의 정리 단계에 게임이 끝납니다.
      seal_fate: 이번 시대의 정리 단계에 충돌이 일어납니다.
    locked: 트래커는 더 이상 움직일 수 없습니다.

goal:
  experiments: 가장 완성된 실험

measure:
  experiments: 완료한 실험

deed:
  experimented: "{source} 완료"

help:
  do:
    experiment: 조건을 충족했다면 비용을 내고 포커스 안의 실험을 완료합니다. 그런 다음 멸망의 날 트랙에서 자기 트래커를 옮길 수 있습니다.
  one:
    experiments: [실험, 실험 1장]
  many:
    experiments: 실험 {count}장

advice:
  because:
    experimented: "{source}(으)로 {count}승점을 얻습니다."
    toward:
      experimented: 이번 시대에 {source}을(를) 완료하기 위한 준비입니다.
    toward_next:
      experimented: 다음 턴에 {source}을(를) 완료하기 위한 준비입니다.
    then_next:
      experimented: 다음 턴에 {source}을(를) 완료할 계획입니다.
    then:
      experimented: 이번 시대에 {source}을(를) 완료할 계획입니다.

bad:
  solo_with:
    doomsday: 크로노서스와의 게임에서는 액션 타일이 겹치므로 {name} 모듈을 멸망의 날과 함께 쓸 수 없습니다.
  unplayable:
    few_experiments: 타임라인에 1단계 실험이 {needed}장 필요한데 {found}장뿐입니다.
    needs_experiments: "실험은 멸망의 날에만 있으므로 “module: doomsday”가 있는 게임 종료 조건만 실험을 셀 수 있습니다."

reference:
  experiment:
    how: 완료하려면 포커스를 그 시대에 두고 아무 일꾼이나 실험 칸에 보냅니다.
  counts:
    exosuits: 실험에 보내는 엑소수트는 세지 않습니다.
  page:
    action.experiment:
      terms: 실험 칸, 실험 액션
      lead: 멸망의 날 모듈에서 포커스 안의 실험을 완료합니다.
      text: |
        = ability experiment
        육각형 풀 칸입니다. 먼저 비용을 내고, 카드와 그 승점만큼의 토큰을 받습니다. 그런 다음 멸망의 날 트랙에서 자기 가도의 트래커를 1단계 옮길 수 있습니다. 트래커가 더 움직일 수 없게 된 뒤에도 실험의 승점은 받습니다.
        # 세부 규칙
        - 조건을 따질 때는 방금 놓은 일꾼을 포함해 액션 수행 중인 일꾼도 셉니다. 그 일꾼을 비용으로 낼 수는 없습니다.
        - 비용 때문에 이상현상이 발생하면 카드를 가져오기 전에 먼저 처리합니다.
    die.trajectory:
      title: 궤도 주사위
      terms: 궤도
      lead: 멸망의 날 모듈에서 이 주사위 2개가 충돌을 늦추거나 앞당깁니다.
      text: |
        = die trajectory
        충돌 전까지 정리 단계마다 굴려 멸망의 날 트랙의 기호에 더합니다. 주사위의 면은 자체 제작입니다.
    module.doomsday:
      lead: 실험으로 승점을 얻고, 충돌을 옮기거나 아예 막을 수 있습니다.
      text: |
        - 충돌은 처음에 {doomsday_impact_after}시대와 그다음 시대 사이에 놓입니다.
        - 시대마다 실험이 있고, 메인 보드에 실험 칸이 추가됩니다.
        - 실험을 완료하면 멸망의 날 트랙의 트래커를 옮길 수 있습니다.
        - 뽑힐 수 있는 게임 종료 조건에 ‘가장 완성된 실험’이 추가됩니다.
        # 충돌 전까지 정리 단계마다
        지도자가 능력을 쓴 뒤 궤도 주사위 2개를 굴리고 두 트래커 옆의 기호를 더합니다. <later> (+)가 <sooner> (−)보다 많으면 충돌이 한 시대 늦춰집니다. (−)가 더 많으면 한 시대 앞당겨집니다. 같으면 그대로입니다.
        충돌은 현재 시대의 끝보다 앞이나 {eras}시대의 끝보다 뒤로는 가지 않습니다. 마지막 시대 뒤에 충돌하면 그대로 게임이 끝나고 아무도 대피하지 못합니다.
    doomsday_track:
      title: 멸망의 날 트랙
      terms: 지구를 구하라, 정해진 운명, 트래커
      lead: 충돌을 서로 반대쪽으로 당기는 두 트래커입니다.
      text: |
        실험 뒤에 자기 가도의 트래커를 1단계 옮길 수 있습니다. 아래 표에 자기 가도가 적힌 트래커입니다. 도달한 단계에 적힌 자기 가도의 승점은 옮긴 플레이어만 받습니다. 충돌 이후나 어느 한쪽이 마지막 단계에 도달한 뒤에는 둘 다 움직이지 않습니다. 두 트래커는 첫 단계 바로 앞에서 시작하며, 그곳에는 기호가 없습니다.
        = doomsday_track save_earth
        마지막 단계에 도달하면 지구를 구합니다. 충돌이 없으므로 대피도 없이 이번 시대의 정리 단계에 게임이 끝납니다. 연속체의 해소와 점수 계산은 평소대로 합니다.
        = doomsday_track seal_fate
        마지막 단계에 도달하면 주사위를 굴리지 않고 이번 시대의 정리 단계에 충돌이 일어납니다.
        트랙의 기호는 자체 제작입니다.
    doomsday_solo:
      title: 멸망의 날(크로노서스)
      lead: 크로노서스는 실험에 가도 마커를 놓아 두었다가 나중에 가져갑니다.
      text: |
        C07과 C08 타일을 슬롯 I과 II에 놓고, 1인용 목표에 ‘실험’이 추가됩니다. 어느 타일에서든 실험 칸에 엑소수트를 보내 다음 두 가지를 모두 합니다. 할 수 없는 것이 있어도 실패가 아닙니다.
        - 타일과 같은 단계의 실험 중 자기 마커가 놓인 가장 오래된 것을 조건과 비용 없이 완료하고, 카드의 승점을 얻습니다. 그런 다음 당신의 가도가 옮기지 않는 쪽 트래커를 반드시 옮기고, 그 단계에 적힌 승점을 모두 얻습니다.
        - 현재나 과거 시대의 실험에 마커를 놓습니다. 1단계를 우선하고, 그다음은 가장 오래된 것입니다.
        마커가 놓인 실험을 당신이 완료하면 마커는 그 이후부터 현재까지의 시대에 있는, 마커 없는 실험으로 옮겨집니다. 그런 실험이 없으면 마커를 버립니다.
        계획된 실험을 쓰면 게임이 조금 쉬워집니다.
    experiments:
      title: 실험 카드
      terms: 실험, 1단계 실험, 2단계 실험
      lead: 멸망의 날의 카드입니다. 저마다 충족할 조건, 지불할 비용, 승점이 있습니다.
      text: |
        모든 시대는 1단계 실험 1장으로 시작하며, 그 시대의 슈퍼프로젝트와 함께 공개됩니다. 포커스 안에 있는 것만 완료할 수 있습니다. 준비 단계마다 2단계 덱이 남아 있는 한 그 덱에서 빈자리를 채웁니다.

addition:
  chronossus_modules.doomsday: |
    전용 액션 타일로 멸망의 날도 플레이합니다.
  before_impact.doomsday: |
    - 멸망의 날 모듈에서는 궤도 주사위가 충돌을 옮길 수 있습니다.
  impact.doomsday: |
    멸망의 날 모듈에서는 충돌이 처음에 {doomsday_impact_after}시대와 그다음 시대 사이에 놓이며, 옮겨질 수 있습니다.
  game_end.doomsday: |
    멸망의 날 모듈에서는 지구를 구해도 게임이 끝납니다.
  focus_uses.doomsday: ". 멸망의 날 모듈에서는 완료할 수 있는 실험도 정해집니다"
  vp_sources.doomsday: "실험, "
  vp_tokens.doomsday: " 및 실험"

name.experiment:
  ai_research: 인공지능 연구
  examine_temporal_distortion: 시간 뒤틀림 조사
  hydro_plant_upgrades: 수력발전소 개선
  interstellar_missile_system: 성간 미사일 체제
  life_support_improvements: 생명 유지 장치 향상
  quantum_mechanics: 양자 역학
  resistant_genotype: 내성 유전자형
  reverse_water_gas_shift: 역방향 수성가스 이동
  technological_singularity: 기술적 특이점
  timeline_protection_doctrine: 시간 축 보호 정책
  alien_studies: 외계생명체 연구
  augmented_time_rifts: 증폭된 시간 균열
  austerity_measures: 긴축 재정
  caste_system: 카스트 제도
  colony_coordination_protocol: 군락조화 프로토콜
  fortunate_accident: 운 좋은 사고
  hive_mind: 집단 의식
  irrigation_systems: 관개 체계
  outback_mapping: 아웃백 지도 제작
  pocket_universe: 포켓 유니버스
