// On Linux, Chromium speaks the remarks of Ami, the game's host, through the system's speech server.
import { app } from 'electron';

/** Without this, Chromium finds no voices. It connects only once there is something to say. */
export function enableVoices(): void {
  app.commandLine.appendSwitch('enable-speech-dispatcher');
}

let isGuarded = false;

/**
 * As it quits, Chromium waits for ever on a speech server that has stopped answering. So the
 * process ends at the `quit` event, by when everything of ours has been saved.
 */
export function neverWaitForVoice(): void {
  if (isGuarded || process.platform !== 'linux') return;
  isGuarded = true;
  app.on('quit', (_event, exitCode) => {
    app.releaseSingleInstanceLock();
    // This is private to Node, but app.exit() and process.exit() would both wait, and hang.
    (process as unknown as { reallyExit(code: number): never }).reallyExit(exitCode);
  });
}
