import { hashText } from '../base/text.ts';
import type { Preset } from './board.ts';
import { codeAt, countCodes } from './code.ts';
import type { HiddenCode } from './game-id.ts';

/** The same for everyone on a calendar date, in every release. */
export function dailyCode({ name, board }: Preset, date: string): HiddenCode {
  const index = hashText(`sidemind ${name} ${date}`) % countCodes(board);
  return { board, code: codeAt(board, index) };
}
