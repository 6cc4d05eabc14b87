// The words for each pattern of reasoning. shared/words/proofs.ts puts them together.
import { type Sentence, sentence } from '../base/sentence.ts';
import { type Board, symbolNoun } from '../rules/board.ts';
import type { Fact } from '../rules/notes.ts';
import type { Row } from '../rules/score.ts';
import type { Break, Choice, Deduction, Reason } from '../solver/proofs/deduction.ts';
import { copyList, describeFacts, leastPegList, numbersOf, pegList } from './facts.ts';

type Measure = 'black' | 'white' | 'square';

/** A deduction in words: any sentences that lead up to it, then its reason and what follows. */
export interface Wording {
  /** Each names the one row that it is about, if it is not about them all. */
  readonly lead?: readonly { readonly sentence: Sentence; readonly row?: number }[];
  readonly reason: Sentence;
  /** Left out, the deduction's facts are listed. */
  readonly conclusion?: Sentence;
}

/** "two squares", or "no blacks". */
function amount(count: number, measure: Measure): Sentence {
  return sentence(`proof-${measure}s`, { count, number: numberWord(count) });
}

function numberWord(count: number): Sentence {
  return sentence('proof-number', { count });
}

function squaresOf({ clue }: Row): number {
  return clue.black + clue.white;
}

/** Facts that all strike out the same symbol are spelled out. Any others get the summary. */
function strikesOr(summary: Sentence, facts: readonly Fact[]): Sentence {
  const isOneSymbol = facts.every(({ symbol }) => symbol === facts[0]?.symbol);
  return isOneSymbol ? describeFacts(facts) : summary;
}

function fromNotes(board: Board, reason: Reason): Wording | undefined {
  switch (reason.pattern) {
    case 'last-place': {
      const { symbol, count } = reason;
      return {
        reason: sentence('reason-last-place', { symbol, count, number: numberWord(count) }),
      };
    }
    case 'all-placed': {
      const { symbol, count } = reason;
      const noMore = sentence('fact-no-more', { copy: count + 1, symbols: symbol });
      return {
        reason: board.repeats
          ? sentence('reason-all-placed', { symbol, count, number: numberWord(count), noMore })
          : sentence('reason-placed-once', { symbol }),
        conclusion: sentence('fact-nowhere-else', { symbol }),
      };
    }
    case 'code-full':
      return {
        reason: sentence('reason-code-full', { pegs: pegList(reason.pegs) }),
        conclusion: sentence('fact-nothing-else'),
      };
    case 'only-left':
      return {
        reason: sentence('reason-only-left', { pegs: pegList(reason.pegs) }),
        conclusion: sentence('fact-all-in'),
      };
    default:
      return undefined;
  }
}

function fromBlacks({ reason, facts }: Deduction, { clue }: Row, row: number): Wording | undefined {
  const count = clue.black;
  const blacks = amount(count, 'black');
  switch (reason.pattern) {
    case 'no-blacks':
      return {
        reason: sentence('reason-no-blacks', { row }),
        conclusion: strikesOr(sentence('fact-none-in-place'), facts),
      };
    case 'blacks-found': {
      const positions = numbersOf(reason.positions);
      return {
        reason: sentence('reason-blacks-found', { row, count, positions, blacks }),
        conclusion: strikesOr(sentence('fact-others-misplaced'), facts),
      };
    }
    case 'blacks-needed': {
      const number = numberWord(count);
      return { reason: sentence('reason-blacks-needed', { row, count, number }) };
    }
    default:
      return undefined;
  }
}

function fromSquares(
  board: Board,
  { reason }: Deduction,
  given: Row,
  row: number,
): Wording | undefined {
  const count = squaresOf(given);
  const squares = amount(count, 'square');
  switch (reason.pattern) {
    case 'no-squares':
      return { reason: sentence('reason-no-squares', { row }) };
    case 'squares-found': {
      const pegs = pegList(reason.pegs);
      return { reason: sentence('reason-squares-found', { row, count, pegs, squares }) };
    }
    case 'squares-needed': {
      if (count === board.positions) return { reason: sentence('reason-all-scored', { row }) };
      const pegs = pegList(reason.pegs);
      return { reason: sentence('reason-squares-needed', { row, pegs, squares }) };
    }
    case 'too-few-squares':
    case 'too-many-squares': {
      const { symbol, count: copies, limit } = reason;
      const args = {
        row,
        symbol,
        copies,
        number: numberWord(copies),
        squares: amount(limit, 'square'),
      };
      if (limit === 0) return { reason: sentence('reason-no-squares-without', { row, symbol }) };
      return { reason: sentence(`reason-${reason.pattern}`, args) };
    }
    default:
      return undefined;
  }
}

function fromWhites(
  board: Board,
  { reason }: Deduction,
  { guess }: Row,
  row: number,
): Wording | undefined {
  switch (reason.pattern) {
    case 'cannot-be-white':
      return { reason: sentence('reason-cannot-be-black', { row, pegs: pegList(reason.pegs) }) };
    case 'must-be-black':
      return { reason: sentence('reason-must-be-black', { row, pegs: leastPegList(reason.pegs) }) };
    case 'spare-copy': {
      const { symbol, count } = reason;
      return { reason: sentence('reason-spare-copy', { row, symbol, number: numberWord(count) }) };
    }
    case 'nowhere-else': {
      const { symbol, count } = reason;
      const places = [...guess].flatMap((peg, position) => (peg === symbol ? position : []));
      const noMore = sentence('fact-no-more', { copy: count + 1, symbols: symbol });
      return {
        reason: board.repeats
          ? sentence('reason-no-whites-and-limit', { row, noMore })
          : sentence('reason-no-whites', { row }),
        conclusion: sentence('fact-only-in', { symbol, positions: numbersOf(places, 'or') }),
      };
    }
    default:
      return undefined;
  }
}

