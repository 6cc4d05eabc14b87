// What the menus and the window each need to know of the player's games and settings.
import { kindOf } from '../../shared/play/kinds.ts';
import { boardInUse } from '../../shared/play/session.ts';
import type { MenuState } from '../../shared/protocol/controls.ts';
import type { Contents } from '../window/placement.ts';
import type { PlayerData } from './player-data.ts';

/** A puzzle's window is as tall as that of a game of this many tries. A hint takes what is spare. */
const ROWS_WITH_ROOM_FOR_A_HINT = 10;

export function menuStateOf({ session, settings }: PlayerData): MenuState {
  return {
    board: boardInUse(session),
    settings,
    platform: process.platform,
    kindInFront: session.current.kind,
  };
}

/** What the window's size depends on. The coach's column needs room only in a kind that is coached. */
export function contentsOf({ session, settings }: PlayerData): Contents {
  const coach = settings.coach && kindOf(session.current).isCoached;
  const { kind, game } = session.current;
  const hasGivenRows = kind === 'puzzle' || kind === 'lesson' || kind === 'climb';
  const board = hasGivenRows ? { ...game.board, tries: ROWS_WITH_ROOM_FOR_A_HINT } : game.board;
  return { board, settings: { ...settings, coach } };
}
