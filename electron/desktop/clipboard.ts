import { clipboard } from 'electron';
import type { Answer } from '../../shared/play/answer.ts';
import { guessingTable, type Session } from '../../shared/play/session.ts';
import { parseCode } from '../../shared/rules/code.ts';
import { formatGameId } from '../../shared/rules/game-id.ts';
import { shareText } from '../../shared/words/share.ts';

async function copy(text: string, notice: string): Promise<Answer> {
  // Electron 44 made this asynchronous.
  await clipboard.writeText(text);
  return { notice };
}

/** The ID of the current game, or of a code chosen for its board. */
export function copyId(session: Session, chosen: string | undefined): Promise<Answer> {
  const { board } = session.current.game;
  const code = chosen === undefined ? guessingTable(session).game.code : parseCode(board, chosen);
  const id = formatGameId({ board, code });
  return copy(id, `Copied the game ID, ${id}.`);
}

export function copyResult(session: Session): Promise<Answer> {
  return copy(shareText(guessingTable(session).game), 'Copied your result. It gives nothing away.');
}
