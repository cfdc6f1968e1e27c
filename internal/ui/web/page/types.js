// The shapes of the server's answers, as docs/web.md describes them. Side 0 moves first.

/**
 * @typedef {{id: string, title: string, goal: string, moveHelp: string, sides: string[], style: "boxes" | "chequered" | "crossings",
 *   columns: string[], rows: string[], pieces: Record<string, string>}} About
 * @typedef {{move: string, label: string, cells: number[], captures?: string, becomes?: string, board?: string}} Move
 * @typedef {{board: string, turn: number, number: number, position: string, marks: Record<string, number[]>, lead: number, move?: Move}} Frame
 * @typedef {{about: About, frame: Frame}} Picture
 * @typedef {{left: number, ticking: boolean}} Clock
 * @typedef {{id: string, version: number[], at: string, about: About, frames: Frame[], legal: Move[], people: boolean[], players: string[],
 *   level: number, clocks?: Clock[], opening: string, result: string, reason: string, status: string, said: string, aside: string,
 *   hint: number[], warning: string, advice: string, nextLevel: number, imported: boolean, busy: boolean,
 *   canUndo: boolean, canRedo: boolean}} State
 * @typedef {Picture & {level: number, scores: string[]}} Offer
 * @typedef {{id: string, title: string, players: string, progress: string, saved: string, playable: boolean, picture?: Picture}} Saved
 * @typedef {{games: Offer[], levels: string[], clocks: string[], unfinished: Saved[], saved: Saved[], total: number, due: number,
 *   problems: string[]}} Lobby
 * @typedef {{game: string, position: string, moves: string[]}} Place
 * @typedef {Picture & {legal: Move[], status: string}} Position
 * @typedef {{depth: number, lines: {verdict: string, text: string, first: Move}[], done: boolean}} Analysis
 * @typedef {{frame: Frame, side: string, score: string, reason: string, replies: Branch[]}} Branch
 * @typedef {{judgement: string, symbol: string, heading: string, comment: string, best: Move, line: Frame[]}} Judged
 * @typedef {{accuracy: number[], faults: string[], chances: number[], moves: Judged[], turningPoints: number[], opens: number,
 *   kept: string, state: State, annotated: string, extension: string}} Review
 * @typedef {Picture & {id: string, legal: Move[], task: string}} Exercise
 * @typedef {{text: string, solved: boolean, frame?: Frame, answer?: number[], warning?: string}} Verdict
 */

export {};
