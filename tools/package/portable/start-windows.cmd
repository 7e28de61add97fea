@echo off
rem With no arguments, serves. Otherwise passes them on, as in: start-windows.cmd backup FILE
rem This file is ASCII, because cmd reads it in whichever code page the computer has.
setlocal DisableDelayedExpansion
set "status=1"
if not exist "%~dp0app\launch.mjs" goto not_unzipped

set "node=node"
if exist "%~dp0node.exe" set "node=%~dp0node.exe"
"%node%" --version >nul 2>nul
if not "%errorlevel%"=="0" goto no_node

"%node%" "%~dp0app\check-node.cjs"
if not "%errorlevel%"=="0" goto end
"%node%" "%~dp0app\launch.mjs" %*
set "status=%errorlevel%"
goto end

:not_unzipped
echo Zip dosyasini bir klasore ayiklayin, sonra bu dosyayi oradan acin.
echo Extract the whole zip into a folder, then open this file from there.
goto end

:no_node
chcp 65001 >nul
type "%~dp0app\needs-node.txt"

:end
rem A double click gives no arguments, and its window would close before the message was read.
if "%~1"=="" pause
exit /b %status%
