// Import, for the menu and the command alike.
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Failure, Refusal } from '../../shared/base/refusal.ts';
import { paragraph, type Sentence, sentence } from '../../shared/base/sentence.ts';
import type { Salvaged } from '../../shared/formats/edited-json.ts';
import { exportFormat, type Records } from '../../shared/formats/exchange.ts';
import { parseRecordLines } from '../../shared/formats/record-lines.ts';
import type { LeftOut } from '../../shared/history/left-out.ts';
import type { Identified } from '../../shared/history/record-set.ts';
import { describeCause } from '../system/causes.ts';
import {
  type Commit,
  countRecords,
  fileName,
  LARGEST_EXPORT,
  remarksOnLeftOut,
} from './exchange.ts';
import { gameJournal, puzzleJournal } from './history.ts';
import type { Journal, PlannedMerge } from './journal.ts';
import { decode } from './text-file.ts';

function readRecords(path: string, piped: Uint8Array | undefined): Records & LeftOut & Salvaged {
  try {
    if (!piped && !statSync(path).isFile()) throw new Refusal(sentence('import-is-not-a-file'));
    const size = piped?.length ?? statSync(path).size;
    if (size > LARGEST_EXPORT) throw new Refusal(sentence('import-is-too-large'));
    const text = decode(piped ?? readFileSync(path));
    return parseRecordLines(text) ?? { ...exportFormat.parse(text), skipped: 0 };
  } catch (error) {
    const cause = describeCause(error);
    throw new Refusal(sentence('import-refused', { file: fileName(path), cause }));
  }
}

/** Any trouble names the journal's file. */
function planMerge<T extends Identified>(
  journal: Journal<T>,
  records: readonly T[],
): PlannedMerge<T> {
  function withFileNamedInErrors<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const file = basename(journal.path);
      throw new Failure(
        sentence('store-cannot-add-to-file', { file, cause: describeCause(error) }),
      );
    }
  }
  const plan = withFileNamedInErrors(() => journal.planMerge(records));
  return { ...plan, write: () => withFileNamedInErrors(plan.write) };
}

function describeImport(records: Sentence, updated: number, known: number): Sentence {
  if (updated > 0 && known > 0) {
    return sentence('import-done-updated-known', { records, updated, known });
  }
  if (updated > 0) return sentence('import-done-updated', { records, updated });
  if (known > 0) return sentence('import-done-known', { records, known });
  return sentence('import-done', { records });
}

/** Takes an export, history.jsonl or puzzles.jsonl. With `piped`, the path only names those bytes. */
export function planImport(dataFolder: string, path: string, piped?: Uint8Array): Commit {
  const file = readRecords(path, piped);
  const games = planMerge(gameJournal(dataFolder), file.games);
  const puzzles = planMerge(puzzleJournal(dataFolder), file.puzzles);

  const added = games.added + puzzles.added;
  const updated = games.updated + puzzles.updated;
  const known = file.games.length + file.puzzles.length - added - updated;
  const summary = describeImport(countRecords(games.added, puzzles.added), updated, known);
  return () => {
    games.write();
    puzzles.write();
    return paragraph([summary, ...remarksOnLeftOut(file), ...(file.mistake ? [file.mistake] : [])]);
  };
}
