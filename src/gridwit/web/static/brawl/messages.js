// The socket's messages, as `gridwit.brawl.screen` writes them. A place is an index into a position.

/** @import { Place, Scene } from "../board/scene.js" */

/**
 * @typedef {{genre: string, level: string, size: string, rising_penalties: boolean,
 *   mayhem: boolean}} Settings
 * @typedef {{name: string, title: string, rules: string, sizes: string[]}} Genre
 * @typedef {{genres: Genre[], levels: string[], skills: Record<string, string>, reactions: string[],
 *   longest_name: number}} Welcome
 * @typedef {{name: string, skill: number | null}} Entrant  Only a bot has a skill.
 * @typedef {Entrant & {wins: number, is_present: boolean, is_host: boolean,
 *   wants_rematch: boolean}} Player
 * @typedef {{link: string, code: string, caveat: string, qr: string[]}} Share
 * @typedef {{phase: "lobby" | "dealing" | "countdown" | "playing" | "over", settings: Settings,
 *   players: Player[], you: number | null, can: string[], title: string, notice: string,
 *   share: Share | null, seat_count: number, watcher_count: number, countdown_ms: number}} Lobby
 * @typedef {{match: string, seat: number | null, settings: Settings, players: Entrant[],
 *   scene: Scene}} Deal
 * @typedef {{t: number, seat: number, place: number, value: number, amount: number, power?: Power}} Deed
 *   A claim. Its amount is points if it was right, and milliseconds of penalty if not.
 * @typedef {{worth: number, values: number[]}} Prize
 * @typedef {"fog" | "shield" | "double"} Power
 * @typedef {number[]} Patch  Left, top, right and bottom, in the coordinates of places.
 * @typedef {{held: Power[], is_doubling: boolean, run: number, claims_per_power: number,
 *   coming: Power, earned: Power | null, targets: number[],
 *   fog: Patch | null, fog_ends_ms: number}} Powers
 * @typedef {{t: number, seat: number, target: number, is_blocked: boolean}} Attack
 * @typedef {{attacks: Attack[], fog_ends_ms: number[], own: Powers | null}} Mayhem
 * @typedef {{now_ms: number, position: number[], open: Record<number, Prize | undefined>,
 *   done: Place[], claims: Deed[], misses: Deed[], scores: number[], penalty_ends_ms: number[],
 *   penalty_ms_per_point: number, present: boolean[], highlight: number | null,
 *   is_over: boolean, mayhem?: Mayhem}} View
 * @typedef {Record<number, number>} Changes  New masks, by place.
 * @typedef {Deed & {is_right: boolean, changes: Changes,
 *   attack?: {target: number, fog: Patch | null}}} Frame  An attack that was blocked has no fog.
 * @typedef {{made: Deed & {is_right: boolean}, place: number, worth: number, missed: number,
 *   position: number[], slides: import("../board/slides.js").Slide[]}} Lesson
 * @typedef {{opening: number[], frames: Frame[], winners: number[], review: Lesson[],
 *   links: {replay?: string, script?: string}}} Recap
 * @typedef {(request: {type: string} & Record<string, unknown>) => void} Ask
 */

export {};
