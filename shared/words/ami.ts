// The remarks of Ami, the game's host. She sees only what the player sees, so she cannot give anything away.
import { type LabelId, type Sentence, sentence } from '../base/sentence.ts';
import { hashText } from '../base/text.ts';
import type { Board } from '../rules/board.ts';
import { type Clue, type Row, sameClue } from '../rules/score.ts';

/** What Ami knows just after a guess. */
interface Moment {
  readonly clue: Clue;
  /** The clue's squares of either colour. */
  readonly squares: number;
  readonly earlier: readonly Clue[];
  readonly previous: Clue | undefined;
  readonly positions: number;
  readonly triesLeft: number;
  /** False under the 1994 rule, where squares do not match the code's symbols one for one. */
  readonly isStandard: boolean;
}

/** A condition that a moment may meet, and what Ami can say about it. */
interface AmiSituation {
  readonly holds: (moment: Moment) => boolean;
  readonly remarks: readonly LabelId[];
}

const squaresIn = ({ black, white }: Clue): number => black + white;
const isWon = ({ clue, positions }: Moment): boolean => clue.black === positions;

function isRecord(count: number, earlierCounts: readonly number[]): boolean {
  return earlierCounts.length > 0 && count > Math.max(...earlierCounts);
}

/** Ami speaks of the first situation that holds and still has an unused remark. */
export const AMI_SITUATIONS: readonly AmiSituation[] = [
  { holds: (moment) => isWon(moment) && moment.earlier.length === 0, remarks: ['ami-first-try'] },
  {
    holds: (moment) => isWon(moment) && moment.triesLeft === 0,
    remarks: ['ami-last-try-1', 'ami-last-try-2'],
  },
  {
    holds: (moment) => isWon(moment) && moment.earlier.length < 4,
    remarks: ['ami-quick-win-1', 'ami-quick-win-2'],
  },
  { holds: isWon, remarks: ['ami-win-1', 'ami-win-2', 'ami-win-3'] },
  { holds: ({ triesLeft }) => triesLeft === 0, remarks: ['ami-loss-1', 'ami-loss-2'] },
  {
    holds: ({ triesLeft }) => triesLeft === 1,
    remarks: ['ami-one-try-left-1', 'ami-one-try-left-2'],
  },
  {
    holds: ({ isStandard, clue, positions }) => isStandard && clue.white === positions,
    remarks: ['ami-all-white-1', 'ami-all-white-2'],
  },
  {
    holds: ({ isStandard, squares, positions }) => isStandard && squares === positions,
    remarks: ['ami-all-found'],
  },
  { holds: ({ squares, positions }) => squares === positions, remarks: ['ami-full-box'] },
  {
    holds: ({ clue, positions }) => clue.black === positions - 1,
    remarks: ['ami-one-short-1', 'ami-one-short-2', 'ami-one-short-3'],
  },
  {
    holds: ({ squares }) => squares === 0,
    remarks: ['ami-empty-box-1', 'ami-empty-box-2', 'ami-empty-box-3'],
  },
  {
    holds: ({ previous, clue }) => previous !== undefined && sameClue(previous, clue),
    remarks: ['ami-same-clue-1', 'ami-same-clue-2'],
  },
  {
    holds: ({ earlier, clue }) =>
      isRecord(
        clue.black,
        earlier.map(({ black }) => black),
      ),
    remarks: ['ami-most-blacks-1', 'ami-most-blacks-2'],
  },
  {
    holds: ({ earlier, squares }) => isRecord(squares, earlier.map(squaresIn)),
    remarks: ['ami-most-squares-1', 'ami-most-squares-2'],
  },
  { holds: ({ triesLeft }) => triesLeft === 2, remarks: ['ami-two-tries-left'] },
  {
    holds: ({ previous, squares }) => previous !== undefined && squares < squaresIn(previous),
    remarks: ['ami-fewer-squares-1', 'ami-fewer-squares-2'],
  },
  {
    holds: ({ clue }) => clue.black === 0 && clue.white > 0,
    remarks: ['ami-only-white-1', 'ami-only-white-2'],
  },
  {
    holds: ({ isStandard, clue }) => isStandard && clue.white === 0 && clue.black > 0,
    remarks: ['ami-only-black'],
  },
  { holds: ({ clue }) => clue.white === 0 && clue.black > 0, remarks: ['ami-no-white'] },
  {
    holds: ({ clue }) => clue.black > 0 && clue.white > 0,
    remarks: ['ami-both-colours-1', 'ami-both-colours-2'],
  },
];

function momentAfter(board: Board, earlier: readonly Clue[], clue: Clue): Moment {
  return {
    clue,
    squares: squaresIn(clue),
    earlier,
    previous: earlier.at(-1),
    positions: board.positions,
    triesLeft: board.tries - earlier.length - 1,
    isStandard: board.clues === 'standard',
  };
}

function remarksFor(moment: Moment, used: readonly LabelId[]): LabelId[] {
  const fitting = AMI_SITUATIONS.filter(({ holds }) => holds(moment));
  for (const { remarks } of fitting) {
    const unused = remarks.filter((remark) => !used.includes(remark));
    if (unused.length > 0) return unused;
  }
  // With nothing new to say about this clue, she says again what she said longest ago.
  const all = fitting.flatMap(({ remarks }) => remarks);
  return all.sort((a, b) => used.lastIndexOf(a) - used.lastIndexOf(b)).slice(0, 1);
}

/** One remark for each row. The seed varies them from game to game. */
export function amiRemarkSentences(board: Board, rows: readonly Row[], seed: string): Sentence[] {
  const clues = rows.map((row) => row.clue);
  const used: LabelId[] = [];
  for (const [index, clue] of clues.entries()) {
    const choices = remarksFor(momentAfter(board, clues.slice(0, index), clue), used);
    const choice = choices[hashText(`${seed} ${index}`) % choices.length];
    if (choice) used.push(choice);
  }
  return used.map((id) => sentence(id));
}
