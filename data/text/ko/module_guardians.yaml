module:
  guardians:
    name: 의회의 수호자
    about: 일꾼이 필요 없고 언제나 놓을 칸이 있는 엑소수트를 영입합니다. 영입 비용은 자체 제작입니다.

name:
  guardian: 수호자
  guardian_hall: 수호자 전당

item:
  guardian: {one: 수호자, other: "수호자 {count}기"}

log:
  enlisted: "{seat}이(가) 수호자를 영입했습니다."
  guardians_powered: 그중 {count}기는 {seat}의 수호자입니다.

deed:
  enlisted: 수호자 영입

would:
  enlisted: 수호자 영입

option:
  c11_b: {name: C11 뒤집기, about: 수호자 획득 타일이 상대에게 2승점도 줍니다.}
  late_guardian_vp: {name: 뒤늦은 수호자, about: 충돌 이후에는 수호자 획득이 상대에게 2승점을 줍니다.}
  starting_guardian: {name: 경호원, about: 상대가 수호자 1기를 가지고 시작합니다.}

chronobot:
  action:
    acquire_guardian: 수호자 획득
    c11_a: 수호자 획득(C11A)
    c11_b: 수호자 획득(C11B)
  reason:
    guardian_hall: 그 액션에 빈칸이 없어 수호자가 전용 칸에서 수행합니다.
    worker_for_guardian: 세계 의회에 갈 수 없어 가장 많이 가진 종류의 일꾼을 내놓습니다.
  failure:
    guardians_too_late: 충돌 이후에는 수호자를 영입하지 않으므로 실패합니다.
    no_way_to_enlist: 세계 의회에 갈 수도, 일꾼을 내놓을 수도 없어 실패합니다.

refused:
  only_guardians: 수호자 전당에는 수호자만 놓을 수 있습니다.

table:
  guardians_left: "{count}기 영입 가능"
  guardians: "{count}기 영입함"
  short:
    acquire_guardian: 수호자
    c11_a: 수호자
    c11_b: 수호자

objective:
  guardians: 수호자

goal:
  guardians: 가장 많은 수호자

measure:
  guardians: 수호자

prompt:
  enlist: "{seat}: 수호자를 영입할 수 있습니다. 지불할 비용을 클릭하세요."
  copy_or_enlist: "{seat}: 가득 찬 캐피탈 액션을 클릭해 먼저 따라 하거나, 바로 수호자를 영입하세요."
  power_guardians: "{seat}: 충전한 엑소수트 중 몇 개를 수호자로 할까요?"

button:
  guardians: 수호자 {count}기

tray:
  enlist: 수호자

tip:
  worker:
    guardian: 일꾼도 다른 엑소수트도 필요 없으며, 메인 보드 어디서나 천재로 취급합니다.
  occupant:
    guardian: "{seat}의 수호자가 여기에 있습니다."
  guardians:
    title: 수호자
    text: "{count}기를 영입했습니다. 각각 엑소수트 대신 충전할 수 있고 일꾼이 필요 없습니다."
  guardian_slots:
    title: 영입할 수 있는 수호자
    text: 세계 의회 액션 뒤에 비용을 내고 1기를 영입할 수 있습니다. 다음 시대부터 충전할 수 있습니다.
    none: 수호자가 모두 영입되었습니다.
  guardian_slot:
    title: 수호자 {number}
    price: 비용은 {goods:listed}입니다. 피로한 일꾼을 내도 되며, 낸 일꾼은 돌아오지 않습니다.
    taken: "{seat}의 수호자가 되었습니다."
  action_2020:
    acquire_guardian: 충돌 전이라면 가장 왼쪽의 수호자를 가져갑니다. 이를 위해 세계 의회에 가서 첫 번째 플레이어가 되거나, 갈 수 없으면 일꾼 1명을 내놓습니다.

help:
  do:
    guardian_hall: 그 액션에 빈칸이 없어도 건설, 모집, 연구 중 하나를 합니다. 수호자만 놓을 수 있습니다.
  one:
    guardians: [수호자, 수호자 1기]
  many:
    guardians: 수호자 {count}기

advice:
  move:
    enlist: 수호자 {answer} 영입
    guardians: 그중 {answer}기를 수호자로 충전
  because:
    enlisted: 다음 시대부터 일꾼 없이 움직이는 수호자를 영입합니다.

reference:
  guardians:
    slot: 수호자
    price: 비용
  page:
    module.guardians:
      terms: 수호자, 가디언
      lead: 세계 의회가 일꾼이 필요 없는 엑소수트를 내어 줍니다.
      text: |
        # 영입
        세계 의회 액션을 마칠 때 비용을 내고 <guardian> 수호자 1기를 영입할 수 있습니다. 비용에 든 일꾼은 활성화 상태든 피로 상태든 상관없으며, 영영 돌아오지 않습니다. 의회의 두 칸 모두, 아무것도 따라 하지 않고 영입만 하러 갈 수 있습니다.
        = guardian_prices
        이 비용은 자체 제작입니다. 하우스 룰로 바꿀 수 있습니다.
        # 수호자 사용
        - 충전 단계에 충전하는 엑소수트 중 몇 개든 자신의 수호자로 대신할 수 있으며, 비용은 같습니다.
        - 수호자는 일꾼 없이 놓으며 천재로 취급합니다.
        - 엑소수트가 갈 수 있는 모든 곳과 수호자 전당에 갈 수 있습니다.
        # 세부 규칙
        - 2인 게임에서는 세계 의회의 오른쪽 칸이 닫힙니다.
        - 뽑힐 수 있는 게임 종료 조건에 ‘가장 많은 수호자’가 추가됩니다.
        - 수호자는 일꾼이 아니며, 엑소수트 시간왜곡 타일의 상환에도 쓸 수 없습니다.
        - 시대 도중에 얻는 충전된 엑소수트는 자기 가도의 엑소수트입니다.
    action.guardian_hall:
      lead: 의회의 수호자 모듈에서 쓰는, 아무도 막을 수 없는 캐피탈 액션입니다.
      text: |
        = ability guardian_hall
        수호자마다 전용 칸이 있으므로 언제나 자리가 있습니다. 여기서는 붕괴하는 캐피탈 타일의 보너스가 없고, 칸이 붕괴하지도 않습니다.
    guardians_solo:
      title: 수호자(크로노서스)
      terms: 수호자 획득
      lead: 크로노서스는 수호자를 모아 두었다가 캐피탈이 가득 찼을 때 씁니다.
      text: |
        C11 타일 ‘수호자 획득’은 자동 도약이며, 1인용 목표에 ‘수호자’가 추가됩니다.
        - 충돌 전에는 C11로 가장 왼쪽의 수호자를 얻습니다. 세계 의회에 엑소수트를 보내 첫 번째 플레이어가 되며, 아무것도 따라 하지 않습니다. 그럴 수 없으면 가장 많이 가진 종류의 일꾼을 내놓습니다. 둘 다 할 수 없으면 실패하지만 엑소수트는 잃지 않습니다.
        - 수호자를 가장 먼저 충전하고 가장 나중에 놓습니다.
        - 캐피탈 액션과 세계 의회가 모두 가득 찼으면 충전된 수호자가 수호자 전당에서 그 액션을 합니다.
