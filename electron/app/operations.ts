// The intents that are no move in a game: settings, the clipboard, files and the window itself.
import { app, clipboard } from 'electron';
import { parseCode } from '../../shared/rules/code.ts';
import { globalShortcutProblem } from '../../shared/protocol/commands.ts';
import { formatGameId } from '../../shared/rules/game-id.ts';
import type { AppIntent } from '../../shared/protocol/intent.ts';
import { shareText } from '../../shared/words/share.ts';
import { askToExport, askToImport } from '../desktop/history-dialogs.ts';
import { installCommand } from '../desktop/install-command.ts';
import type { JobList } from '../jobs/job-list.ts';
import type { Keeper } from './keeper.ts';
import type { AppMenu } from '../desktop/menu.ts';
import type { Notices } from './notices.ts';
import type { GlobalShortcut } from '../desktop/shortcut.ts';
import type { FloatingWindow } from '../window/floating-window.ts';

const COACH_IS_ON = 'The coach counts the codes left after each row. Games count as assisted.';

export interface Parts {
  readonly home: string;
  readonly keeper: Keeper;
  readonly window: FloatingWindow;
  readonly menu: AppMenu;
  readonly jobs: JobList;
  readonly shortcut: GlobalShortcut;
  readonly notices: Notices;
}

/** What to tell the player, now or when something slow is done. A refusal is thrown. */
export type Outcome = string | void | Promise<string | void>;

async function copy(text: string, confirmation: string): Promise<string> {
  // Electron 44 made this asynchronous.
  await clipboard.writeText(text);
  return confirmation;
}

export function operate(
  intent: AppIntent,
  { home, keeper, window, menu, jobs, shortcut, notices }: Parts,
): Outcome {
  switch (intent.type) {
    case 'ready':
      return;
    case 'open-menu':
      return menu.popUp(intent.menu, window.browser, intent);
    case 'toggle':
      keeper.changeSettings({ [intent.setting]: !keeper.settings[intent.setting] });
      return intent.setting === 'coach' && keeper.settings.coach ? COACH_IS_ON : undefined;
    case 'set-theme':
      return keeper.changeSettings({ theme: intent.theme });
    case 'set-size':
      return keeper.changeSettings({ size: intent.size });
    case 'set-shortcut': {
      const problem = intent.shortcut && globalShortcutProblem(intent.shortcut, process.platform);
      if (problem) return problem;
      shortcut.set(intent.shortcut);
      return keeper.changeSettings({ shortcut: intent.shortcut });
    }
    case 'dismiss-job':
      return jobs.dismiss(intent.id);
    case 'copy-id': {
      const { board, code } = keeper.game;
      const id = formatGameId({
        board,
        code: intent.code === undefined ? code : parseCode(board, intent.code),
      });
      return copy(id, `Copied the game ID, ${id}.`);
    }
    case 'share':
      return copy(shareText(keeper.game), 'Copied your result. It gives nothing away.');
    case 'export':
      return askToExport(window.browser, home, intent.format);
    case 'import':
      return askToImport(window.browser, home).finally(() => keeper.imports++);
    case 'install-command':
      return installCommand(process.resourcesPath);
    case 'unroll':
      return keeper.unroll();
    case 'jump':
      return window.jump().then(notices.announce);
    case 'minimise':
      return window.minimise();
    case 'quit':
      return app.quit();
  }
}
