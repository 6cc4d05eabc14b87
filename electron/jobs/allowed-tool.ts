// No assistant has a hook for "the player allowed it", only one for the end of the tool, which may be
// minutes later. Linux shows it sooner. A real question must never be hidden, so it takes two signs.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import type { NamedWait, Sign } from '../link/named-wait.ts';
import { startOrderOf } from '../system/processes/linux.ts';
import { findProcess, listProcesses } from '../system/processes/tree.ts';

/** A process that is younger may be only a hook or a status line. */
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
