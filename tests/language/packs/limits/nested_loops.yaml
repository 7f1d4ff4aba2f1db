scenarios:
  - name: are refused before Python refuses them
    run: |
      repeat 1 times:
       repeat 1 times:
        repeat 1 times:
         repeat 1 times:
          repeat 1 times:
           repeat 1 times:
            repeat 1 times:
             repeat 1 times:
              repeat 1 times:
               repeat 1 times:
                repeat 1 times:
                 repeat 1 times:
                  repeat 1 times:
                   repeat 1 times:
                    repeat 1 times:
                     repeat 1 times:
                      repeat 1 times:
                       repeat 1 times:
                        repeat 1 times:
                         repeat 1 times:
                          repeat 1 times:  # error: too many loops inside one another
                           pass
