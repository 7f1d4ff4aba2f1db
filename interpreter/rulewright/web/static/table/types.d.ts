// What the server says of a table. `web/table/picture.py` is where it comes from.

export type Point = [number, number];
export type Sign = { name: string; icon: string; colour: string; letters?: string };
export type Part = string | Sign;
export type Seat = { name: string; colour: string; mark: string };
export type Fact = { words: string; parts: Part[]; isFolded?: boolean; isCorner?: boolean };
export type Pointer = { sign: Sign; owner?: Seat; piece?: Piece };

/** What a click does: it picks among `options`, or sends `ask` to learn why it cannot. */
export type Marked = { options?: string[]; ask?: string; news?: { seat: number; words: string } };

export type Picture = {
  box: [number, number, number, number];
  cell: Point;
  strokes: { path: string; fill: string; colour: string; width: number; dashes: string }[];
  letters: { text: string; x: number; y: number }[];
  words: string;
  isTile: boolean;
};

export type Piece = Marked & {
  name: string;
  shape: string;
  print: string;
  isHidden?: boolean;
  isVisiting?: boolean;
  isStandIn?: boolean;
  colour?: string;
  band?: string;
  icon?: string;
  sort?: string;
  arrow?: string;
  count?: number;
  pips?: number;
  owner?: Seat;
  picture?: Picture;
  pattern?: { cells: (Sign | null)[]; width: number };
  facts?: Fact[];
  marks?: Fact[];
  rules?: Part[][];
  zones?: InnerZone[];
  pointers?: Pointer[];
  visitors?: Piece[];
};
export type InnerZone = Marked & { label: string; isFolded: boolean; pieces: Piece[] };
export type Pile = Marked & { key?: string; colour?: string; size: number; isStack?: boolean; isRow: boolean; pieces: Piece[] };

export type Cell = Marked & {
  name: string;
  at: Point;
  colour?: string;
  outline?: Point[];
  isUnderPicture?: boolean;
  isInMind?: boolean;
  facts?: Fact[];
  pieces?: Piece[];
  zones?: InnerZone[];
  pointers?: Pointer[];
};
export type Spot = Cell & { ends: Point[]; isWall: boolean };
export type Laid = Piece & { picture: Picture; at: Point };
export type Board = Marked & {
  id: string;
  label: string;
  arrangement: string;
  colour?: string;
  size: Point;
  grows?: boolean;
  cells: Cell[];
  links: [number, number][];
  rows: (Piece & { y: number })[];
  laid?: Laid[];
  spots?: Spot[];
};
export type Zone = Marked & { id: string; label: string; piles: Pile[] };
export type Area = Board | Zone;

export type Counter = {
  label: string;
  value: string;
  why: { name: string };
  sign?: Sign;
  family?: string;
  seats?: Seat[];
  change?: number;
  isPassing?: boolean;
};
export type Holder = { counters: Counter[]; columns: Area[][] };

export type Option = {
  id: string;
  label: string;
  detail: string;
  isAnyTime?: boolean;
  piece?: Piece;
  picture?: Picture;
  arrow?: string;
  parts?: Part[];
};
export type Decision = {
  prompt: string;
  options: Option[];
  missing: { ask: string; label: string }[];
  note?: string;
  held?: Piece & { picture: Picture };
};
export type Term = { isGain: boolean; least: number; most: number; label: string; isPiece: boolean; sign?: Sign; seat?: Seat };
export type Outlook = { sure: Term[]; possible: Term[]; goesOn: boolean; caveat?: string };

export type Line = { tone: string; text: string; cause?: string };
export type Move = {
  headline: string;
  seat?: Seat;
  net: { change: number; sign: Sign }[];
  lines: Line[];
  isNew: boolean;
};

export type Total = { points: number; isPartial: boolean };
export type Bots = { names: string[]; best: string };
export type Game = {
  title: string;
  summary: string;
  changes: string[];
  phases: string[];
  icons: Record<string, string>;
  turn: number | null;
  asked: number | null;
  handOver: number | null;
  decision: Decision | null;
  table: Holder;
  seats: (Seat & Holder & Marked & { team?: string })[];
  people: number[];
  playedBy: string[];
  names?: string[];
  score: {
    sides: number[][];
    lines: { label: string; points: (number | null)[] }[];
    totals: Total[];
    winners: number[];
    verdict?: string;
  };
  log: Move[];
  stop: number | null;
  stops: number;
  canUndo?: boolean;
  canHint: boolean;
  hasHints?: boolean;
  advisers: Bots | null;
  waiting?: string;
  botNotice?: string;
  divergence?: string;
  fault?: string;
  saveTrouble?: string;
};

/** What the panel may ask of the table. */
export type Controller = {
  act(what: string, fields?: object): unknown;
  choose(option: string): unknown;
  whyNot(anchor: Element, ask: string, name: string): unknown;
  replay(stop: number | null): unknown;
  point(option: string | null, reveals?: boolean): void;
  turn(): void;
};
