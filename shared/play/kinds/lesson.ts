// A lesson: a tiny puzzle that the player solves with one technique. It counts for nothing.
import * as v from 'valibot';
import { check } from '../../base/schemas.ts';
import { sentence } from '../../base/sentence.ts';
import { WBMIND } from '../../rules/board.ts';
import { parseCode } from '../../rules/code.ts';
import { statusOf } from '../../rules/game.ts';
import { levelSchema } from '../../rules/puzzle-id.ts';
import { type Technique, TECHNIQUES } from '../../solver/proofs/techniques.ts';
import {
  BOARD_KIND,
  boardView,
  loadBoardTable,
  newTable,
  playRow,
  storeBoardTable,
} from '../board-kind.ts';
import { fillEntry } from '../entry.ts';
import { describeRows, whyWrong } from '../given-rows.ts';
import type { Kind } from '../kind.ts';
import type { GameView } from '../table-view.ts';
import { type BoardTable, isOver } from '../table.ts';
import type { World } from '../world.ts';

/** Each has one answer, and needs its technique and nothing harder. */
const EXAMPLES: Record<Technique, { symbols: number; code: string; guesses: string[] }> = {
  'empty-row': { symbols: 4, code: 'CCC', guesses: ['ABA', 'DBD'] },
  'count-blacks': { symbols: 3, code: 'BAB', guesses: ['ACC', 'CBA'] },
  'count-squares': { symbols: 3, code: 'ABA', guesses: ['BAB', 'CBC'] },
  'no-whites': { symbols: 3, code: 'CAB', guesses: ['CCA', 'CBB', 'AAB'] },
  'add-rows': { symbols: 5, code: 'BED', guesses: ['ADE', 'BBB', 'CED'] },
  'one-of': { symbols: 4, code: 'DAA', guesses: ['BAC', 'DBA'] },
  'compare-rows': { symbols: 3, code: 'CAC', guesses: ['AAC', 'BAC'] },
  suppose: { symbols: 3, code: 'ABC', guesses: ['ABA', 'AAB', 'BBC'] },
};

/** The window is as tall as a board's tries, and the lesson's text needs the room. */
const TRIES = 9;

interface LessonTable extends BoardTable {
  readonly technique: Technique;
  /** The level of the puzzle that follows, if the player has picked one. */
  readonly thenLevel?: number;
}

const storedLesson = v.object({
  technique: v.picklist(TECHNIQUES),
  thenLevel: v.optional(levelSchema),
});

export function lessonTable(technique: Technique, world: World, thenLevel?: number): LessonTable {
  const { symbols, code, guesses } = EXAMPLES[technique];
  const board = { ...WBMIND, positions: 3, symbols, tries: TRIES };
  const table = newTable({ board, code: parseCode(board, code) }, 'random', world);
  const game = { ...table.game, moves: guesses.map((guess) => parseCode(board, guess)) };
  return { ...table, kind: 'lesson', game, technique, thenLevel };
}

function view(table: LessonTable): GameView {
  const { game, technique } = table;
  const name = sentence(`technique-${technique}`);
  const ending = statusOf(game) === 'won' ? 'lesson-solved' : 'lesson-shown';
  const result = isOver(table) ? sentence(ending, { code: game.code }) : undefined;
  const text = sentence(`lesson-${technique}`);
  // The first lesson has no squares to explain, and its player may never have entered a row.
  const rules = technique === 'empty-row' ? 'lesson-first-rules' : 'puzzle-rules';
  return {
    ...boardView(table),
    caption: { title: sentence('lesson-title') },
    lesson: { name, text },
    result,
    message: result ? { sentence: result } : { sentence: sentence(rules), isSilent: true },
    progress: sentence('lesson-free-tries'),
    introduction: result
      ? undefined
      : describeRows(sentence('lesson-introduction', { name, text }), game),
    showsEmptyRows: false,
    review: { page: 'reasons', isOpen: true },
    nextLabel: 'lesson-go-on',
  };
}

export const lesson: Kind<LessonTable> = {
  ...BOARD_KIND,
  isCoached: false,
  hasOwnBoard: true,
  isOnLadder: true,
  nextLevel: ({ thenLevel }) => thenLevel,
  view,

  submit(table, guess) {
    const wrong = whyWrong(table.game, guess, 'lesson-missed');
    if (!wrong) return { table: playRow(table, guess) };
    // The next clicks then spell a new answer, instead of all landing on the last position.
    return { table: { ...table, entry: fillEntry(table.entry, guess) }, notice: wrong };
  },

  movesOf: ({ game, technique }) => game.moves.slice(EXAMPLES[technique].guesses.length),

  store(table) {
    const { technique, thenLevel } = table;
    return { ...storeBoardTable(table), technique, thenLevel };
  },

  load: (data) => ({ ...loadBoardTable(data), ...check(storedLesson, data) }),
};
