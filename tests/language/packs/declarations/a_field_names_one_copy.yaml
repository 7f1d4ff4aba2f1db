kinds: {key: {}, door: {fields: {needs: key}}}
components:
  key: {iron: {copies: 2}, brass: {}}
  door:
    gate: {needs: iron}  # error: can only name a component with one copy
    arch: {needs: bras}  # error: no `key` named `bras`  # hint: `brass`
