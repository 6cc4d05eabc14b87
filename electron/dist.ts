/** The folder of the bundled main process, which also holds the preload, the page and the icons. */
export const distFolder = __dirname;
