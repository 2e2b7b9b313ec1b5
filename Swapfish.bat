@echo off
rem Double-click this on Windows to start Swapfish. It takes the flags of "swapfish serve".
setlocal
title Swapfish
if not exist "%~dp0scripts\launch.py" goto packed

rem Python's install manager downloads Python at its first use, and may ask questions, so nothing is hidden.
echo Looking for Python. If it has to be downloaded first, that takes a few minutes.
set "python=py -3"
where /q py && %python% -c "import sys; sys.exit(sys.version_info < (3, 11))"
if "%errorlevel%"=="0" goto run
set "python=python"
where /q python && %python% -c "import sys; sys.exit(sys.version_info < (3, 11))"
if "%errorlevel%"=="0" goto run
echo Swapfish needs Python 3.11 or later. Install it from https://www.python.org/downloads/
echo and then double-click Swapfish again.
goto failed

:packed
echo Unpack the whole folder first: right-click the ZIP file and choose Extract All.
goto failed

:run
%python% "%~dp0scripts\launch.py" %*
if "%errorlevel%"=="0" exit /b 0

:failed
pause
exit /b 2
