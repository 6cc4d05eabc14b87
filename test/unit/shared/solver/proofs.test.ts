import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, InputError } from '../../../../shared/base/input-error.ts';
import { applyTool, noNotes, notesOf, TOOLS, withHint } from '../../../../shared/play/pencil.ts';
import { alphabet } from '../../../../shared/rules/board.ts';
import { formatRow, parseRow } from '../../../../shared/rules/row-text.ts';
import { countCodes } from '../../../../shared/rules/code.ts';
import { rowsOf } from '../../../../shared/rules/game.ts';
import { openNotes } from '../../../../shared/rules/notes.ts';
import { rowRulingOut, score } from '../../../../shared/rules/score.ts';
import { codesLeft } from '../../../../shared/solver/packed.ts';
import { lastNews, nextStep } from '../../../../shared/solver/proofs/next-step.ts';
import { prove } from '../../../../shared/solver/proofs/proof.ts';
import { notesFrom } from '../../../../shared/solver/proofs/truth.ts';
import { describeFacts } from '../../../../shared/words/facts.ts';
import { linesOf } from '../../../../shared/words/proofs.ts';
import { allCodes, anyGame, boardOf } from '../../../support/boards.ts';
import { seeded } from '../../../support/random.ts';
import { textOf } from '../../../support/world.ts';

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

/** The pegs of a guess that earn a square of either colour. */
const scoring = (code, guess) => minus(guess, minus(guess, code));
const blacksOf = (code, guess) => [...guess].flatMap((peg, i) => (peg === code[i] ? i : []));
const squaresOf = ({ black, white }) => black + white;

/** Whether what a reason says is so, found by scoring every code that the notes allow. */
function claimHolds(rows, { reason, rows: used }, known) {
  const { guess, clue } = rows[used.at(-1)] ?? {};
  const first = rows[used[0]];
  const { pegs, symbol, count, limit, positions, shared } = reason;
  const earned = (code, index) => scoring(code, rows[index].guess).length;
  const earnsItsSquares = (code, index) => earned(code, index) === squaresOf(rows[index].clue);
  const blacksApart = (code, row) => blacksOf(code, row.guess).filter((i) => !shared.includes(i));
  const matchInShared = () => shared.every((i) => guess[i] === first.guess[i]);
  const all = (check, codes = known) => codes.every(check);

  switch (reason.pattern) {
    case 'last-place':
    case 'all-placed':
      return all((code) => copies(code, symbol) === count);
    case 'code-full':
    case 'only-left':
      return all((code) => sorted(code) === sorted(pegs));
    case 'no-squares':
      return squaresOf(clue) === 0;
    case 'no-blacks':
      return clue.black === 0;
    case 'blacks-found':
      return (
        positions.length === clue.black &&
        all((code) => positions.every((i) => code[i] === guess[i]))
      );
    case 'blacks-needed':
      return (
        positions.length === clue.black &&
        all((code) => blacksOf(code, guess).every((i) => positions.includes(i)))
      );
    case 'squares-found':
      return pegs.length === squaresOf(clue) && all((code) => !minus(pegs, scoring(code, guess)));
    case 'squares-needed':
      return pegs.length === squaresOf(clue) && all((code) => !minus(scoring(code, guess), pegs));
    case 'too-few-squares':
      return (
        limit < squaresOf(clue) &&
        all((code) => copies(code, symbol) > count || scoring(code, guess).length <= limit)
      );
    case 'too-many-squares':
      return (
        limit > squaresOf(clue) &&
        all((code) => copies(code, symbol) < count || scoring(code, guess).length >= limit)
      );
    case 'cannot-be-white':
      return (
        clue.white === 0 &&
        all((code) => blacksOf(code, guess).every((i) => !pegs.includes(guess[i])))
      );
    case 'must-be-black':
      return clue.white === 0 && all((code) => !minus(pegs, code));
    case 'spare-copy':
      return (
        clue.white === 0 &&
        all((code) => blacksOf(code, guess).filter((i) => guess[i] === symbol).length <= count)
      );
    case 'nowhere-else':
      return clue.white === 0 && all((code) => copies(code, symbol) <= copies(guess, symbol));
    case 'rows-fill-code': {
      const total = used.reduce((sum, index) => sum + squaresOf(rows[index].clue), pegs.length);
      return total === guess.length && all((code) => !minus(pegs, code));
    }
    case 'choices':
      return reason.choices.every((choice, i) =>
        all(
          (code) =>
            choice.copies.filter((each) => copies(code, each.symbol) >= each.copy).length ===
            choice.count,
          known.filter((code) => earnsItsSquares(code, used[i])),
        ),
      );
    case 'equal-blacks':
      return (
        matchInShared() &&
        clue.black === first.clue.black &&
        (shared.length === guess.length - 1 ||
          all((code) => blacksApart(code, { guess }).length === 0))
      );
    case 'extra-blacks':
      return (
        matchInShared() &&
        clue.black - first.clue.black === reason.gain &&
        all((code) => blacksApart(code, { guess }).length <= reason.gain)
      );
    default:
      throw new Error(`No check for ${reason.pattern}`);
  }
}

