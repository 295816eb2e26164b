module:
  quantum_loops:
    name: 양자 루프
    about: 시간왜곡으로 강력한 혜택을 빌리고 돌파구로 갚습니다. 멀티버스 허브의 비용은 자체 제작입니다.

name:
  quantum: 양자 루프
  superproject:
    multiverse_hub: 멀티버스 허브
  loop:
    foreign_labor: 이계의 노동력
    interdimensional_espionage: 차원 간 첩보
    future_blueprints: 미래의 설계도
    privileges_of_the_multiverse: 멀티버스의 특권
    time_loop_amplifier: 시간 루프 증폭기
    cosmic_data_leak: 우주적 정보 유출
    high_density_universe: 고밀도 우주
    timewave_neutralizer: 시간파 중화기

item:
  quantum: 양자 루프 {count}장

log:
  loop_revealed: 양자 루프 카드 ‘{source}’이(가) 공개되었습니다.
  loop_taken: "{seat}이(가) ‘{source}’ 카드를 가져왔습니다."
  loop_borrowed: "{seat}이(가) ‘{source}’ 카드도 사용했습니다."
  loop_withdrawn: "{seat}이(가) 양자 루프를 가져오지 않고 타일을 회수했습니다."
  loop_repaid: "{seat}이(가) ‘{source}’ 카드를 상환해 공개 열에 돌려놓았습니다."
  loop_untangled: "{seat}이(가) ‘{source}’ 카드의 루프를 해소했습니다."
  loop_looked: "{seat}이(가) 타일 {count}개를 보았습니다."
  spied: "{seat}이(가) {tile}의 설계도를 챙겼습니다."
  goal_leaked: 이제 {seat}만 ‘{goal}’(으)로 득점할 수 있습니다.
  objective_leaked: "{seat}에게 1인용 목표가 추가되었습니다: {objective}."
  loop_die_rolled: "{seat}의 양자 루프 굴림에서 {rolled}이(가) 나왔습니다."
  loop_removed: "{seat}이(가) ‘{source}’ 카드를 게임에서 제거했습니다."

deed:
  loop_taken: "{source} 획득"
  loop_repaid: "{source} 상환"

option:
  loops_on_5: {name: 루프 사냥꾼, about: 상대가 시간왜곡을 할 때 5가 나와도 양자 루프 1장을 게임에서 제거합니다.}
  loop_vp: {name: 루프 현상금, about: 상대가 양자 루프를 게임에서 제거할 때마다 2승점을 얻습니다.}

refused:
  must_keep_loop: "{source}은(는) 카드를 가져간 플레이어에게만 작동합니다."
  stack_empty: "{row}의 초기 더미가 비었습니다."
  no_blueprints: 어느 줄에서도 건물의 비용을 낼 수 없습니다.

bad:
  loop_and_tile: 양자 루프 카드는 그 자리의 양자 시간왜곡 타일이 타임라인에 있을 때에만, 그리고 그때는 반드시 있어야 합니다.

table:
  loop:
    repay: 상환 {price}
    spied: 나만 건설 가능
    none: 미사용

prompt:
  quantum_loop: "{seat}: 양자 루프를 고르세요. 즉시 적용됩니다."
  second_loop: "{seat}: 멀티버스 허브로 다른 카드도 1장 쓸 수 있습니다. 그 카드는 갚지 않아도 됩니다."
  use_loop: "{seat}: ‘{source}’ 카드를 사용할 수 있습니다. {effect}"
  espionage: "{seat}: 이 슈퍼프로젝트 중 하나를 챙기세요. 건설 액션을 할 때 함께 지을 수 있습니다."
  construct_spied: "{seat}: 챙겨 둔 슈퍼프로젝트도 지을 수 있습니다."
  blueprints_stack: "{seat}: 건설할 더미를 고르세요. 맨 아래의 타일들을 보게 됩니다."
  blueprints: "{seat}: 건설할 건물을 고르세요."

button:
  withdraw: 타일 회수
  use_loop: 사용

tray:
  loops: 양자 루프
  espionage: 슈퍼프로젝트
  blueprints: 미래의 설계도

tip:
  loop:
    repay_shape: 발전소를 통해 아무 {face} 돌파구로 상환합니다.
    repay_icon: 발전소를 통해 도형과 상관없이 {face} 돌파구로 상환합니다.
    unpaid: 이 카드의 시간왜곡 타일은 끝까지 남으면 {vp}승점이며, 상환 없이 회수할 수 없습니다.
    three_workers: 서로 다른 종류의 일꾼 3명을 얻습니다.
    optional: 가져오기만 하고 사용하지 않아도 됩니다.
    on_offer: 가져오려면 시간왜곡 단계에 양자 타일을 고르세요.
    tile: 시간왜곡 단계에 공개된 양자 루프 카드 1장을 가져옵니다.
    spied: 카드를 상환하기 전까지, 건설 액션 뒤에 티타늄을 1개 덜 내고 이것도 지을 수 있습니다.
    stack: 초기 더미에 타일이 {count}개 있습니다.
    own_goal: "{seat}만 단독 또는 공동 선두일 때 득점할 수 있습니다."

