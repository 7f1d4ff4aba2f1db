enums: {a: [red], b: [red]}
state:
  wood: 0  # error: The name `wood` is given to two things
  times: 0  # error: `times` is a word of the language
  2nd: 0  # error: `2nd` cannot be a name
resources: {wood: {}}
kinds: {disc: {}, token: {}}
components: {token: {ghost: {copies: 0}}}
zones: {stock: {contains: 2 disc}}
procedures:
  work: |
    let x = red  # error: could be a `a` or a `b`  # hint: `a.red`
    remove disc  # error: more than one `disc`
    remove ghost  # error: no copy of `ghost`
    [one] pass
    [one] pass  # error: two steps named `one`
    choose one of:
      a: pass
      a: pass  # error: Two branches
      done: pass  # error: no branch can take it
