log:
  cube_rolled: "{seat}의 주사위에서 {goods}이(가) 나왔습니다."
  cards_dealt: 모두 카드를 {count}장씩 받았습니다.

refused:
  no_such_action: "{source}은(는) 이 게임에 없습니다."

table:
  tokens: 주사위를 굴려 그 숫자의 토큰을 고릅니다. 크로노봇이 그곳의 액션을 하고 나면 토큰이 화살표를 따라 이동합니다.

prompt:
  leader_offer: "{seat}: {source}의 능력을 쓸 수 있습니다. {effect}"

tray:
  hand: 내 손패

button:
  accept: "{goods} 지불"
  keep: 선택 확정
  more: 더 보기
  open_folder: 폴더 열기

moment:
  draft:
    title: 드래프트 결과
    prompt: 드래프트가 끝났습니다.

tip:
  token: 주사위에서 {number}이(가) 나오면 이 액션을 합니다.
  crowd: 토큰 3개가 한곳에 모이면 숫자가 가장 높은 토큰이 다음 칸으로 이동합니다.

new_game:
  label:
    modules: 확장과 선택 규칙
    mixes: 추천 조합
    edition: 판본
    house_rules: 하우스 룰
  stand_ins: "* 실제 구성품의 자료를 찾지 못해 일부를 자체 제작으로 대체했습니다."
  choose_modules: 선택…
  modules_hint: 확장이나 선택 규칙을 하나씩, 또는 준비된 조합으로 추가합니다.
  no_modules: 없음. 기본 게임입니다.
  box:
    base: 기본 게임의 변형 규칙
    classic: 클래식 확장
    imperfect: 불완전한 미래
    fractures: 시간의 파편
  mix:
    none: {name: 기본 게임, about: 아무것도 추가하지 않습니다. 여기서 시작하세요.}
    explorers: {name: 탐험가, about: "엑소수트로 할 일이 늘어납니다: {modules:listed}."}
    borrowed_time: {name: 빌린 시간, about: "미래에서 더 빌리고 더 갚습니다: {modules:listed}."}
    last_days: {name: 최후의 나날, about: "불확실한 종말과 매서운 이상현상: {modules:listed}."}
    veterans: {name: 베테랑, about: "계획할 것이 더 많은 기본 게임: {modules:listed}."}
  stand_in_mark: "{name} *"
  edition: {original: 초판, revised: 에센셜 에디션}
  edition_hint:
    original: 2017년 규칙서의 규칙입니다.
    revised: 나중에 나온 판본입니다. 공급처가 무제한이고, 대피 조건 3개와 지도자 4명이 바뀌었으며, 몇 가지가 수정되었습니다.
  no_house_rules: 없음
  house_rules_hint: 직접 만든 작은 파일로 어떤 구성품의 수치든 바꿀 수 있습니다.
  house_rules_about: 이 폴더의 YAML 파일 하나가 하우스 룰 한 묶음입니다. 비용, 보상, 승점을 바꾸며, 달라지는 부분만 적습니다.
  house_rules_empty: 아직 없습니다. 예제를 만들고 폴더를 연 뒤, 텍스트 편집기로 예제를 고쳐 보세요.
  house_rules_example: 예제 만들기
  house_rules_example_hint: 줄마다 설명이 달린 작은 파일을 폴더에 만듭니다.
  house_rules_damaged: 이 하우스 룰은 사용할 수 없습니다. {cause}
