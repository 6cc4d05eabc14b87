/**
 * Extra variables for an app that we start; `--no-sandbox` adds one. They are kept out of `process.env`,
 * which the command under `sidemind run` would inherit.
 */
export const appEnvironment: NodeJS.ProcessEnv = {};
