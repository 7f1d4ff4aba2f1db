zones: {stock: {contains: 9 wall}}
boards:
  yard: {shape: square, width: 3, height: 2}
  fences: {shape: edges, of: yard, holds: wall, blocks: true}
  posts: {shape: corners, of: yard}
scenarios:
  - {name: how many there are, run: pass, expect: count(fences) == 17 and count(posts) == 12}
  - name: a wall cuts a way off
    run: move top(stock) to between(yard[1, 1], yard[2, 1])
    expect: |
      yard[1, 1].neighbours == [yard[1, 2]] and yard[2, 1].toward(3) is none
      distance(yard[1, 1], yard[2, 1]) == 3 and path(yard[1, 1], yard[2, 1])[2] == yard[1, 2]
  - name: or all of them
    run: "for edge in yard[1, 1].edges: move top(stock) to edge"
    expect: distance(yard[1, 1], yard[3, 2]) is none
  - name: what touches what
    run: let post = yard[1, 1].corners[2]
    expect: |
      count(post.cells) == 4 and count(post.neighbours) == 4
      first(post.edges) == between(yard[1, 1], yard[2, 1]) and post in first(post.edges).corners
  - {name: by its id, run: pass, expect: 'fences["1,1:e"] == between(yard[1, 1], yard[2, 1])'}
  - {name: an edge is named by a cell, run: "choose edge in yard[2, 1].edges", play: [{offered: ["2,1:n", "2,1:e", "2,1:s", "1,1:e"]}]}
