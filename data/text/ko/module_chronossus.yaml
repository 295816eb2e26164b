opponent:
  chronossus:
    name: 크로노서스
    short: 크로노서스
    edition: 2020년 규칙
    about: 에너지 풀을 쓰고, 당신이 패스한 뒤에도 움직이며, 동점이면 이깁니다. 당신은 1인용 목표로 승점을 노립니다.

name:
  chronossus: 크로노서스

option:
  b_sides: {name: 전체 B면, about: 모든 액션 타일을 더 강한 면으로 놓습니다.}
  c01_b: {name: C01 뒤집기, about: C01 타일이 재부팅 대신 자동 도약으로 상대에게 1승점을 줍니다.}
  c02_b: {name: C02 뒤집기, about: C02 타일이 상대에게 2승점과 함께 에너지 코어 1개도 줍니다.}
  c03_b: {name: C03 뒤집기, about: C03 타일이 자동 도약으로 에너지 코어를 줍니다.}
  swap_tiles: {name: I과 III 교체, about: 슬롯 I과 III의 타일을 맞바꿔 에너지 타일이 훨씬 자주 나옵니다.}
  random_tiles: {name: 무작위 타일, about: 액션 타일 3개를 슬롯에 무작위로 놓습니다.}
  energy_1: {name: 에너지 +1, about: 에너지 풀에 활성 코어를 1개 더 넣고 시작합니다.}
  energy_2: {name: 에너지 +2, about: 에너지 풀에 활성 코어를 2개 더 넣고 시작합니다.}
  energy_3: {name: 에너지 +3, about: 에너지 풀에 활성 코어를 3개 더 넣고 시작합니다.}
  free_exosuit: {name: 무료 엑소수트, about: "상대가 엑소수트를 1개 더 충전하고, 한도를 넘는 것마다 2승점을 얻습니다."}
  leftover_energy: {name: 남은 에너지, about: 게임이 끝날 때 풀에 남은 활성 코어마다 상대가 1승점을 얻습니다.}
  objectives_2: {name: 목표 2개, about: 1인용 목표가 3개 대신 2개입니다.}
  objectives_1: {name: 목표 1개, about: 1인용 목표가 3개 대신 1개입니다.}
  objectives_0: {name: 목표 없음, about: 1인용 목표가 없습니다.}
  better_failures: {name: 값진 실패, about: 액션에 실패하면 상대가 1승점 대신 2승점을 얻습니다.}
  smart_research: {name: 영리한 연구, about: 상대에게 아직 없는 도형이 있으면 그 도형을 연구합니다.}

log:
  energy_drawn: "{seat}이(가) 에너지 풀에서 활성 코어 {live}개와 소진된 코어 {exhausted}개를 뽑았습니다."
  energy_gained: "{seat}이(가) 에너지 풀에 활성 코어 {count}개를 넣었습니다."
  token_leapt: "자동 도약: {rolled}번 토큰이 {bot_action} 칸에 도착해 그 액션을 즉시 실행하고 다음 칸으로 이동합니다."
  leftover_energy: "{seat}이(가) 에너지 풀에 남은 활성 코어로 {count}승점을 얻었습니다."
  objective_met: "{seat}이(가) 1인용 목표로 {count}승점을 얻었습니다. {objective}: {have}."

chronobot:
  action:
    c01_a: 재부팅(C01A)
    c01_b: 득점(C01B)
    c02_a: 득점(C02A)
    c02_b: 득점과 에너지(C02B)
    c03_a: 에너지(C03A)
    c03_b: 에너지(C03B)
  reason:
    needs_exosuit: 엑소수트가 필요한 액션인데 남은 것이 없어 패스합니다.
    lost_exosuit: 갈 칸이 없어 이번 시대의 충전된 엑소수트 1개를 잃습니다.
    spare_exosuits: 한도를 넘는 엑소수트마다 승점을 얻습니다.

bad:
  module_with_chronossus: "{name} 모듈에는 크로노서스와의 게임을 위한 규칙이 없습니다."
  unplayable:
    objective_levels: "각 등급은 앞 등급보다 조건과 승점이 모두 높아야 하는데 그렇지 않습니다: {value}."

objective:
  workers: 일꾼
  breakthroughs: 돌파구
  water: 물
  occupied_spots: 채운 건물 칸
  morale: 최고 사기
  range: 범위 합계
  superprojects: 슈퍼프로젝트
  time_travels: 시간 여행

score: {objectives: 1인용 목표}

results:
  about: {objectives: 1인용 목표마다 도달한 가장 높은 등급입니다.}

would:
  token_leapt: 자동 도약으로 {bot_action}

table:
  energy: 에너지 풀
  objectives: 내 1인용 목표
  you_have: 현재 {number}
  short: {c01_a: 재부팅, c01_b: C01B, c02_a: C02A, c02_b: C02B, c03_a: C03A, c03_b: C03B}

tip:
  tile:
    vp: "{count}승점을 얻습니다."
    energy: 에너지 풀에 활성 코어 {count}개를 넣습니다.
    leap: "{mark} 자동 도약: 토큰이 도착하면 같은 턴에 즉시 실행되고, 토큰은 다음 칸으로 이동합니다."
    needs_exosuit: 남은 엑소수트가 없으면 대신 패스합니다. 갈 칸이 없으면 엑소수트 1개를 잃습니다.
  energy:
    holds: "활성 코어: {live}. 소진된 코어: {exhausted}."
    text: 충전 단계에 {drawn}개를 뽑아 활성 코어마다 엑소수트를 1개 더 충전합니다. 소진된 코어 1개는 되돌려 넣고, 뽑은 나머지는 게임에서 제거합니다.
    next: "이 풀로 하는 다음 충전:"
    odds: "엑소수트 {count}개: {chance}"
  objective:
    title: "1인용 목표: {name}"
    text: 게임이 끝나면 시간왜곡 타일을 상환한 뒤, 도달한 가장 높은 등급의 승점을 얻습니다.
    level: "{needed} 이상: {count}승점"
    now: "{measure}: {have}. 지금은 {count}승점입니다."

