// Works out which terminal a process runs in. jobs/terminals.ts finds the window from that.
import * as v from 'valibot';
import { type TerminalAddress, terminalSchema } from '../../shared/jobs/terminal.ts';
import { lineageOf } from '../system/processes/tree.ts';

/** These make a terminal of their own only to pass it on to the one that they run in. */
const RELAYS = ['sudo', 'su', 'doas', 'script'];

/** A variable in a form that we do not know must not cost the job its whole report. */
function ifValid(fields: TerminalAddress): TerminalAddress {
  return v.is(terminalSchema, fields) ? fields : {};
}

export function terminalAddressOf(pid: number, env: NodeJS.ProcessEnv): TerminalAddress {
  const lineage = lineageOf(pid);
  // The terminal's first shell is the nearest process whose parent is not in the same terminal.
  const shell = lineage.find(({ terminal }, index) => {
    const parent = lineage[index + 1];
    return terminal && terminal !== parent?.terminal && !RELAYS.includes(parent?.name ?? '');
  });
  if (!shell) return {};

  // tmux sets TMUX to "socket,server's process ID,session", and its server is the parent of each pane's shell.
  const [, socket = '', serverPid] = /^(.*),(\d+),[^,]*$/.exec(env.TMUX ?? '') ?? [];
  // A terminal that was opened from tmux inherits its variables, but is no pane.
  const isPane = Number(serverPid) === shell.parent;
  return {
    ...ifValid({ tty: shell.terminal, shell: shell.pid }),
    ...(isPane
      ? ifValid({ tmux: { socket, pane: env.TMUX_PANE ?? '' } })
      : ifValid({ windowId: Number(env.WINDOWID) })),
  };
}
