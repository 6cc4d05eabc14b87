// A step of a proof as short lines, each with the rows and pegs that it is about.
import { list, type Sentence, sentence } from '../base/sentence.ts';
import { type Board, symbolNoun } from '../rules/board.ts';
import type { Fact, Notes } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import type { Break, Copy, Deduction, Reason } from '../solver/proofs/deduction.ts';
import { Grid } from '../solver/proofs/grid.ts';
import type { Step } from '../solver/proofs/proof.ts';
import { copyList, describeFacts } from './facts.ts';
import { describeBreak, wordingOf } from './reasons.ts';
import { translate, widthOf } from './translate.ts';

/** As `widthOf` counts: about two lines of the message area. Its third is for longer languages. */
const LONGEST_LINE = 76;

export interface Line {
  readonly sentence: Sentence;
  /** The rows that it is about, and for each of them the positions of the pegs that matter. */
  readonly rows: readonly number[];
  readonly pegs: readonly (readonly number[])[];
  /** What it proves, to be written in the notes. */
  readonly facts: readonly Fact[];
  /** Within a Suppose: the notes as they would then be. */
  readonly supposed?: Notes;
  /** It only reads out what the notes now show. */
  readonly isAside?: true;
}

interface Givens {
  readonly board: Board;
  readonly rows: readonly Row[];
}

function plainLine(words: Sentence): Line {
  return { sentence: words, rows: [], pegs: [], facts: [] };
}

function positionsWhere(
  row: Row,
  matters: (symbol: string, position: number) => boolean,
): number[] {
  return [...row.guess].flatMap((symbol, position) => (matters(symbol, position) ? position : []));
}

function pegsThatMatter({ reason, facts }: Deduction, row: Row): number[] {
  return positionsWhere(row, (symbol, position) => {
    if ('positions' in reason) return reason.positions.includes(position);
    if ('shared' in reason) return !reason.shared.includes(position);
    if ('symbol' in reason) return symbol === reason.symbol;
    if (reason.pattern === 'choices') {
      return reason.choices.some(({ copies }) => copies.some((copy) => copy.symbol === symbol));
    }
    if (!('pegs' in reason) || reason.pattern === 'rows-fill-code') return true;
    return reason.pegs.includes(symbol) || facts.some((fact) => fact.symbol === symbol);
  });
}

/** Says which positions these facts have left with one symbol, unless they said so themselves. */
function asidesAfter(before: Grid, facts: readonly Fact[]): Line[] {
  const { positions } = before.with(facts).toNotes();
  const isSaid = (position: number): boolean =>
    facts.some((fact) => fact.type === 'is' && fact.position === position);
  const settled = [...positions.keys()].filter(
    (i) => positions[i]!.length === 1 && before.choicesAt(i) > 1 && !isSaid(i),
  );
  if (settled.length === 0) return [];

  const items = settled.map((i) =>
    sentence('proof-only-for', { symbol: positions[i]!, position: i + 1 }),
  );
  const words =
    settled.length > 2
      ? sentence('proof-leaves-one-each', {
          noun: symbolNoun(before.board),
          facts: describeFacts(
            settled.map((position) => ({ type: 'is', position, symbol: positions[position]! })),
          ),
        })
      : sentence('proof-leaves', { choices: list(items, 'and') });
  return [{ ...plainLine(words), isAside: true }];
}

function linesOfPattern({ board, rows }: Givens, deduction: Deduction): Line[] {
  const { facts } = deduction;
  const {
    lead = [],
    reason,
    conclusion = describeFacts(facts),
  } = wordingOf(board, rows, deduction);
  const about = (words: Sentence, indexes = deduction.rows): Line => ({
    ...plainLine(words),
    rows: indexes,
    pegs: indexes.map((index) => pegsThatMatter(deduction, rows[index]!)),
  });

  const lines = lead.map(({ sentence: words, row }) =>
    about(words, row === undefined ? undefined : [row]),
  );
  const whole = sentence('proof-reason-so', { reason, conclusion });
  if (widthOf(translate(whole)) <= LONGEST_LINE) return [...lines, { ...about(whole), facts }];
  return [
    ...lines,
    about(sentence('with-full-stop', { words: reason })),
    { ...about(sentence('proof-so', { conclusion })), facts },
  ];
}

