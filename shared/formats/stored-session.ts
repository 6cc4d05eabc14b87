// games.json. docs/formats.md describes it, and says why its games lie in three lists.
import * as v from 'valibot';
import { attempt, InputError } from '../base/input-error.ts';
import * as schema from '../base/schemas.ts';
import { unknownFieldsOf, UnknownRecordError } from '../base/unknown-data.ts';
import { isKnownKind, isOrdinary, kindOf, KINDS } from '../play/kinds.ts';
import { type Session, tablesOf } from '../play/session.ts';
import { loadFinishedGame, storeGame } from '../play/stored-game.ts';
import type { Table } from '../play/table.ts';
import { oldReleaseTakesResult } from './old-release.ts';
import { type Format, formatVersioned, parseVersioned } from './versioned.ts';
import { loadResult } from './stored-result.ts';

/**
 * Sidemind 1.0 sets the whole file aside if `otherKinds` holds any kind but these. So every other
 * kind goes in `laterKinds`, which it does not read.
 */
const KINDS_IN_1_0 = ['hiding', 'practice', 'puzzle'];

const items = v.array(v.unknown());

const storedSession = v.looseObject({
  version: v.number(),
  current: v.looseObject({}),
  others: items,
  otherKinds: v.optional(items, []),
  otherKindInFront: v.optional(v.boolean()),
  laterKinds: v.optional(items, []),
  laterKindInFront: v.optional(v.boolean()),
  unrecorded: items,
  unrecordedPuzzles: v.optional(items, []),
  laterPuzzles: v.optional(items, []),
  lessonsSeen: v.optional(v.array(v.string())),
  ended: v.optional(items, []),
  helped: v.optional(v.array(v.string())),
  taught: v.boolean(),
  offered: v.optional(v.boolean()),
  learning: v.optional(v.boolean()),
});

const storedTable = v.looseObject({ kind: v.optional(v.string(), 'guessing') });

function loadTable(data: unknown): Table {
  const stored = schema.check(storedTable, data);
  if (!isKnownKind(stored.kind)) throw new UnknownRecordError(stored);
  const table: Table = { ...KINDS[stored.kind]!.load(stored), kind: stored.kind };
  const known = ['kind', ...Object.keys(kindOf(table).store(table))];
  return { ...table, unknownFields: unknownFieldsOf(stored, known) };
}

function storeTable(table: Table): object {
  const kind = isOrdinary(table) ? undefined : table.kind;
  return { kind, ...table.unknownFields, ...kindOf(table).store(table) };
}

function listFor(table: Table): 'others' | 'otherKinds' | 'laterKinds' {
  if (isOrdinary(table)) return 'others';
  if (kindOf(table).isTooNewFor1_0?.(table)) return 'laterKinds';
  return KINDS_IN_1_0.includes(table.kind) ? 'otherKinds' : 'laterKinds';
}

function parse(text: string): Session {
  const stored = schema.check(storedSession, parseVersioned(text));

  // An item from a later release is kept as it is. In the lists of other kinds, that may be any
  // item that we cannot read, such as a puzzle of a higher level.
  const unknownItems: Record<string, unknown[]> = {};
  function loadEach<T>(name: string, list: unknown[], load: (item: unknown) => T): T[] {
    return list.flatMap((item) => {
      const loaded = attempt(() => load(item));
      if (!(loaded instanceof InputError)) return [loaded];
      if (!(loaded instanceof UnknownRecordError) && !name.endsWith('Kinds')) throw loaded;
      unknownItems[name] = [...(unknownItems[name] ?? []), item];
      return [];
    });
  }

  const ordinary = loadEach('others', [stored.current, ...stored.others], loadTable);
  if (!ordinary.some(isOrdinary)) throw new InputError('it has no game that can be played');
  const otherKinds = loadEach('otherKinds', stored.otherKinds, loadTable);
  const laterKinds = loadEach('laterKinds', stored.laterKinds, loadTable);
  const unrecorded = loadEach('unrecorded', stored.unrecorded, loadFinishedGame);
  const unrecordedPuzzles = [
    ...loadEach('unrecordedPuzzles', stored.unrecordedPuzzles, loadResult),
    ...loadEach('laterPuzzles', stored.laterPuzzles, loadResult),
  ];
  const ended = loadEach('ended', stored.ended, loadFinishedGame);

  const tables = [...ordinary, ...otherKinds, ...laterKinds];
  let current = ordinary[0]!;
  if (stored.otherKindInFront) current = otherKinds[0] ?? current;
  if (stored.laterKindInFront) current = laterKinds[0] ?? current;

  const fields = unknownFieldsOf(stored, Object.keys(storedSession.entries));
  const hasUnknown = fields !== undefined || Object.keys(unknownItems).length > 0;
  return {
    current,
    others: tables.filter((table) => table !== current),
    unrecorded,
    unrecordedPuzzles: unrecordedPuzzles.length > 0 ? unrecordedPuzzles : undefined,
    ended: ended.length > 0 ? ended : undefined,
    helped: stored.helped,
    taught: stored.taught,
    offered: stored.offered,
    learning: stored.learning,
    lessonsSeen: stored.lessonsSeen,
    unknown: hasUnknown ? { fields: fields ?? {}, items: unknownItems } : undefined,
  };
}

function format(session: Session): string {
  const withUnknown = (name: string, known: readonly unknown[] = []): unknown[] => [
    ...known,
    ...(session.unknown?.items[name] ?? []),
  ];
  const tablesIn = (name: string): unknown[] => {
    const tables = tablesOf(session).filter((table) => listFor(table) === name);
    return withUnknown(name, tables.map(storeTable));
  };

  const [current, ...others] = tablesIn('others');
  const waiting = session.unrecordedPuzzles ?? [];
  const results = withUnknown('unrecordedPuzzles', waiting.filter(oldReleaseTakesResult));
  const laterResults = withUnknown(
    'laterPuzzles',
    waiting.filter((result) => !oldReleaseTakesResult(result)),
  );
  return formatVersioned({
    current,
    others,
    otherKinds: tablesIn('otherKinds'),
    otherKindInFront: listFor(session.current) === 'otherKinds',
    laterKinds: tablesIn('laterKinds'),
    laterKindInFront: listFor(session.current) === 'laterKinds',
    unrecorded: withUnknown('unrecorded', session.unrecorded.map(storeGame)),
    unrecordedPuzzles: results.length > 0 ? results : undefined,
    laterPuzzles: laterResults.length > 0 ? laterResults : undefined,
    ended: withUnknown('ended', session.ended?.map(storeGame)),
    helped: session.helped,
    taught: session.taught,
    offered: session.offered,
    learning: session.learning,
    lessonsSeen: session.lessonsSeen,
    ...session.unknown?.fields,
  });
}

export const sessionFormat: Format<Session> = { parse, format };
