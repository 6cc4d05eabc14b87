# Adds this folder to the user's PATH, or removes it. NSIS itself would cut a long PATH short.
param([switch]$Remove)

$key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
$path = $key.GetValue('Path', '', 'DoNotExpandEnvironmentNames')
$folders = @($path -split ';' | Where-Object { $_ -and $_ -ne $PSScriptRoot })
if (-not $Remove) { $folders += $PSScriptRoot }
$key.SetValue('Path', ($folders -join ';'), 'ExpandString')
