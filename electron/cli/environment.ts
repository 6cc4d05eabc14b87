const PREFIX = 'SIDEMIND_WAS_';

/**
 * Undoes what the installed package's script had to change. For each variable it leaves a note
 * that holds the original `NAME=value`, or anything else if the variable was not set.
 */
export function restoreEnvironment(env: NodeJS.ProcessEnv): void {
  for (const note of Object.keys(env).filter((key) => key.startsWith(PREFIX))) {
    const name = note.slice(PREFIX.length);
    const original = env[note] ?? '';
    if (original.startsWith(`${name}=`)) env[name] = original.slice(name.length + 1);
    else delete env[name];
    delete env[note];
  }
}

/** Variables for an app that we start, which a wrapped job must not see. */
export const appEnvironment: NodeJS.ProcessEnv = {};
