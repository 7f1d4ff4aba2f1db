enums: {season: [summer, winter], mood: [winter, merry]}
state:
  now: {type: season, start: summer}
  crops: {per: player, by: season, start: 1}
scenarios:
  - name: a shared member takes its enum from the other side
    run: |
      now = winter
      crops[now] += 2
    expect: |
      now is winter and winter == now and now == season.winter and now in [winter]
      season == [summer, winter] and position(now, season) == 2
      crops[winter] == 3 and p2.crops[now] == 1 and sum(crops) == 4
