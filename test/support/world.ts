// The pure rules of shared/play, played with a clock and a random source that a test controls.
import { climbScores } from '../../shared/rules/climbs.ts';
import { dailyPuzzleStreak, levelReachedBy, puzzlesDueBack } from '../../shared/history/ladder.ts';
import { tallyPuzzles } from '../../shared/history/puzzle-figures.ts';
import { firstSession } from '../../shared/play/deal.ts';
import { kindOf } from '../../shared/play/kinds.ts';
import { mergeSessions } from '../../shared/play/merge.ts';
import { makeMove } from '../../shared/play/move.ts';
import { DEFAULT_SETTINGS } from '../../shared/play/settings.ts';
import { parsePuzzleId } from '../../shared/rules/puzzle-id.ts';
import { makePuzzle } from '../../shared/solver/puzzles.ts';
import { translate } from '../../shared/words/translate.ts';
import { seeded } from './random.ts';

const NO_HISTORY = {
  now: () => '2026-05-17T12:00:00.000+00:00',
  levelReachedBy: () => undefined,
  streakOf: () => undefined,
  rung: () => ({ level: 1, marks: 0 }),
  dailyPuzzleStreak: () => 0,
  climb: () => climbScores([]),
  climbResults: () => [],
  isPuzzleReplay: () => false,
};

export const textOf = (sentence) => sentence && translate(sentence);

export const viewOf = ({ current }, world = NO_HISTORY) => kindOf(current).view(current, world);

/** `name` starts the ID of each game, which tells two computers' games apart. */
export function player(settings = {}, time = '2026-05-17T12:00:00.000+00:00', name = 'game') {
  let serial = 0;
  const draws = seeded('puzzles');
  const puzzleTally = () => tallyPuzzles(self.session.unrecordedPuzzles ?? []);
  const world = {
    ...NO_HISTORY,
    now: () => self.time,
    uniqueId: () => `${name}-${serial++}`,
    randomBelow: (limit) => (serial * 7919) % limit,
    rung: () => puzzleTally().figures,
    levelReachedBy: (id) => levelReachedBy(puzzleTally().firsts, id),
    climb: () => climbScores(puzzleTally().firsts),
    climbResults: () => puzzleTally().firsts.filter(({ climb }) => climb),
    makePuzzle: (level) => makePuzzle(level, draws.below),
    takePuzzleDueBack: () => puzzlesDueBack(puzzleTally().firsts, self.time).map(parsePuzzleId)[0],
    dailyPuzzleStreak: () => dailyPuzzleStreak(puzzleTally().firsts, self.time).current,
    isPuzzleReplay: (id) => puzzleTally().replays.has(id),
  };
  const self = {
    time,
    world,
    session: undefined,
    answer: {},
    settings: { ...DEFAULT_SETTINGS, ...settings },
    get view() {
      return viewOf(self.session, world);
    },
    /** What the last move had to say, in English. */
    get notice() {
      return textOf(self.answer.notice?.sentence);
    },
    /** The row with the current position in brackets: "A[B]__". */
    get row() {
      const { row, cursor } = self.session.current.entry;
      const symbols = row.map((symbol) => symbol ?? '_');
      return symbols.with(cursor, `[${symbols[cursor]}]`).join('');
    },
    play(move, isConfirmed = false) {
      const context = { settings: self.settings, world, isConfirmed };
      const { session, newSettings, ...answer } = makeMove(self.session, move, context);
      self.settings = { ...self.settings, ...newSettings };
      return Object.assign(self, { session, answer });
    },
    confirm: (move) => self.play(move, true),
    deal: (move) => self.play(move),
    start: (id) => self.deal({ type: 'play-id', id }),
    hint(writes = {}) {
      const { id, rows } = self.view;
      return self.play({ type: 'take-hint', game: id, rows: rows.length, ...writes });
    },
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

/** Each of two computers merges the other's games. */
export function sync(a, b) {
  const merged = mergeSessions(a.session, b.session);
  b.session = mergeSessions(b.session, a.session);
  a.session = merged;
}

/** A puzzle of each level, from 1. */
const PUZZLE_IDS = [
  'SJVEX-M070D',
  'QCGWC-40F1F',
  'JGSPE-C072W',
  'G83CA-R2C38',
  '8Z41W-M0F44',
  '8XKXP-C0E54',
  'F75AV-88362',
  'H63W1-80Q7V',
  'J5K7C-W268E',
  'N18H8-RB39Y',
  '4F7EP-00ZA5',
  'QFWED-47PBH',
];

/** A player whose puzzles are known beforehand, and whose world has these answers. */
export function knownPlayer(answers = {}, settings = {}) {
  const you = player(settings);
  Object.assign(
    you.world,
    { makePuzzle: (level) => parsePuzzleId(PUZZLE_IDS[level - 1]) },
    answers,
  );
  return you;
}
