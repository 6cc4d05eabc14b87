import { clipboard } from 'electron';
import { InputError } from '../../shared/base/input-error.ts';
import type { Answer } from '../../shared/play/answer.ts';
import { boardInUse, guessingTable, type Session } from '../../shared/play/session.ts';
import { parseCode } from '../../shared/rules/code.ts';
import { formatGameId } from '../../shared/rules/game-id.ts';
import { sharePuzzle } from '../../shared/words/puzzles.ts';
import { shareText } from '../../shared/words/share.ts';

async function copy(text: string, notice: string): Promise<Answer> {
  // Electron 44 made this asynchronous.
  await clipboard.writeText(text);
  return { notice };
}

/** The ID of the current game, or of a code chosen for its board. */
export function copyId(session: Session, chosen: string | undefined): Promise<Answer> {
  const { current } = session;
  if (current.kind === 'puzzle' && chosen === undefined)
    return copy(current.puzzle.id, `Copied the puzzle’s ID, ${current.puzzle.id}.`);
  const board = boardInUse(session);
  const code = chosen === undefined ? guessingTable(session).game.code : parseCode(board, chosen);
  const id = formatGameId({ board, code });
  return copy(id, `Copied the game ID, ${id}.`);
}

export function copyResult(session: Session): Promise<Answer> {
  const table = guessingTable(session);
  if (table.kind === 'practice') throw new InputError('Practice has no result to share.');
  return copy(
    table.kind === 'puzzle' ? sharePuzzle(table) : shareText(table.game),
    'Copied your result. It gives nothing away.',
  );
}
