module:
  certain_hub:
    name: 허브 확정
    about: 멀티버스 허브가 반드시 타임라인에 놓입니다. 양자 루프를 처음 쓸 때 권합니다.

bad:
  hub_needs_loops: "{name} 모듈은 양자 루프에 더하는 것이므로 양자 루프도 필요합니다."

reference:
  page:
    module.certain_hub:
      lead: 양자 루프의 슈퍼프로젝트가 반드시 나오게 합니다.
      text: |
        멀티버스 허브를 무작위 시대 위에 놓고, 다른 슈퍼프로젝트는 평소대로 놓습니다.
