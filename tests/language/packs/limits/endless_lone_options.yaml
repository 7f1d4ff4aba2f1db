scenarios:
  - name: are stopped
    run: |
      while true:
        choose n in [1]  # error: never to end
