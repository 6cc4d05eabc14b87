// The baseline: the least that puts a frameless window with a page on screen.
const { join } = require('node:path');
const { app, BrowserWindow } = require('electron');

app.setPath('userData', process.env.SIDEMIND_HOME);
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 256, height: 540, frame: false, alwaysOnTop: true });
  return window.loadFile(join(__dirname, 'index.html'));
});
