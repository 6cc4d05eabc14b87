// Turns the table in rooms.ts into rules for the linter. .oxlintrc.json extends the result.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Platform, TOP_FOLDERS, type TopFolder } from './rooms.ts';
import { root } from './setup/shell.js';

export const LAYER_RULES_FILE = join(root, 'build/generated/layer-rules.json');

/** The imports to refuse, and what the linter says of them. */
interface Ban {
  readonly regex: string;
  readonly message: string;
}

const PLATFORM_IMPORTS: Record<Platform, string> = {
  Electron: '^electron(/|$)',
  Node: '^node:',
  Lit: '^@?lit(-[a-z]+)?(/|$)',
};

function banPlatform(platform: Platform): Ban {
  return { regex: PLATFORM_IMPORTS[platform], message: `This code runs without ${platform}.` };
}

/** Matches a path that goes up, by any number of steps, and then into one of these. */
function upwardsTo(names: readonly string[]): string {
  return String.raw`\.\./(${names.join('|').replaceAll('.', '[.]')})(/|$)`;
}

function bansForFolder(name: string, { without }: TopFolder): Ban[] {
  const folders = [...Object.keys(TOP_FOLDERS), 'build', 'test'];
  const closed = name === 'shared' ? folders : folders.filter((folder) => folder !== 'shared');
  return [
    ...without.map(banPlatform),
    { regex: upwardsTo(closed), message: 'Of the other top folders, import only shared/.' },
  ];
}

function bansForRoom(room: string, folder: TopFolder): Ban[] {
  const floor = folder.floors.findIndex((rooms) => rooms.includes(room));
  const notBelow = [...folder.entryPoints, ...folder.floors.slice(0, floor + 1).flat()];
  const bans = [
    { regex: upwardsTo(notBelow), message: 'Import only from a lower floor of build/rooms.ts.' },
  ];
  if (folder.roomsWithoutElectron?.includes(room)) bans.push(banPlatform('Electron'));
  return bans;
}

function override(files: string, patterns: readonly Ban[]): object {
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export function layerRules(): object {
  const overrides = [];
  for (const [name, folder] of Object.entries(TOP_FOLDERS)) {
    const folderBans = bansForFolder(name, folder);
    overrides.push(override(`${name}/**`, folderBans));
    for (const room of folder.floors.flat()) {
      // A later override replaces an earlier one, so each room repeats its folder's bans.
      overrides.push(override(`${name}/${room}/**`, [...folderBans, ...bansForRoom(room, folder)]));
    }
  }
  return { overrides };
}

export function savedLayerRules(): unknown {
  if (!existsSync(LAYER_RULES_FILE)) return undefined;
  return JSON.parse(readFileSync(LAYER_RULES_FILE, 'utf8'));
}

/** The file is committed, so that the linter works in an editor before anything is built. */
export async function generateLayerRules(): Promise<void> {
  const rules = layerRules();
  if (isDeepStrictEqual(rules, savedLayerRules())) return;
  const prettier = await import('prettier');
  const style = await prettier.resolveConfig(LAYER_RULES_FILE);
  const text = await prettier.format(JSON.stringify(rules), { ...style, parser: 'json' });
  writeFileSync(LAYER_RULES_FILE, text);
  console.error('Updated build/generated/layer-rules.json from build/rooms.ts. Commit it.');
}
