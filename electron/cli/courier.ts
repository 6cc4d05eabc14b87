// Starts the app for a job without taking the keyboard, and hands over the job's result if it has
// already ended. The result travels in the environment, which other users cannot list.
import { homeFolder } from '../store/home.ts';
import { reachApp } from './launch.ts';

const result = process.env.SIDEMIND_RESULT;
delete process.env.SIDEMIND_RESULT;

reachApp(homeFolder(), { background: true }).then(
  (socket) => socket.end(result ? `${result}\n` : ''),
  () => process.exit(1),
);
