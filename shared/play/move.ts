// The one way in for everything that changes the session. A refused move throws, and so changes
// nothing.
import * as v from 'valibot';
import { tagged } from '../base/schemas.ts';
import { addClick, ADVANCE_OFFER, needsTwoClicks } from './clicks.ts';
import { deal, dealIntent } from './deal.ts';
import { asAssisted, spreadHelp } from './help.ts';
import { kindOf } from './kinds.ts';
import { isAwaited, isClimb, skipped } from './kinds/climb.ts';
import { hidingIntent, isHiding, playHiding } from './kinds/hiding.ts';
import { endLearning } from './ladder.ts';
import { countErasures } from './merge-notes.ts';
import { play, playIntent } from './play.ts';
import { type Change, currentBoardTable, isUnderWay, type Session } from './session.ts';
import type { Settings } from './settings.ts';
import { type BoardTable, isBoardTable, isOver } from './table.ts';
import type { World } from './world.ts';

export const moveSchema = v.variant('type', [
  playIntent,
  hidingIntent,
  dealIntent,
  tagged('take-advance', {}),
]);
export type Move = v.InferOutput<typeof moveSchema>;

interface MoveContext {
  readonly settings: Settings;
  readonly world: World;
  /** The player has seen this move's warning, and has asked again. */
  readonly isConfirmed?: boolean;
  /** It comes from the `sidemind` command. */
  readonly isCommand?: boolean;
}

/** Queues the current game for the history, if the move from `before` has ended it. */
function recordEnding(session: Session, before: BoardTable, world: World): Session {
  const table = currentBoardTable(session);
  if (isOver(before) || !isOver(table)) return session;
  const game = { ...table.game, finished: world.now() };
  const current = { ...table, game };
  if (!kindOf(table).isRecorded) return { ...session, current };
  const taught = session.taught || game.board.layout === 'wbmind';
  return { ...session, current, taught, unrecorded: [...session.unrecorded, game] };
}

/** Queues a puzzle's result, if the move from `before` has decided it. */
function recordResult(session: Session, before: BoardTable, world: World): Session {
  const table = currentBoardTable(session);
  const kind = kindOf(table);
  const now = world.now();
  const result = kind.resultOf?.(table, now);
  if (!result || kind.resultOf?.(before, now)) return session;
  return { ...session, unrecordedPuzzles: [...(session.unrecordedPuzzles ?? []), result] };
}

/** Switches to one click for each letter, and plays the latest clicks again by that rule. */
function takeAdvance(session: Session, context: MoveContext): Change {
  const newSettings = { advanceAfterPick: true };
  const table = currentBoardTable(session);
  const { entry, clicks } = table;
  const rewound = { ...table, entry: { ...entry, ...clicks?.start }, clicks: undefined };
  const switched = { ...context, settings: { ...context.settings, ...newSettings } };
  let replayed: Session = { ...session, current: rewound };
  for (const symbol of clicks?.symbols ?? []) {
    replayed = route(replayed, { type: 'pick', symbol }, switched).session;
  }
  return { session: replayed, newSettings };
}

function route(session: Session, move: Move, context: MoveContext): Change {
  const { settings, world, isConfirmed = false } = context;
  const { current: front } = session;
  // While a climb's puzzle is unsolved, asking for the next one uses the climb's one skip.
  if (move.type === 'next-game' && isClimb(front) && isAwaited(front, world)) {
    const left = { ...session, current: skipped(front, world) };
    return { session: recordResult(recordEnding(left, front, world), front, world) };
  }
  if (v.is(dealIntent, move)) return deal(session, move, world, context.isCommand);
  if (move.type === 'take-advance') return takeAdvance(session, context);

  if (v.is(hidingIntent, move)) {
    // The key was pressed just as another game came to the front.
    if (!isHiding(session.current)) return { session };
    const { table, ...answer } = playHiding(session.current, move);
    return { session: { ...session, current: table }, ...answer };
  }

  const before = currentBoardTable(session);
  const { table, ...answer } = play(before, move, { settings, isConfirmed });
  const isCounted = move.type === 'pick' && needsTwoClicks(before, settings);
  const clicks = isCounted ? addClick(before, move.symbol, Boolean(session.offered)) : undefined;
  const current = { ...table, clicks, erasures: countErasures(before, table.entry) };
  const ended = recordEnding({ ...session, current }, before, world);
  const played = recordResult(ended, before, world);
  if (clicks?.showsOffer) return { session: { ...played, offered: true }, notice: ADVANCE_OFFER };
  return { session: endLearning(played), ...answer };
}

/** The coach counts as help from the moment that there is a clue to count codes from. */
export function underCoach(session: Session, { coach }: Settings): Session {
  const { current } = session;
  if (!coach || !kindOf(current).isCoached || !isUnderWay(current)) return session;
  return spreadHelp({ ...session, current: asAssisted(current) });
}

export function makeMove(before: Session, move: Move, context: MoveContext): Change {
  const { session, ...answer } = route(before, move, context);
  return { session: underCoach(spreadHelp(session), context.settings), ...answer };
}

export function addActiveTime(session: Session, ms: number): Session {
  const { current } = session;
  if (ms === 0 || !isBoardTable(current) || isOver(current)) return session;
  const game = { ...current.game, activeMs: current.game.activeMs + ms };
  const timed: BoardTable = { ...current, game };
  return { ...session, current: timed };
}
