module:
  doomsday_enhancement:
    name: 추가 실험
    about: 멸망의 날 강화 팩으로 2단계 실험 10장을 추가합니다.

bad:
  enhancement_needs_doomsday: "{name} 모듈은 멸망의 날에 더하는 것이므로 멸망의 날도 필요합니다."

measure:
  circles: 원형 돌파구
  triangles: 삼각형 돌파구
  squares: 사각형 돌파구
  fullest_row: 같은 종류의 건물

help:
  one:
    circles: [원형 돌파구, 원형 돌파구 1개]
    triangles: [삼각형 돌파구, 삼각형 돌파구 1개]
    squares: [사각형 돌파구, 사각형 돌파구 1개]
    fullest_row: [건물, 건물 1개]
  many:
    circles: 원형 돌파구 {count}개
    triangles: 삼각형 돌파구 {count}개
    squares: 사각형 돌파구 {count}개
    fullest_row: 같은 종류의 건물 {count}개

reference:
  page:
    module.doomsday_enhancement:
      terms: 멸망의 날 강화 팩
      lead: 멸망의 날에 더하는 2단계 실험 10장입니다.
      text: |
        기존의 10장과 함께 섞으며 똑같이 작동합니다. 그중 몇 장은 한 가지 자원을 많이 모으거나 같은 종류의 일꾼을 여럿 두기를 요구합니다.

name.experiment:
  cyber_reality: 사이버 현실
  technology_matrix: 기술 매트릭스
  time_lapse_zones: 시간 경과 지대
  energy_vortex: 에너지 소용돌이
  forcefield_dome: 역장 돔
  structural_diversity: 구조적 다양성
  gilded_alloys: 도금 합금
  titanium_condensation: 티타늄 응축
  uranium_enrichment: 우라늄 농축
  neutronium_fission: 뉴트로늄 핵분열
