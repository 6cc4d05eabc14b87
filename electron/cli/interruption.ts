// Node runs a signal's listener only when it is idle. So while a listener is registered, Ctrl+C
// waits for whatever work is under way.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Lets a signal end the command at once, by removing the listeners that the `atomically` library adds. */
export function allowInterruption(): void {
  for (const signal of SIGNALS) process.removeAllListeners(signal);
}

/** For the short write that ends a command. A signal takes effect as soon as that is done. */
export function withoutInterruption<T>(write: () => T): T {
  for (const signal of SIGNALS) process.once(signal, () => process.kill(process.pid, signal));
  return write();
}
