// Everything the window may ask of the main process. The types are inferred from the checks.
import * as v from 'valibot';
import * as schema from '../base/schemas.ts';

const symbol = v.pipe(v.string(), v.maxLength(2));
const text = v.pipe(v.string(), v.maxLength(100));
const by = v.picklist([-1, 1]);

function intent<const Type extends string, const Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.StrictObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.strictObject({ type: v.literal(type), ...fields });
}

const edit = v.variant('type', [
  intent('type', { symbol }),
  intent('pick', { symbol }),
  intent('select', { position: schema.count }),
  intent('move', { by }),
  intent('step', { by }),
  intent('erase', {}),
  intent('drop', { symbol, position: schema.count }),
  intent('reuse', { row: v.optional(schema.count) }),
  intent('hold', { position: v.optional(schema.count) }),
  intent('cross', { symbol }),
]);

/** Moves in the current game. */
const play = v.variant('type', [
  edit,
  intent('submit', {}),
  intent('give-up', {}),
  intent('take-hint', { game: text, rows: schema.count, guess: v.optional(text) }),
]);

/** Ways to put another game on the table. */
export const dealIntent = v.variant('type', [
  intent('next-game', {}),
  intent('new-game', { board: v.optional(schema.board) }),
  intent('open-board', { board: schema.board }),
  intent('open-preset', { title: text }),
  intent('daily', { board: v.optional(schema.board) }),
  intent('play-id', { id: text }),
]);

const app = v.variant('type', [
  intent('ready', {}),
  intent('open-menu', { menu: text, x: schema.count, y: schema.count }),
  intent('toggle', { setting: v.picklist(schema.switches) }),
  intent('set-theme', { theme: schema.theme }),
  intent('set-size', { size: schema.size }),
  intent('set-shortcut', { shortcut: schema.shortcut }),
  intent('dismiss-job', { id: v.optional(text) }),
  intent('copy-id', { code: v.optional(text) }),
  intent('export', { format: v.picklist(['json', 'csv']) }),
  intent('import', {}),
  intent('share', {}),
  intent('unroll', {}),
  intent('install-command', {}),
  intent('jump', {}),
  intent('minimise', {}),
  intent('quit', {}),
]);

export const intentSchema = v.variant('type', [play, dealIntent, app]);

export type Edit = v.InferOutput<typeof edit>;
export type PlayIntent = v.InferOutput<typeof play>;
export type DealIntent = v.InferOutput<typeof dealIntent>;
export type AppIntent = v.InferOutput<typeof app>;
export type Intent = v.InferOutput<typeof intentSchema>;

export const isPlayIntent = (value: Intent): value is PlayIntent => v.is(play, value);
export const isDealIntent = (value: Intent): value is DealIntent => v.is(dealIntent, value);
export const changesTable = (value: Intent): boolean => isPlayIntent(value) || isDealIntent(value);
