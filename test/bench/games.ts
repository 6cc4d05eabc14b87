import { codeAt, countCodes } from '../../shared/rules/code.ts';
import { rowsOf } from '../../shared/rules/game.ts';
import { codesLeft, unpack } from '../../shared/solver/packed.ts';

/** A game by a player who mixes possible codes with wild and lazy guesses. */
export function sampleGame(board, { below, pick }) {
  const anyCode = () => codeAt(board, below(countCodes(board)));
  const game = { board, code: anyCode(), moves: [] };
  while (game.moves.at(-1) !== game.code && game.moves.length < board.tries) {
    const possible = () => unpack(board, pick(codesLeft(board, rowsOf(game))));
    const lazy = () => (board.repeats ? anyCode()[0].repeat(board.positions) : anyCode());
    const guess = pick([possible, possible, anyCode, lazy])();
    if (!game.moves.includes(guess)) game.moves.push(guess);
  }
  return rowsOf(game);
}
