// On Linux, Chromium speaks for Ami through the system's speech server.
import { app } from 'electron';

/** Without this it finds no voices. It connects only once there is something to say. */
export function enableVoices(): void {
  app.commandLine.appendSwitch('enable-speech-dispatcher');
}

let guarded = false;

/**
 * Chromium's teardown waits for ever on a server that has stopped answering, so it is skipped:
 * by `quit` everything of ours is saved.
 */
export function neverWaitForVoice(): void {
  if (guarded || process.platform !== 'linux') return;
  guarded = true;
  app.on('quit', (_event, exitCode) => {
    app.releaseSingleInstanceLock();
    // Private, but app.exit() and process.exit() both go through the teardown, and hang.
    (process as unknown as { reallyExit(code: number): never }).reallyExit(exitCode);
  });
}
