# Sidemind's hook for PowerShell. `$__sidemind_command` is the sidemind command.
# PSReadLine's function is called after each command and returns the next, so it sees both ends.

# Loading calls no method, since the first such call costs PowerShell 30 ms.
if ($function:PSConsoleHostReadLine -and -not $function:__sidemind_read) {
    $function:global:__sidemind_read = $function:PSConsoleHostReadLine
    $global:__sidemind = @{ Receipt = $null; Ended = $null; Follower = $null; Timer = $null; LastError = $null }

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

# On a thread of its own: if the command lasts, starts Sidemind's follower, which then owns the receipt.
$global:__sidemind_wait = @'
param($ended, $seconds, $command, $variables, $state)
$follower = $null
try {
    # `exit` waits for this thread, and can stop it only between two statements.
    $clock = [Diagnostics.Stopwatch]::StartNew()
    while ($clock.Elapsed.TotalSeconds -lt $seconds) {
        if ($ended.Wait(100)) { return }
    }
    # Node may have moved since the hook was installed.
    $program = if ([IO.File]::Exists($command[0])) { $command[0] } else { 'node' }
    $arguments = (@($command[1..9]) + 'follow').ForEach({ '"' + $_ + '"' }) -join ' '
    $start = [Diagnostics.ProcessStartInfo]@{
        FileName = $program; Arguments = $arguments
        # Staying in the shell's folder would keep it from being removed or unmounted.
        WorkingDirectory = [IO.Path]::GetTempPath()
        UseShellExecute = $false; CreateNoWindow = $true
        RedirectStandardInput = $true; RedirectStandardOutput = $true; RedirectStandardError = $true
    }
    foreach ($name in $variables.Keys) { $start.Environment[$name] = $variables[$name] }
    $follower = [Diagnostics.Process]::Start($start)
    $state.HasStarted = $true
} finally {
    if ($follower) { $follower.Dispose() } else { [IO.File]::Delete($variables.SIDEMIND_RECEIPT) }
}
'@

# Whether a step worked. Even an error that is caught joins $Error, so it is taken out again.
$global:__sidemind_try = {
    param($step)
    try {
        $null = & $step
        $true
    } catch {
        $global:Error.RemoveAt(0)
        $false
    }
}

$global:__sidemind_start = {
    param([string]$line)
    $hook = $global:__sidemind
    $blind = [IO.Directory]::Exists('/proc/self') -and -not "$env:DISPLAY$env:WAYLAND_DISPLAY"
    if ($line -notmatch '^\S' -or $blind -or ($env:SSH_CONNECTION -and -not $env:DISPLAY)) { return }
    $hasReceipt = & $global:__sidemind_try { $hook.Receipt = [IO.Path]::GetTempFileName() }
    # This is how `sidemind init --check` knows that the hook saw it.
    if ($line -match '\binit\b.*--check') { $env:SIDEMIND_HAS_RECEIPT = "$hasReceipt" }
    if (-not $hasReceipt) { return }

    $hook.LastError = if ($global:Error.Count) { $global:Error[0] }
    $hook.Follower = @{ HasStarted = $false }
    $hook.Ended = [Threading.ManualResetEventSlim]::new()
    $text = $line.Substring(0, [Math]::Min(4096, $line.Length))
    $word = ($text -split '\s')[0]
    $alias = if ($word -match '^[\w.-]+$') { Get-Alias $word -ErrorAction Ignore }
    $variables = @{
        SIDEMIND_TEXT = $text; SIDEMIND_RECEIPT = $hook.Receipt
        SIDEMIND_EXPANDED = if ($alias) { $alias.Definition + $text.Substring($word.Length) } else { $text }
        SIDEMIND_FOLDER = $ExecutionContext.SessionState.Path.CurrentFileSystemLocation.ProviderPath
        SIDEMIND_SHELL = "$PID"; SIDEMIND_AFTER = ''; NODE_OPTIONS = ''
    }
    # Unless the user has chosen a time, the follower starts early and goes by the estimate.
    $seconds = 1
    if ($env:SIDEMIND_AFTER -match '^\d{1,6}(\.\d+)?$') {
        $seconds = $env:SIDEMIND_AFTER
        $variables.SIDEMIND_AFTER = $seconds
    }
    if (-not $hook.Timer) { ($hook.Timer = [runspacefactory]::CreateRunspacePool(1, 1)).Open() }
    $waiter = [powershell]::Create().AddScript($global:__sidemind_wait)
    $waiter.RunspacePool = $hook.Timer
    $parameters = @($hook.Ended, [double]$seconds, $global:__sidemind_command, $variables, $hook.Follower)
    $null = $waiter.AddParameters($parameters).BeginInvoke()
}

$global:__sidemind_status = {
    param($succeeded)
    if (@(Get-History -Count 1).ExecutionStatus -eq 'Stopped') { return 130 }
    if ($succeeded) { return 0 }
    $native = $ExecutionContext.SessionState.PSVariable.GetValue('global:LASTEXITCODE')
    $latest = if ($global:Error.Count) { $global:Error[0] }
    $isNew = $latest -is [Management.Automation.ErrorRecord] -and $latest -ne $global:__sidemind.LastError
    # Windows PowerShell takes anything on a redirected standard error for a failure.
    if ($isNew -and $latest.FullyQualifiedErrorId -like 'NativeCommandError*') { return [int]$native }
    # After a cmdlet's error, $LASTEXITCODE is still that of some earlier program.
    if ($isNew -or -not $native) { return 1 }
    $native -band 0xffffffffL
}

$global:__sidemind_end = {
    param($succeeded)
    $hook = $global:__sidemind
    $env:SIDEMIND_HAS_RECEIPT = $null
    if (-not $hook.Receipt) { return }
    # A follower ends when its receipt has gone, so one that is starting just now does not wait for ever.
    if ($hook.Follower.HasStarted -and [IO.File]::Exists($hook.Receipt)) {
        $status = & $global:__sidemind_status $succeeded
        $isWritten = & $global:__sidemind_try { [IO.File]::WriteAllText("$($hook.Receipt).$status", '') }
        if (-not $isWritten) { $null = & $global:__sidemind_try { [IO.File]::Delete($hook.Receipt) } }
    } else {
        $null = & $global:__sidemind_try { [IO.File]::Delete($hook.Receipt) }
    }
    $hook.Receipt = $null
    $hook.Ended.Set()
}
