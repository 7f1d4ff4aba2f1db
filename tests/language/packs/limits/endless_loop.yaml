scenarios:
  - name: runs out of steps
    run: "while wood == 0: pass"  # error: seems never to end
