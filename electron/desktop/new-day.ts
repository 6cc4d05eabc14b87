import { powerMonitor } from 'electron';

/** Calls the listener at each midnight, and whenever the computer wakes. */
export function onNewDay(listener: () => void): void {
  let timer: NodeJS.Timeout | undefined;
  const waitForMidnight = (): void => {
    clearTimeout(timer);
    timer = setTimeout(announce, new Date(Date.now()).setHours(24, 0, 0, 0) - Date.now());
  };
  const announce = (): void => {
    listener();
    waitForMidnight();
  };
  // A timer stands still while the computer sleeps.
  powerMonitor.on('resume', announce);
  waitForMidnight();
}
