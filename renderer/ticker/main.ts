// The ticker's page starts here.
import { isFailure } from '../../shared/jobs/job.ts';
import type { TickerBridge } from '../../shared/protocol/ticker.ts';
import '../ui/tokens.css';
import { chime } from '../ui/chime.ts';
import { showIn } from '../ui/page-language.ts';
import { dragWindowBy } from './drag-window.ts';
import { JobTicker } from './job-ticker.ts';
// Themes come last, as they overrule the component's own styles.
import '../ui/workbench.css';
import '../ui/high-contrast.css';
import '../ui/languages.css';

declare global {
  interface Window {
    /** Put there by electron/preload.ts. */
    readonly ticker: TickerBridge;
  }
}

const ticker = new JobTicker();
document.body.append(ticker);
dragWindowBy(ticker);
ticker.addEventListener('contextmenu', () => window.ticker.send({ type: 'open-menu' }));

window.ticker.onView(({ translation, theme, jobs, news, chimes }) => {
  if (translation) showIn(translation);
  document.documentElement.dataset.theme = theme;
  ticker.jobs = jobs;
  if (news.length > 0 || jobs.length === 0) ticker.news = news;
  if (news.length > 0 && chimes) {
    const isGood = !news.some((job) => job.asking || isFailure(job));
    chime(isGood);
  }
});
window.ticker.send({ type: 'ready' });
