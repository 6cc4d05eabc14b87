@echo off
rem The installed command. The app is no console program, so its binary is run as Node.
rem What is changed here is put back for wrapped commands by electron/cli/environment.ts.
setlocal
set "SIDEMIND_WAS_ELECTRON_RUN_AS_NODE=ELECTRON_RUN_AS_NODE=%ELECTRON_RUN_AS_NODE%"
if not defined ELECTRON_RUN_AS_NODE set "SIDEMIND_WAS_ELECTRON_RUN_AS_NODE=unset"
if defined NODE_OPTIONS set "SIDEMIND_WAS_NODE_OPTIONS=NODE_OPTIONS=%NODE_OPTIONS%"
if defined NODE_EXTRA_CA_CERTS set "SIDEMIND_WAS_NODE_EXTRA_CA_CERTS=NODE_EXTRA_CA_CERTS=%NODE_EXTRA_CA_CERTS%"
set NODE_OPTIONS=
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Sidemind.exe" "%~dp0..\resources\app.asar\dist\cli.cjs" %*
exit /b %ERRORLEVEL%
