// Reads and checks a JSON export.
import { attempt, InputError } from '../base/input-error.ts';
import { Refusal, sentenceOf } from '../base/refusal.ts';
import { sentence } from '../base/sentence.ts';
import { type Fields, UnknownRecordError } from '../base/unknown-data.ts';
import { loadFinishedGame } from '../play/stored-game.ts';
import type { Game } from '../rules/game.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';
import { readLists } from './json-lists.ts';
import { type ListItem, numberRepeats, RECORD_LISTS } from './list-item.ts';
import { loadResult } from './stored-result.ts';
import { checkVersion } from './versioned.ts';

/** How much of each end of a file is looked at, to tell what sort of file it is. */
const GLANCE = 16_384;
/** About as many as the largest export has games. A file of tiny items could hold millions. */
const MOST_LIST_ITEMS = 200_000;

export interface Export {
  readonly games: readonly Game[];
  readonly puzzles?: readonly PuzzleResult[];
  /** This and the next two are from a later release, and are only passed on. */
  readonly unknownGames?: readonly Fields[];
  readonly unknownPuzzles?: readonly Fields[];
  readonly listItems?: readonly ListItem[];
}

/** The commonest damage is at the far end, and should not take a whole parse to find. */
function isCutShort(text: string): boolean {
  const start = text.slice(0, GLANCE);
  const end = text.trimEnd().slice(-GLANCE);
  const isExport = /^\s*\{/.test(start) && start.includes('"games"');
  const isClosed = end.endsWith('}') || /^\}/m.test(end);
  return isExport && !isClosed;
}

/** Names the files that people mistake for an export. */
function refuseOtherFiles(text: string): void {
  const start = text.slice(0, GLANCE);
  if (!/\S/.test(text)) throw new Refusal(sentence('import-is-empty'));
  if (start.includes('\0')) throw new Refusal(sentence('import-is-not-text'));
  if (start.startsWith('id,date,')) throw new Refusal(sentence('import-is-csv'));
  if (start.startsWith('{"version":1,"id":')) throw new Refusal(sentence('import-is-history'));
  if (isCutShort(text)) throw new Refusal(sentence('json-cut-short'));
}

/** Loads the records of one sort, and keeps apart those that only a later release understands. */
class RecordCollector<T> {
  readonly known: T[] = [];
  readonly unknown: Fields[] = [];
  readonly #load: (data: unknown) => T;
  readonly #refusalId: 'import-wrong-game' | 'import-wrong-puzzle';

  constructor(load: (data: unknown) => T, refusalId: 'import-wrong-game' | 'import-wrong-puzzle') {
    this.#load = load;
    this.#refusalId = refusalId;
  }

  add(data: unknown): void {
    const result = attempt(() => this.#load(data));
    if (result instanceof UnknownRecordError) {
      this.unknown.push(result.record);
    } else if (result instanceof InputError) {
      const number = String(this.known.length + this.unknown.length + 1);
      throw new Refusal(sentence(this.#refusalId, { number, cause: sentenceOf(result) }));
    } else {
      this.known.push(result);
    }
  }
}

/** A file is checked whole before any of it is used. */
export function parseExport(text: string): Required<Export> {
  refuseOtherFiles(text);
  const games = new RecordCollector(loadFinishedGame, 'import-wrong-game');
  const puzzles = new RecordCollector(loadResult, 'import-wrong-puzzle');
  const otherItems: Omit<ListItem, 'repeat'>[] = [];
  let version: unknown;

  const lists = readLists(text, {
    onVersion(value) {
      checkVersion(value);
      version = value;
    },
    onItem(list, item) {
      if (list === 'games' || list === 'laterGames') games.add(item);
      else if (list === 'puzzles' || list === 'laterPuzzles') puzzles.add(item);
      else otherItems.push({ list, item });
      if (otherItems.length > MOST_LIST_ITEMS) {
        throw new Refusal(sentence('import-too-many-items', { count: MOST_LIST_ITEMS }));
      }
    },
    onObject(field) {
      if (RECORD_LISTS.includes(field)) throw new Refusal(sentence('import-not-a-list', { field }));
    },
  });
  checkVersion(version);
  if (!lists.has('games')) throw new Refusal(sentence('import-has-no-games'));

  return {
    games: games.known,
    puzzles: puzzles.known,
    unknownGames: games.unknown,
    unknownPuzzles: puzzles.unknown,
    listItems: numberRepeats(otherItems),
  };
}
