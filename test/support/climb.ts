import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parsePuzzleId } from '../../shared/rules/puzzle-id.ts';
import { allCodes } from './boards.ts';

/** A right and a wrong answer to the puzzle in front, which is saved before it is shown. */
export function answersTo(env) {
  const { tables } = JSON.parse(readFileSync(join(env.SIDEMIND_HOME, 'games.json'), 'utf8'));
  const { board, code, guesses } = parsePuzzleId(tables[0].puzzle);
  return { right: code, wrong: allCodes(board).find((each) => ![code, ...guesses].includes(each)) };
}
