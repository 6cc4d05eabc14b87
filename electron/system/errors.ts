// The system's errors in English, for the command. `sidemind run` loads this file, so it cannot use
// the catalogue. causes.ts has the same causes for the window, and a test keeps the two alike.
import { printable } from '../../shared/base/text.ts';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
};

/** The folder for the command's socket belongs to someone else, or others can enter it. */
export class FolderNotPrivateError extends Error {
  readonly folder: string;

  constructor(folder: string) {
    super(`${folder} is not private to you; remove it and try again.`);
    this.folder = folder;
  }
}

/** Node's name for the error, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Why something failed, in words to follow a colon. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const code = errorCode(error);
  if (code === undefined) return error.message;
  // Node's own message quotes the whole path, whatever is in it.
  return CAUSES[code] ?? printable(error.message, 250);
}
