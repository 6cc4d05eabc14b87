import { app } from 'electron';

/** Native Wayland lets no app choose where its window goes, or see another's. XWayland does. */
export function isNativeWayland(): boolean {
  return app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
}
