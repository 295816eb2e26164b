help:
  free: 시대마다 한 번, 자유 액션으로 사용합니다.
  any_worker: 아무 일꾼이나 놓을 수 있습니다.
  workers: "{workers}만 놓을 수 있습니다."
  pay: "{costs}을(를) 지불합니다."
  gain: "{costs}을(를) 얻습니다."
  gain_more: "{costs}을(를) 더 얻습니다."
  pay_and_gain: "{costs}을(를) 지불하고 {gains}을(를) 얻습니다."
  either: "다음 중 하나를 고릅니다."
  both_ways: "{costs}을(를) {gains}(으)로, 또는 그 반대로 교환합니다."
  twice: 이를 두 번 수행합니다.
  times: 이를 {count}번 수행합니다.
  then: "{first} 그런 다음 {second}"
  exact_x:
    water: 물을 1개 이상 지불하고, 포커스를 정확히 그 개수만큼 이전 시대로 맞춥니다. 그곳의 시간왜곡 타일 1개를 상환하고 시간 여행 트랙에서 1단계 전진할 수 있습니다.
    cube: 티타늄/금/우라늄을 1개 이상 지불하고, 포커스를 정확히 그 개수만큼 이전 시대로 맞춥니다. 그곳의 시간왜곡 타일 1개를 상환하고 시간 여행 트랙에서 1단계 전진할 수 있습니다.
  pay_x:
    water: 물을 1개 이상 지불하고, 포커스를 최대 그 개수만큼 이전 시대로 맞춥니다. 그곳의 시간왜곡 타일 1개를 상환하고 시간 여행 트랙에서 1단계 전진할 수 있습니다.
    cube: 티타늄/금/우라늄을 1개 이상 지불하고, 포커스를 최대 그 개수만큼 이전 시대로 맞춥니다. 그곳의 시간왜곡 타일 1개를 상환하고 시간 여행 트랙에서 1단계 전진할 수 있습니다.
  gain_x: 지불한 1개마다 {goods}을(를) 얻습니다.
  specialist: "{worker}(이)나 천재를 놓으면 {effect}"
  motivated: 일꾼은 의욕적 상태를 유지해 활성화된 채로 돌아옵니다.
  motivated_type: "{worker}(이)나 천재는 의욕적 상태를 유지해 활성화된 채로 돌아옵니다."
  dies: 놓은 일꾼은 정리 단계에 잃습니다.
  once: 건설하는 즉시 {effect}
  worth: "승점은 {count}점입니다."
  clean_up_gift: 정리 단계마다 {effect}
  clean_up_offer: 정리 단계에 원한다면 {effect}
  project_cost: 비용은 {goods:listed}입니다. 여기에 더해 {tiles}을(를) 냅니다.
  project_focus: 건설하려면 포커스가 {era}시대에 있어야 합니다.
  collapsing: 이 칸은 한 번 더 사용하면 붕괴하며, 보너스가 있습니다. {effect}
  hex_cost: 이 칸의 비용은 {goods:listed}입니다.
  hex_pool: 엑소수트를 몇 개든 놓을 수 있습니다.
  mine_hex: 이 칸에서는 {goods}도 얻습니다.
  council:
    left: 이 칸에서는 첫 번째 플레이어도 되며, 액션을 따라 하지 않아도 됩니다.
    right: 이 칸에서는 반드시 액션을 따라 해야 합니다.
  salvage:
    free: 정리 단계에 풀에 남은 {pieces} 하나를 가져올 수 있습니다.
    paid: 정리 단계에 {goods}을(를) 지불하고 풀에 남은 {pieces} 하나를 보너스 없이 가져올 수 있습니다.
    next: 그런 다음 {goods}을(를) 지불하고 하나 더 가져올 수 있습니다.
  do:
    construct: 자기 보드의 건물 칸 비용을 지불하고 공개된 건물 하나를 짓거나, 포커스 안의 슈퍼프로젝트를 짓습니다.
    recruit: 모집 풀에서 일꾼 1명을 데려오고 그 보너스를 받습니다.
    research: 연구 주사위 하나는 원하는 면으로 두고 다른 하나는 굴려, 나온 돌파구를 가져옵니다.
    council: 건설, 모집, 연구 중 빈칸이 없는 액션을 따라 합니다. 그 액션에 놓을 수 있는 일꾼이어야 합니다.
    mine: 광산 풀에서 자원 1개를 가져옵니다.
    trade: 유목민과 한 번 교환합니다.
    evacuate: 대피 조건을 충족했다면 대피 승점을 얻습니다. 충돌 이후에 단 한 번만 할 수 있습니다.
    supply: 피로한 일꾼을 모두 활성화하고 사기를 1 얻습니다. 사기가 최고 단계라면 대신 승점을 얻습니다. 물 비용은 사기 단계에 따라 정해집니다.
    force: 피로한 일꾼을 모두 활성화하고 사기를 1 잃습니다. 사기가 최저 단계라면 대신 일꾼 1명을 잃습니다.
    remove_anomaly: 이상현상을 제거하고, 놓은 일꾼도 함께 잃습니다.
    construct_superproject: 포커스 안의 슈퍼프로젝트를 건설합니다.
    capital_action: 건설, 모집, 연구 중 하나를 합니다. 그 액션을 할 수 있는 일꾼이어야 합니다.
    copy_action: 아무 플레이어의 건물이나 슈퍼프로젝트에 있는 일꾼 액션을 그 비용을 내고 수행합니다.
    clone: 놓은 일꾼과 같은 종류의 일꾼 1명을 피로 상태로 얻습니다.
    lose_morale: 사기를 {count} 잃습니다. 사기가 최저 단계라면 대신 일꾼 1명을 잃습니다.
    random_cube: 티타늄/금/우라늄 중 {count}개를 무작위로 얻습니다.
    hire: 공급처에서 일꾼 1명을 데려옵니다. 이번 시대의 모집 풀에 나온 종류여야 하며, 보너스는 없습니다.
    wake: 피로한 일꾼을 모두 활성화합니다.
    morale: 사기를 {count} 얻습니다.
    paradox: 패러독스 {count}개를 받습니다.
    return_paradox: 패러독스 {count}개를 반납합니다.
    focus:
      one: 포커스를 직전 시대로 맞춥니다. 그곳의 시간왜곡 타일 1개를 상환하고 시간 여행 트랙에서 1단계 전진할 수 있습니다.
      other: 포커스를 최대 {count}시대 전으로 맞춥니다. 그곳의 시간왜곡 타일 1개를 상환하고 시간 여행 트랙에서 1단계 전진할 수 있습니다.
    fixed_focus: 포커스를 최대 {count}시대 전으로 맞춥니다(연구소로 늘어나지 않음). 그곳의 시간왜곡 타일 1개를 상환하고 시간 여행 트랙에서 1단계 전진할 수 있습니다.
    return_warp: 자신의 시간왜곡 타일 1개를 상환 없이 회수합니다. 시간 여행 트랙에서는 전진하지 않습니다.
    place_on_main_board: 일꾼 1명을 엑소수트에 태워 메인 보드에 추가로 놓습니다.
    place_on_player_board: 일꾼 1명을 자기 보드에 추가로 놓습니다.
    place_empty_exosuit: 이번 턴에는 일꾼이 없는 엑소수트를 놓습니다. 과학자로 취급합니다.
  may:
    construct: 건설을 한 번 더 할 수 있습니다.
    recruit: 모집을 한 번 더 할 수 있습니다.
    research: {one: 연구를 한 번 더 할 수 있습니다., other: "일꾼을 놓지 않고 연구 액션을 {count}번 할 수 있습니다."}
    trade: 한 번 더 교환할 수 있습니다.
    capital_action:
      one: 건설, 모집, 연구 중 하나를 할 수 있습니다.
      other: 건설, 모집, 연구를 합쳐 최대 {count}번 할 수 있습니다.
    remove_anomaly: {one: 이상현상 1개를 제거할 수 있습니다., other: "이상현상을 최대 {count}개 제거할 수 있습니다."}
    construct_superproject: 이어서 포커스 안의 슈퍼프로젝트를 건설할 수 있습니다.
    return_paradox: 패러독스를 최대 {count}개 반납할 수 있습니다.
    return_warp:
      one: 자신의 시간왜곡 타일 1개를 상환 없이 회수할 수 있습니다.
      other: 자신의 시간왜곡 타일을 최대 {count}개 상환 없이 회수할 수 있습니다.
  modifier:
    titanium_discount: 티타늄을 {count}개 덜 냅니다.
    cube_discount: 건설 비용에서 티타늄/금/우라늄 중 원하는 것을 {count}개 덜 냅니다.
    neutronium_discount: 건설 비용에서 뉴트로늄을 {count}개 덜 냅니다.
    spot_vp: 건물을 그 줄의 1/2/3번째 칸에 지으면 1/2/3승점을 얻습니다.
    built_superproject_vp: 슈퍼프로젝트를 건설하면 {count}승점을 얻습니다.
    recruit_genius: 천재도 모집할 수 있습니다.
    extra_bonus: 모집 보너스를 두 번 받습니다.
    second_die_price: 연구할 때 물 {count}개를 지불하면 두 주사위를 모두 원하는 면으로 둘 수 있습니다.
    set_both_dice: 두 주사위를 모두 원하는 면으로 둘 수 있습니다.
    mine_cube: 자원 채굴을 할 때 공급처에서 티타늄/금/우라늄 중 {count}개를 더 가져올 수 있습니다.
    water_rebate: 턴마다 처음 물을 지불할 때 {count}개 덜 냅니다. 거래에는 적용되지 않습니다.
    range: 자기 발전소의 범위가 {count} 늘어납니다.
    paradox_limit: 이상현상 발생에 필요한 패러독스가 {count}개 늘어납니다.
    supply_halved: 공급의 물 비용이 절반(올림)이 됩니다. 이 능력이 둘이면 무료입니다.
    free_supply: 공급이 자유 액션입니다.
    supply_tires: 공급에 놓은 일꾼은 의욕적 상태를 유지하지 못합니다.
    painless_force: 일꾼 강요하기로 일꾼을 잃지 않습니다.
    scientists_motivated: 자신의 발전소, 공장, 연구소에서 과학자가 의욕적 상태를 유지합니다.
    keep_hexes: 충돌 때 엑소수트 칸을 잃지 않습니다.
    core_price: 충전 단계에 에너지 코어를 개당 물 {count}개에 사고팔 수 있습니다.
    superproject_anywhere: 슈퍼프로젝트를 나란히 빈 두 건물 칸 어디에나 놓을 수 있습니다.
    anomaly_anywhere: 이상현상을 빈 건물 칸 어디에나 놓을 수 있습니다.
    building_for_anomaly: 이상현상을 받는 대신 건물 하나를 포기할 수 있습니다.
    evacuation_ready: 대피 조건을 충족한 것으로 칩니다.
    anomaly_vp: 이상현상 하나당 감점이 {count}승점 줄어듭니다.
    time_travel_vp: 시간 여행 1단계마다 {count}승점을 더 얻습니다.
    superproject_vp: 자신의 슈퍼프로젝트마다 {count}승점을 더 얻습니다.
    no_morale_penalty: 사기가 낮아도 승점을 잃지 않습니다.
    lost_building_tires: 포기한 건물에 있던 일꾼은 피로 상태로 돌아옵니다.
    scientists_as_geniuses: 과학자를 놓거나 회수할 때 천재로 취급합니다.
    never_motivated: 자신의 일꾼은 의욕적 상태를 유지하지 못합니다.
    short_range: 자기 발전소의 범위가 각각 {count} 줄어듭니다(최소 1).
    core_water: 에너지 코어를 1개 쓸 때마다 물 {count}개도 반드시 내야 합니다.
  needs: "최소 조건: {amounts:listed}."
  just_one: "{thing:listed}"
  evacuation:
    about: 충돌 이후 일꾼을 대피에 보내 한 번 득점할 수 있습니다.
    set: 기본 {vp}승점에 더해 {per} 한 세트마다 {each}승점을 얻습니다.
    single: 기본 {vp}승점에 더해 {per}마다 {each}승점을 얻습니다.
    now: 지금 대피하면 {count}승점입니다.
    done: 이미 득점했습니다.
    most: 최대 {count}승점까지 얻습니다.
  one:
    titanium: [티타늄, 티타늄 1개]
    gold: [금, 금 1개]
    uranium: [우라늄, 우라늄 1개]
    neutronium: [뉴트로늄, 뉴트로늄 1개]
    scientist: [과학자, 과학자 1명]
    engineer: [기술자, 기술자 1명]
    administrator: [행정관, 행정관 1명]
    genius: [천재, 천재 1명]
    workers: [일꾼, 일꾼 1명]
    buildings: [건물, 건물 1개]
    superprojects: [슈퍼프로젝트, 슈퍼프로젝트 1개]
    breakthroughs: [돌파구, 돌파구 1개]
    unused_warps: [미사용 시간왜곡 타일, 미사용 시간왜곡 타일 1개]
    water: [물, 물 1개]
    cores: [에너지 코어, 에너지 코어 1개]
    power_plant: [발전소, 발전소 1개]
    factory: [공장, 공장 1개]
    life_support: [생명 유지 장치, 생명 유지 장치 1개]
    lab: [연구소, 연구소 1개]
    anomalies: [이상현상, 이상현상 1개]
    occupied_spots: [채운 건물 칸, 채운 건물 칸 1개]
    morale: [사기 단계, 사기 1단계]
    range: [범위 1, 범위 1]
    time_travels: [시간 여행 단계, 시간 여행 1단계]
    exosuits: [충전된 엑소수트, 충전된 엑소수트 1개]
    morale_vp: [사기 승점, 사기 트랙의 1승점]
    time_travel_icons: [시간 여행 돌파구, 시간 여행 돌파구 1개]
    warfare_icons: [전쟁 돌파구, 전쟁 돌파구 1개]
    genetics_icons: [유전자 돌파구, 유전자 돌파구 1개]
    technology_icons: [기술 돌파구, 기술 돌파구 1개]
    society_icons: [사회 돌파구, 사회 돌파구 1개]
  many:
    titanium: 티타늄 {count}개
    gold: 금 {count}개
    uranium: 우라늄 {count}개
    neutronium: 뉴트로늄 {count}개
    scientist: 과학자 {count}명
    engineer: 기술자 {count}명
    administrator: 행정관 {count}명
    genius: 천재 {count}명
    workers: 일꾼 {count}명
    buildings: 건물 {count}개
    superprojects: 슈퍼프로젝트 {count}개
    breakthroughs: 돌파구 {count}개
    unused_warps: 미사용 시간왜곡 타일 {count}개
    water: 물 {count}개
    cores: 에너지 코어 {count}개
    power_plant: 발전소 {count}개
    factory: 공장 {count}개
    life_support: 생명 유지 장치 {count}개
    lab: 연구소 {count}개
    anomalies: 이상현상 {count}개
    occupied_spots: 채운 건물 칸 {count}개
    range: 범위 {count}
    time_travels: 시간 여행 {count}단계
    exosuits: 그 밖의 충전된 엑소수트 {count}개
    morale_vp: 사기 트랙의 {count}승점
    time_travel_icons: 시간 여행 돌파구 {count}개
    warfare_icons: 전쟁 돌파구 {count}개
    genetics_icons: 유전자 돌파구 {count}개
    technology_icons: 기술 돌파구 {count}개
    society_icons: 사회 돌파구 {count}개
    morale: 사기 {count}단계
