import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { BACKGROUND_FLAG } from '../../electron/link/launch-flags.ts';
import { prepareElectron, runElectron } from '../run-electron.ts';
import { DEV_FOLDER, DEV_DATA_FOLDER } from './folder.ts';
import type { DevMessage } from './main.ts';

/** An app that is paused in a debugger cannot quit by itself, and is killed after this long. */
const QUIT_MS = 3000;

/** The development build, while it runs. */
export class DevApp {
  readonly #executable = prepareElectron();
  readonly #flags: readonly string[];
  readonly #onQuit: () => void;
  #process: ChildProcess | undefined;
  #hasStarted = false;

  /** `onQuit` is called when the user quits the app. */
  constructor(flags: readonly string[], onQuit: () => void) {
    const choosesInspector = flags.some((flag) => flag.startsWith('--inspect'));
    this.#flags = choosesInspector ? flags : ['--inspect', ...flags];
    this.#onQuit = onQuit;
  }

  get isRunning(): boolean {
    return this.#process !== undefined;
  }

  start(): void {
    const app = runElectron({
      executable: this.#executable,
      folder: DEV_FOLDER,
      // After a save, the keyboard stays with the editor.
      flags: this.#hasStarted ? [...this.#flags, BACKGROUND_FLAG] : this.#flags,
      command: 'npm run dev',
      env: { SIDEMIND_HOME: DEV_DATA_FOLDER, NODE_OPTIONS: '--enable-source-maps' },
      messages: true,
    });
    this.#process = app;
    this.#hasStarted = true;
    app.on('exit', (code) => {
      const wasStoppedByUs = this.#process !== app;
      if (wasStoppedByUs) return;
      this.#process = undefined;
      if (code === 0) this.#onQuit();
      else console.log('The app has stopped. Save a file to start it again, or press Ctrl+C.');
    });
  }

  reloadPage(): void {
    if (this.#process) tell(this.#process, 'reload');
  }

  /** Lets it save its game first. */
  async stop(): Promise<void> {
    const app = this.#process;
    if (!app) return;
    this.#process = undefined;
    tell(app, 'quit');
    const timer = setTimeout(() => app.kill('SIGKILL'), QUIT_MS);
    await once(app, 'exit');
    clearTimeout(timer);
  }
}

function tell(app: ChildProcess, message: DevMessage): void {
  // Sending fails only if the app is already on its way out, so the error is dropped.
  app.send(message, () => {});
}
