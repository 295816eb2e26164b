saves:
  history:
    differs: 게임은 그만둔 그대로지만 이전 수를 되돌리거나 다시 볼 수 없습니다. 이 버전의 규칙으로는 다른 상황이 나오기 때문입니다.
    illegal: "게임은 그만둔 그대로지만 이전 수를 되돌리거나 다시 볼 수 없습니다. 이 버전의 규칙은 {number}번째 수(“{move}”)를 허용하지 않습니다: {reason}"
    failed: "게임은 그만둔 그대로지만 이전 수를 되돌리거나 다시 볼 수 없습니다. 프로그램 오류로 {number}번째 수(“{move}”)에서 멈췄습니다: {reason}"
  in_use: 이 게임은 다른 창에 열려 있습니다. 그 창에서 먼저 닫으세요.
  will_fall_back: 저장 파일이 손상되어 직전 사본으로 열립니다.
  fell_back: 저장 파일이 손상되어 직전 사본을 열었습니다. 마지막 수가 빠졌을 수 있습니다.
  fell_back_kept: 저장 파일이 손상되어 직전 사본을 열었습니다. 마지막 수가 빠졌을 수 있습니다. 손상된 파일은 {name} 파일로 남겨 두었습니다.
  with_cause: "{news} 원인: {cause}"
  cannot_upgrade: 형식이 {found}인 이 파일은 손상되어 최신 형식으로 바꿀 수 없습니다.
  newer_settings: 이 설정은 더 새로운 버전의 형식 {found}입니다. 이 버전은 형식 {most}까지만 읽으므로 설정을 그대로 둡니다.
  no_game_in_report: 오류가 났을 때 열린 게임이 없어 이 보고서에는 게임이 들어 있지 않습니다.
  too_many_values: 파일에 든 값이 {most}개를 넘습니다.
  not_a_file_name: "폴더 없이 파일 이름만 적어야 합니다: {value}"
