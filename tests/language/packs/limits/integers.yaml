scenarios:
  - name: as written
    run: wood = 9223372036854775808  # error: larger than the limit
  - name: by multiplying
    run: "repeat 99 times: wood = wood * 2 + 1"  # error: grown past the limit
  - name: by adding
    run: "repeat 99 times: wood = wood + wood + 1"  # error: grown past the limit
  - name: by adding inside something else
    run: "repeat 99 times: wood = max(wood + wood, 1) if gold == 0 else 0"  # error: grown past the limit
  - name: by gaining
    run: "repeat 99 times: gain wood + 1 wood"  # error: grown past the limit
