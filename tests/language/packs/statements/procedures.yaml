procedures:
  bid:
    takes: {most: number}
    do: |
      choose n in 0..most
      if n == 0: return
      return n * 10
  countdown:
    takes: {n: number}
    do: |
      if n == 0: return
      may: countdown(n - 1)
      gold = gold * 10 + n
scenarios:
  - {name: give a result after a choice, run: let got = bid(2), play: [2], expect: got == 20}
  - {name: may give none, run: let got = bid(2), play: [0], expect: got is none}
  - {name: keep their own names when they recur, run: countdown(3), play: ["yes", "yes", "no"], expect: gold == 123}
