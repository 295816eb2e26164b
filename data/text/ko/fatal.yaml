fatal:
  title: 아나크로니를 계속 실행할 수 없습니다
  logged: "이 메시지는 다음 파일에도 있습니다: {file}"
