log:
  phase: "{era}시대: {phase}"
  superproject_revealed: "{era}시대 위에 {tile}이(가) 공개되었습니다."
  pools_filled: "모집 풀: {goods:listed}. 광산 풀: {more_goods:listed}."
  leader_chosen: "{seat}이(가) {source}을(를) 선택했습니다."
  no_paradox: 과거에 시간왜곡 타일이 없어 아무도 굴리지 않습니다.
  paradox_rolled: "{seat}의 {era}시대 몫 굴림에서 패러독스 {count}개가 나왔습니다."
  paradox_gained: "{seat}이(가) 패러독스 {count}개를 받았습니다."
  paradox_returned: "{seat}이(가) 패러독스 {count}개를 반납했습니다."
  anomaly: "{seat}에게 이상현상이 발생했습니다."
  anomaly_removed: "{seat}이(가) 이상현상을 제거했습니다."
  building_lost: "{seat}이(가) 이상현상을 피하려고 {tile}을(를) 포기했습니다."
  powered: "{seat}이(가) 엑소수트 {count}개를 충전했습니다."
  warped: "{seat}이(가) 시간왜곡으로 {goods}을(를) 가져왔습니다."
  warped_nothing: "{seat}이(가) 시간왜곡을 하지 않았습니다."
  placed: "{seat}이(가) {space}에 {worker}을(를) 놓았습니다."
  leader_acted: "{seat}의 지도자 {source}이(가) 정리 단계에 능력을 썼습니다."
  free_action: "{seat}이(가) 자유 액션({source})을 사용했습니다."
  passed: "{seat}이(가) 패스했습니다."
  paid: "{seat}이(가) {goods}을(를) 지불했습니다."
  rebate: "{seat}이(가) 이번 턴의 첫 물 비용에서 {goods}을(를) 아꼈습니다."
  gained: "{seat}이(가) {goods}을(를) 얻었습니다."
  short: "{seat}이(가) {goods}을(를) 받지 못했습니다. 남은 것이 없습니다."
  built: "{seat}이(가) {tile}을(를) 건설했습니다."
  building_revealed: "{tile}이(가) 공개되었습니다."
  recruited: "{seat}이(가) {worker}을(를) 모집했습니다."
  mined: "{seat}이(가) {goods}을(를) 채굴했습니다."
  die_set: "{seat}이(가) 주사위를 {face} 면으로 두었습니다."
  research_rolled: "{seat}의 주사위에서 {face}이(가) 나왔습니다."
  breakthrough_gone: 그 돌파구가 남아 있지 않아 {seat}이(가) 주사위 하나를 다시 굴립니다.
  researched: "{seat}이(가) {goods}을(를) 발견했습니다."
  copied: "{seat}이(가) {source} 액션을 수행했습니다."
  first_player: "{seat}이(가) 첫 번째 플레이어가 되었습니다."
  stayed_first_player: "{seat}이(가) 첫 번째 플레이어 자리를 지켰습니다."
  evacuated: "{seat}이(가) 대피해 {count}승점을 얻었습니다."
  woke: "{seat}이(가) 피로한 일꾼 {count}명을 활성화했습니다."
  morale_up: "{seat}의 사기가 {step}단계로 올랐습니다."
  morale_down: "{seat}의 사기가 {step}단계로 떨어졌습니다."
  focused: "{seat}이(가) 포커스를 {era}시대에 맞췄습니다."
  repaid: "{seat}이(가) {goods}을(를) {era}시대로 돌려보냈습니다."
  time_travel: "{seat}이(가) 시간 여행 {step}단계에 도달했습니다."
  warp_returned: "{seat}이(가) {era}시대에서 시간왜곡 타일({goods})을 회수했습니다."
  worker_lost: "{seat}이(가) {worker}을(를) 잃었습니다."
  collapsed: "{space} 칸 하나가 붕괴했습니다."
  impact: 소행성이 충돌했습니다. 캐피탈이 붕괴하기 시작하고, 대피가 열립니다.
  capital_fell: 마지막 캐피탈 칸이 붕괴해 게임이 끝납니다.
  last_era: 마지막 시대가 지나 게임이 끝납니다.
  goal_met: "{seat}이(가) ‘{goal}’(으)로 {count}승점을 얻었습니다."
  final_score: "{seat}의 최종 점수는 {count}승점입니다."
  chronobot_rolled: "{seat}의 주사위는 {rolled}: {bot_action}."
  chronobot_placed: "{seat}이(가) {space}에 엑소수트를 보냈습니다."
  chronobot_reason: "{reason}"
  chronobot_failed: "{failure}"
  chronobot_set: "{seat}이(가) 한 세트({goods:listed})를 {count}승점으로 바꿨습니다."
  chronobot_warped: "{seat}의 주사위에서 {rolled}이(가) 나와 시간왜곡 타일 {count}개를 놓았습니다."
  chronobot_unwarped: "{seat}이(가) 과거 시대 중 자기 타일이 가장 많은 {era}시대에서 시간왜곡 타일을 회수했습니다."
  token_pushed: 그 칸이 가득 차서 {rolled}번 토큰이 {bot_action} 칸으로 밀려났습니다.

