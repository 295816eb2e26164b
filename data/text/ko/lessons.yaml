lessons:
  title: 게임 배우기
  about: 실제 테이블에서 짧은 레슨을 받고, 안내를 따라 첫 게임을 시작합니다. 순서는 자유입니다.
  tally: 레슨 {lessons}개 중 {done}개를 마쳤습니다.
  length: "{count}단계"
  ticked: 완료
  damaged: 이 레슨의 파일이 손상되었습니다. 클릭하면 이유가 나옵니다.
  cannot_open: 이 레슨을 열 수 없습니다. {cause}
  offer:
    title: 아나크로니가 처음이신가요?
    text: 규칙서는 필요 없습니다. 짧은 레슨 몇 개로 게임 전체를 배운 뒤 바로 첫 게임을 시작합니다.
    accept: 첫 레슨 시작
    decline: 나중에
  step: "진행 {number}/{steps}"
  leave: 나가기
  back: 이전
  next: 다음
  first_step: 첫 단계입니다.
  watch: 테이블이 아직 진행 중입니다. 클릭하면 건너뜁니다.
  between:
    held: 수를 두었습니다. 턴을 끝낼 때까지 다른 플레이어는 움직이지 않습니다.
    playing: 테이블을 지켜보세요. 보드 위의 안내 줄에 진행 상황이 나옵니다.
  task:
    end_turn: ‘턴 종료’를 클릭하세요.
    continue: ‘계속’을 클릭하세요.
  nudge:
    task: 지금은 할 수 없습니다. {task}
    read: 먼저 레슨 카드를 읽고 ‘다음’을 클릭하세요.
  place: "{seat}: 활성화된 일꾼을 칸으로 끌어 놓으세요."
  read: 레슨 카드를 읽고 ‘다음’을 클릭하세요.
  menu_hint: 다시 시작, 설정, 나가기가 있습니다(M). 레슨은 저장되지 않습니다.
  resume: 레슨으로 돌아가기
  restart: 처음부터 다시
  all: 모든 레슨
  over: 게임이 끝났습니다. 승점이 가장 높은 쪽이 이깁니다.
  scores: 최종 점수(승점)
  finished: 레슨 완료
  next_lesson: 다음 레슨
  play_on: 계속 플레이
  bad:
    no_text: 텍스트가 비어 있습니다.
    not_text: "{value} 대신 텍스트가 필요합니다. 따옴표로 감싸세요."
    unpaired: "{value}의 짝이 없습니다. 아이콘 이름은 중괄호로, 용어는 별표로 감쌉니다."
    id: "id로 쓸 수 없습니다: {value}. 영문자, 숫자, 밑줄로 40자까지 쓰세요."
    no_seed: 레슨은 매번 똑같이 세팅되도록 `seed`가 필요합니다.
    not_solo: 레슨은 한 사람이 1인용 상대와 하므로 `chronobot` 또는 `opponent`와 사람 자리 하나가 필요합니다.
    move_in_moment: 직전 수가 재생되는 동안에는 수를 둘 수 없습니다. `do`를 별도의 단계로 나누세요.
    moves: "수마다 `do`가 있는 단계가 하나씩 필요합니다. 수: {found}개. `do`가 있는 단계: {asked}개."
    over: 이 수들로 게임이 끝나므로 이어서 할 수 없습니다.
    other_moment: "여기에는 {value} 시점이 오지 않습니다. 가능한 시점: {known}."
    no_moment: "재생 중인 것이 없어 여기에는 {value} 시점이 오지 않습니다. `do`가 있는 단계 뒤에 와야 합니다."
    too_long: 너무 길어 카드에 들어가지 않습니다.
