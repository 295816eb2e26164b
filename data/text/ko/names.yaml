list:
  comma: ", "
  and: ["{first}과(와) {last}", "{first}, {last}"]
  and_many: "{first}, {last}"
  or: "{first} 또는 {last}"
  or_wide: ", 또는 "
  and_then: "{first:and}, {last}"  # The comma also joins the noun phrases of `deed` and `would`.
  or_else: "{first:or}, {last}"
  nothing: 없음
  decimal: "{whole}.{tenths}"

item:
  water: 물 {count}개
  cores: 에너지 코어 {count}개
  titanium: 티타늄 {count}개
  gold: 금 {count}개
  uranium: 우라늄 {count}개
  neutronium: 뉴트로늄 {count}개
  cube: 티타늄/금/우라늄 중 {count}개
  vp: "{count}승점"
  exosuit: 충전된 엑소수트 {count}개
  empty: 빈 엑소수트
  worker: 일꾼 {count}명
  scientist: {one: [과학자, 과학자 1명], other: "과학자 {count}명"}
  engineer: {one: [기술자, 기술자 1명], other: "기술자 {count}명"}
  administrator: {one: [행정관, 행정관 1명], other: "행정관 {count}명"}
  genius: {one: [천재, 천재 1명], other: "천재 {count}명"}
  tired:
    scientist: {one: [피로한 과학자, 피로한 과학자 1명], other: "피로한 과학자 {count}명"}
    engineer: {one: [피로한 기술자, 피로한 기술자 1명], other: "피로한 기술자 {count}명"}
    administrator: {one: [피로한 행정관, 피로한 행정관 1명], other: "피로한 행정관 {count}명"}
    genius: {one: [피로한 천재, 피로한 천재 1명], other: "피로한 천재 {count}명"}
  circle: 아무 원형 돌파구 {count}개
  triangle: 아무 삼각형 돌파구 {count}개
  square: 아무 사각형 돌파구 {count}개
  breakthrough: 아무 돌파구 {count}개
  exact_breakthrough: "{icon} {shape} 돌파구 {count}개"

name:
  player: 플레이어 {number}
  with_path: "{name} ({path})"
  chronobot: 크로노봇
  water: 물
  cores: 에너지 코어
  titanium: 티타늄
  gold: 금
  uranium: 우라늄
  neutronium: 뉴트로늄
  vp: 승점 토큰
  exosuit: 엑소수트
  scientist: 과학자
  engineer: 기술자
  administrator: 행정관
  genius: 천재
  empty: 빈 엑소수트
  circle: 원형
  triangle: 삼각형
  square: 사각형
  time_travel: 시간 여행
  warfare: 전쟁
  genetics: 유전자
  technology: 기술
  society: 사회
  any: 아무 아이콘
  power_plant: 발전소
  factory: 공장
  life_support: 생명 유지 장치
  lab: 연구소
  building: "{kind} {number}"
  construct: 건설
  recruit: 모집
  research: 연구
  council: 세계 의회
  mine: 자원 채굴
  purify: 물 정화
  trade: 유목민과의 거래
  evacuate: 대피
  supply: 공급
  force: 일꾼 강요하기
  anomaly: 이상현상 제거
  harmony: 조화
  dominance: 지배
  progress: 진보
  salvation: 구원
  path:
    harmony: 조화의 가도
    dominance: 지배의 가도
    progress: 진보의 가도
    salvation: 구원의 가도
  hex_unavailable: 사용 불가능한 육각형 칸 타일
  ability:
    haulani: 격려의 카리스마
    zaida: 절약의 은총
    wolfe: 하이드로코어
    samira: 보물 사냥
    valerian: 인공지능 엑소수트
    cornella: 집중 연구
    caratacus: 시간 간섭
    amena: 강화 엑소수트
  revised_ability: {valerian: 신경 강화}
  called:
    {haulani: 할루아니, zaida: 자이다, wolfe: 볼프, samira: 사미라, valerian: 발레리안, cornella: 코넬라, caratacus: 카라타쿠스, amena: 아메나}
  leader:
    haulani: 할루아니 족장
    zaida: 자이다 여족장
    wolfe: 캡틴 볼프
    samira: 보물 사냥꾼 사미라
    valerian: 후원자 발레리안
    cornella: 사서 코넬라
    caratacus: 양치기 카라타쿠스
    amena: 하이 선워커 아메나
  superproject:
    anti_gravity_field: 반중력장
    archive_of_the_eras: 시대의 아카이브
    cloning_vat: 복제인간 탱크
    continuum_stabilizer: 연속체 안정기
    dark_matter_converter: 암흑물질 변환기
    exocrawler: 엑소크로울러
    grand_reservoir: 거대 저수지
    neutronium_research_center: 뉴트로늄 연구 센터
    outback_conditioner: 아웃백 컨디셔너
    particle_collider: 입자 가속기
    quantum_chameleon: 양자 카멜레온
    rescue_pods: 구조 포드
    synthetic_endorphins: 합성 엔도르핀
    tectonic_drill: 텍토닉 드릴
    temporal_tourism: 시간여행 사업
    ultimate_plan: 궁극적 계획
    uranium_cores: 우라늄 코어
    welfare_society: 복지 사회
  evacuation:
    welfare_and_prosperity: 복지와 번영
    natures_resurgence: 자연의 부활
    industrial_revolution: 산업 혁명
    power_of_unity: 통합의 힘
    technological_superiority: 기술적 우위
    apex_of_humanity: 인간성의 정점
    overwhelming_power: 압도적인 힘
    masters_of_time: 시간의 주인
  collapsing: 붕괴하는 캐피탈 타일

phase:
  preparation: 준비
  paradox: 패러독스
  power_up: 충전
  warp: 시간왜곡
  actions: 액션 라운드
  clean_up: 정리

goal:
  workers: 가장 많은 일꾼
  water: 가장 많은 물
  breakthroughs: 가장 많은 돌파구
  occupied_spots: 가장 많이 채운 건물 칸
  morale: 가장 높은 사기
  range: 가장 높은 범위 합계
  superprojects: 가장 많은 슈퍼프로젝트
  time_travels: 가장 많은 시간 여행

measure:
  cores: 에너지 코어
  water: 물
  titanium: 티타늄
  gold: 금
  uranium: 우라늄
  neutronium: 뉴트로늄
  scientist: 과학자
  engineer: 기술자
  administrator: 행정관
  genius: 천재
  power_plant: 발전소
  factory: 공장
  life_support: 생명 유지 장치
  lab: 연구소
  workers: 일꾼
  buildings: 건물
  superprojects: 슈퍼프로젝트
  anomalies: 이상현상
  occupied_spots: 채운 건물 칸
  breakthroughs: 돌파구
  morale: 사기 단계
  range: 범위
  time_travels: 시간 여행 단계
  unused_warps: 미사용 시간왜곡 타일
  exosuits: 그 밖의 충전된 엑소수트
  morale_vp: 사기 승점
  time_travel_icons: 시간 여행 돌파구
  warfare_icons: 전쟁 돌파구
  genetics_icons: 유전자 돌파구
  technology_icons: 기술 돌파구
  society_icons: 사회 돌파구

score:
  buildings: 건물
  superprojects: 슈퍼프로젝트
  anomalies: 이상현상
  time_travel: 시간 여행
  morale: 사기
  breakthroughs: 돌파구
  tokens: 승점 토큰
  warps: 타임라인 페널티
  goals: 게임 종료 조건
  total: 합계
