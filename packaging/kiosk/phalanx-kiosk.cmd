@echo off
rem Keeps Phalanx running on Windows. Exiting from the service menu ends it; anything else starts it again.
set PHALANX_GUARDED=1
:run
start "" /wait "%~dp0..\..\Phalanx.exe" --kiosk %*
if %errorlevel% equ 0 exit /b 0
timeout /t 2 /nobreak >nul
goto run
