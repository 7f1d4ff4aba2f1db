enums: {answer: [yes, no, null]}
params: {ten: 010, ratio: {type: text, value: "3:1"}, reply: no}
scenarios:
  - {name: no and 010, run: pass, expect: ten == 10 and reply is no and ratio == "3:1" and count(answer) == 3}
