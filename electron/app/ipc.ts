// The one gate for messages from the window: the sender is checked, then the shape.
import { ipcMain, type WebContents } from 'electron';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { check } from '../../shared/base/schemas.ts';
import { sentence } from '../../shared/base/sentence.ts';
import { type Bridge, CHANNELS } from '../../shared/protocol/bridge.ts';
import { type Intent, intentSchema } from '../../shared/protocol/intent.ts';
import type { HistoryStore } from '../store/history-store.ts';
import { localNow } from '../system/clock.ts';
import { describeCause } from '../system/causes.ts';
import { isFromPage } from '../window/security.ts';

export function receiveIntents(page: WebContents, handle: (intent: Intent) => void): void {
  ipcMain.on(CHANNELS.intent, (event, data: unknown) => {
    if (!isFromPage(event, page)) return;
    const intent = attempt(() => check(intentSchema, data));
    if (intent instanceof InputError)
      console.error(`Ignored a message from the window: ${intent.message}`);
    else handle(intent);
  });
}

export function serveStatistics(page: WebContents, history: HistoryStore): void {
  history.on('change', () => page.isDestroyed() || page.send(CHANNELS.historyChange));
  ipcMain.handle(
    CHANNELS.statistics,
    async (event): Promise<Awaited<ReturnType<Bridge['statistics']>> | undefined> => {
      try {
        if (!isFromPage(event, page)) return undefined;
        return await history.statistics(localNow());
      } catch (error) {
        return { error: sentence('history-unreadable', { cause: describeCause(error) }) };
      }
    },
  );
}
