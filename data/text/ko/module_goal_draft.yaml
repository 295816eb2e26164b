module:
  goal_draft:
    name: 게임 종료 조건 드래프트
    about: 게임 종료 조건 5장의 대부분을 플레이어들이 고릅니다.

log:
  goal_drafted: "{seat}이(가) ‘{goal}’을(를) 골랐습니다."
  goal_drawn: ‘{goal}’이(가) 무작위로 뽑혔습니다.

prompt:
  draft:
    goals: {one: "{seat}: 게임 종료 조건 1장을 고르세요.", other: "{seat}: 게임 종료 조건 {count}장을 클릭한 뒤 확정하세요."}

bad:
  unplayable:
    few_goals: 게임 종료 조건 드래프트에는 모듈이 필요 없는 카드가 {needed}장 필요한데 {found}장뿐입니다.

reference:
  page:
    module.goal_draft:
      lead: 게임 종료 조건의 대부분을 플레이어들이 고릅니다.
      text: |
        2인 게임에서는 각자 4장을 받아 2장을 고릅니다. 3인 이상이면 각자 2장을 받아 1장을 고릅니다. 고른 카드는 동시에 공개합니다. 그런 다음 {goals_in_play}장이 될 때까지 나머지 모든 카드에서 뽑으며, 에센셜 에디션에서는 나눠 주지 않은 카드부터 뽑습니다.
        자신이 고른 조건으로도 누구나 득점할 수 있습니다. 드래프트는 지도자 선택 전에 합니다. 초판에서는 첫 준비 단계 뒤에, 에센셜 에디션에서는 그 전에 합니다.
