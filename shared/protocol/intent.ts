// Everything the window may ask of the main process. Each move's check lives with its reducer.
import * as v from 'valibot';
import { count, tagged, text } from '../base/schemas.ts';
import { type Move, moveSchema } from '../play/move.ts';
import { settingIntent } from '../play/settings.ts';

export const MENU_IDS = ['project', 'game', 'view'] as const;

export const intentSchema = v.variant('type', [
  moveSchema,
  settingIntent,
  tagged('ready', {}),
  tagged('hint', { want: v.optional(v.picklist(['guess', 'codes'])) }),
  tagged('open-menu', { menu: v.picklist([...MENU_IDS, 'boards']), x: count, y: count }),
  tagged('dismiss-job', { id: v.optional(text) }),
  tagged('copy-id', { code: v.optional(text) }),
  tagged('export', { format: v.picklist(['json', 'csv']) }),
  tagged('import', {}),
  tagged('share', {}),
  tagged('install-command', {}),
  tagged('jump', {}),
  tagged('minimise', {}),
  tagged('quit', {}),
]);

export type Intent = v.InferOutput<typeof intentSchema>;

export const changesTable = (value: Intent): value is Move => v.is(moveSchema, value);
