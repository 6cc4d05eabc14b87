import { dateOf } from '../base/calendar.ts';
import { InputError } from '../base/input-error.ts';
import { describeBoard } from '../rules/board.ts';
import { formatGameId } from '../rules/game-id.ts';
import { type Game, rowsOf, statusOf } from '../rules/game.ts';
import { clueSquares } from '../rules/score.ts';

const SQUARES = { black: '⬛', white: '⬜', blank: '➖' };

/** Clues without their guesses say how a game went, and nothing about its code. */
export function shareText(game: Game): string {
  const { board, moves, origin, started, assisted } = game;
  const status = statusOf(game);
  if (status === 'playing') throw new InputError('Finish the game first, then share how it went.');
  const daily = origin === 'daily' ? ` daily ${dateOf(started)}` : '';
  return [
    `Sidemind${daily} · ${describeBoard(board)} · ${status === 'won' ? moves.length : 'X'}/${board.tries}${assisted ? ' (assisted)' : ''}`,
    ...rowsOf(game).map(({ clue }) =>
      clueSquares(clue, board.positions)
        .map((mark) => SQUARES[mark])
        .join(''),
    ),
    `Game ID: ${formatGameId(game)}`,
  ].join('\n');
}
