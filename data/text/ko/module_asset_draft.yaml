module:
  asset_draft:
    name: 시작 자산 드래프트
    about: 시작 물품을 드래프트하며, 카드가 가장 빈약한 플레이어가 먼저 합니다. 카드 16장은 자체 제작입니다.

log:
  cards_passed: 모두 손패를 오른쪽으로 넘겼습니다.
  assets_drafted: "{seat}의 드래프트 결과는 {goods:listed}입니다. 카드 숫자의 합은 {number}입니다."

prompt:
  draft:
    assets: "{seat}: 카드 1장을 고르세요. 나머지는 오른쪽 플레이어에게 넘어갑니다."

tray:
  kept: "지금까지 고른 것: {goods}"
  card: "{number}번 카드"
  lowest: 카드 숫자의 합이 가장 낮은 플레이어가 먼저 합니다.

tip:
  card:
    text: "이 카드로 받는 것은 {goods:listed}입니다."
    number: 카드 숫자의 합이 가장 낮으면 첫 번째 플레이어가 됩니다.

reference:
  asset_card:
    title: 시작 자산 카드 {number}
    lead: 시작 자산 드래프트의 카드입니다.
    text: 이 카드를 고르면 합계에 {number}을(를) 더하며, 합계가 가장 낮은 플레이어가 먼저 합니다.
  page:
    module.asset_draft:
      terms: 시작 자산
      lead: 가도의 원래 시작 자산 대신, 가지고 시작할 것을 드래프트합니다.
      text: |
        모두가 기본으로 받는 것은 {draft_kit:listed}입니다. 인원수(2인, 3인, 4인)에 따라 한 사람당 카드를 {hands}장 받습니다. 1장을 비밀리에 고르고 나머지를 오른쪽으로 넘기기를 {kept}장을 고를 때까지 반복합니다. 그런 다음 고른 카드에 그려진 것을 모두 받습니다.
        카드 숫자의 합이 가장 낮은 플레이어가 첫 번째 플레이어가 되며, 동률이면 가장 낮은 카드를 가진 쪽입니다. 턴 순서에 따른 추가 물도 그 플레이어부터 셉니다. 가도의 원래 시작 자산에 든 돌파구도 받지 않습니다.
        이 드래프트는 게임 종료 조건 드래프트가 있다면 그 뒤에, 지도자 선택 전에 합니다. 첫 준비 단계는 이 모든 것보다 먼저, 에센셜 에디션에서는 나중에 합니다. 카드는 자체 제작입니다.

addition:
  starting_assets.asset_draft: "시작 자산 드래프트를 쓰면 이것은 모두 대체됩니다. "
