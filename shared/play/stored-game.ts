// A game as the saved games, the history and exports all hold it.
import * as v from 'valibot';
import { parseLocalTime } from '../base/calendar.ts';
import { InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import { boardSchema } from '../rules/board.ts';
import { type Code, codeProblem } from '../rules/code.ts';
import { type Game, ORIGINS, OUTCOMES, statusOf } from '../rules/game.ts';

const storedGame = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  board: boardSchema,
  code: v.string(),
  moves: v.array(v.string()),
  outcome: v.picklist(['playing', ...OUTCOMES]),
  origin: v.picklist(ORIGINS),
  assisted: v.boolean(),
  started: v.string(),
  finished: v.optional(v.string()),
  activeMs: schema.count,
});
type StoredGame = v.InferOutput<typeof storedGame>;

export function storeGame(game: Game): StoredGame {
  const { id, board, code, origin, assisted, started, finished, activeMs } = game;
  const moves = [...game.moves];
  return {
    id,
    board,
    code,
    moves,
    outcome: statusOf(game),
    origin,
    assisted,
    started,
    finished,
    activeMs,
  };
}

/** What could not have been played is refused. */
function holdToRules(stored: StoredGame): Game {
  const { id, board, code, moves, outcome, origin, assisted, started, finished, activeMs } = stored;
  const legal = (text: string): Code => {
    const problem = codeProblem(board, text);
    if (problem) throw new InputError(problem);
    return text as Code;
  };
  const left = outcome === 'gave-up' || outcome === 'abandoned' ? outcome : null;
  const game: Game = {
    id,
    board,
    code: legal(code),
    moves: moves.map(legal),
    left,
    origin,
    assisted,
    started: parseLocalTime(started),
    finished: finished && parseLocalTime(finished),
    activeMs,
  };
  const playable =
    moves.length <= board.tries &&
    moves.every(
      (move, i) => moves.indexOf(move) === i && (move !== code || i === moves.length - 1),
    );
  if (!playable) throw new InputError('its moves break the rules');
  if (statusOf(game) !== outcome) throw new InputError(`its moves do not end in “${outcome}”`);
  return game;
}

export function loadGame(data: unknown): Game {
  return holdToRules(schema.check(storedGame, data));
}

export function loadFinishedGame(data: unknown): Game {
  const game = loadGame(data);
  if (statusOf(game) === 'playing') throw new InputError('it is not finished');
  return game;
}
