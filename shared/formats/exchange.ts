// A JSON export: the history as one file to take away, and to import again.
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal, sentenceOf } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { loadFinishedGame, storeGame } from '../play/stored-game.ts';
import type { Game } from '../rules/game.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import { readLists } from './json-lists.ts';
import { loadResult } from './stored-result.ts';
import { checkVersion, type Format, formatVersioned } from './versioned.ts';

const VERSION = 1;
/** How much of each end of a file is looked at, to tell what sort of file it is. */
export const GLANCE = 16_384;

/** Sidemind 1.1 put some puzzles' results in `laterPuzzles`. */
const LISTS = ['games', 'puzzles', 'laterPuzzles'];

export interface Records {
  readonly games: readonly Game[];
  readonly puzzles: readonly PuzzleResult[];
}

/** The commonest damage is at the far end, and should not take a whole parse to find. */
function isCutShort(text: string): boolean {
  const start = text.slice(0, GLANCE);
  const end = text.trimEnd().slice(-GLANCE);
  const isExport = /^\s*\{/.test(start) && start.includes('"games"');
  // An export is indented, so only its last brace starts a line. Other text may have been added after that.
  const isClosed = end.endsWith('}') || /^\}/m.test(end);
  return isExport && !isClosed;
}

/** Names the files that people mistake for an export. */
function refuseOtherFiles(text: string): void {
  const start = text.slice(0, GLANCE);
  if (!/\S/.test(text)) throw new Refusal(sentence('import-is-empty'));
  if (start.includes('\0')) throw new Refusal(sentence('import-is-not-text'));
  if (start.startsWith('id,date,')) throw new Refusal(sentence('import-is-csv'));
  if (/^\{"version":\d+,"(tables|current)":/.test(start)) {
    throw new Refusal(sentence('import-is-saved-games'));
  }
  if (isCutShort(text)) throw new Refusal(sentence('json-cut-short'));
}

/** Adds a record to its list, or refuses it by its number there. */
function collect<T>(
  list: T[],
  load: () => T,
  refusalId: 'import-wrong-game' | 'import-wrong-puzzle',
): void {
  const record = attempt(load);
  if (record instanceof InputError) {
    const number = String(list.length + 1);
    throw new Refusal(sentence(refusalId, { number, cause: sentenceOf(record) }));
  }
  list.push(record);
}

/** A file is checked whole before any of it is used. */
function parse(text: string): Records {
  refuseOtherFiles(text);
  const games: Game[] = [];
  const puzzles: PuzzleResult[] = [];
  let version: unknown;

  const found = readLists(text, LISTS, {
    onVersion(value) {
      checkVersion(value, VERSION);
      version = value;
    },
    onItem(list, item) {
      if (list === 'games') collect(games, () => loadFinishedGame(item), 'import-wrong-game');
      else collect(puzzles, () => loadResult(item), 'import-wrong-puzzle');
    },
  });
  checkVersion(version, VERSION);
  if (!found.has('games')) throw new Refusal(sentence('import-has-no-games'));
  return { games, puzzles };
}

function format({ games, puzzles }: Records): string {
  const file = { games: games.map(storeGame), puzzles: puzzles.length > 0 ? puzzles : undefined };
  return formatVersioned(VERSION, file, 1);
}

/** Whether a valid export holds nothing but its records. Another program may have added to it. */
export function hasOnlyRecords(text: string): boolean {
  const fields = Object.keys(JSON.parse(text) as object);
  return fields.every((field) => field === 'version' || LISTS.includes(field));
}

export const exportFormat: Format<Records> = { parse, format };
