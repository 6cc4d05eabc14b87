!macro editPath FLAGS
  nsExec::Exec '"$SYSDIR\WindowsPowerShell\v1.0\powershell.exe" -NoProfile -ExecutionPolicy Bypass -File "$INSTDIR\bin\path.ps1" ${FLAGS}'
  Pop $0
  ; WM_SETTINGCHANGE to every window, so that new terminals see the new PATH.
  SendMessage 0xFFFF 0x001A 0 "STR:Environment" /TIMEOUT=5000
!macroend

!macro customInstall
  !insertmacro editPath ""
!macroend

!macro customUnInstall
  !insertmacro editPath "-Remove"
!macroend
