// Keeps Enter and Escape from doing harm by accident, as one pure reducer. The window floats over
// a terminal, so it gets doubled keys and even whole commands that were meant for something else.
import { STRAYS_HELD_BACK } from '../../shared/play/strays.ts';

/** Two Enters this close together are one press. */
const DOUBLED_MS = 400;
/** A player needs about this long to notice a result, or that a page has closed. */
const NOTICING_MS = 1000;

export interface KeyGuard {
  /** The last thing that the player did. `left` is an Escape that closed a page or the notes. */
  readonly last: 'typed' | 'entered' | 'left' | 'other';
  /** When they did it, in milliseconds. */
  readonly at: number;
  /** The keys typed for this row that are not on the board. */
  readonly strays: number;
}

export type GuardEvent =
  | { readonly type: 'typed'; readonly at: number; readonly isStray: boolean }
  | { readonly type: 'entered' | 'left' | 'shortcut' | 'clicked'; readonly at: number }
  /** The row has been emptied or replaced. */
  | { readonly type: 'new-row' };

export const UNGUARDED: KeyGuard = { last: 'other', at: 0, strays: 0 };

export function guardAfter(guard: KeyGuard, event: GuardEvent): KeyGuard {
  switch (event.type) {
    case 'typed':
      return { last: 'typed', at: event.at, strays: guard.strays + Number(event.isStray) };
    case 'entered': {
      // With this many strays, main warns and does not play the row. The next Enter confirms, so
      // it must not count as doubled, however quick it is.
      const wasHeldBack = guard.strays >= STRAYS_HELD_BACK;
      return { last: wasHeldBack ? 'typed' : 'entered', at: event.at, strays: 0 };
    }
    case 'left':
      return { ...guard, last: 'left', at: event.at };
    case 'shortcut':
      return { ...guard, last: 'other', at: event.at };
    case 'clicked':
      // Someone who clicks in the window knows that it has the keyboard.
      return { last: 'other', at: event.at, strays: 0 };
    case 'new-row':
      return { ...guard, strays: 0 };
  }
}

export function isDoubledEnter({ last, at }: KeyGuard, now: number): boolean {
  return last === 'entered' && now - at < DOUBLED_MS;
}

/** After a run of typing, the player may not have seen that the game is over. */
export function isStillTyping({ last, at }: KeyGuard, now: number): boolean {
  return (last === 'typed' || last === 'entered') && now - at < NOTICING_MS;
}

/** A second Escape, just after one that closed a page, must not go on to minimise the window. */
export function hasJustLeft({ last, at }: KeyGuard, now: number): boolean {
  return last === 'left' && now - at < NOTICING_MS;
}