reference:
  column: {token: 토큰, chance: 확률, loop: 시작 칸부터의 순환 경로}
  cell: {chance: "{count}/{sides}"}
  tile_slot: {slot_1: 슬롯 I, slot_2: 슬롯 II, slot_3: 슬롯 III}
  action_tile:
    title: 액션 타일 {name}
    lead: 크로노서스 보드의 슬롯에 놓는 타일입니다. 옵션으로 뒤집지 않으면 A면을 씁니다.
  objective:
    lead: "크로노서스와의 게임에서 쓰는 1인용 목표입니다. 집계 대상: {measure}."
  page:
    chronossus:
      title: 크로노서스
      lead: 가장 변화가 많은 1인용 상대입니다. 일찍 패스해도 턴을 빼앗을 수 없고, 당신에게 1인용 목표를 줍니다.
      text: |
        시대마다 쓸 엑소수트의 수는 에너지 풀이 정합니다. 자기 턴에 AI 주사위를 굴려 그 토큰이 놓인 액션을 하고 토큰을 다음 칸으로 옮깁니다.
        - 액션에 실패하면 {chronossus_failure_vp}승점을 얻습니다. 칸이 없었다면 충전된 엑소수트 1개도 잃습니다.
        - 엑소수트가 남아 있지 않아도 굴립니다. 엑소수트가 필요 없는 액션은 합니다. 필요한 액션이 나오면 패스하고 토큰은 그대로 둡니다.
        - 액션 라운드는 둘 다 패스해야 끝납니다.
        - 크로노서스보다 승점이 높아야 합니다. 동점은 패배입니다.
        [[chronossus_modules]]
        # 한도와 보상
        시간왜곡 타일은 {chronossus_warp_tiles}개이며, 건물은 종류마다 {chronossus_most_buildings}개, 슈퍼프로젝트는 {chronossus_most_superprojects}개, 이상현상은 {chronossus_most_anomalies}개까지 가집니다. 모집하면 {chronossus_recruit_vp}승점, 일꾼이나 자원 한 세트를 모으면 {chronossus_set_vp}승점을 얻습니다.
    chronossus_board:
      title: 크로노서스 보드
      lead: 명령 토큰 4개가 저마다의 순환 경로를 돕니다.
      text: |
        = chronossus_loops
        슬롯 3개에는 액션 타일이 놓입니다. 슬롯 I은 두 경로가 함께 씁니다. 토큰끼리는 서로 막지 않습니다.
    die.energy:
      title: 에너지 풀
      terms: 활성 코어, 소진된 코어
      lead: 처음에 활성 코어 {chronossus_live_cores}개와 소진된 코어 {chronossus_exhausted_cores}개가 든 에너지 코어 주머니입니다.
      text: |
        충전 단계에 크로노서스는 코어를 {chronossus_cores_drawn}개, 모자라면 남은 만큼 뽑습니다.
        - 충돌 전에는 엑소수트 {chronossus_base_exosuits}개에 활성 코어마다 1개를 더해 최대 {chronossus_exosuits}개를 충전합니다.
        - 충돌 이후에는 {chronossus_base_exosuits_after_impact}개에 활성 코어마다 1개를 더해 최대 {chronossus_exosuits_after_impact}개를 충전합니다.
        소진된 코어를 뽑았다면 그중 1개를 주머니에 되돌려 넣습니다. 뽑은 나머지는 게임에서 제거합니다. 코어는 액션 타일로만 보충되며, 그때는 활성 코어가 들어갑니다.
    action_tiles:
      title: 액션 타일
      terms: 자동 도약
      lead: 크로노서스 보드의 슬롯 I, II, III에 놓이며, 더 어려운 B면이 있습니다.
      text: |
        기본 게임에서는 C01, C02, C03을 순서대로 놓습니다. 타일의 승점과 에너지 코어는 그 액션이 아무 효과가 없어도 받지만, 크로노서스가 패스하면 받지 않습니다.
        # <autoleap> 자동 도약
        토큰이 자동 도약 타일로 이동하면 같은 턴에 즉시 그 타일을 실행합니다. 그런 다음 토큰은 한 칸 더 이동하므로 그곳에 머무는 일이 없습니다.
    objectives:
      title: 1인용 목표
      terms: 솔로 목표, 목표
      lead: 크로노서스와의 게임에서 {chronossus_objectives_in_play}개를 공개합니다. 당신만 득점할 수 있습니다.
      text: |
        게임이 끝나면 연속체의 해소 뒤에 목표마다 도달한 가장 높은 등급의 승점을 얻습니다. 세는 방법은 대응하는 게임 종료 조건과 같습니다.
    chronossus_options:
      title: 크로노서스 더 어렵게
      lead: 다음 중 원하는 것을 하나씩, 또는 함께 고르세요.
      text: |
        = options chronossus
        이 게임의 규칙에서 ‘값진 실패’는 {chronossus_better_failure_vp}승점을, ‘무료 엑소수트’는 한도를 넘는 것마다 {chronossus_spare_exosuit_vp}승점을 줍니다.
        [[harder_solo]]
