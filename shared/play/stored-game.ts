// A game as the saved games, the history and exports all hold it.
import * as v from 'valibot';
import { parseLocalTime } from '../base/calendar.ts';
import { Refusal } from '../base/refusal.ts';
import * as schema from '../base/schemas.ts';
import { sentence } from '../base/sentence.ts';
import {
  checkKind,
  type Fields,
  isFields,
  isOneOf,
  openChoice,
  unknownFieldsOf,
  UnknownRecordError,
  without,
} from '../base/unknown-data.ts';
import { type Board, boardRefusal, boardSchema, CLUE_RULES } from '../rules/board.ts';
import { type Code, codeRefusal } from '../rules/code.ts';
import { type Game, ORIGINS, OUTCOMES, statusOf } from '../rules/game.ts';

const LAYOUTS = boardSchema.entries.layout.options;
const STATUSES = ['playing', ...OUTCOMES] as const;

const storedBoard = v.object({
  ...boardSchema.entries,
  clues: openChoice(CLUE_RULES),
  layout: openChoice(LAYOUTS),
});

const storedGame = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  board: storedBoard,
  code: v.string(),
  moves: v.array(v.string()),
  outcome: openChoice(STATUSES),
  origin: openChoice(ORIGINS),
  assisted: v.boolean(),
  started: v.string(),
  finished: v.optional(v.string()),
  activeMs: schema.count,
});
type StoredGame = v.InferOutput<typeof storedGame>;

const BOARD_FIELDS = Object.keys(storedBoard.entries);
// In the history, a game shares its line with the format's version.
const GAME_FIELDS = [...Object.keys(storedGame.entries), 'version'];

export function storeGame(game: Game): StoredGame {
  const stored = {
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
  const { unknownFields } = game;
  if (!unknownFields) return stored;
  const inBoard = isFields(unknownFields.board) ? unknownFields.board : {};
  const board = { ...game.board, ...inBoard };
  return { ...stored, board, ...without(unknownFields, GAME_FIELDS) };
}

/** What a later release added to a game. What it added to the board is kept under `board`. */
function unknownFieldsOfGame(data: Fields): Fields | undefined {
  const inGame = unknownFieldsOf(data, GAME_FIELDS);
  const inBoard = unknownFieldsOf(data.board as Fields, BOARD_FIELDS);
  return inBoard ? { ...inGame, board: inBoard } : inGame;
}

function isKnownBoard(board: StoredGame['board']): board is Board {
  return isOneOf(LAYOUTS, board.layout) && isOneOf(CLUE_RULES, board.clues);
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

/**
 * Refuses what could not have been played. A game with a layout, clue rule, outcome or origin from
 * a later release is checked as far as we can, and then throws an `UnknownRecordError`.
 */
export function loadGame(data: unknown): Game {
  const stored = schema.check(storedGame, data);
  const fields = data as Fields;
  const { id, board, outcome, origin, assisted, activeMs } = stored;
  const started = parseLocalTime(stored.started);
  const finished = stored.finished === undefined ? undefined : parseLocalTime(stored.finished);

  if (!isKnownBoard(board)) throw new UnknownRecordError(fields);
  const refusal = boardRefusal(board);
  if (refusal) throw new Refusal(sentence('record-wrong-board', { cause: refusal }));
  const code = checkCode(board, stored.code);
  const moves = stored.moves.map((move) => checkCode(board, move));
  if (!canBePlayed({ board, code, moves })) throw new Refusal(sentence('record-wrong-moves'));

  if (!isOneOf(STATUSES, outcome)) throw new UnknownRecordError(fields);
  const left = outcome === 'gave-up' || outcome === 'abandoned' ? outcome : null;
  const game = {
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
  } as Game;
  if (statusOf(game) !== outcome) throw new Refusal(sentence('record-wrong-outcome', { outcome }));

  if (!isOneOf(ORIGINS, origin)) throw new UnknownRecordError(fields);
  const unknownFields = unknownFieldsOfGame(fields);
  return unknownFields ? { ...game, unknownFields } : game;
}

export function loadFinishedGame(data: unknown): Game {
  checkKind(data, 'guessing');
  if (isFields(data) && data.outcome === 'playing')
    throw new Refusal(sentence('record-unfinished'));
  return loadGame(data);
}
