module:
  fixed_paradox:
    name: 고정 패러독스
    about: 패러독스 주사위를 굴리는 대신 항상 패러독스 1개를 받습니다.

log:
  paradox_taken: "{seat}이(가) {era}시대 몫으로 패러독스 1개를 받았습니다."

reference:
  page:
    module.fixed_paradox:
      lead: 운의 영향을 줄이고 싶다면 패러독스 주사위 없이 플레이합니다.
      text: |
        패러독스 단계에 주사위를 굴려야 할 때마다 대신 패러독스를 정확히 1개 받습니다.
        1인용 상대도 마찬가지지만, 시간왜곡 타일을 놓을 때는 여전히 굴립니다.

addition:
  solo_modules.fixed_paradox: " 고정 패러독스는 어느 1인용 상대와도 쓸 수 있습니다."
