import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, InputError } from '../../../../shared/base/input-error.ts';
import { mark, noMarks, notesOf, TOOLS, withHint } from '../../../../shared/play/marks.ts';
import { alphabet } from '../../../../shared/rules/board.ts';
import { formatRow, parseRow } from '../../../../shared/rules/clue-text.ts';
import { countCodes } from '../../../../shared/rules/code.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { openNotes } from '../../../../shared/rules/notes.ts';
import { markPegs, rowRulingOut, sameClue, score } from '../../../../shared/rules/score.ts';
import { codesLeft } from '../../../../shared/solver/packed.ts';
import { chainOf } from '../../../../shared/solver/reasons/chain.ts';
import { notesFrom } from '../../../../shared/solver/reasons/evidence.ts';
import { learn } from '../../../../shared/solver/reasons/knowledge.ts';
import { lastNews, lessonFor } from '../../../../shared/solver/reasons/lesson.ts';
import { explanationOf } from '../../../../shared/words/explanation.ts';
import { describeFacts } from '../../../../shared/words/facts.ts';
import { describeStep } from '../../../../shared/words/reasons.ts';
import { allCodes, anyGame, boardOf } from '../../../support/boards.ts';
import { seeded } from '../../../support/random.ts';

const copies = (pegs, symbol) => [...pegs].filter((peg) => peg === symbol).length;
const sorted = (pegs) => [...pegs].sort((a, b) => a.localeCompare(b)).join('');
/** What one bag of pegs has that another lacks. */
const minus = (pegs, others) =>
  sorted([...others].reduce((rest, peg) => rest.replace(peg, ''), pegs));

function holds(fact, code) {
  if ('position' in fact) return (code[fact.position] === fact.symbol) === (fact.type === 'is');
  return fact.type === 'least'
    ? copies(code, fact.symbol) >= fact.count
    : copies(code, fact.symbol) <= fact.count;
}

const allows = ({ positions, counts }, code) =>
  [...code].every((symbol, i) => positions[i].includes(symbol)) &&
  Object.entries(counts).every(
    ([symbol, [least, most]]) => copies(code, symbol) >= least && copies(code, symbol) <= most,
  );

