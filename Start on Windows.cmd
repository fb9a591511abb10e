@echo off
rem Get micromamba and a small Python, then hand over to launcher.py. launcher\start.sh does the same on other systems.
setlocal
set part=
title Sumptide
if not defined SUMPTIDE_HOME set "SUMPTIDE_HOME=%LOCALAPPDATA%\Sumptide"
if not defined SUMPTIDE_MICROMAMBA_URL set "SUMPTIDE_MICROMAMBA_URL=https://github.com/mamba-org/micromamba-releases/releases/latest/download"
set "problem=Unpack the zip first: right-click it, and choose Extract All. Then start Sumptide from the new folder."
if not exist "%~dp0launcher\launcher.py" goto stop
if not exist "%SUMPTIDE_HOME%" mkdir "%SUMPTIDE_HOME%"
set "part=%SUMPTIDE_HOME%\micromamba.part"
set "fetch=curl.exe -fsSL --connect-timeout 20 --speed-limit 1 --speed-time 30"
set attempt=0

:download
if exist "%SUMPTIDE_HOME%\micromamba.exe" goto python
set "problem=The download failed or was damaged. Check your internet connection, and start Sumptide again."
if %attempt%==3 goto stop
set /a attempt+=1
echo Downloading micromamba, which installs the rest (try %attempt% of 3)...
set wanted=none
for /f %%d in ('%fetch% "%SUMPTIDE_MICROMAMBA_URL%/micromamba-win-64.sha256"') do set "wanted=%%d"
%fetch% "%SUMPTIDE_MICROMAMBA_URL%/micromamba-win-64" >"%part%" || goto download
certutil -hashfile "%part%" SHA256 | findstr /i /x /c:"%wanted%" >nul || goto download
ren "%part%" micromamba.exe
goto download

:python
if exist "%SUMPTIDE_HOME%\starter\ready" goto start
set "problem=The installer cannot start. It may need Microsoft's Visual C++ runtime: install that from https://aka.ms/vs/17/release/vc_redist.x64.exe, and start Sumptide again."
"%SUMPTIDE_HOME%\micromamba.exe" --version >nul
if not "%errorlevel%"=="0" goto stop
echo Getting Python...
set "problem=Python could not be fetched. Check your internet connection, and start Sumptide again."
if exist "%SUMPTIDE_HOME%\starter" rmdir /s /q "%SUMPTIDE_HOME%\starter"
setlocal
set "USERPROFILE=%SUMPTIDE_HOME%\downloads"
"%SUMPTIDE_HOME%\micromamba.exe" create --quiet --yes --root-prefix "%SUMPTIDE_HOME%\downloads" --prefix "%SUMPTIDE_HOME%\starter" --platform win-64 --override-channels --channel conda-forge python=3.13 filelock menuinst=2 platformdirs
if not "%errorlevel%"=="0" goto stop
endlocal
echo.>"%SUMPTIDE_HOME%\starter\ready"

:start
"%SUMPTIDE_HOME%\starter\python.exe" -I "%~dp0launcher\launcher.py" %*
exit /b %errorlevel%

:stop
if defined part if exist "%part%" del "%part%"
echo.
echo %problem%
pause
exit /b 1
