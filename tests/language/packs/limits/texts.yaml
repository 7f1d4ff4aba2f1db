state: {story: {type: text}}
scenarios:
  - name: a text that holds itself twice
    run: |
      repeat 99 times: story = "{story}{story}"  # error: This text has grown
      tell story
