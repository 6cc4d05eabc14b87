/** The folder dist/, which holds every bundle, the page and the icons. */
export const distFolder = __dirname;