/** Where a row's first A may be black, it is only a second A that cannot be. */
function whiteCopies(grid: Grid, row: Row, pegs: string): Copy[] {
  const symbols = [...pegs].sort();
  return symbols.map((symbol, i) => {
    const mayBeBlack = positionsWhere(
      row,
      (peg, position) => peg === symbol && grid.allows(grid.symbols.indexOf(symbol), position),
    );
    return { symbol, copy: mayBeBlack.length + 1 + i - symbols.indexOf(symbol) };
  });
}

function linesOfBreak({ board, rows }: Givens, grid: Grid, broken: Break): Line[] {
  const line = plainLine(describeBreak(board, rows, broken));
  if (!('row' in broken)) return [line];
  const pegs = positionsWhere(rows[broken.row]!, (symbol) => broken.pegs.includes(symbol));
  const lit = { ...line, rows: [broken.row], pegs: [pegs] };
  if (broken.type !== 'too-many' || broken.measure !== 'white') return [lit];
  const why = sentence('break-cannot-be-black', {
    pegs: copyList(whiteCopies(grid, rows[broken.row]!, broken.pegs)),
    row: broken.row + 1,
  });
  return [{ ...lit, sentence: why }, lit];
}

function linesOfSuppose(
  givens: Givens,
  before: Grid,
  { supposed, steps, broken }: Reason & { pattern: 'suppose' },
): Line[] {
  const lines: Line[] = [];
  let grid = before;
  // Nothing within a Suppose is proved, so its facts go into notes of its own.
  const add = (line: Line): void => {
    grid = grid.with(line.facts);
    lines.push({ ...line, facts: [], supposed: grid.toNotes() });
  };

  const opening = plainLine(sentence('proof-suppose', { fact: describeFacts([supposed]) }));
  [{ ...opening, facts: [supposed] }, ...asidesAfter(grid, [supposed])].forEach(add);
  for (const step of steps) linesOfDeduction(givens, grid, step).forEach(add);
  linesOfBreak(givens, grid, broken).forEach(add);
  return lines;
}

function linesOfCases({ reason, facts, rows }: Deduction): Line[] {
  const codes = reason.pattern === 'cases' ? reason.codes : [];
  const words =
    codes.length > 0
      ? sentence('proof-cases-listed', { count: codes.length, codes: list(codes, 'and') })
      : sentence('proof-cases', { facts: describeFacts(facts) });
  return [{ sentence: words, rows, pegs: rows.map(() => []), facts }];
}

function linesOfDeduction(givens: Givens, before: Grid, deduction: Deduction): Line[] {
  const { reason, facts } = deduction;
  if (reason.pattern === 'cases') return linesOfCases(deduction);
  const asides = asidesAfter(before, facts);
  if (reason.pattern !== 'suppose') return [...linesOfPattern(givens, deduction), ...asides];

  const conclusion = sentence('proof-suppose-was-wrong', { conclusion: describeFacts(facts) });
  return [
    ...linesOfSuppose(givens, before, reason),
    { ...plainLine(conclusion), facts },
    ...asides,
  ];
}

export function linesOf(board: Board, rows: readonly Row[], step: Step): Line[] {
  const lines: Line[] = [];
  let grid = Grid.from(board, step.before);
  for (const deduction of step.deductions) {
    lines.push(...linesOfDeduction({ board, rows }, grid, deduction));
    grid = grid.with(deduction.facts);
  }
  return lines;
}

/** The first press of Hint: where to look, and which technique to use there. */
export function nudgeFor({ technique, rows }: Step): Sentence {
  if (technique === 'elimination' || technique === 'cases') return sentence('nudge-notes');
  const numbers = rows.toSorted((a, b) => a - b).map((index) => index + 1);
  const name = sentence(`technique-${technique}`);
  if (rows.length === 0) return sentence('nudge-without-rows', { technique: name });
  return sentence('nudge', { technique: name, count: rows.length, rows: list(numbers, 'and') });
}
