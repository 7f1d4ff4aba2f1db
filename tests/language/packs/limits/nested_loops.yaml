scenarios:
  - name: may be many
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
                          repeat 1 times:
                           gain 1 wood
    expect: wood == 1
