/** Variables for an app that we start, which a wrapped job must not see. */
export const appEnvironment: NodeJS.ProcessEnv = {};
