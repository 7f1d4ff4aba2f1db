# In a shape, `#` is a square of the bed, `.` is a gap, and `/` starts the next row. Each crop has 38 squares.
components:
  bed:
    bean_pair: {crop: beans, shape: "##", copies: 2}
    bean_corner: {crop: beans, shape: "#./##", copies: 2}
    bean_tee: {crop: beans, shape: "###/.#.", copies: 2}
    bean_cup: {crop: beans, shape: "#.#/###", copies: 2}
    bean_flag: {crop: beans, shape: "##/##/#.", copies: 2}
    carrot_pair: {crop: carrots, shape: "##", copies: 2}
    carrot_row: {crop: carrots, shape: "###", copies: 2}
    carrot_hook: {crop: carrots, shape: "#./#./##", copies: 2}
    carrot_stairs: {crop: carrots, shape: "#../##./.##", copies: 2}
    carrot_branch: {crop: carrots, shape: "####/.#..", copies: 2}
    berry_pair: {crop: berries, shape: "##", copies: 2}
    berry_square: {crop: berries, shape: "##/##", copies: 2}
    berry_zigzag: {crop: berries, shape: ".##/##.", copies: 2}
    berry_row: {crop: berries, shape: "####", copies: 2}
    berry_cross: {crop: berries, shape: ".#./###/.#.", copies: 2}
