// What the server sends to the workshop.

/** @typedef {any} Form A text, or an object or a list of forms, as its `Input` says. */

/**
 * How one value of a form is asked for. The server makes these from the schema.
 * @typedef {object} Input
 * @property {string} key Empty for what any other key holds.
 * @property {string} title
 * @property {"name" | "line" | "words" | "code" | "drawing" | "choice" | "group" | "ability" | "map" | "list"} control
 * @property {string} [help]
 * @property {boolean} [required]
 * @property {boolean} [isRare] It is under "More options" while it is empty.
 * @property {boolean} [isFixed]
 * @property {string} [default]
 * @property {string[]} [choices]
 * @property {string} [holds] The schema's `x-holds`.
 * @property {"text" | "names" | "rows" | "lines"} [layout] Whether the text stands for a list.
 * @property {Input[]} [parts] Of a group, or of each item of a list.
 * @property {Input} [item] Each entry of a map.
 * @property {string} [noun] What an entry of a map or a list is called.
 * @property {Form} [start] What a new entry starts as.
 * @property {boolean} [isOrdered] Whether the order of the entries of a map counts.
 * @property {boolean} [hasIds] Whether the keys of a map are names that an effect can use.
 */

/**
 * @typedef {object} Table
 * @property {string} path
 * @property {string} title
 * @property {string} group
 * @property {string} noun
 * @property {string} about
 * @property {Input} form
 * @property {boolean} isSingle The section is one form, and has no rows to add.
 * @property {Record<string, Form>} [starts] What a new row can start as.
 * @property {{id: string, form: Form, source: string}[]} rows As saved.
 */

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} path
 * @property {Form} form
 * @property {Form} was The form in the files, or null.
 * @property {"" | "edited" | "new" | "removed"} state
 * @property {string} [source]
 */

/**
 * @typedef {object} Rules
 * @property {string} id
 * @property {string | null} title Null until there is a game.
 * @property {Table[]} tables
 * @property {Record<string, {sizes: string[][], options: string[]}>} shapes The keys of each shape of board.
 * @property {{on: string[], off: string[]}} expansions
 * @property {string | null} extendable The expansion to which more edits can be added.
 * @property {string | null} whyNotOwn Null if edits can be saved into the game's files.
 * @property {number[]} players
 * @property {string[]} bots
 */

/**
 * @typedef {object} Edits
 * @property {{path: string, definition: string, before: Form, after: Form, isOvertaken: boolean}[]} changes
 * @property {Record<string, Form>} forms Null for what is removed.
 * @property {"all" | "older" | "none"} onTable
 * @property {string[]} waiting
 * @property {string[]} baselines
 */

/**
 * @typedef {object} Finding
 * @property {"error" | "warning" | "note"} severity
 * @property {string} message
 * @property {string | null} [hint]
 * @property {string[] | null} [excerpt] Its line in three parts: before the fault, the fault, and after it.
 * @property {string | null} [source] The file and the line.
 * @property {string} [word] What to call it, instead of its severity.
 */

/** @typedef {Finding & {paths: string[], definitions: string[]}} PlacedFinding The field at fault comes first. */

/**
 * @typedef {object} Status Of a run on the server.
 * @property {"idle" | "running" | "done" | "stopped" | "failed"} stage
 * @property {number} done
 * @property {number} total
 * @property {string} fingerprint Of the rules that it ran under.
 * @property {string} [doing]
 * @property {number | null} [secondsLeft]
 * @property {string} [trouble]
 * @property {Finding[]} [findings]
 * @property {boolean} [hasReport]
 * @property {string[]} [summary]
 */

/** @typedef {{element: HTMLElement, draw: () => void}} Part Something on the page that follows the store. */

/**
 * @typedef {object} Links
 * @property {(path: string | null, field?: string) => void} open Opens a definition in the editor, or closes it.
 * @property {() => string | undefined} opened
 * @property {(page: string) => void} show
 */

export {};
