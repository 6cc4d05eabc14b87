// When two computers change a file while they are apart, a sync tool keeps one as a conflict copy.
// Each tool names its copies in its own way, but all keep the file's name and its extension.
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';

/** Hidden and half-written files, and those that we have set aside ourselves. */
const NOT_A_COPY = /^[.~]|tmp$|\.(damaged|version-1)-\w+$/;

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // There is no such folder yet. Any other trouble shows when the file itself is read.
    return [];
  }
}

/** The files beside this one whose names hold its own. Whoever reads one must check what it is. */
export function copiesOf(path: string): string[] {
  const { base, name, ext } = parse(path);
  const folder = dirname(path);
  // For games.json, this matches "games (conflict).json" and "games.json.2", but not "games.jsonl".
  const copyName = new RegExp(`${name}.*\\${ext}(?![a-z])`, 'i');
  return namesIn(folder)
    .filter((each) => each !== base && copyName.test(each) && !NOT_A_COPY.test(each))
    .sort()
    .map((each) => join(folder, each))
    .filter((copy) => statSync(copy, { throwIfNoEntry: false })?.isFile());
}
