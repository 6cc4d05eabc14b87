import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sessionFormat } from '../../../../shared/formats/stored-session.ts';
import { tallyPuzzles } from '../../../../shared/history/puzzle-figures.ts';
import { isOrdinary } from '../../../../shared/play/kinds.ts';
import { mergeSessions } from '../../../../shared/play/merge.ts';
import { tablesOf } from '../../../../shared/play/session.ts';
import { formatRow } from '../../../../shared/rules/row-text.ts';
import { givenRows, TOP_LEVEL } from '../../../../shared/rules/puzzle-id.ts';
import { rowRulingOut } from '../../../../shared/rules/score.ts';
import { TECHNIQUES } from '../../../../shared/solver/proofs/techniques.ts';
import { parseAnyId } from '../../../../shared/solver/puzzles.ts';
import { allCodes, idOf } from '../../../support/boards.ts';
import { player, textOf, viewOf } from '../../../support/world.ts';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8'));

test('an ID gives the puzzle that it always gave, and a typo is named', () => {
  const known = { ...fixture('puzzle-ids.json'), ...fixture('puzzle-ids-of-the-ladder.json') };
  expect(new Set(Object.keys(known).map((id) => parseAnyId(id).level)).size).toBe(TOP_LEVEL);
  for (const [id, rows] of Object.entries(known)) {
    expect(givenRows(parseAnyId(id)).map(formatRow).join(' ')).toBe(rows);
    expect(() => parseAnyId(id.replace(/^./, (first) => (first === '2' ? '3' : '2')))).toThrow(
      'That puzzle ID has a typo',
    );
  }
});

test('an unaided solve earns a mark, a miss costs none, and only the first try counts', () => {
  const you = player().deal({ type: 'puzzle', level: 1 });
  you.session = { ...you.session, lessonsSeen: TECHNIQUES };
  const answer = () => you.session.current.game.code;
  const next = () => you.deal({ type: 'next-game' }).view.caption.marks;
  expect(you.view).toMatchObject({ code: null, puzzle: { level: 1 } });
  const first = you.session.current.puzzle.id;
  const marks = [];
  const step = (play) => {
    you.time = `2026-05-17T12:0${marks.length}:30.000+00:00`;
    play();
    marks.push(next());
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
  expect(marks).toEqual([1, 2, 2, 2, 2]);
  const results = you.session.unrecordedPuzzles;
  const { figures } = tallyPuzzles(results);
  expect(figures).toMatchObject({
    played: 5,
    solved: 2,
    assisted: 1,
    missed: 1,
    replayed: 1,
    bestLevel: 1,
    bestClimb: 0,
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
  expect(textOf(you.guess(you.session.current.game.code).view.result)).toBe(
    'Cracked in 2, in practice.',
  );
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
