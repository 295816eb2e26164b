module:
  small_council:
    name: 소규모 의회
    about: ‘사용 불가능한 육각형 칸’ 타일로 세계 의회의 오른쪽 칸을 닫습니다. 2인 게임이나 더 어려운 1인 게임용입니다.

ladder:
  end_of_time: {name: 시간의 끝, about: 어려운 규칙을 모두 켠 크로노서스}

reference:
  page:
    module.small_council:
      terms: 사용 불가능한 육각형 칸
      lead: 2인이나 1인 게임을 위한, 더 빡빡한 세계 의회입니다.
      text: |
        게임 내내 ‘사용 불가능한 육각형 칸’ 타일이 세계 의회의 오른쪽 칸을 덮습니다. 첫 번째 플레이어 표지판이 있는 왼쪽 칸만 남습니다. 1인용 상대도 덮인 칸은 쓸 수 없습니다.

addition:
  harder_solo.small_council: |
    선택 규칙인 소규모 의회로도 게임이 더 어려워집니다.