chronobot:
  action:
    power_plant: 발전소 건설
    factory: 공장 건설
    life_support: 생명 유지 장치 건설
    lab: 연구소 건설
    superproject: 슈퍼프로젝트 건설
    recruit: 모집
    research: 연구
    mine: 자원 채굴
    water: 물 얻기
    supply: 공급/모집
    time_travel: 시간 여행
    remove_anomaly: 이상현상 제거
    genius_or_research: 천재/연구
    reboot: 재부팅
  reason:
    building: 승점이 더 높은 타일을, 같으면 이차 더미의 타일을 가져갑니다.
    superproject: 승점이 가장 높은 슈퍼프로젝트를, 같으면 가장 오래된 것을 가져갑니다.
    early_superproject: 충돌 전에는 슈퍼프로젝트를 짓지 않습니다.
    recruit: 아직 없는 종류의 일꾼을 우선합니다.
    mine: 아직 없는 자원을 우선합니다.
    top_morale: 사기가 최고 단계라서 모집합니다.
    no_water: 공급에 쓸 물이 부족해서 모집합니다.
    no_exosuits: 크로노봇의 엑소수트가 다 떨어져, 가능하면 시간 여행을 하고 패스합니다.
    enough_anomalies: 이상현상을 더 받을 수 없어 패러독스만 반납합니다.
    minimum: 당신은 패스했지만 상대가 아직 최소 액션 수를 채우지 못했습니다.
    extra_turn: 당신이 패스했으므로 상대가 추가 턴을 진행합니다.
    council: 그 액션에 빈칸이 없어 세계 의회를 거칩니다.
    superproject_2020: 가장 많이 가진 도형을 내고 승점이 가장 높은 슈퍼프로젝트를, 같으면 가장 오래된 것을 가져갑니다.
    genius: 풀에 천재가 있어서 모집합니다.
    no_genius: 풀에 천재가 없어서 연구합니다.
    lacking_shape: 아직 없는 도형이 나올 때까지 굴립니다.
    most_held: 가장 많이 가진 것으로 지불합니다.
    reboot: 이번 턴에는 아무것도 하지 않습니다.
  failure:
    no_hex: 그 액션에도 세계 의회에도 빈칸이 없어 실패합니다.
    no_mine_hex: 광산에 빈칸이 없어 실패합니다.
    enough_buildings: 그 건물의 줄이 가득 차서 실패합니다.
    enough_superprojects: 슈퍼프로젝트를 더 가질 수 없어 실패합니다.
    nothing_left: 가져갈 것이 없어 실패합니다.
    no_past_warp: 과거 시대에 자기 시간왜곡 타일이 없어 실패합니다.
    no_anomaly: 이상현상이 없어 실패합니다.
    cannot_pay: 비용을 낼 수 없어 실패합니다.
    no_breakthrough: 낼 돌파구가 없어 실패합니다.
