import type { MenuItemConstructorOptions } from 'electron';
import type { Job } from '../../shared/jobs/job.ts';
import { t } from '../../shared/words/translate.ts';

export interface TickerActions {
  readonly play: () => void;
  readonly listJobs: () => void;
  readonly goTo: (id: string) => void;
  readonly dismiss: (id: string) => void;
  readonly ignore: (id: string) => void;
  /** The ticker has a new place. */
  readonly moved: () => void;
  readonly switchQuiet: () => void;
  readonly quit: () => void;
}

/** The menu that a right click on the ticker opens. */
export function tickerMenu(
  { id, end, source, canGoTo }: Job,
  actions: TickerActions,
  jump: () => void,
): MenuItemConstructorOptions[] {
  const isNamedWait = source === 'begin';
  const canDismiss = end !== null || isNamedWait;
  return [
    { label: t('ticker-play'), click: actions.play },
    { label: t('job-go-to'), click: () => actions.goTo(id), visible: canGoTo === true },
    { label: t('job-dismiss'), click: () => actions.dismiss(id), visible: canDismiss },
    { label: t('ignore-job'), click: () => actions.ignore(id) },
    { label: t('jobs-title'), click: actions.listJobs },
    { type: 'separator' },
    { label: t('jump'), click: jump },
    { label: t('ticker-quiet'), click: actions.switchQuiet },
    { label: t('menu-quit'), click: actions.quit },
  ];
}
