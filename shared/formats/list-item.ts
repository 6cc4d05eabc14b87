// An export from a later release may have lists that we do not know. Import keeps their items, one
// a line, and export makes the lists again.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';
import { canonicalJson } from '../base/unknown-data.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

/** The lists of an export that this release fills itself. */
export const RECORD_LISTS = ['games', 'laterGames', 'puzzles', 'laterPuzzles'];

const storedItem = v.object({
  list: v.pipe(v.string(), v.notValues(['version', ...RECORD_LISTS])),
  item: v.unknown(),
  /** How many equal items came before it in its list. This tells a repeat from a second import. */
  repeat: schema.count,
});
export type ListItem = v.InferOutput<typeof storedItem>;

export const listItemFormat: Format<ListItem> = {
  parse: (line) => schema.check(storedItem, parseVersioned(line)),
  format: (item) => formatVersioned(item),
};

export function numberRepeats(items: readonly Omit<ListItem, 'repeat'>[]): ListItem[] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const key = canonicalJson(item);
    const repeat = counts.get(key) ?? 0;
    counts.set(key, repeat + 1);
    return { ...item, repeat };
  });
}

export function listsOf(items: readonly ListItem[]): Record<string, unknown[]> {
  const lists = new Map<string, unknown[]>();
  for (const { list, item } of items) {
    const soFar = lists.get(list) ?? [];
    soFar.push(item);
    lists.set(list, soFar);
  }
  return Object.fromEntries(lists);
}
