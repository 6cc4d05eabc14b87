// Everything that the page may ask of the main process. Each move's schema lives with its reducer.
import * as v from 'valibot';
import { count, tagged, text } from '../base/schemas.ts';
import { moveSchema } from '../play/move.ts';
import { settingIntent } from '../play/settings.ts';

export const intentSchema = v.variant('type', [
  moveSchema,
  settingIntent,
  tagged('ready', {}),
  tagged('open-menu', {
    menu: v.picklist(['project', 'game', 'view']),
    x: count,
    y: count,
  }),
  tagged('dismiss-job', { id: v.optional(text) }),
  tagged('go-to-job', { id: text }),
  tagged('see-jobs', {}),
  tagged('ignore-job', { id: text }),
  tagged('follow-again', { rule: v.string() }),
  tagged('look-for-hook', {}),
  tagged('switch-hook', { isOn: v.boolean() }),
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
