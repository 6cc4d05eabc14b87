// games.json: the games that the player can come back to. docs/formats.md describes it.
import * as v from 'valibot';
import { InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import { isOrdinary, kindOf, KINDS } from '../play/kinds.ts';
import { type Session, tablesOf } from '../play/session.ts';
import { loadFinishedGame, storeGame } from '../play/stored-game.ts';
import type { Table } from '../play/table.ts';
import { loadResult } from './stored-result.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';

const VERSION = 2;

const items = v.optional(v.array(v.unknown()), []);
const words = v.optional(v.array(v.string()));

const storedSession = v.object({
  tables: v.array(v.looseObject({ kind: schema.choice(Object.keys(KINDS)) })),
  unrecorded: items,
  unrecordedPuzzles: items,
  ended: items,
  helped: words,
  taught: v.boolean(),
  offered: v.optional(v.boolean()),
  learning: v.optional(v.boolean()),
  lessonsSeen: words,
  mergedCopies: words,
});

const tableList = v.array(v.looseObject({}));

const version1 = v.looseObject({
  current: v.looseObject({}),
  others: tableList,
  otherKinds: v.optional(tableList, []),
  otherKindInFront: v.optional(v.boolean()),
  laterKinds: v.optional(tableList, []),
  laterKindInFront: v.optional(v.boolean()),
  unrecordedPuzzles: items,
  laterPuzzles: items,
});

/** Version 1 has its tables in four fields, and its waiting puzzle results in two. */
function fromVersion1(fields: schema.Fields): schema.Fields {
  const old = schema.check(version1, fields);
  const ordinary = [old.current, ...old.others].map((table) => ({ ...table, kind: 'guessing' }));
  const tables = [...ordinary, ...old.otherKinds, ...old.laterKinds];
  let front = tables[0];
  if (old.otherKindInFront) front = old.otherKinds[0] ?? front;
  if (old.laterKindInFront) front = old.laterKinds[0] ?? front;
  return {
    ...old,
    tables: [front, ...tables.filter((table) => table !== front)],
    unrecordedPuzzles: [...old.unrecordedPuzzles, ...old.laterPuzzles],
  };
}

function loadTable(stored: { readonly kind: string }): Table {
  return { ...KINDS[stored.kind]!.load(stored), kind: stored.kind };
}

function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

function parse(text: string): Session {
  const fields = parseVersioned(text, VERSION);
  const upToDate = fields.version === 1 ? fromVersion1(fields) : fields;
  const { tables, ...stored } = schema.check(storedSession, upToDate);
  const loaded = tables.map(loadTable);
  if (!loaded.some(isOrdinary)) throw new InputError('it has no game that can be played');
  return {
    ...stored,
    current: loaded[0]!,
    others: loaded.slice(1),
    unrecorded: stored.unrecorded.map(loadFinishedGame),
    unrecordedPuzzles: unlessEmpty(stored.unrecordedPuzzles.map(loadResult)),
    ended: unlessEmpty(stored.ended.map(loadFinishedGame)),
  };
}

function format(session: Session): string {
  const { current: _current, others: _others, ...rest } = session;
  return formatVersioned(VERSION, {
    tables: tablesOf(session).map((table) => ({ kind: table.kind, ...kindOf(table).store(table) })),
    ...rest,
    unrecorded: session.unrecorded.map(storeGame),
    ended: session.ended?.map(storeGame),
  });
}

export const sessionFormat: Format<Session> = { parse, format };

/** Whether a valid games.json has an older version than the one that we write. */
export function isOlderSession(text: string): boolean {
  return parseVersioned(text, VERSION).version !== VERSION;
}
