@echo off
rem Copies the plug-in into the profile of each GIMP 3 that this user has started.
setlocal
if not exist "%~dp0file-tafnt\file-tafnt.exe" (
  echo Unpack the whole zip first, and run this from the unpacked folder.
  goto end
)
set "installed="
for %%v in (3.0 3.2 3.4 3.6 3.8) do if exist "%APPDATA%\GIMP\%%v\" call :install %%v
if not defined installed echo Nothing was installed. Start GIMP 3 once, close it, and run this again.
:end
pause
exit /b

:install
set "folder=%APPDATA%\GIMP\%1\plug-ins\file-tafnt"
if not exist "%folder%\" mkdir "%folder%"
copy /y "%~dp0file-tafnt\file-tafnt.exe" "%folder%\file-tafnt.exe" >nul
if errorlevel 1 exit /b
echo Installed for GIMP %1. Start GIMP again, and open a .fnt file.
set "installed=1"
exit /b
