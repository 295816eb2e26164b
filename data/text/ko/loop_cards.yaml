loop:
  era:
    dawn: 여명기
    medieval: 중세
    renaissance: 르네상스
    industrial: 산업 시대
    globalization: 세계화 시대
    robots: 로봇 시대
    end: 시간의 끝
  dimension: {spiral: 나선, star: 별, stripe: 줄무늬, black_hole: 블랙홀}
  piece:
    energy: 에너지 {count}개
    rift: 균열 {count}개
    clone: 클론 {count}개
    card: 카드 {count}장
  agent:
    ember: {name: 엠버, about: "불씨를 꺼뜨리지 않고, 나선 카드로 루프합니다."}
    bramble: {name: 브램블 경, about: "클론을 사냥하고, 쓰러뜨린 곳의 시간을 고칩니다."}
    quill: {name: 마에스트로 퀼, about: 누가 가져가기 전에 모든 유물을 써 봅니다.}
    piston: {name: 피스톤 선장, about: 어디든 갑니다. 화물칸에 클론을 싣기도 합니다.}
    patch: {name: 패치, about: 균열이 떨어질 곳에 버티고 섭니다.}
  mission:
    pincer:
      name: 협공 작전
      text: 다른 요원과 함께 푸 박사의 시대 양옆에 한 명씩 섭니다. 턴마다 한 번.
    quiet_spell:
      name: 잠깐의 평온
      text: 클론도 균열도 없는 시대에 섭니다. 턴마다 한 번, 시대마다 한 번.
    jam: {name: 배출구 막기, text: 푸 박사의 시대에서 균열을 제거합니다.}
    feedback: {name: 피드백, text: 푸 박사의 시대에서 루프합니다.}
    heckle: {name: 등잔 밑, text: 푸 박사의 시대에서 클론을 파괴합니다.}
    darning: {name: 시대 꿰매기, text: 일곱 시대에서 각각 균열을 제거합니다.}
    grand_tour: {name: 그랜드 투어, text: 서로 다른 여섯 시대에서 루프합니다.}
    round_up: {name: 일망타진, text: 서로 다른 여섯 시대에서 클론을 파괴합니다.}
    full_grid: {name: 전력망 완성, text: 일곱 시대 모두에 에너지가 있을 때 이 임무의 시대에 에너지를 추가합니다.}
    overload: {name: 과부하, text: 이 임무의 시대에 에너지를 추가합니다.}
  who: {you: 당신, any: 원하는 요원 1명, another: 다른 요원 1명, each: 각 요원}
  # These are bare nouns, as the particle depends on the verb.
  at:
    yours: 당신의 시대
    theirs: 그 요원의 시대
    next: 다음 시대
    previous: 이전 시대
    adjacent: 인접한 시대 한 곳
    anywhere: 원하는 시대
    foo: 푸 박사의 시대
    vortex: 소용돌이 한 곳
    agent: 원하는 요원의 시대
    other_agent: 다른 요원의 시대
    there: 그 시대
    each_adjacent: 인접한 각 시대
    each_vortex: 각 소용돌이
    each_agent: 요원이 있는 각 시대
  to:
    yours: 당신의 시대로
    theirs: 그 요원의 시대로
    next: 다음 시대로
    previous: 이전 시대로
    adjacent: 인접한 시대로
    anywhere: 원하는 시대로
    foo: 푸 박사의 시대로
    vortex: 소용돌이로
    agent: 원하는 요원의 시대로
    other_agent: 다른 요원의 시대로
    there: 그 시대로
  effect:
    sentence: "{clause}."
    may: ["{clause:can} 수 있습니다", "{clause:can} 수 있고", "{clause:can} 수 있거나", "{clause:can} 수 있을"]
    if_you_wish: 원한다면 {clause}
    ordered: "{who}이(가) {clause}"
    when:
      done: 그렇게 했다면 {clause}
      together: 다른 요원과 함께 있다면 {clause}
      foo: 푸 박사와 함께 있다면 {clause}
      vortex: 소용돌이에 있다면 {clause}
    add_energy:
      - "{at}에 {energy}을(를) 추가합니다"
      - "{at}에 {energy}을(를) 추가하고"
      - "{at}에 {energy}을(를) 추가하거나"
      - "{at}에 {energy}을(를) 추가할"
    remove_rift:
      - "{at}에서 {rifts}을(를) 제거합니다"
      - "{at}에서 {rifts}을(를) 제거하고"
      - "{at}에서 {rifts}을(를) 제거하거나"
      - "{at}에서 {rifts}을(를) 제거할"
    match_energy:
      - "{at}에 균열 수와 같아질 때까지 에너지를 추가합니다"
      - "{at}에 균열 수와 같아질 때까지 에너지를 추가하고"
      - "{at}에 균열 수와 같아질 때까지 에너지를 추가하거나"
      - "{at}에 균열 수와 같아질 때까지 에너지를 추가할"
    match_rifts:
      - "{at}에서 에너지 수와 같아질 때까지 균열을 제거합니다"
      - "{at}에서 에너지 수와 같아질 때까지 균열을 제거하고"
      - "{at}에서 에너지 수와 같아질 때까지 균열을 제거하거나"
      - "{at}에서 에너지 수와 같아질 때까지 균열을 제거할"
    push:
      - "{at}에서 {clones}을(를) 밉니다"
      - "{at}에서 {clones}을(를) 밀고"
      - "{at}에서 {clones}을(를) 밀거나"
      - "{at}에서 {clones}을(를) 밀"
    pull:
      - "{clones}을(를) 당깁니다"
      - "{clones}을(를) 당기고"
      - "{clones}을(를) 당기거나"
      - "{clones}을(를) 당길"
    destroy_clone:
      - "{at}에서 {clones}을(를) 파괴합니다"
      - "{at}에서 {clones}을(를) 파괴하고"
      - "{at}에서 {clones}을(를) 파괴하거나"
      - "{at}에서 {clones}을(를) 파괴할"
    swap_clones:
      - "{at}에 있는 {clones}의 위치를 다른 클론과 바꿉니다"
      - "{at}에 있는 {clones}의 위치를 다른 클론과 바꾸고"
      - "{at}에 있는 {clones}의 위치를 다른 클론과 바꾸거나"
      - "{at}에 있는 {clones}의 위치를 다른 클론과 바꿀"
    swap_with_clone:
      - "{at}에 있는 {clones}과(와) 위치를 바꿉니다"
      - "{at}에 있는 {clones}과(와) 위치를 바꾸고"
      - "{at}에 있는 {clones}과(와) 위치를 바꾸거나"
      - "{at}에 있는 {clones}과(와) 위치를 바꿀"
    swap_agents:
      - "다른 요원과 위치를 바꿉니다"
      - "다른 요원과 위치를 바꾸고"
      - "다른 요원과 위치를 바꾸거나"
      - "다른 요원과 위치를 바꿀"
    move:
      - "{way} 이동합니다"
      - "{way} 이동하고"
      - "{way} 이동하거나"
      - "{way} 이동할"
    move_agent:
      - "{who}을(를) {way} 이동시킵니다"
      - "{who}을(를) {way} 이동시키고"
      - "{who}을(를) {way} 이동시키거나"
      - "{who}을(를) {way} 이동시킬"
    draw:
      - "{cards}을(를) 뽑습니다"
      - "{cards}을(를) 뽑고"
      - "{cards}을(를) 뽑거나"
      - "{cards}을(를) 뽑을"
    discard:
      - "{cards}을(를) 버립니다"
      - "{cards}을(를) 버리고"
      - "{cards}을(를) 버리거나"
      - "{cards}을(를) 버릴"
    destroy_card:
      - "손에 든 {cards}을(를) 파괴합니다"
      - "손에 든 {cards}을(를) 파괴하고"
      - "손에 든 {cards}을(를) 파괴하거나"
      - "손에 든 {cards}을(를) 파괴할"
    play:
      - "{cards}을(를) 냅니다"
      - "{cards}을(를) 내고"
      - "{cards}을(를) 내거나"
      - "{cards}을(를) 낼"
    offer:
      - "{cards}을(를) 진열합니다"
      - "{cards}을(를) 진열하고"
      - "{cards}을(를) 진열하거나"
      - "{cards}을(를) 진열할"
    acquire:
      - "{at}에서 {cards}을(를) 획득합니다"
      - "{at}에서 {cards}을(를) 획득하고"
      - "{at}에서 {cards}을(를) 획득하거나"
      - "{at}에서 {cards}을(를) 획득할"
    use_offer:
      - "{at}에 진열된 {cards}을(를) 사용합니다"
      - "{at}에 진열된 {cards}을(를) 사용하고"
      - "{at}에 진열된 {cards}을(를) 사용하거나"
      - "{at}에 진열된 {cards}을(를) 사용할"
    use_ally:
      - "다른 요원이 손에 든 {cards}을(를) 사용합니다"
      - "다른 요원이 손에 든 {cards}을(를) 사용하고"
      - "다른 요원이 손에 든 {cards}을(를) 사용하거나"
      - "다른 요원이 손에 든 {cards}을(를) 사용할"
    use_discard:
      - "당신의 버린 더미에 있는 {cards}을(를) 사용합니다"
      - "당신의 버린 더미에 있는 {cards}을(를) 사용하고"
      - "당신의 버린 더미에 있는 {cards}을(를) 사용하거나"
      - "당신의 버린 더미에 있는 {cards}을(를) 사용할"
    use_destroyed:
      - "파괴된 카드 중 맨 위의 것을 사용합니다"
      - "파괴된 카드 중 맨 위의 것을 사용하고"
      - "파괴된 카드 중 맨 위의 것을 사용하거나"
      - "파괴된 카드 중 맨 위의 것을 사용할"
    eras: {one: 1칸, other: "정확히 {count}칸"}
    up_to: {one: 1칸, other: "최대 {count}칸"}
    carry: "{clones}까지 운반하면서 {clause}"
    theirs:
      destroy_card:
        - "그 요원이 손에 든 {cards}을(를) 파괴합니다"
        - "그 요원이 손에 든 {cards}을(를) 파괴하고"
        - "그 요원이 손에 든 {cards}을(를) 파괴하거나"
        - "그 요원이 손에 든 {cards}을(를) 파괴할"
      use_discard:
        - "그 요원의 버린 더미에 있는 {cards}을(를) 사용합니다"
        - "그 요원의 버린 더미에 있는 {cards}을(를) 사용하고"
        - "그 요원의 버린 더미에 있는 {cards}을(를) 사용하거나"
        - "그 요원의 버린 더미에 있는 {cards}을(를) 사용할"
    by_agent:
      draw:
        - "{who}이(가) {cards}을(를) 뽑습니다"
        - "{who}이(가) {cards}을(를) 뽑고"
        - "{who}이(가) {cards}을(를) 뽑거나"
        - "{who}이(가) {cards}을(를) 뽑을"
      discard:
        - "{who}이(가) {cards}을(를) 버립니다"
        - "{who}이(가) {cards}을(를) 버리고"
        - "{who}이(가) {cards}을(를) 버리거나"
        - "{who}이(가) {cards}을(를) 버릴"
      play:
        - "{who}이(가) {cards}을(를) 냅니다"
        - "{who}이(가) {cards}을(를) 내고"
        - "{who}이(가) {cards}을(를) 내거나"
        - "{who}이(가) {cards}을(를) 낼"
  ability:
    action: "턴마다 한 번, 액션으로: {does}"
    after_loop: "턴의 첫 루프 후: {does}"
    after_clone:
      one: "당신의 턴에 클론이 파괴될 때: {does}"
      other: "당신의 턴에 {count}번째 클론부터, 파괴될 때마다: {does}"
    cancel_rift: 투하 때마다 {at}에 떨어지는 {rifts}을(를) 막을 수 있습니다.
    free_move: 무료 이동으로 최대 {count}칸 이동합니다.
    push: 클론을 최대 {count}칸 밉니다.
    none: 능력 없음.
  log:
    turn: "{turn}턴: {seat}"
    cycle: 푸 박사가 {number}번째 주기를 시작합니다.
    spawned: "{era}에 클론이 나타납니다. {dies}에서 파괴되는 클론입니다."
    offered: "{era}에 {card}이(가) 진열됩니다."
    foo_moved: 푸 박사가 {era}(으)로 갑니다.
    dropped: "머신이 {rifts}을(를) 투하합니다({shares:listed})."
    share: "{era}에 {count}개"
    cancelled: "{seat}이(가) {era}에서 균열을 막습니다."
    vortex: "{era}에 소용돌이가 열립니다!"
    overflowed: "{era}에 균열이 넘칩니다."
    mission_opened: "{era}에 ‘{mission}’ 임무가 열립니다."
    mission_lost: ‘{mission}’ 임무를 잃었습니다.
    marked: "{mission}: {count}/{target}."
    archived: "{seat}이(가) ‘{mission}’ 임무를 보관합니다."
    reward: 보상으로 {cards:listed} 중에서 고릅니다.
    took: "{seat}이(가) {card}을(를) 가져갑니다."
    acquired: "{seat}이(가) {card}을(를) 획득합니다."
    card_destroyed: "{card}이(가) 파괴됩니다."
    reshuffled: "{seat}이(가) 버린 더미를 섞어 새 덱을 만듭니다."
    drew: "{seat}이(가) {card}을(를) 뽑습니다."
    discarded: "{seat}이(가) {card}을(를) 버립니다."
    played: "{seat}이(가) {card}을(를) 냅니다."
    used: "{seat}이(가) {card}을(를) 사용합니다."
    ability: "{seat}이(가) 능력을 사용합니다."
    paid: "{seat}이(가) {era}에서 {energy}을(를) 씁니다."
    moved: "{seat}이(가) {era}(으)로 이동합니다."
    looped: "{seat}이(가) {energy}을(를) 써서 {dimension} 차원으로 루프합니다."
    energy_added: "{seat}이(가) {era}에 {energy}을(를) 추가합니다."
    rifts_removed: "{seat}이(가) {era}에서 {rifts}을(를) 제거합니다."
    clone_moved: 클론이 {start}에서 {era}(으)로 이동합니다.
    clone_destroyed: "{era}에서 클론이 파괴됩니다."
    won: 네 번째 임무를 보관했습니다. 요원들의 승리입니다!
    second_vortex: 이 시대의 두 번째 소용돌이입니다. 푸 박사의 승리입니다.
    fourth_vortex: 네 번째 소용돌이입니다. 푸 박사의 승리입니다.
    out_of_time: 세 번째 주기가 끝났습니다. 푸 박사의 승리입니다.
  bad:
    id: "id로 쓸 수 없습니다: {value}. 영문 소문자, 숫자, 밑줄로 40자까지 쓰고, 제목은 “name”에 적으세요."
    no_effect: 카드에는 효과가 하나 이상 필요합니다.
    idle_key: “{key}” 항목은 “{word}”에서 의미가 없습니다.
    one_era: “{word}” 효과는 여러 시대 각각이 아니라 한 시대에서만 작동합니다.
    needs_parts: “{word}”에는 “of” 아래에 효과가 2개 또는 3개 필요합니다.
    move_twice: 이동에는 “count”의 칸 수와 “at”의 장소 중 하나만 지정할 수 있습니다.
    nothing_there: “there”를 쓰려면 시대를 정해 줄 “draw”나 “offer”가 앞에 있어야 합니다.
    nothing_done: “done” 앞에는 효과가 있어야 합니다.
    too_few: 자체 제작 구성품을 빼면 “{key}”에 항목이 최소 {count}개 필요합니다.
    dies_at_birth: 클론은 나타나는 시대에서 파괴될 수 없습니다.
  card:
    flint_spark: 부싯돌 불꽃
    hearth_stone: 화덕돌
    ochre_handprint: 황토 손자국
    bone_flute: 뼈 피리
    mammoth_hide: 매머드 가죽
    smoke_signal: 봉화
    tilting_lance: 마상 창
    hunting_horn: 사냥 나팔
    thorn_shield: 가시 방패
    morning_star: 모닝스타
    muddy_spurs: 진흙투성이 박차
    camp_stew: 야영지 스튜
    goose_quill: 거위 깃펜
    sketchbook: 스케치북
    brass_compass: 황동 나침반
    plaster_trowel: 미장 흙손
    paper_wings: 종이 날개
    magnifying_lens: 돋보기
    cargo_net: 화물 그물
    coal_scuttle: 석탄 통
    steam_whistle: 증기 기적
    rivet_gun: 리벳 건
    mooring_line: 계류 밧줄
    weather_vane: 풍향계
    solder_finger: 납땜 손가락
    duct_tape: 덕트 테이프
    spare_battery: 예비 배터리
    magnet_palm: 자석 손바닥
    repair_drone: 수리 드론
    roller_feet: 롤러 발
    first_wheel: 최초의 바퀴
    amber_mosquito: 호박 속 모기
    standing_stone: 선돌
    sabre_tooth: 검치호 송곳니
    dinosaur_egg: 공룡 알
    tar_pit: 타르 구덩이
    meteor_shard: 운석 조각
    trebuchet: 투석기
    stained_glass: 스테인드글라스
    alchemists_flask: 연금술 플라스크
    jesters_bells: 광대의 방울
    drawbridge: 도개교
    monks_candle: 수도사의 양초
    royal_seal: 옥새
    aerial_screw: 공중 나사
    astrolabe: 아스트롤라베
    marble_chisel: 대리석 끌
    carnival_mask: 카니발 가면
    bottled_galleon: 병 속의 범선
    fresco_brush: 프레스코 붓
    spyglass: 망원경
    dynamo: 발전기
    penny_farthing: 하이휠 자전거
    sewing_machine: 재봉틀
    telegraph_key: 전신기
    dynamite: 다이너마이트
    pocket_watch: 회중시계
    night_express: 야간 급행열차
    cargo_container: 화물 컨테이너
    energy_drink: 에너지 음료
    bubble_wrap: 뽁뽁이
    satellite_dish: 위성 안테나
    boarding_pass: 탑승권
    paper_shredder: 문서 파쇄기
    conference_phone: 회의용 전화기
    tractor_beam: 견인 광선
    nanite_swarm: 나노봇 떼
    fusion_cell: 핵융합 전지
    teleport_pad: 순간 이동 발판
    hologram_twin: 홀로그램 분신
    recycler_bot: 재활용 로봇
    logic_bomb: 논리 폭탄
    last_star: 마지막 별
    entropy_broom: 엔트로피 빗자루
    empty_hourglass: 빈 모래시계
    void_anchor: 공허의 닻
    final_page: 마지막 페이지
    cosmic_needle: 우주의 바늘
    exit_door: 비상구

refused:
  loop:
    not_in_hand: 그 카드는 손에 없습니다.
    exhausted: 소진된 카드입니다. 그 차원으로 루프하면 다시 준비됩니다.
    spent: 소진된 카드이며, 블랙홀 카드는 루프로 준비되지 않습니다.
    out_of_reach: {one: 그 이동으로는 인접한 시대까지만 갑니다., other: "무료 이동으로는 1~{count}칸 이동합니다."}
    no_energy: 이동하려면 떠나는 시대의 에너지 1개가 드는데, 그 시대에 에너지가 없습니다.
    no_free_move: 이번 턴의 무료 이동을 이미 썼습니다.
    cost: 이번 루프에는 당신의 시대에 있는 에너지 {count}개가 드는데, 모자랍니다.
    black_hole: 블랙홀 차원으로는 루프할 수 없습니다.
    ability_used: 이번 턴에 능력을 이미 썼습니다.
    no_action: 이 능력은 액션이 아닙니다. 저절로 작동합니다.
