module:
  neutronide:
    name: 뉴트로나이드 건물
    about: 가진 발전소가 많을수록 강해지는 건물 4개를 추가합니다.

help:
  do:
    vp_per_plant: 자신의 발전소마다 {count}승점을 얻습니다.
    cubes_per_plant: 자신의 발전소마다 티타늄/금/우라늄 중 {count}개를 얻습니다.
    water_per_plant: 자신의 발전소마다 물 {count}개를 얻습니다.
    actions_per_plant:
      one: 자신의 발전소마다 비용을 전부 내고 건설, 모집, 연구 중 하나를 할 수 있습니다.
      other: 자신의 발전소마다 비용을 전부 내고 건설, 모집, 연구를 합쳐 {count}번 할 수 있습니다.

reference:
  note:
    vp_per_plant: 이 타일이 발전소라면 그 자체도 세고, 이상현상에 덮인 발전소도 셉니다.
    actions_per_plant: 이 액션들은 일꾼이 하는 것이 아닙니다. 따라서 건물의 티타늄 할인은 없고, 어떤 일꾼이든 모집할 수 있습니다.
  page:
    module.neutronide:
      terms: 뉴트로나이드
      lead: 발전소가 많을수록 보상이 커지는 건물 4개입니다.
      text: |
        더미마다 하나씩 섞여 들어가며 다른 건물과 똑같이 짓습니다. 뉴트로나이드 건물은 가진 발전소마다 효과가 커집니다.
