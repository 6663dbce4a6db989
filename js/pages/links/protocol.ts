// Written by a test of pintu-rooms, from its `protocol.rs`.

export const VERSION = 1;
export const MOST_RACED_PIECES = 500;

export type Puzzle = { "kind": "grid", size: string, rule: string, gap: string, scramble: string, cut: string, join: boolean, } | { "kind": "jigsaw", pieces: number, rotation: boolean, width: number, height: number, };

export type Plan = { "kind": "gift" } | { "kind": "together", saved: string, } | { "kind": "race", puzzle: Puzzle, seconds: number | null, };

export type Made = { id: string, token: string, };

export type LinkStatus = { isSolved: boolean, 
/**
 * In milliseconds since 1970, unless it is visited again.
 */
endsAt: number, };

export type About = { 
/**
 * The address that links begin with, if the host has given one.
 */
publicUrl: string | null, 
/**
 * The server's address on its own network, if it listens there.
 */
networkUrl: string | null, build: string, 
/**
 * How long a link lasts after a visit.
 */
days: number, };

export type Hello = { version: number, build: string, 
/**
 * A random word that the browser keeps, by which it gets its seat back.
 */
ticket: string, 
/**
 * For a new seat.
 */
name: string, token: string | null, };

export type Request = { "type": "ping" } | { "type": "move", numbers: Array<number>, } | { "type": "point", x: number, y: number, } | { "type": "play", round: number, after: number, moves: Array<string>, } | { "type": "rename", seat: number, name: string, } | { "type": "lock", isLocked: boolean, } | { "type": "remove", seat: number, } | { "type": "undo", seat: number, } | { "type": "start", puzzle: Puzzle, } | { "type": "end" };

export type Notice = { "type": "pong" } | { "type": "welcome", seat: number | null, isHost: boolean, } | { "type": "table", saved: string, holds: Array<[number, Array<number>]>, } | { "type": "moved", seat: number, numbers: Array<number>, } | { "type": "accepted", numbers: Array<number>, } | { "type": "refused" } | { "type": "hands", hands: Array<[number, number, number]>, } | { "type": "company" } & Company | { "type": "deal", round: number, puzzle: Puzzle, position: string, played: number, isCorrection: boolean, } | { "type": "race", ms: number, summary: Summary, rows: Array<Row>, own: Row | null, } | { "type": "goodbye", reason: Parting, };

export type Company = { members: Array<Member>, isLocked: boolean, 
/**
 * Those that the host had made alone, before there was a room.
 */
earlierJoins: number, 
/**
 * The time spent at it, once it is whole.
 */
solvedMs: number | null, };

export type Member = { seat: number, name: string, isNameFinal: boolean, isHere: boolean, isRemoved: boolean, joins: number, canUndo: boolean, };

export type Phase = "lobby" | "countdown" | "racing" | "podium";

export type Summary = { phase: Phase, 
/**
 * From 1; 0 in the lobby.
 */
round: number, puzzle: Puzzle, seconds: number, isLocked: boolean, players: number, 
/**
 * Those of the players who were given this round's deal.
 */
racers: number, finished: number, };

export type Row = { seat: number, name: string, isNameFinal: boolean, isHere: boolean, 
/**
 * Whether the player was given this round's deal.
 */
isRacer: boolean, 
/**
 * In this round, from 1, once the player has got anywhere. Equals share a place.
 */
place: number | null, percent: number, 
/**
 * How long the player took, by the server's clock.
 */
ms: number | null, 
/**
 * The points of the round that has just ended.
 */
gained: number, points: number, 
/**
 * By those points, once the player has any.
 */
overallPlace: number | null, };

export type Parting = "retry" | "tooFast" | "outdated" | "ended" | "full" | "locked" | "removed" | "replaced" | "badMessage";
