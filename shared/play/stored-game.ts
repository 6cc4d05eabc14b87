// A game as the saved games, the history and exports all hold it.
import * as v from 'valibot';
import { parseLocalTime } from '../base/calendar.ts';
import { Refusal } from '../base/refusal.ts';
import * as schema from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import { type Board, boardRefusal, boardSchema, CLUE_RULES } from '../rules/board.ts';
import { type Code, codeRefusal } from '../rules/code.ts';
import { type Game, ORIGINS, OUTCOMES, statusOf } from '../rules/game.ts';

const STATUSES = ['playing', ...OUTCOMES] as const;

const storedBoard = v.object({
  ...boardSchema.entries,
  clues: schema.choice(CLUE_RULES),
  layout: schema.choice(boardSchema.entries.layout.options),
});

const storedGame = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  board: storedBoard,
  code: v.string(),
  moves: v.array(v.string()),
  outcome: schema.choice(STATUSES),
  origin: schema.choice(ORIGINS),
  assisted: v.boolean(),
  started: v.string(),
  finished: v.optional(v.string()),
  activeMs: schema.count,
});
type StoredGame = v.InferOutput<typeof storedGame>;

export function storeGame(game: Game): StoredGame {
  return {
    id: game.id,
    board: game.board,
    code: game.code,
    moves: [...game.moves],
    outcome: statusOf(game),
    origin: game.origin,
    assisted: game.assisted,
    started: game.started,
    finished: game.finished,
    activeMs: game.activeMs,
  };
}

function checkCode(board: Board, text: string): Code {
  const refusal = codeRefusal(board, text);
  if (refusal) throw new Refusal(refusal);
  return text as Code;
}

/** No guess is played twice, and none after the win or the last try. */
function canBePlayed({ board, code, moves }: Pick<Game, 'board' | 'code' | 'moves'>): boolean {
  if (moves.length > board.tries) return false;
  return moves.every((move, index) => {
    const isLast = index === moves.length - 1;
    return moves.indexOf(move) === index && (isLast || move !== code);
  });
}

/** Refuses what could not have been played. */
export function loadGame(data: unknown): Game {
  const stored = schema.check(storedGame, data);
  const { id, board, outcome, origin, assisted, activeMs } = stored;
  const started = parseLocalTime(stored.started);
  const finished = stored.finished === undefined ? undefined : parseLocalTime(stored.finished);

  const refusal = boardRefusal(board);
  if (refusal) throw new Refusal(sentence('record-wrong-board', { cause: refusal }));
  const code = checkCode(board, stored.code);
  const moves = stored.moves.map((move) => checkCode(board, move));
  if (!canBePlayed({ board, code, moves })) throw new Refusal(sentence('record-wrong-moves'));

  const left = outcome === 'gave-up' || outcome === 'abandoned' ? outcome : null;
  const game: Game = {
    id,
    board,
    code,
    moves,
    left,
    origin,
    assisted,
    started,
    finished,
    activeMs,
  };
  if (statusOf(game) !== outcome) throw new Refusal(sentence('record-wrong-outcome', { outcome }));
  return game;
}

export function loadFinishedGame(data: unknown): Game {
  if (schema.isFields(data) && data.outcome === 'playing') {
    throw new Refusal(sentence('record-unfinished'));
  }
  return loadGame(data);
}
