// The player's settings: their defaults, and the intents that change them.
import * as v from 'valibot';
import { tagged } from '../base/schemas.ts';

/** A theme is a line here, a `theme-NAME` message, and rules under `[data-theme]` in renderer/ui/. */
export const THEMES = {
  system: { scheme: 'system' },
  light: { scheme: 'light' },
  dark: { scheme: 'dark' },
  workbench: { scheme: 'light' },
} as const;
export type Theme = keyof typeof THEMES;

/** Window sizes, in percent. */
export const SIZES = [75, 100, 125, 150, 175, 200] as const;
type Size = (typeof SIZES)[number];

/** The settings that are on or off. renderer/pages/settings-page.ts lists the ones that it shows. */
const DEFAULT_SWITCHES = {
  alwaysOnTop: true,
  everyWorkspace: true,
  overFullScreen: false,
  rolledUp: false,
  advanceAfterPick: false,
  amiEverywhere: false,
  amiSpeaks: false,
  coach: false,
  chime: false,
  comeAndGo: true,
  followDownloads: false,
};
export type Switch = keyof typeof DEFAULT_SWITCHES;

export interface Settings extends Readonly<Record<Switch, boolean>> {
  readonly theme: Theme;
  readonly size: Size;
  /** The global shortcut as an Electron accelerator, or null when it is off. */
  readonly shortcut: string | null;
  /** `system` or a tag. A folder from before there were languages has none, and is in English. */
  readonly language?: string;
}

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_SWITCHES,
  theme: 'system',
  size: 100,
  shortcut: 'CmdOrCtrl+Alt+Shift+M',
  language: undefined,
};

const switchName = v.picklist(Object.keys(DEFAULT_SWITCHES) as Switch[]);

const language = v.pipe(v.string(), v.regex(/^[a-z][a-zA-Z\d-]{1,34}$/));

const choices = {
  theme: v.picklist(Object.keys(THEMES) as Theme[]),
  size: v.picklist(SIZES),
  shortcut: v.nullable(v.pipe(v.string(), v.regex(/^[\w+]{1,60}$/))),
};

export const settingsSchema = v.object({
  ...v.entriesFromList(switchName.options, v.boolean()),
  ...choices,
  language: v.optional(language),
});

export const settingIntent = v.variant('type', [
  tagged('toggle', { setting: switchName }),
  tagged('set-theme', { theme: choices.theme }),
  tagged('set-size', { size: choices.size }),
  tagged('set-shortcut', { shortcut: choices.shortcut }),
  tagged('set-language', { language }),
  tagged('unroll', {}),
]);
export type SettingIntent = v.InferOutput<typeof settingIntent>;
