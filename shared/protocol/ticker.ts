// The whole of what passes between the ticker's page and the main process.
import * as v from 'valibot';
import type { Translation } from '../base/languages.ts';
import { tagged, text } from '../base/schemas.ts';
import type { Job } from '../jobs/job.ts';
import type { Theme } from '../play/settings.ts';

/** In pixels at 100%. */
export const TICKER_SIZE = { width: 280, height: 46 } as const;

const distance = v.pipe(v.number(), v.finite());

export const tickerIntentSchema = v.variant('type', [
  tagged('ready', {}),
  tagged('play', {}),
  tagged('list-jobs', {}),
  tagged('open-menu', {}),
  tagged('go-to-job', { id: text }),
  tagged('dismiss-job', { id: text }),
  // How far the pointer has moved since the drag began.
  tagged('drag', { right: distance, down: distance }),
  tagged('drop', {}),
]);

export type TickerIntent = v.InferOutput<typeof tickerIntentSchema>;

export interface TickerView {
  /** The first is shown, and the others are counted. */
  readonly jobs: readonly Job[];
  readonly theme: Theme;
  /** The results and questions that have just come. */
  readonly news: readonly Job[];
  /** Whether the ticker sounds the chime. Once the board has been opened, the board does so instead. */
  readonly chimes: boolean;
  /** The language to change to. Missing if the page already has it. */
  readonly translation?: Translation;
}

/** What the preload exposes to the page, as `window.ticker`. */
export interface TickerBridge {
  send(intent: TickerIntent): void;
  onView(listener: (view: TickerView) => void): void;
}
