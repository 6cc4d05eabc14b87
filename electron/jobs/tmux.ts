// A tmux pane has no window of its own: it is shown by a tmux client, which runs in a terminal that has one.
import type { TerminalAddress } from '../../shared/jobs/terminal.ts';
import { terminalAddressOf } from '../link/terminal-address.ts';
import { askProgram } from '../system/ask-program.ts';
import { environmentOf } from '../system/processes/linux.ts';

type Pane = NonNullable<TerminalAddress['tmux']>;

export interface Client {
  readonly terminal: TerminalAddress;
  /** Keys that are typed in this client go to the pane. */
  readonly isOnPane: boolean;
  showPane(): Promise<boolean>;
}

const CLIENT_FORMAT = '#{client_pid} #{client_tty} #{session_id} #{pane_id} #{client_activity}';

/** Those in the pane's tmux session come first, and then the latest used. Empty if the pane has closed. */
export async function clientsOf({ socket, pane }: Pane, tty?: string): Promise<Client[]> {
  const tmux = (...args: string[]): Promise<string | undefined> =>
    askProgram('tmux', ['-S', socket, ...args]);
  const describePane = ['display-message', '-p', '-t', pane, '#{pane_tty} #{session_id}'];
  const answer = await tmux(...describePane, ';', 'list-clients', '-F', CLIENT_FORMAT);
  const [ofPane = [], ...rows] = (answer ?? '')
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  const [paneTty, paneSession] = ofPane;
  // A new tmux server on the same socket reuses the names of panes, so the tty must match too.
  if (paneTty !== tty) return [];

  return rows
    .map(([pid, clientTty = '', session, activePane, activity]) => ({
      terminal: terminalAddressOf(Number(pid), environmentOf(Number(pid))),
      isOnPane: activePane === pane,
      showPane: async () =>
        (await tmux('switch-client', '-c', clientTty, '-t', pane)) !== undefined,
      isInSession: session === paneSession,
      usedAt: Number(activity),
    }))
    .toSorted((a, b) => Number(b.isInSession) - Number(a.isInSession) || b.usedAt - a.usedAt);
}
