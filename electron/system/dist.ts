/** The build's folder. Every bundle lies directly in it, beside the page and the icons. */
export const distFolder = __dirname;