/** Whether what a step's sentence says is so, found by scoring every code that the notes allow. */
function claimHolds(board, rows, { why, rows: used, facts }, known) {
  const row = rows[used.at(-1)];
  const first = rows[used[0]];
  const fitting = (some) =>
    known.filter(
      (code) =>
        rowRulingOut(
          code,
          some.map((i) => rows[i]),
          board.clues,
        ) === undefined,
    );
  const codes = fitting(used);
  const others = fitting(used.slice(0, -1));
  const where = (code, ...marks) =>
    markPegs(code, row.guess, board.clues).flatMap((mark, i) => (marks.includes(mark) ? i : []));
  const earning = (code, ...marks) => sorted(where(code, ...marks).map((i) => row.guess[i]));
  const scoring = (code) => earning(code, 'black', 'white');
  const apart = () => [...row.guess].flatMap((peg, i) => (peg === first.guess[i] ? [] : i));
  const otherwise = others.filter((code) => facts.some((fact) => !holds(fact, code)));
  const cluesOtherwise = () => otherwise.map((code) => score(code, row.guess, board.clues));
  const measure = ({ black, white }) => ({ black, white, square: black + white })[why.measure];
  const whites = () => codes.every((code) => earning(code, 'white') === sorted(why.pegs));
  const { pegs } = why;
  return {
    'one-place': () => known.every((code) => copies(code, pegs[0]) === pegs.length),
    'all-placed': () => known.every((code) => copies(code, pegs[0]) === pegs.length),
    'code-full': () => known.every((code) => sorted(code) === sorted(pegs)),
    'only-left': () => known.every((code) => sorted(code) === sorted(pegs)),
    'no-squares': () => codes.every((code) => scoring(code) === ''),
    'no-blacks': () => codes.every((code) => earning(code, 'black') === ''),
    'all-scored': () => codes.every((code) => sorted(code) === sorted(row.guess)),
    'squares-known': () =>
      codes.every((code) => scoring(code) === sorted(pegs)) &&
      known.every((code) => !minus(pegs, scoring(code))),
    'squares-short': () =>
      codes.every((code) => scoring(code) === sorted(pegs)) &&
      known.every((code) => !minus(scoring(code), pegs)),
    'squares-over': () =>
      known.every((code) => !minus(scoring(code).replaceAll(facts[0].symbol, ''), pegs)),
    'squares-under': () => known.every((code) => !minus(pegs, scoring(code))),
    'blacks-known': () => codes.every((code) => `${where(code, 'black')}` === `${why.at}`),
    'blacks-short': () =>
      known.every((code) => where(code, 'black').every((i) => why.at.includes(i))),
    'no-white-in': () =>
      whites() && known.every((code) => facts.every(({ symbol }) => code.includes(symbol))),
    'no-white-out': () =>
      whites() &&
      known.every((code) => facts.every(({ symbol }) => !earning(code, 'black').includes(symbol))),
    'no-white-spare': () =>
      whites() &&
      known.every(
        (code) =>
          copies(earning(code, 'black'), facts[0].symbol) < copies(row.guess, facts[0].symbol),
      ),
    'no-white-scarce': () =>
      whites() &&
      codes.every((code) =>
        [...code].every(
          (peg, i) => peg === row.guess[i] || facts.every(({ symbol }) => symbol !== peg),
        ),
      ),
    room: () =>
      codes.every(
        (code) =>
          !minus(pegs, minus(code, row.guess)) &&
          minus(code, row.guess + pegs).length === why.count,
      ),
    fill: () => codes.every((code) => minus(code, row.guess) === sorted(pegs)),
    'one-apart': () => `${apart()}` === `${why.position}`,
    'blacks-apart': () =>
      row.clue.black - first.clue.black === why.at.length &&
      known.every((code) => apart().every((i) => code[i] !== row.guess[i] || why.at.includes(i))),
    'squares-apart': () =>
      minus(row.guess, first.guess) === sorted(why.gained) &&
      minus(first.guess, row.guess) === sorted(why.lost) &&
      known.every((code) => why.given.every((fact) => holds(fact, code))),
    shortlist: () =>
      why.codes.length === 0 || (`${others}` === `${why.codes}` && `${codes}` === `${why.fitting}`),
    'else-codes': () => `${otherwise}` === `${why.codes}`,
    'else-count': () =>
      cluesOtherwise().every(
        (clue) => Math.sign(measure(clue) - measure(row.clue)) === (why.tooMany ? 1 : -1),
      ),
    'else-clues': () =>
      cluesOtherwise().every((clue) => why.clues.some((each) => sameClue(each, clue))),
  }[why.pattern]();
}

