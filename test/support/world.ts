import { tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import { firstSession } from '../../shared/play/deal.ts';
import { makeMove } from '../../shared/play/move.ts';
import { DEFAULT_SETTINGS } from '../../shared/play/settings.ts';
import { gameView } from '../../shared/protocol/view.ts';
import { SEEDS } from '../../shared/rules/puzzle-id.ts';
import { seeded } from './random.ts';

/** The rules with a clock and a random source that a test controls. */
export function player(settings = {}, time = '2026-05-17T12:00:00.000+00:00') {
  let serial = 0;
  const draws = seeded('puzzles');
  const world = {
    now: () => self.time,
    uniqueId: () => `game-${serial++}`,
    randomBelow: (limit) => (limit === SEEDS ? draws.below(limit) : (serial * 7919) % limit),
    puzzleLevel: () => tallyPuzzles(self.session.unrecordedPuzzles ?? []).figures.level,
  };
  const self = {
    time,
    session: undefined,
    notice: undefined,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    get view() {
      return gameView(self.session);
    },
    /** The row with the current position in brackets: "A[B]__". */
    get row() {
      const { row, cursor } = self.session.current.entry;
      return row
        .map((symbol, i) => (i === cursor ? `[${symbol ?? '_'}]` : (symbol ?? '_')))
        .join('');
    },
    play: (move) =>
      Object.assign(
        self,
        { notice: undefined },
        makeMove(self.session, move, self.settings, world),
      ),
    deal: (move) => self.play(move),
    start: (id) => self.deal({ type: 'play-id', id }),
    type(symbols) {
      for (const symbol of symbols) self.play({ type: 'type', symbol });
      return self;
    },
    guess(...guesses) {
      for (const guess of guesses) self.type(guess).play({ type: 'submit' });
      return self;
    },
  };
  self.session = firstSession(world);
  return self;
}
