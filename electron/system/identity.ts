/** The installers and the running app must agree on this, or Windows drops notifications. */
export const APP_ID = 'app.sidemind.Sidemind';