test('every claim and fact is true, under both clue rules and without repeats', () => {
  const { below, pick } = seeded('reasons');
  const seen = new Set();
  for (let round = 0; round < 1500; round++) {
    const size = pick(['3x3', '3x5', '3x7', '4x4', '4x5', '5x3', '6x2', '6x3']);
    const board = boardOf(size, {
      clues: pick(['standard', '1994']),
      repeats: size[2] < size[0] || below(3) > 0,
    });
    const every = allCodes(board);
    const code = pick(every);
    const moves = [pick(every)];
    // Players often change one peg at a time.
    const near = (guess) =>
      pick(every.filter((other) => score(other, guess, 'standard').black >= board.positions - 1));
    while (below(4) > 0 && moves.length < 6)
      moves.push(below(3) ? pick(every) : near(moves.at(-1)));
    const rows = rowsOf({ board, code, moves });

    let before = openNotes(board);
    let known = every;
    for (const link of chainOf(board, rows)) {
      const text = describeStep(link, rows, before);
      const story = `${size} ${board.clues} ${board.repeats} ${rows.map(formatRow).join(' ')}: ${text}`;
      expect(text).not.toMatch(/undefined|\s\s| [,.]|\(|^[a-z]/);
      expect(claimHolds(board, rows, link, known), story).toBe(true);
      const fitting = known.filter(
        (each) =>
          rowRulingOut(
            each,
            link.rows.map((i) => rows[i]),
            board.clues,
          ) === undefined,
      );
      expect(
        fitting.every(
          (each) => allows(link.after, each) && link.facts.every((fact) => holds(fact, each)),
        ),
        story,
      ).toBe(true);
      before = link.after;
      known = known.filter((each) => allows(link.after, each));
      seen.add(link.why.pattern);
    }
    expect(before.positions).toEqual(notesFrom(board, codesLeft(board, rows)).positions);
  }
  expect(seen.size).toBe(26);
});

const told = (board, text) => {
  const rows = text.split(' ').map((row) => parseRow(board, row));
  return explanationOf(board, rows, [...chainOf(board, rows)]);
};

test('the lock puzzle takes one row a step', () => {
  const steps = told(
    boardOf('bulls-and-cows', { positions: 3 }),
    '682=1/0 614=0/1 206=0/2 738=0/0 780=0/1',
  );
  expect(steps[0].text).toBe('Row 4 earned nothing, so 7, 3 and 8 are out.');
  expect(new Set(steps.map(({ rows }) => rows.length))).toEqual(new Set([1]));
  expect(steps.at(-1).positions).toEqual(['0', '4', '2']);
});

test('two rows are compared where one says nothing, and their pegs are lit', () => {
  const steps = told(boardOf('wbmind'), 'ADEF=1/1 ACEF=2/1');
  expect(steps.find(({ rows }) => rows.length === 2)).toMatchObject({
    text: expect.stringMatching(
      /^Rows 1 and 2 differ only in position 2, and row 2 has one more black, so it is C\./,
    ),
    pegs: [[1], [1]],
  });
});

test('hints write their way to all that follows, and rub out wrong notes first', () => {
  const small = anyGame.filter(({ board }) => countCodes(board) < 5000);
  fc.assert(
    fc.property(
      small,
      fc.array(fc.tuple(fc.constantFrom(...TOOLS), fc.nat(), fc.nat()), { maxLength: 4 }),
      ({ board, code, guesses }, scribbles) => {
        const rows = rowsOf({ board, code, moves: guesses.slice(0, 5) });
        let marks = noMarks(board);
        for (const [tool, symbol, position] of scribbles) {
          const next = attempt(() =>
            mark(
              marks,
              tool,
              alphabet(board)[symbol % board.symbols],
              position % board.positions,
              board,
            ),
          );
          if (!(next instanceof InputError)) marks = next;
        }
        const types = [];
        while (true) {
          const lesson = lessonFor(board, rows, notesOf(marks, board));
          if (lesson.type === 'nothing') break;
          types.push(lesson.type);
          expect(types.length).toBeLessThan(100);
          marks = withHint(marks, board, lesson.marks ?? [], lesson.note);
        }
        expect(types.join(' ')).not.toContain('step wrong-note');
        expect(learn(board, notesOf(marks, board), []).positions).toEqual(
          notesFrom(board, codesLeft(board, rows)).positions,
        );
      },
    ),
    { numRuns: 300 },
  );
});

test('a hint is never a limit that helps nobody, and Ami tells what a clue has taught her', () => {
  const board = boardOf('masterbrain');
  expect(lessonFor(board, [parseRow(board, '0123=1/0')], openNotes(board)).type).toBe('nothing');
  const rows = ['0123=1/0', '7738=0/0'].map((row) => parseRow(board, row));
  expect(describeFacts(lastNews(board, rows))).toBe('3, 7 and 8 are out');
});
