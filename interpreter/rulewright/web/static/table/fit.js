// Makes things fit: the contents of a cell, and the whole table.

// At the smallest zoom, the text on a card is 10 pixels high.
const [SMALLEST, LARGEST, STEP] = [0.9, 1.7, 0.05];
const SMALLEST_CONTENT = 0.7;

/** The cells of a network grow to hold the fullest. The rows of a matrix do so by themselves. */
export function fitNetworks(root) {
  for (const map of root.querySelectorAll(".plane.network")) {
    const heights = [...map.querySelectorAll(".cell")].map((cell) => cell.offsetHeight);
    map.style.setProperty("--height", `${Math.max(...heights)}px`);
  }
}

/** The crowded cells of a mosaic shrink their contents, all in step so that the page is laid out only a few times. */
export function fitMosaics(root) {
  const overflows = (one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1;
  let crowded = [...root.querySelectorAll(".mosaic .cell > .content")];
  for (let zoom = 0.9; zoom > SMALLEST_CONTENT - 0.01 && crowded.length; zoom -= 0.1) {
    crowded = crowded.filter(overflows);
    for (const content of crowded) content.style.zoom = zoom;
  }
}

export const scrolls = (frame) => frame.scrollHeight > frame.clientHeight || frame.scrollWidth > frame.clientWidth;

/** The largest zoom, up to `most`, at which `content` needs no scrolling; or else the smallest. */
export function fitTable(frame, content, most = LARGEST) {
  const fits = (steps) => {
    content.style.zoom = SMALLEST + steps * STEP;
    return !scrolls(frame);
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
