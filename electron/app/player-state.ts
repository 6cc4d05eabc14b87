// What the menus and the window each need to know of the player's games and settings.
import { lastCustomBoard } from '../../shared/play/deal.ts';
import { kindOf } from '../../shared/play/kinds.ts';
import { puzzleFactsOf } from '../../shared/play/kinds/puzzle.ts';
import { boardInUse } from '../../shared/play/session.ts';
import type { MenuState } from '../../shared/protocol/commands.ts';
import type { Contents } from '../window/placement.ts';
import type { PlayerData } from './player-data.ts';

export function menuStateOf({ session, settings }: PlayerData): MenuState {
  return {
    board: boardInUse(session),
    settings,
    platform: process.platform,
    lastCustom: lastCustomBoard(session),
    kindInFront: session.current.kind,
    puzzleInFront: puzzleFactsOf(session.current),
  };
}

/** What the window's size depends on. The coach's counts need room only where it helps. */
export function contentsOf({ session, settings }: PlayerData): Contents {
  const coach = settings.coach && kindOf(session.current).isCoached;
  return { board: session.current.game.board, settings: { ...settings, coach } };
}
