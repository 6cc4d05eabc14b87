import { clipboard } from 'electron';
import { Refusal } from '../../shared/base/refusal.ts';
import { type Sentence, sentence } from '../../shared/base/sentence.ts';
import { type Answer, notice } from '../../shared/play/answer.ts';
import { gameIdOf } from '../../shared/play/board-kind.ts';
import { kindOf } from '../../shared/play/kinds.ts';
import { boardInUse, type Session } from '../../shared/play/session.ts';
import { parseCode } from '../../shared/rules/code.ts';
import { linesOf } from '../../shared/words/share.ts';

async function copy(text: string, confirmation: Sentence): Promise<Answer> {
  // Electron 44 made this asynchronous.
  await clipboard.writeText(text);
  return notice(confirmation);
}

/** Copies the ID of the current game, or of a code that the player has chosen for a friend. */
export function copyId(session: Session, chosen: string | undefined): Promise<Answer> {
  const board = boardInUse(session);
  const found =
    chosen === undefined
      ? kindOf(session.current).idOf?.(session.current)
      : gameIdOf({ board, code: parseCode(board, chosen) });
  if (!found) throw new Refusal(sentence('only-when-guessing'));
  return copy(found.id, found.copied);
}

export function copyResult(lines: readonly Sentence[] | undefined): Promise<Answer> {
  if (!lines) throw new Refusal(sentence('share-nothing'));
  return copy(linesOf(lines), sentence('copied-result'));
}
