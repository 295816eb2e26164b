cli:
  misuse: "{program}: {cause} (“{program} --help” 참고)"
  bad_size: "{smallest}부터 {largest}까지의 크기가 아닙니다: “{value}”"
  bad_count: "1 이상의 정수가 아닙니다: “{value}”"
  file: 저장 파일 또는 포지션 파일
  checked_file: 저장 파일, 포지션 파일, 하우스 룰 파일, 레슨 또는 언어 폴더
  size: "픽셀 단위 크기(예: 1366x768)"
  language: "이번 실행에 쓸 언어(예: en, pl, ru, ko)"
  commands: |-
    그 밖의 명령:
      anachrony screenshot FILE --out PNG   디스플레이 없이 테이블 그리기
      anachrony replay FILE                 로그와 점수 출력
      anachrony check FILE...               저장 파일, 하우스 룰, 레슨, 언어 검사
      anachrony simulate --seats A,B        컴퓨터 플레이어끼리 게임 진행
      anachrony loop                        The LOOP 메뉴 열기
  loop:
    about: 창을 열어 The LOOP 메뉴를 표시하거나 FILE을 바로 엽니다.
  play:
    about: 창을 열어 메뉴를 표시하거나 FILE을 바로 엽니다.
    version: 버전 출력
  screenshot:
    about: 디스플레이 없이 테이블을 그림 파일로 그립니다.
    out: 저장할 그림 파일
    json: 클릭하거나 끌어 놓을 수 있는 모든 대상의 사각 영역 출력
  replay:
    about: 게임의 로그와 점수를 출력합니다.
    json: 최종 스냅숏만 출력
  check:
    about: 저장 파일, 포지션 파일, 하우스 룰 파일, 레슨, 언어를 검사합니다.
    fine: "{file}: 문제없습니다."
  simulate:
    about: 가도와 턴 순서를 돌려 가며 컴퓨터 플레이어끼리 게임을 진행합니다.
    seats: "플레이어(예: normal,easy). 각각 random, easy, normal, hard 중 하나"
    chronobot: 한 자리로 2017 크로노봇과 대결(beginner, normal, expert)
    opponent: 한 자리로 chronobot_2020 또는 chronossus와 대결
    difficulty: "상대의 옵션(예: minimum_3 또는 b_sides,energy_1)"
    modules: 쉼표로 구분한 선택 규칙의 id
    side: 플레이어 보드의 면, A 또는 B(기본값 A)
    edition: original 또는 revised(기본값 original)
    games: 진행할 게임 수(기본값 100)
    seed: 첫 게임의 시드(기본값 1)
    jobs: 사용할 프로세스 수(기본값은 코어마다 하나)
    json: 게임마다 한 줄씩 출력
    progress: "{games}게임 중 {done}게임을 진행했습니다."
    column: {player: 플레이어, games: 게임, wins: 승리, rate: 승률, interval: 95% 구간, mean: 평균 점수}
    range: "{low}~{high}"

results:
  winners: {one: "{names:listed}의 승리입니다.", other: "{names:listed}의 공동 승리입니다."}
