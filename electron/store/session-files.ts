// The files that can hold a session: games.json, its conflict copies, and the spare.
import { join } from 'node:path';
import { sessionFormat } from '../../shared/formats/stored-session.ts';
import type { Session } from '../../shared/play/session.ts';
import { FILES, localFolder } from '../system/folders.ts';
import { copiesOf } from './copies.ts';
import { readText } from './text-file.ts';

/** Where the session is saved for as long as games.json cannot be. */
export function spareSessionPath(dataFolder: string): string {
  return join(localFolder(dataFolder), 'unsaved-games.json');
}

/** Leaves out any that is missing or cannot be read. It is for the app to report that. */
export function readEverySession(dataFolder: string): Session[] {
  const path = join(dataFolder, FILES.games);
  return [path, ...copiesOf(path), spareSessionPath(dataFolder)].flatMap((each) => {
    try {
      return sessionFormat.parse(readText(each));
    } catch {
      return [];
    }
  });
}
