// What Sidemind 1.0 accepts. It refuses a whole file for one value that it does not know, but
// looks past a field that it does not know. So a new value goes in a field of its own, such as
// `laterPuzzles`. These lists describe that release, and must not grow with this one.
import * as v from 'valibot';
import { type Game, statusOf } from '../rules/game.ts';
import { isKnownTo1_0, parsePuzzleId } from '../rules/puzzle-id.ts';
import type { PuzzleResult } from '../rules/puzzle-result.ts';

const oldBoard = v.object({
  positions: v.pipe(v.number(), v.minValue(3), v.maxValue(6)),
  symbols: v.pipe(v.number(), v.minValue(2), v.maxValue(10)),
  tries: v.pipe(v.number(), v.minValue(4), v.maxValue(15)),
  clues: v.picklist(['standard', '1994']),
  layout: v.picklist(['wbmind', 'masterbrain']),
});
const OLD_ORIGINS = ['random', 'id', 'daily'];
const OLD_STATUSES = ['playing', 'won', 'lost', 'gave-up', 'abandoned'];

const OLD_PUZZLE_OUTCOMES = ['solved', 'missed', 'gave-up'];

const OLD_SWITCHES = [
  'alwaysOnTop',
  'everyWorkspace',
  'overFullScreen',
  'rolledUp',
  'advanceAfterPick',
  'amiEverywhere',
  'amiSpeaks',
  'coach',
  'chime',
  'comeAndGo',
  'followDownloads',
];
const oldSettings = v.partial(
  v.object({
    ...v.entriesFromList(OLD_SWITCHES, v.boolean()),
    theme: v.picklist(['system', 'light', 'dark', 'workbench']),
    size: v.picklist([75, 100, 125, 150, 175, 200]),
    shortcut: v.nullable(v.pipe(v.string(), v.regex(/^[\w+]{1,60}$/))),
  }),
);

export function oldReleaseTakesGame(game: Game): boolean {
  return (
    OLD_ORIGINS.includes(game.origin) &&
    OLD_STATUSES.includes(statusOf(game)) &&
    v.is(oldBoard, game.board)
  );
}

export function oldReleaseTakesResult({ puzzle, outcome }: PuzzleResult): boolean {
  return isKnownTo1_0(parsePuzzleId(puzzle)) && OLD_PUZZLE_OUTCOMES.includes(outcome);
}

/** True of any value of a setting that it has never heard of. */
export function oldReleaseTakesSetting(name: string, value: unknown): boolean {
  return v.is(oldSettings, { [name]: value });
}
