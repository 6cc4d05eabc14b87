import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { tallyPuzzles } from '../../../../shared/history/puzzle-figures.ts';
import { isOrdinary } from '../../../../shared/play/kinds.ts';
import { mergeSessions } from '../../../../shared/play/merge.ts';
import { tablesOf } from '../../../../shared/play/session.ts';
import { formatRow } from '../../../../shared/rules/clue-text.ts';
import { givenRows, TOP_LEVEL } from '../../../../shared/rules/puzzle-id.ts';
import { rowRulingOut } from '../../../../shared/rules/score.ts';
import { codesLeft } from '../../../../shared/solver/packed.ts';
import { anyPuzzle, effortOf, makePuzzle, parseAnyId } from '../../../../shared/solver/puzzles.ts';
import { chainOf } from '../../../../shared/solver/reasons/chain.ts';
import { sum } from '../../../../shared/solver/reasons/knowledge.ts';
import { isNamed } from '../../../../shared/solver/reasons/step.ts';
import { allCodes, idOf } from '../../../support/boards.ts';
import { seeded } from '../../../support/random.ts';
import { player, textOf, viewOf } from '../../../support/world.ts';

const stepsOf = (puzzle) => [...chainOf(puzzle.board, givenRows(puzzle))];

test('every level has one answer, no spare row, and a harder chain than the last', () => {
  const { below } = seeded('levels');
  let hardest = 0;
  for (let level = 1; level <= TOP_LEVEL; level++) {
    const efforts = Array.from({ length: 12 }, () => {
      const puzzle = makePuzzle(level, below);
      const { board, code } = puzzle;
      const rows = givenRows(puzzle);
      const steps = stepsOf(puzzle);
      const fitting = (some) =>
        allCodes(board).filter((each) => rowRulingOut(each, some, 'standard') === undefined);
      expect(fitting(rows)).toEqual([code]);
      for (const spare of rows.keys())
        expect(codesLeft(board, rows.toSpliced(spare, 1)).length).toBeGreaterThan(1);
      expect(steps.at(-1).after.positions.join('')).toBe(code);
      expect(steps.some((step) => step.rows.length > 1)).toBe(level > 4);
      expect(parseAnyId(`Try this: ${puzzle.id.toLowerCase()}!`)).toEqual(puzzle);
      return sum(steps.map(effortOf));
    });
    expect(Math.min(...efforts)).toBeGreaterThan(hardest);
    hardest = Math.max(...efforts);
  }
});

test('most steps in 1,000 puzzles of 4x6 are named patterns', () => {
  const { below } = seeded('named');
  const steps = Array.from({ length: 1000 }, () => stepsOf(anyPuzzle(4, below))).flat();
  expect(steps.filter(isNamed).length / steps.length).toBeGreaterThan(0.8);
});

test('an ID gives the puzzle that it always gave, and a typo is named', () => {
  const known = JSON.parse(
    readFileSync(new URL('../../../fixtures/puzzle-ids.json', import.meta.url), 'utf8'),
  );
  expect(Object.keys(known)).toHaveLength(TOP_LEVEL);
  for (const [id, rows] of Object.entries(known)) {
    expect(givenRows(parseAnyId(id)).map(formatRow).join(' ')).toBe(rows);
    expect(() => parseAnyId(id.replace(/^./, (first) => (first === '2' ? '3' : '2')))).toThrow(
      'That puzzle ID has a typo',
    );
  }
});

test('solving unaided moves you up, a miss moves you down, and only the first try counts', () => {
  const you = player().deal({ type: 'puzzle' });
  const answer = () => you.session.current.game.code;
  const next = () => you.deal({ type: 'next-game' }).view.puzzle.level;
  expect(you.view).toMatchObject({ code: null, puzzle: { level: 1 } });
  const first = you.session.current.puzzle.id;
  const levels = [];
  const step = (play) => {
    you.time = `2026-05-17T12:0${levels.length}:30.000+00:00`;
    play();
    levels.push(next());
  };
  step(() => you.guess(answer()));
  step(() => you.guess(answer()));
  step(() => you.hint().guess(answer()));
  step(() => {
    const { board, rows } = you.view;
    const wrong = allCodes(board).find(
      (code) => code !== answer() && rows.every(({ guess }) => guess !== code),
    );
    you.guess(wrong);
    expect(you.notice).toMatch(
      `With ${wrong}, row ${rowRulingOut(wrong, rows, 'standard') + 1} would get`,
    );
    expect(you.view.rows).toEqual(rows);
    you.play({ type: 'clear-row' }).guess(answer());
    expect(textOf(you.view.result)).toMatch('Solved after a miss');
  });
  step(() => you.start(first).play({ type: 'give-up' }));
  expect(levels).toEqual([2, 3, 3, 2, 2]);
  const results = you.session.unrecordedPuzzles;
  const { figures } = tallyPuzzles(results);
  expect(figures).toMatchObject({
    played: 5,
    solved: 2,
    assisted: 1,
    missed: 1,
    replayed: 1,
    bestLevel: 3,
  });
  expect(tallyPuzzles([...results.toReversed(), ...results]).figures).toEqual(figures);
  expect(you.session.unrecorded).toEqual([]);
});

test('puzzles and practice are stored, and leave the game in hand as it was', () => {
  const you = player().start(idOf('CAFE')).guess('AABB');
  you.deal({ type: 'practise', id: idOf('CAFE'), moves: ['ABCD'] });
  you.deal({ type: 'puzzle', level: 3 }).play({ type: 'cross', symbol: 'A' });
  const loaded = sessionFormat.parse(sessionFormat.format(you.session));
  expect(viewOf(loaded)).toEqual(you.view);
  you.session = {
    ...loaded,
    current: loaded.others.find(({ kind }) => kind === 'practice'),
    others: loaded.others.filter(isOrdinary),
  };
  expect(textOf(you.guess('CAFE').view.result)).toBe('Cracked in 2, in practice.');
  expect(you.session.unrecorded).toEqual([]);
  expect(you.deal({ type: 'next-game' }).view.rows).toMatchObject([{ guess: 'AABB' }]);
});

test('a hint or a miss outlasts the puzzle’s own ID, and a merge', () => {
  const you = player().deal({ type: 'puzzle', level: 2 });
  const untouched = you.session;
  you.hint();
  expect(you.start(untouched.current.puzzle.id).session.current.game.assisted).toBe(true);
  expect(mergeSessions(untouched, you.session).current.game.assisted).toBe(true);
  const merged = mergeSessions(untouched, you.deal({ type: 'next-game' }).session);
  expect(tablesOf(merged).filter(({ kind }) => kind === 'puzzle')).toMatchObject([
    { game: { id: untouched.current.game.id, assisted: true } },
  ]);
});
