// Undoes what an installed package's script has changed in order to run the command.
const PREFIX = 'SIDEMIND_WAS_';

/**
 * The installed package's `sidemind` script changes some variables to run us, and this puts them back.
 * For each, the script sets SIDEMIND_WAS_NAME to `NAME=value`, or to anything else if NAME was not set.
 */
export function restoreEnvironment(env: NodeJS.ProcessEnv): void {
  for (const backup of Object.keys(env).filter((key) => key.startsWith(PREFIX))) {
    const name = backup.slice(PREFIX.length);
    const original = env[backup] ?? '';
    if (original.startsWith(`${name}=`)) env[name] = original.slice(name.length + 1);
    else delete env[name];
    delete env[backup];
  }
}

/** The same script puts a colon before any argument that Electron would refuse, or that begins with a colon. */
export function restoreArguments(args: string[], env: NodeJS.ProcessEnv): string[] {
  if (!env.SIDEMIND_ARGUMENTS_HIDDEN) return args;
  delete env.SIDEMIND_ARGUMENTS_HIDDEN;
  return args.map((arg) => arg.replace(/^:/, ''));
}
