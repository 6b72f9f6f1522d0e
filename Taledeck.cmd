@echo off
rem Starts Taledeck by a double click on Windows. Each Python is tried first, as Windows has a "python" that is none.
setlocal
if not exist "%~dp0run" (
  echo This file needs the rest of its folder. Unpack the whole ZIP file with Extract All, and start it there.
  goto failed
)
set "starter="
py -3 -c "" >nul 2>&1 && set "starter=py -3"
if not defined starter python -c "" >nul 2>&1 && set "starter=python"
if not defined starter uv --version >nul 2>&1 && set "starter=uv run --no-project --python 3.13 python"
if not defined starter (
  echo Taledeck needs Python 3.11 or later, and this computer has none.
  echo Install it from https://www.python.org/downloads/ and then start Taledeck again.
  goto failed
)
%starter% "%~dp0run" %*
if not errorlevel 1 exit /b 0

:failed
rem Or the window would close before its message is read.
if "%~1"=="" pause
exit /b 1
