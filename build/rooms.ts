// Which folder may import which. A "room" is a folder such as shared/play, with its subfolders.
// After an edit here, `npm run build` brings the linter's rules up to date.

export interface TopFolder {
  /** The rooms, highest floor first. A room may import only the rooms on the floors below it. */
  readonly floors: readonly (readonly string[])[];
  /** The files that lie in no room. They may import any room, and no room may import them. */
  readonly entryPoints: readonly string[];
  /** What nothing in this folder may import. */
  readonly without: readonly Platform[];
  /** Rooms that also run in plain Node, for the `sidemind` command or a worker. */
  readonly roomsWithoutElectron?: readonly string[];
}

export type Platform = 'Electron' | 'Node' | 'Lit';

/** electron/ and renderer/ may also import shared/, but never each other. */
export const TOP_FOLDERS: Readonly<Record<string, TopFolder>> = {
  shared: {
    floors: [
      ['protocol'],
      ['words', 'formats'],
      ['play', 'history', 'jobs'],
      ['solver', 'notation', 'shell-lines'],
      ['rules'],
      ['base'],
      ['locales'],
    ],
    entryPoints: [],
    without: ['Electron', 'Node', 'Lit'],
  },
  electron: {
    floors: [
      ['app', 'cli'],
      ['desktop', 'jobs', 'follow'],
      ['window', 'hook'],
      ['store', 'link'],
      ['system'],
    ],
    entryPoints: ['main.ts', 'preload.ts'],
    without: ['Lit'],
    roomsWithoutElectron: ['cli', 'follow', 'hook', 'store', 'link', 'system'],
  },
  renderer: {
    floors: [['shell', 'ticker'], ['pages'], ['board'], ['input', 'solver'], ['ui']],
    entryPoints: ['index.html', 'main.ts'],
    without: ['Electron', 'Node'],
  },
};
