// Makes the table fit. Type never shrinks: where room is short, pieces say less, and a closer look gives the rest.

const [LARGEST_ZOOM, ZOOM_STEP] = [1.7, 0.1];
/** The least of the height that the seat's own area gets, however large the main board is. */
const OWN_SHARE = 0.24;
/** Where panning is needed anyway, pieces are not folded for less than this gain. */
const SLACK = 1.1;

/** @param {ParentNode} root @param {string} selector */
export const all = (root, selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** The cells of a network grow to hold the fullest. The rows of a matrix do so by themselves. @param {HTMLElement} root */
export function fitNetworks(root) {
  for (const map of all(root, ".plane.network")) {
    map.style.setProperty("--height", `${map.dataset.high}px`);
    map.style.setProperty("--height", `${Math.max(...all(map, ".cell").map((cell) => cell.offsetHeight))}px`);
  }
}

/** @typedef {{frame: HTMLElement, content: HTMLElement}} Pane The content is what should be seen without panning. */

/**
 * From the last area of each pane to the second, pieces lose their rules; and then those of the later areas lose their
 * values. `share` says how far that has gone, from 0 to 1.
 * @param {Pane} pane @param {number} share
 */
function fold({ content }, share) {
  const areas = all(content, ".area")
    .filter((area, n) => n > 0 && area.querySelector(".card, .tile"))
    .reverse();
  for (const [n, area] of areas.entries()) {
    const due = (n + 1) / areas.length;
    area.dataset.says = share * 1.5 - 1 >= due ? "name" : share * 1.5 >= due ? "values" : "all";
  }
}

/** @param {Pane} pane */
function needs({ frame, content }) {
  return content.getBoundingClientRect().height + frame.offsetHeight - frame.clientHeight;
}

/** How high a pane must be to show its first area whole. @param {Pane} pane */
function needsForMain({ content }) {
  const bottom = content.querySelector(".area")?.getBoundingClientRect().bottom;
  return bottom === undefined ? 0 : bottom - content.getBoundingClientRect().top + 4;
}

/**
 * The main board comes first, and then the seat's first area. What is left is shared by what each still lacks.
 * @param {Pane} shared @param {Pane} own @param {number} room
 */
function ownHeight(shared, own, room) {
  const sharedMain = Math.min(needsForMain(shared), room * (1 - OWN_SHARE));
  const ownMain = Math.min(needsForMain(own), room - sharedMain);
  const [sharedLacks, ownLacks] = [needs(shared) - sharedMain, needs(own) - ownMain].map((one) => Math.max(one, 0));
  return ownMain + ownLacks * Math.min(1, (room - sharedMain - ownMain) / (sharedLacks + ownLacks || 1));
}

/** The steps from the largest zoom down to none, and on to the most folded. */
const [ZOOMS, FOLDS] = [Math.round((LARGEST_ZOOM - 1) / ZOOM_STEP), 12];

/** @param {Pane[]} panes @param {number} step @param {number} closer */
function setTo(panes, step, closer) {
  for (const pane of panes) {
    pane.frame.style.setProperty("--zoom", String((1 + Math.max(ZOOMS - step, 0) * ZOOM_STEP) * closer));
    fold(pane, closer > 1 ? 0 : Math.max(step - ZOOMS, 0) / FOLDS);
  }
  for (const pane of panes) fitNetworks(pane.content);
}

/** @typedef {{step: number, height: number}} Fit The height is what the panes may need together, if that is more than they have. */

/** @type {Fit} */
export const LOOSEST = { step: 0, height: 0 };

/**
 * The first step, from that of `before` on, at which both panes are seen whole; or at which they are about as small
 * as they get.
 * @param {Pane} shared @param {Pane} own @param {Fit} before @param {number} closer The zoom that the viewer has added.
 * @returns {Fit}
 */
export function fitPanes(shared, own, before, closer) {
  const panes = [shared, own];
  const room = shared.frame.offsetHeight + own.frame.offsetHeight;
  /** @param {number} step */
  const heightAt = (step) => {
    setTo(panes, step, 1);
    const isTooWide = step < ZOOMS && panes.some(({ content }) => content.scrollWidth > content.clientWidth + 1);
    return isTooWide ? Infinity : needs(shared) + needs(own);
  };
  let { step, height } = before;
  const isTooTight = heightAt(step) > Math.max(room, height);
  if (isTooTight) {
    let low = step;
    step = ZOOMS + FOLDS;
    const least = heightAt(step);
    height = least > room ? least * SLACK : 0;
    while (step - low > 1) {
      const middle = (low + step) >> 1;
      [low, step] = heightAt(middle) > Math.max(room, height) ? [middle, step] : [low, middle];
    }
  }
  if (isTooTight || closer > 1) setTo(panes, step, closer);
  own.frame.style.height = `${ownHeight(shared, own, room)}px`;
  return { step, height };
}

/** A phone scrolls through it all, so nothing is folded. @param {Pane[]} panes @param {number} closer */
export const fitSheet = (panes, closer) => setTo(panes, ZOOMS, closer);
