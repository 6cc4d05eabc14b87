// Notices that the player has allowed a coding assistant to run a tool. No assistant reports that, only
// the end of the tool, which may be minutes later. On Linux, the terminal and the processes show it sooner.
// An open question must never be hidden, so both must agree.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import type { NamedWait, Sign } from '../link/named-wait.ts';
import { startOrderOf } from '../system/processes/linux.ts';
import { findProcess, listProcesses } from '../system/processes/tree.ts';

/** A younger child of the assistant may be only one of its hooks, or the script for its status line. */
const SHORTEST_TOOL_MS = 1000;

/** Linux records when a terminal's input was last read, though only once in eight seconds. */
function wasTypedIn(tty: string, since: number): boolean {
  try {
    return statSync(tty).atimeMs > since;
  } catch {
    return false;
  }
}

/** Says "answered" if, since the question, the player has typed there and the assistant has started a program. */
export function signOfAllowedTool({
  key,
  assistant,
  terminal,
  signs,
}: NamedWait): Sign | undefined {
  const question = signs.at(-1);
  if (process.platform !== 'linux' || question?.says !== 'asking') return undefined;
  if (!terminal.tty || !wasTypedIn(terminal.tty, question.at)) return undefined;

  for (const { pid } of listProcesses().filter(({ parent }) => parent === assistant)) {
    const order = startOrderOf(pid) ?? 0;
    const ageMs = findProcess(pid)?.ageMs ?? 0;
    if (order > question.order && ageMs >= SHORTEST_TOOL_MS) {
      return { id: randomUUID(), key, order, at: Math.round(Date.now() - ageMs), says: 'answered' };
    }
  }
  return undefined;
}
