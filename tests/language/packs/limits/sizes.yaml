boards:
  huge: {shape: square, width: 101, height: 100}  # error: 10,100 cells
  long: {shape: track, length: 10001}  # error: must be from 1 to 10,000
kinds: {disc: {}}
components: {disc: {red: {copies: 10001}}}  # error: must be from 0 to 10,000