function breakHolds(rows, broken, known) {
  if (!('row' in broken)) return known.length === 0;
  const { guess, clue } = rows[broken.row];
  const measure = (each) => (broken.measure === 'square' ? squaresOf(each) : each[broken.measure]);
  const amounts = known.map((code) => measure(score(code, guess, 'standard')));
  return broken.type === 'too-many'
    ? broken.limit > measure(clue) && amounts.every((amount) => amount >= broken.limit)
    : broken.limit < measure(clue) && amounts.every((amount) => amount <= broken.limit);
}

/** Checks one deduction, and returns the codes that the notes allow after it. */
function checkDeduction(position, deduction, known) {
  const { board, rows, story, seen } = position;
  const { reason, facts } = deduction;
  const where = `${story}: ${JSON.stringify(deduction)}`;
  seen.add(reason.pattern);
  if (reason.pattern === 'suppose') {
    let supposed = known.filter((code) => holds(reason.supposed, code));
    for (const step of reason.steps) supposed = checkDeduction(position, step, supposed);
    if (board.clues === 'standard')
      expect(breakHolds(rows, reason.broken, supposed), where).toBe(true);
  } else if (reason.pattern !== 'cases' && board.clues === 'standard') {
    expect(claimHolds(rows, deduction, known), where).toBe(true);
  }

  const used = deduction.rows.map((index) => rows[index]);
  const isBorneOut = (code) => facts.every((fact) => holds(fact, code));
  const lost = known.filter((code) => !isBorneOut(code));
  expect(
    lost.filter((code) => rowRulingOut(code, used, board.clues) === undefined),
    where,
  ).toEqual([]);
  return known.filter(isBorneOut);
}

/** Checks every step of a proof, and returns the patterns that it used. */
function checkProof(board, rows) {
  const seen = new Set();
  const story = `${JSON.stringify(board)} ${rows.map(formatRow).join(' ')}`;
  let known = allCodes(board);
  for (const step of prove(board, rows)) {
    for (const deduction of step.deductions) {
      known = checkDeduction({ board, rows, story, seen }, deduction, known);
    }
    expect(
      known.every((each) => allows(step.after, each)),
      story,
    ).toBe(true);
    for (const line of linesOf(board, rows, step)) {
      expect(textOf(line.sentence), story).toMatch(/^[A-Z][^{}(]*\.$/);
    }
  }
  const truth = notesFrom(board, codesLeft(board, rows));
  const isTrue = (each) => [...each].every((symbol, i) => truth.positions[i].includes(symbol));
  expect(known.every(isTrue), story).toBe(true);
  return seen;
}

test('every claim and fact is true, under both clue rules and without repeats', () => {
  const { below, pick } = seeded('reasons');
  // Random rows seldom need the pattern that these do.
  const rare = ['DBEB=2/0', 'ADDB=0/1', 'CCDD=0/2'].map((row) => parseRow(boardOf('4x5'), row));
  const seen = checkProof(boardOf('4x5'), rare);
  for (let round = 0; round < 1200; round++) {
    const size = pick(['3x3', '3x5', '3x7', '4x4', '4x5', '5x3', '6x2', '6x3']);
    const board = boardOf(size, {
      clues: pick(['standard', 'standard', '1994']),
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
    for (const pattern of checkProof(board, rows)) seen.add(pattern);
  }
  expect(seen.size).toBe(22);
});

test('hints come to an end, keep the code possible, and rub out wrong notes first', () => {
  const small = anyGame.filter(({ board }) => countCodes(board) < 5000);
  fc.assert(
    fc.property(
      small,
      fc.array(fc.tuple(fc.constantFrom(...TOOLS), fc.nat(), fc.nat()), { maxLength: 4 }),
      ({ board, code, guesses }, scribbles) => {
        const rows = rowsOf({ board, code, moves: guesses.slice(0, 5) });
        let pencilled = noNotes(board);
        for (const [tool, symbol, position] of scribbles) {
          const next = attempt(() =>
            applyTool(
              pencilled,
              tool,
              alphabet(board)[symbol % board.symbols],
              position % board.positions,
              board,
            ),
          );
          if (!(next instanceof InputError)) pencilled = next;
        }
        const types = [];
        let next = nextStep(board, rows, notesOf(pencilled, board));
        while (next.type !== 'nothing') {
          types.push(next.type);
          expect(types.length).toBeLessThan(100);
          const lines = next.type === 'step' ? linesOf(board, rows, next.step) : [];
          pencilled = withHint(
            pencilled,
            board,
            lines.flatMap(({ facts }) => facts),
            next.note,
          );
          next = nextStep(board, rows, notesOf(pencilled, board));
        }
        expect(types.join(' ')).not.toContain('step wrong-note');
        expect(allows(notesOf(pencilled, board), code)).toBe(true);
      },
    ),
    { numRuns: 150 },
  );
});

test('a hint is never a limit that helps nobody, and Ami tells what a clue has taught her', () => {
  const board = boardOf('masterbrain');
  expect(nextStep(board, [parseRow(board, '0123=1/0')], openNotes(board)).type).toBe('nothing');
  const rows = ['0123=1/0', '7738=0/0'].map((row) => parseRow(board, row));
  expect(textOf(describeFacts(lastNews(board, rows)))).toBe('3, 7 and 8 are out');
});
