// The main process's line to the page. Whatever comes in passes one gate: its sender is checked,
// and then its shape.
import { ipcMain, type WebContents } from 'electron';
import { attempt, InputError } from '../../shared/base/input-error.ts';
import { check } from '../../shared/base/schemas.ts';
import { sentence } from '../../shared/base/sentence.ts';
import type { Answer } from '../../shared/play/answer.ts';
import { CHANNELS, type Request, type StatisticsReply } from '../../shared/protocol/bridge.ts';
import type { GamesView } from '../../shared/protocol/games-view.ts';
import { type Intent, intentSchema } from '../../shared/protocol/intent.ts';
import type { View } from '../../shared/protocol/view.ts';
import type { HistoryStore } from '../store/history-store.ts';
import { describeCause } from '../system/causes.ts';
import { localNow } from '../system/clock.ts';
import { isFromPage } from '../window/security.ts';

interface IntentHandler {
  carryOut(intent: Intent, isConfirmed: boolean): Promise<Answer>;
  /** Sends the new view, with the answer. */
  reply(answer: Answer): void;
}

export class PageLink {
  #page: WebContents | undefined;
  /** Requests, such as to report a trouble, wait here until the page has loaded. Then it is undefined. */
  #waiting: Request[] | undefined = [];

  connect(page: WebContents, handler: IntentHandler): void {
    this.#page = page;
    ipcMain.on(CHANNELS.intent, (event, data: unknown, isConfirmed: unknown) => {
      if (isFromPage(event, page)) void this.#receive(data, isConfirmed === true, handler);
    });
  }

  sendView(view: View, answer?: Answer): void {
    this.#send(CHANNELS.view, view, answer);
  }

  request(request: Request): void {
    if (this.#waiting) this.#waiting.push(request);
    else this.#send(CHANNELS.request, request);
  }

  async #receive(data: unknown, isConfirmed: boolean, handler: IntentHandler): Promise<void> {
    const intent = attempt(() => check(intentSchema, data));
    if (intent instanceof InputError) {
      console.error(`Ignored a message from the window: ${intent.message}`);
      // The page sends nothing more until it has had an answer.
      handler.reply({});
      return;
    }
    handler.reply(await handler.carryOut(intent, isConfirmed));
    if (intent.type === 'ready') this.#sendWaiting();
  }

  #sendWaiting(): void {
    const waiting = this.#waiting ?? [];
    this.#waiting = undefined;
    for (const request of waiting) this.request(request);
  }

  #send(channel: string, ...values: unknown[]): void {
    if (this.#page && !this.#page.isDestroyed()) this.#page.send(channel, ...values);
  }
}

/** The statistics are too large for every view, so the page asks for them when it needs them. */
export function serveStatistics(page: WebContents, history: HistoryStore): void {
  history.on('change', () => {
    if (!page.isDestroyed()) page.send(CHANNELS.historyChange);
  });
  ipcMain.handle(CHANNELS.statistics, async (event): Promise<StatisticsReply | undefined> => {
    if (!isFromPage(event, page)) return undefined;
    try {
      return await history.statistics(localNow());
    } catch (error) {
      return { error: sentence('history-unreadable', { cause: describeCause(error) }) };
    }
  });
}

/** The Games page needs the history, which start-up and key presses must not wait for. */
export function serveGames(page: WebContents, gamesView: () => Promise<GamesView>): void {
  ipcMain.handle(CHANNELS.games, (event) => (isFromPage(event, page) ? gamesView() : undefined));
}
