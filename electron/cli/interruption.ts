// Node runs a signal's listener only when it is idle. So while there is one, Ctrl+C waits for
// whatever work is under way.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Lets a signal end the command at once. The `atomically` library listens as soon as it is loaded. */
export function allowInterruption(): void {
  for (const signal of SIGNALS) process.removeAllListeners(signal);
}

/** For the short write that ends a command. A signal takes effect as soon as that is done. */
export function withoutInterruption<T>(write: () => T): T {
  for (const signal of SIGNALS) process.once(signal, () => process.kill(process.pid, signal));
  return write();
}
