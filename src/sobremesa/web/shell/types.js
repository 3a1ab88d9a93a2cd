/** @import { Child } from "./kit/dom.js" */

/** @typedef {{ do: string, [field: string]: any }} Action */
/** @typedef {{ name: string, bot: boolean, away: boolean, avatar: string | null, kind?: string }} Seat */
/** @typedef {{ phase: string, seats: Seat[], turn?: number | null, closed?: boolean, adjourned?: boolean }} View All that the shell reads. */
/** @typedef {{ ok: boolean, code?: string }} Reply `code` says why an action was refused. */

/**
 * One seat's connection to the table. Its fields always hold the newest that the server has sent.
 * @template {View} [V=View]
 * @typedef {object} Connection
 * @property {number | null} seat Null for a watcher.
 * @property {V} view
 * @property {Action[]} actions
 * @property {number} seq
 * @property {number} receivedAt When `view` came, by `performance.now()`.
 * @property {boolean} rematch
 * @property {any} notes Null until the server sends any.
 * @property {boolean} sealed What is typed into the notes is stored sealed.
 * @property {string | undefined} token
 * @property {(method: string, route?: string, body?: object) => Promise<any>} call A request about
 *   this table, as this seat.
 * @property {any} welcome The socket's first message, with the options and whatever the game adds.
 * @property {boolean} online
 * @property {(live: boolean) => void} setLive While every second counts, the connection is checked
 *   whenever it is quiet.
 * @property {(verb: string, fields?: object) => Action | undefined} find A listed action.
 * @property {(verb: string, fields?: object) => boolean} pending Sent, and not yet in `view`.
 * @property {(action: Action, tap?: Event, how?: { quiet?: boolean }) => Promise<Reply>} act
 *   Sends an action until it is answered. A refusal is shown as a toast unless `quiet`.
 * @property {(note: object) => Promise<boolean>} note Stores a note, or toasts why it could not.
 */

/**
 * @template {View} [V=View]
 * @typedef {object} Table
 * @property {string} code
 * @property {string} link The address to share.
 * @property {string} [rematchOf] The code of the table from which this device came to play again.
 * @property {"seat" | "shared" | "tv"} mode `shared` is one device that holds several seats.
 * @property {Connection<V>} me The first of `connections`.
 * @property {Connection<V>[]} connections In seat order.
 * @property {() => Child} qr The link as a QR code, as wide as its container.
 * @property {(seat: number) => void} askToRemove Asks to be sure, and then sends `remove`.
 * @property {() => void} nudge Shares the link with a "your turn" message.
 * @property {(options?: object, how?: { hold?: boolean }) => Promise<void>} playAgain Moves this
 *   page to the rematch, which starts by itself unless somebody asks to `hold` it in its lobby.
 * @property {() => Child} againButton "Play again", which also says when others are waiting,
 *   and the way into the replay.
 */

/** @typedef {{ label: string, icon: Child, run: (tap: Event) => void }} MenuEntry */

/**
 * @template {View} [V=View]
 * @typedef {object} Game
 * @property {() => void} update Draws into the root. Not called while the shell shows its lobby.
 * @property {(connection: Connection<V>, previous: V | null) => void} [onView] Called for every
 *   view, before `update`: the place for sounds and announcements. `previous` is null at first.
 * @property {() => Child} [lobby] The game's own part of the lobby.
 * @property {() => Child} [lobbyLead] One choice that goes above all else there.
 * @property {() => MenuEntry[]} [menu] The game's own entries in the menu.
 */

/**
 * What `<game>/game.js` exports, and `<game>/shared.js` too.
 * @typedef {object} GameModule
 * @property {(root: HTMLElement, table: Table<any>) => Game<any>} mount
 * @property {(view: any, seat: number) => boolean} [isRemoved] The seat has left the table for good.
 */

/**
 * What `<game>/manifest.json` holds.
 * @typedef {object} Manifest
 * @property {number} seats The most that a table has.
 * @property {number} [seatsPerDevice] The most that one device can hold. With more than one,
 *   `shared.js` is loaded in place of `game.js`.
 * @property {string} colour Of the side of its box.
 * @property {string[]} awaitedVerbs When a seat has one listed, the home page says "your turn".
 * @property {string[]} [botKinds] Those that the lobby offers by picture.
 * @property {object} [options] Set on every table that the page opens.
 * @property {boolean} [slow] It can be played over days.
 * @property {boolean} [onePhone] One phone can hold both seats.
 * @property {boolean} [tv] It has a screen for watchers.
 * @property {boolean} [practice] It has a `PracticeModule`, which a first-timer gets for slides.
 * @property {string} [setup] The name of its `SetupModule`.
 */

/**
 * What the home page lends to a game that opens a table with options of its own.
 * @typedef {object} Launcher
 * @property {(options: object, opened?: (code: string) => void) => Promise<void>} openTable
 *   Throws the server's refusal. `opened` hears of the table before the page goes there.
 * @property {(options: object, opened?: (code: string) => void) => void} openOnePhone
 * @property {(own: OwnPrint) => void} print
 * @property {(task: () => Promise<unknown>) => unknown} attempt Ignores further taps meanwhile.
 */

/**
 * What a game adds to the sheet that offers its PDF, to print a player's own parts.
 * @typedef {object} OwnPrint
 * @property {() => Child} choices At the top.
 * @property {() => Child} notes Above the button.
 * @property {() => Promise<object | null>} body Of the request. Null sends none.
 */

/** @typedef {{ openSetup: (launcher: Launcher) => unknown }} SetupModule */

/** @typedef {{ picture: Child, title: string, text: string }} Slide */

/**
 * What `<game>/guide.js` exports.
 * @typedef {object} GuideModule
 * @property {() => Slide[]} tutorial
 * @property {() => Child} rules Headings start at h3.
 */

/**
 * What `<game>/practice.js` exports.
 * @typedef {object} PracticeModule
 * @property {(finish: () => void) => { draw: () => Child, stop: () => void }} begin
 */

/**
 * A move of a finished game, with what followed from it.
 * @template {View} [V=View]
 * @typedef {object} Step
 * @property {number | null} seat Null when the table itself moved.
 * @property {Action | null} action
 * @property {V} view A watcher's.
 * @property {Partial<V>[]} own For each seat, the fields in which its view differs.
 */

/**
 * A moment of a replay. Its parts are drawn when shown, in the language of that time.
 * @typedef {{ chapter: () => string, caption: () => string, picture: () => Child }} Frame
 */

/**
 * What `<game>/replay.js` exports.
 * @typedef {object} ReplayModule
 * @property {(steps: Step<any>[], table: Table<any>) => Frame[]} frames
 */

/**
 * What the pocket puts in place of a server.
 * @typedef {object} Pocket
 * @property {(path: string, parts: RequestInit) => Promise<Response>} answer For `fetch`.
 * @property {new (path: string, listener: any) =>
 *   { start(): void, stop(): void, send(message: object): void }} Socket
 * @property {(path: string) => Promise<unknown>} goTo
 * @property {() => Child} aboveGames On the home page.
 * @property {() => Child} belowGames
 */

export {};
