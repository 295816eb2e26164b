module:
  planned_experiments:
    name: 계획된 실험
    about: 다음 2단계 실험이 공개되어 있고, 완료된 실험의 자리를 즉시 채웁니다.

log:
  experiment_planned: 다음 2단계 실험은 ‘{source}’입니다.

tip:
  experiment:
    next: 다음에 완료되는 실험의 자리를 채웁니다.

bad:
  needs_doomsday: "{name} 모듈은 멸망의 날이 있어야 쓸 수 있습니다."

reference:
  page:
    module.planned_experiments:
      lead: 멸망의 날 모듈에서 다음 실험을 미리 봅니다.
      text: |
        2단계 덱의 맨 위 카드를 앞면으로 둡니다. 실험이 완료되면 덱이 남아 있는 한 그 카드가 즉시 빈자리를 채웁니다. 준비 단계에는 채우지 않습니다.

addition:
  combinations.planned_experiments: ". 단, 계획된 실험에는 멸망의 날이 필요합니다"
