// Weighs a command's words, its behaviour and its past. It is pure: observer.ts gathers the signs.
import { LONG_MS } from '../../../shared/formats/estimates.ts';
import type { Verdict } from '../../../shared/words/waits.ts';
import type { TerminalState } from '../../system/terminal.ts';

/** Longer than the eight seconds for which Linux may not tell of a key. */
const TYPING_MS = 10_000;
/** A program that has been answered twice is a conversation until it has been left alone this long. */
const CONVERSATION_MS = 30_000;

export type Judgement =
  | 'wait'
  /** By its name. A pass would overrule that. */
  | 'server'
  /** A server by its name that has a port open, whose exit status of 0 would be no pass. */
  | 'listening'
  /** By its words. */
  | 'never'
  /** It holds the terminal raw, though nobody has typed. A long pass would overrule that. */
  | 'raw'
  | 'interactive';

/** The keys that the foreground has read. */
export interface Keys {
  readonly terminal?: TerminalState;
  /** When we noticed each of the last two readings, the latest first. */
  readonly noticedAtMs: readonly number[];
}

export function withTerminal(keys: Keys, terminal: TerminalState | undefined, nowMs: number): Keys {
  const before = keys.terminal;
  const hasRead = before && terminal && terminal.readAt !== before.readAt && !before.asksPassword;
  return {
    terminal,
    noticedAtMs: hasRead ? [nowMs, ...keys.noticedAtMs].slice(0, 2) : keys.noticedAtMs,
  };
}

/** One answer does not end a wait, but the window should not come while it is being given. */
export function isTyping({ noticedAtMs: [last = -Infinity] }: Keys, nowMs: number): boolean {
  return nowMs - last < TYPING_MS;
}

function isConversation(
  { noticedAtMs: [last = -Infinity, earlier = -Infinity] }: Keys,
  nowMs: number,
): boolean {
  return nowMs - last < CONVERSATION_MS && last - earlier < 2 * CONVERSATION_MS;
}

export interface Signs {
  readonly verdict: Verdict;
  readonly keys: Keys;
  /** A program such as sudo makes the terminal raw only to pass it on to the real command. */
  readonly isRelayed: boolean;
  readonly isListening: boolean;
  /** How long it took when it passed, if it has. */
  readonly usualMs: number | null;
}

export function judge(
  { verdict, keys, isRelayed, isListening, usualMs }: Signs,
  nowMs: number,
): Judgement {
  if (verdict === 'never') return 'never';
  if (verdict === 'server' && isListening) return 'listening';
  if (verdict === 'server' && usualMs === null) return 'server';
  const isRaw = keys.terminal?.isRaw ?? false;
  if (isConversation(keys, nowMs) && (isRaw || verdict !== 'wait')) return 'interactive';
  const isKnownToWait = verdict === 'wait' || (usualMs ?? 0) >= LONG_MS;
  if (!isRaw || isRelayed || isKnownToWait) return 'wait';
  return keys.noticedAtMs.length > 0 ? 'interactive' : 'raw';
}
