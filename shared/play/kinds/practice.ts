// A position from a finished game, played again from the review. It counts for nothing.
import { sentence } from '../../base/sentence.ts';
import { boardName } from '../../rules/board.ts';
import { parseCode } from '../../rules/code.ts';
import type { HiddenCode } from '../../rules/game-id.ts';
import { checkPlaying, playGuess } from '../../rules/game.ts';
import { BOARD_KIND, boardView, describeEnd, gameIdOf, newTable } from '../board-kind.ts';
import type { Kind } from '../kind.ts';
import type { BoardTable } from '../table.ts';
import type { World } from '../world.ts';

/** A table on which `moves` have been played already. */
export function practiceTable(
  hidden: HiddenCode,
  moves: readonly string[],
  world: World,
): BoardTable {
  const table = newTable(hidden, 'id', world);
  let { game } = table;
  for (const move of moves) game = playGuess(game, parseCode(hidden.board, move));
  checkPlaying(game);
  return { ...table, kind: 'practice', game };
}

export const practice: Kind<BoardTable> = {
  ...BOARD_KIND,
  // There is one practice game at a time, whatever its board.
  slot: () => '',
  idOf: ({ game }) => gameIdOf(game),

  view(table) {
    const { game } = table;
    return {
      ...boardView(table),
      caption: {
        title: sentence('practice-title', { board: boardName(game.board) }),
        shortTitle: sentence('practice-short-title'),
      },
      result: describeEnd(game, sentence('end-won-practice', { guesses: game.moves.length })),
    };
  },
};