function fromAddedRows(
  board: Board,
  { pegs, sharesOutSymbols }: Reason & { pattern: 'rows-fill-code' },
  indexes: readonly number[],
): Wording {
  const squares = amount(board.positions - pegs.length, 'square');
  const whole = { pegs: pegList(pegs), number: numberWord(board.positions) };
  if (indexes.length === 1) {
    const row = indexes[0]! + 1;
    return { reason: sentence('reason-row-and-pegs-fill', { row, squares, ...whole }) };
  }
  const id = sharesOutSymbols ? 'reason-rows-share-none-left' : 'reason-rows-share-none';
  const added = sentence(id, { rows: numbersOf(indexes), noun: symbolNoun(board), squares });
  if (!pegs) return { reason: added };
  return {
    lead: [{ sentence: sentence('with-full-stop', { words: added }) }],
    reason: sentence('reason-pegs-fill-too', whole),
  };
}

function describeChoice({ copies, count, known }: Choice, index: number): Sentence[] {
  const row = index + 1;
  const choice = { number: numberWord(count), copies: copyList(copies) };
  if (!known) return [sentence('proof-choice', { row, ...choice })];
  const taken = { row, pegs: leastPegList(known), number: numberWord(known.length) };
  return [sentence('proof-squares-taken', taken), sentence('proof-choice-of-rest', choice)];
}

function fromChoices(
  { choices, gained, lost }: Reason & { pattern: 'choices' },
  indexes: readonly number[],
): Wording {
  const lead = choices.flatMap((choice, i) =>
    describeChoice(choice, indexes[i]!).map((words) => ({ sentence: words, row: indexes[i] })),
  );
  const number = numberWord(gained.length);
  if (gained.length === 0) {
    return { lead, reason: sentence('reason-count-stays', { added: copyList(lost) }) };
  }
  const added = copyList(gained);
  if (lost.length === 0) return { lead, reason: sentence('reason-count-rises', { added, number }) };
  return {
    lead,
    reason: sentence('reason-count-rises-by-swap', { added, number, lost: copyList(lost) }),
  };
}

function fromComparedRows(
  board: Board,
  { shared, gain }: Extract<Reason, { shared: unknown }>,
  { rows: indexes }: Deduction,
): Wording {
  const rows = numbersOf(indexes);
  const first = indexes[0]! + 1;
  const row = indexes[1]! + 1;
  const apart = [...Array(board.positions).keys()].filter((position) => !shared.includes(position));
  if (apart.length === 1) {
    const position = apart[0]! + 1;
    if (gain === 0) return { reason: sentence('reason-one-apart-tie', { rows, position }) };
    return { reason: sentence('reason-one-apart-gain', { rows, position, row }) };
  }

  const match = { rows, count: shared.length, positions: numbersOf(shared) };
  if (gain === 0) {
    return {
      lead: [
        { sentence: sentence('proof-match-and-tie', match) },
        { sentence: sentence('proof-no-blacks-elsewhere', { row }) },
      ],
      reason: sentence('reason-no-blacks-there-either', { row: first }),
    };
  }
  const extra = { row, gain, number: numberWord(gain) };
  return {
    lead: [{ sentence: sentence('proof-match-and-gain', { ...match, ...extra }) }],
    reason: sentence('reason-few-blacks-elsewhere', extra),
  };
}

/** For any deduction except a Suppose or `cases`. proofs.ts has the words for those two. */
export function wordingOf(board: Board, rows: readonly Row[], deduction: Deduction): Wording {
  const { reason } = deduction;
  if (reason.pattern === 'rows-fill-code') return fromAddedRows(board, reason, deduction.rows);
  if (reason.pattern === 'choices') return fromChoices(reason, deduction.rows);
  if ('shared' in reason) return fromComparedRows(board, reason, deduction);

  const [index] = deduction.rows;
  if (index === undefined) return fromNotes(board, reason)!;
  const given = rows[index]!;
  return (fromBlacks(deduction, given, index + 1) ??
    fromSquares(board, deduction, given, index + 1) ??
    fromWhites(board, deduction, given, index + 1))!;
}

export function describeBreak(board: Board, rows: readonly Row[], broken: Break): Sentence {
  switch (broken.type) {
    case 'empty-position':
      return sentence('break-empty-position', { position: broken.position + 1 });
    case 'no-room':
      return sentence('break-no-room', {
        pegs: leastPegList(broken.pegs),
        room: broken.room,
        number: numberWord(broken.room),
      });
    case 'too-many-pegs': {
      const number = numberWord(board.positions);
      return sentence('break-too-many-pegs', { pegs: leastPegList(broken.pegs), number });
    }
    default: {
      const { measure, limit } = broken;
      const given = rows[broken.row]!;
      const earned = measure === 'square' ? squaresOf(given) : given.clue[measure];
      const args = {
        row: broken.row + 1,
        amount: amount(limit, measure),
        actual: numberWord(earned),
      };
      const pegs = pegList(broken.pegs);
      if (broken.type === 'too-many') {
        if (measure === 'white') return sentence('break-too-many-whites', { ...args, earned });
        return sentence('break-too-many', { ...args, earned, pegs });
      }
      if (limit > 0) return sentence('break-too-few', { ...args, pegs });
      return sentence('break-none-left', { row: args.row, amount: amount(earned, measure) });
    }
  }
}
