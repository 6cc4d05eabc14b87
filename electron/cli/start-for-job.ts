// Starts the app for a job without taking the keyboard, and hands over the job's result if it has
// already ended. The result travels in the environment, which other users cannot list.
import { causeOf } from '../system/errors.ts';
import { homeFolder } from '../system/home.ts';
import { withApp } from './launch.ts';
import { warn } from './warn.ts';

const result = process.env.SIDEMIND_RESULT;
delete process.env.SIDEMIND_RESULT;

withApp(homeFolder(), (socket) => socket.end(result ? `${result}\n` : ''), {
  background: true,
}).catch((error: unknown) => {
  warn(causeOf(error));
  process.exit(1);
});
