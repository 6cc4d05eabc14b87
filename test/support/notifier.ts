// A real notification server, which prints what it is asked to show.
import { output, start, until } from './processes.ts';

// Ask the bus who serves notifications. Calling the service too early would make the bus start
// a second server, which prints nothing.
const WHO_SERVES = [
  '--print-reply',
  '--dest=org.freedesktop.DBus',
  '/',
  'org.freedesktop.DBus.GetConnectionUnixProcessID',
  'string:org.freedesktop.Notifications',
];

export async function startNotifier(desktop, env = desktop.env) {
  const notifier = desktop.own(start('dunst', ['-print'], { env }));
  await until(() => output('dbus-send', WHO_SERVES, { env }).endsWith(` ${notifier.pid}`));
  return notifier;
}
