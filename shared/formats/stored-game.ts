// A game as the saved games, the history and exports all hold it.
import * as v from 'valibot';
import { parseLocalTime } from '../base/calendar.ts';
import { InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import { boardSchema, PRESETS } from '../rules/board.ts';
import { type Code, codeProblem } from '../rules/code.ts';
import {
  type Game,
  type Origin,
  ORIGINS,
  type Outcome,
  OUTCOMES,
  statusOf,
} from '../rules/game.ts';

const storedGame = v.object({
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
  board: boardSchema,
  code: v.string(),
  moves: v.array(v.string()),
  outcome: v.picklist(['playing', ...OUTCOMES]),
  origin: v.picklist(ORIGINS),
  assisted: v.boolean(),
  started: v.string(),
  activeMs: schema.count,
});
type StoredGame = v.InferOutput<typeof storedGame>;

export function storeGame(game: Game): StoredGame {
  const { id, board, code, origin, assisted, started, activeMs } = game;
  const moves = [...game.moves];
  return { id, board, code, moves, outcome: statusOf(game), origin, assisted, started, activeMs };
}

/** What could not have been played is refused. */
function holdToRules(stored: StoredGame): Game {
  const { id, board, code, moves, outcome, origin, assisted, started, activeMs } = stored;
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

const PRESET_BOARDS = new Map(PRESETS.map(({ board }) => [JSON.stringify(board), board]));
const USUAL_LINE = new RegExp(
  [
    String.raw`^\{"version":1`,
    String.raw`"id":"([\w-]{1,100})"`,
    String.raw`"board":(\{[^}]+\})`,
    String.raw`"code":"(\w+)"`,
    String.raw`"moves":\["(\w+(?:","\w+){0,14})"\]`,
    `"outcome":"(${OUTCOMES.join('|')})"`,
    `"origin":"(${ORIGINS.join('|')})"`,
    '"assisted":(true|false)',
    String.raw`"started":"([\w:.+-]+)"`,
    String.raw`"activeMs":(0|[1-9]\d{0,11})\}\r?\n?$`,
  ].join(','),
);

/**
 * A short cut for a line of history on a preset, spelled as we write it, which makes a long history
 * much quicker to read. Any other line is left to the JSON parser and the schema.
 */
export function loadUsualLine(line: string): Game | undefined {
  const fields = USUAL_LINE.exec(line);
  const board = fields && PRESET_BOARDS.get(fields[2]!);
  if (!board) return undefined;
  return holdToRules({
    id: fields[1]!,
    board,
    code: fields[3]!,
    moves: fields[4]!.split('","'),
    outcome: fields[5] as Outcome,
    origin: fields[6] as Origin,
    assisted: fields[7] === 'true',
    started: fields[8]!,
    activeMs: Number(fields[9]),
  });
}
