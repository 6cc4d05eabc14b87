// The system's errors as sentences for the window. `causeOf` has them for the command, which
// must start without the catalogue.
import { sentenceOf } from '../../shared/base/refusal.ts';
import { type LabelId, type Sentence, sentence, verbatim } from '../../shared/base/sentence.ts';
import { causeOf, errorCode, FolderNotPrivateError } from './errors.ts';

const CAUSES: Record<string, LabelId> = {
  ENOSPC: 'cause-disk-full',
  EDQUOT: 'cause-quota',
  EROFS: 'cause-read-only',
  EACCES: 'cause-permission',
  EPERM: 'cause-permission',
  ENOENT: 'cause-missing',
  EISDIR: 'cause-folder',
  ENOTDIR: 'cause-file-in-the-way',
  EEXIST: 'cause-file-in-the-way',
};

/** Why something failed, as a clause to follow a colon. */
export function describeCause(error: unknown): Sentence {
  if (error instanceof FolderNotPrivateError) {
    return sentence('cause-folder-not-private', { folder: error.folder });
  }
  const code = errorCode(error);
  if (code === undefined) return sentenceOf(error);
  const id = CAUSES[code];
  return id ? sentence(id) : verbatim(causeOf(error));
}