help:
  do:
    different_workers: {one: 원하는 종류의 일꾼 1명을 얻습니다., other: "서로 다른 종류의 일꾼 {count}명을 얻습니다."}
    espionage: 쓰이지 않은 슈퍼프로젝트 {count}개를 보고 하나를 챙깁니다. 자신만 지을 수 있으며, 건설 액션을 할 때 티타늄을 1개 덜 내고 추가로 짓습니다.
    blueprints: 초기 더미 하나의 맨 아래 타일 {count}개를 보고, 그중 하나를 골라 티타늄을 1개 덜 내고 건설합니다.
    genius_action: 천재가 하는 것처럼 즉시 건설, 모집, 연구 중 하나를 합니다.
    refocus: 그 뒤 포커스가 현재로 돌아옵니다.
    data_leak: 쓰이지 않은 게임 종료 조건 {count}장을 뽑으며, 자신만 득점할 수 있습니다. 1인 게임에서는 1인용 목표를 뽑습니다.
  modifier:
    second_loop: 양자 루프를 가져올 때 공개된 다른 카드도 1장 쓸 수 있으며, 그 카드는 갚지 않아도 됩니다.

advice:
  move:
    loop: "{answer} 가져오기"
    withdraw: 타일 회수
    spy: "{answer} 챙기기"
    stack: "{answer} 더미의 맨 아래 보기"
  because:
    loop_repaid: "{source}을(를) 상환하고 시간 여행 트랙에서 1단계 전진합니다."
    toward:
      loop_repaid: 이번 시대에 {source}을(를) 상환하기 위한 준비입니다.
    toward_next:
      loop_repaid: 다음 턴에 {source}을(를) 상환하기 위한 준비입니다.
    then_next:
      loop_repaid: 다음 턴에 {source}을(를) 상환할 계획입니다.
    then:
      loop_repaid: 이번 시대에 {source}을(를) 상환할 계획입니다.

reference:
  loop:
    lead: 양자 루프 카드입니다.
    late: 처음 공개되는 카드에는 들어가지 않습니다.
  note:
    espionage: 슈퍼프로젝트를 짓기 전에 카드를 상환하면 그 슈퍼프로젝트도 돌려놓습니다.
    data_leak: 카드를 상환해도 뽑은 것은 계속 가집니다.
    second_loop: 차원 간 첩보는 두 번째 카드로 쓸 수 없습니다. 이 슈퍼프로젝트의 비용은 자체 제작입니다.
  page:
    module.quantum_loops:
      terms: 양자 루프 카드
      lead: 다른 타임라인에서 빌리고 돌파구로 갚습니다.
      text: |
        시간왜곡 타일로 <quantum> 양자 타일을 하나 더 가집니다. 이 타일로 시간왜곡을 하면 공개 열에서 카드 1장을 가져와 적힌 대로 합니다. 턴 순서대로 고릅니다. 원하는 카드가 없으면 타일을 회수합니다.
        - 발전소를 써서 카드에 적힌 돌파구를 내고 상환합니다. 시간 여행 트랙에서 1단계 전진하고, 카드는 공개 열로 돌아갑니다.
        - 다른 방법으로는 회수할 수 없습니다. 게임이 끝날 때는 점수가 더 낮아지지 않는 한 자동으로 해소됩니다. 남으면 {unpaid_vp}승점입니다.
        - 준비 단계마다 공개 열을 {loops_on_offer}장이 되도록 채웁니다.
        - 슈퍼프로젝트를 놓기 전에 그중 무작위 하나를 멀티버스 허브로 바꿉니다.
        # 크로노서스와의 게임
        크로노서스는 카드를 쓰지 않습니다. 시간왜곡을 할 때마다 자기 주사위를 굴려 {loop_roll}이(가) 나오면 가장 왼쪽 카드를 게임에서 제거합니다. 당신이 상환한 카드는 그쪽 끝에 놓입니다.
    warp_tile.quantum:
      title: 양자 시간왜곡 타일
      terms: 양자 타일
      lead: 양자 루프 모듈에서 카드를 가져오는 시간왜곡 타일입니다.
      text: |
        시간왜곡 단계에 고르는 타일 중 하나이며, 패러독스를 따질 때 다른 시간왜곡 타일과 똑같이 셉니다. 두 배 슬롯은 이 타일에 효과가 없습니다. 끝까지 남으면 {unpaid_vp}승점입니다.
