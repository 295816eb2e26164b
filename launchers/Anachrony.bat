@echo off
rem Starts the game from this checkout, on Windows.
setlocal DisableDelayedExpansion

rem Each is tried, because "python" may be an old one or only a shortcut to the Microsoft Store.
for %%P in ("py -3" "python" "python3") do (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && set "ANACHRONY_PYTHON=%%~P" && goto found
)
echo Anachrony needs Python 3.11 or later. Install it from https://www.python.org/downloads/ and try again.
pause
exit /b 1

:found
%ANACHRONY_PYTHON% "%~dp0..\build_tools\bootstrap.py" play %*
set "STATUS=%ERRORLEVEL%"
if not "%STATUS%"=="0" pause
exit /b %STATUS%
