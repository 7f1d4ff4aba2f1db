// Makes things fit: the contents of a cell, and the whole table.

const [SMALLEST, LARGEST, STEP] = [0.8, 1.7, 0.05];
const SMALLEST_CONTENT = 0.5;

/** Crowded cells shrink their contents, all in step so that the page is laid out only a few times. */
export function fitCells(root) {
  const overflows = (one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
  let crowded = [...root.querySelectorAll(".cell > .content")];
  for (let zoom = 0.9; zoom > SMALLEST_CONTENT - 0.01 && crowded.length; zoom -= 0.1) {
    crowded = crowded.filter(overflows);
    for (const content of crowded) content.style.zoom = zoom;
  }
}

/** The largest zoom, up to `most`, at which `content` needs no scrolling. If none does, the table scrolls. */
export function fitTable(frame, content, most = LARGEST) {
  const fits = (steps) => {
    content.style.zoom = SMALLEST + steps * STEP;
    return frame.scrollHeight <= frame.clientHeight && frame.scrollWidth <= frame.clientWidth;
  };
  let [low, high] = [0, Math.round((most - SMALLEST) / STEP)];
  if (fits(high)) return most;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    [low, high] = fits(middle) ? [middle, high] : [low, middle];
  }
  fits(low);
  return SMALLEST + low * STEP;
}
