# Sidemind's hook for PowerShell. `$__sidemind_command` is the sidemind command.
# PSReadLine's function is called after each command and returns the next, so it sees both ends.

# Loading calls no method, since the first such call costs PowerShell 30 ms.
if ($function:PSConsoleHostReadLine -and -not $function:__sidemind_read) {
    $function:global:__sidemind_read = $function:PSConsoleHostReadLine
    $global:__sidemind = @{ Note = $null; Ended = $null; Timer = $null }

    function global:PSConsoleHostReadLine {
        $succeeded = $global:?
        & $global:__sidemind_end $succeeded
        # The function before ours reads $? too.
        if (-not $succeeded) { Write-Error 'failed' -ErrorAction Ignore }
        $line = __sidemind_read
        & $global:__sidemind_start $line
        $line
    }
}

# On a thread of its own: if the command lasts, starts Sidemind's follower.
$global:__sidemind_wait = @'
param($ended, $seconds, $command, $folder, $variables)
if ($ended.Wait([timespan]::FromSeconds($seconds))) { return [IO.File]::Delete($variables.SIDEMIND_NOTE) }
$arguments = (@($command[1..9]) + 'follow').ForEach({ '"' + $_ + '"' }) -join ' '
$start = [Diagnostics.ProcessStartInfo]@{
    FileName = $command[0]; Arguments = $arguments; WorkingDirectory = $folder; UseShellExecute = $false
    CreateNoWindow = $true; RedirectStandardInput = $true; RedirectStandardOutput = $true; RedirectStandardError = $true
}
foreach ($name in $variables.Keys) { $start.Environment[$name] = $variables[$name] }
[Diagnostics.Process]::Start($start).Dispose()
'@

$global:__sidemind_start = {
    param([string]$line)
    $hook = $global:__sidemind
    $blind = [IO.Directory]::Exists('/proc/self') -and -not "$env:DISPLAY$env:WAYLAND_DISPLAY"
    if ($line -notmatch '^\S' -or $blind -or ($env:SSH_CONNECTION -and -not $env:DISPLAY)) { return }
    $seconds = if ($env:SIDEMIND_AFTER -match '^\d{1,6}(\.\d+)?$') { $env:SIDEMIND_AFTER } else { '10' }
    $hook.Note = [IO.Path]::GetTempFileName()
    $hook.Ended = [Threading.ManualResetEventSlim]::new()
    $variables = @{
        SIDEMIND_TEXT = $line.Substring(0, [Math]::Min(4096, $line.Length)); SIDEMIND_NOTE = $hook.Note
        SIDEMIND_SHELL = "$PID"; SIDEMIND_AFTER = $seconds; NODE_OPTIONS = ''
    }
    if (-not $hook.Timer) { ($hook.Timer = [runspacefactory]::CreateRunspacePool(1, 1)).Open() }
    $waiter = [powershell]::Create().AddScript($global:__sidemind_wait)
    $waiter.RunspacePool = $hook.Timer
    $folder = $ExecutionContext.SessionState.Path.CurrentFileSystemLocation.ProviderPath
    $parameters = @($hook.Ended, [double]$seconds, $global:__sidemind_command, $folder, $variables)
    $null = $waiter.AddParameters($parameters).BeginInvoke()
}

$global:__sidemind_end = {
    param($succeeded)
    $hook = $global:__sidemind
    if (-not $hook.Note) { return }
    if ([IO.File]::Exists($hook.Note)) {
        $native = $ExecutionContext.SessionState.PSVariable.GetValue('global:LASTEXITCODE')
        $status = if (@(Get-History -Count 1).ExecutionStatus -eq 'Stopped') { 130 }
        elseif ($succeeded) { 0 } elseif ($native -gt 0) { $native } else { 1 }
        [IO.File]::AppendAllText($hook.Note, "$status")
    }
    $hook.Note = $null
    $hook.Ended.Set()
}
