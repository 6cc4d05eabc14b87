// A turn of a finished game, played again from the review. It counts for nothing.
import * as v from 'valibot';
import { check, count, tagged, text } from '../../base/schemas.ts';
import { type Sentence, sentence } from '../../base/sentence.ts';
import { boardName, LIMITS } from '../../rules/board.ts';
import { type Code, parseCode } from '../../rules/code.ts';
import { parseGameId } from '../../rules/game-id.ts';
import { checkPlaying, type Game, playGuess, rowsOf } from '../../rules/game.ts';
import { codesLeft, pack, unpack } from '../../solver/packed.ts';
import { notice } from '../answer.ts';
import {
  BOARD_KIND,
  boardView,
  describeEnd,
  gameIdOf,
  loadBoardTable,
  newTable,
  storeBoardTable,
} from '../board-kind.ts';
import type { Kind, TableChange } from '../kind.ts';
import type { Retried } from '../table-view.ts';
import type { BoardTable } from '../table.ts';
import type { World } from '../world.ts';

interface PracticeTable extends BoardTable {
  /** A table that an earlier release stored has none. */
  readonly retried?: Retried;
}

export const practiseIntent = tagged('practise', {
  /** The finished game's ID, and its guesses before the one to try again. */
  id: text,
  moves: v.pipe(v.array(text), v.maxLength(LIMITS.tries.max)),
  /** The guess that came next in that game. */
  replaces: v.optional(text),
});

const storedPractice = v.object({ retried: v.optional(v.object({ row: count, guess: text })) });

/** A code other than the game's own that gives its rows the same clues, if there is one. */
function anotherCode(game: Game, world: World): Code | undefined {
  const { board } = game;
  const shown = pack(board, game.code);
  const others = codesLeft(board, rowsOf(game)).filter((code) => code !== shown);
  if (others.length === 0) return undefined;
  return unpack(board, others[world.randomBelow(others.length)]!);
}

function describeDeal(isNewCode: boolean, rows: number): Sentence {
  if (!isNewCode) return sentence('practice-same-code');
  return sentence(rows === 0 ? 'practice-new-code' : 'practice-fitting-code');
}

/** A table on which `moves` have been played. The player has seen the code, so it gets another. */
export function dealPractice(
  { id, moves, replaces }: v.InferOutput<typeof practiseIntent>,
  world: World,
): TableChange<PracticeTable> {
  const hidden = parseGameId(id);
  const { board } = hidden;
  // The origin is 'id' because the code comes from the finished game's ID. It becomes 'random' below if
  // another code is drawn, so that help.ts does not tie that code to any other game.
  const table = newTable(hidden, 'id', world);
  let { game } = table;
  for (const move of moves) game = playGuess(game, parseCode(board, move));
  checkPlaying(game);

  const code = anotherCode(game, world);
  if (code) game = { ...game, code, origin: 'random' };
  const retried = replaces ? { row: moves.length, guess: parseCode(board, replaces) } : undefined;
  return {
    table: { ...table, kind: 'practice', game, retried },
    ...notice(describeDeal(code !== undefined, moves.length)),
  };
}

export const practice: Kind<PracticeTable> = {
  ...BOARD_KIND,
  // There is one practice game at a time, whatever its board.
  slot: () => '',
  idOf: ({ game }) => gameIdOf(game),

  store: (table) => ({ ...storeBoardTable(table), retried: table.retried }),

  load(data) {
    const table = loadBoardTable(data);
    const { retried } = check(storedPractice, data);
    if (!retried) return table;
    const guess = parseCode(table.game.board, retried.guess);
    return { ...table, retried: { row: retried.row, guess } };
  },

  view(table) {
    const { game } = table;
    return {
      ...boardView(table),
      caption: {
        title: sentence('practice-title', { board: boardName(game.board) }),
        shortTitle: sentence('practice-short-title'),
      },
      result: describeEnd(game, sentence('end-won-practice', { guesses: game.moves.length })),
      retried: table.retried,
    };
  },
};
