kinds: {token: {seen_by: nobody, fields: {worth: number}}}
components: {token: {poor: {worth: 1}, rich: {worth: 2}}}
zones: {field: {contains: token}}
scenarios:
  - name: is hidden in the open until revealed
    given: reveal top(field)
    run: choose token in field
    play: [{offered: [field#1, rich]}]
