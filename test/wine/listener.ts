// The app's own end of the link. No Windows Electron is in reach, so here it prints what it hears.
import { socketAddress } from '../../electron/link/address.ts';
import { listen } from '../../electron/link/server.ts';
import { findDataFolder } from '../../electron/system/folders.ts';

void listen(findDataFolder(), (call) => {
  console.log(JSON.stringify(call));
  if (call.type === 'quit') setImmediate(() => process.exit(0));
}).then(() => console.log(socketAddress(findDataFolder())));
