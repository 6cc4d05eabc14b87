// Everything that changes the session. A refused move throws an InputError and changes nothing.
import * as v from 'valibot';
import { deal, dealIntent, type World } from './deal.ts';
import { play, playIntent } from './play.ts';
import { resultOf } from './puzzle.ts';
import type { Change, Session } from './session.ts';
import type { Settings } from './settings.ts';
import { hidingIntent, playHiding } from './you-hide.ts';

export const moveSchema = v.variant('type', [playIntent, hidingIntent, dealIntent]);
export type Move = v.InferOutput<typeof moveSchema>;

function route(session: Session, move: Move, settings: Settings, world: World): Change {
  if (v.is(dealIntent, move)) return deal(session, move, world);
  if (!v.is(hidingIntent, move)) return play(session, move, settings);
  // A key that was on its way as the table changed.
  if (session.current.kind !== 'hiding') return { session };
  const { table, ...answer } = playHiding(session.current, move);
  return { session: { ...session, current: table }, ...answer };
}

export function makeMove(before: Session, move: Move, settings: Settings, world: World): Change {
  const { session, ...answer } = route(before, move, settings, world);
  const unrecorded = session.unrecorded.map((game) => ({
    ...game,
    finished: game.finished ?? world.now(),
  }));
  const result = resultOf(before.current, session.current, world.now());
  const results = result && { unrecordedPuzzles: [...(session.unrecordedPuzzles ?? []), result] };
  return { session: { ...session, unrecorded, ...results }, ...answer };
}
