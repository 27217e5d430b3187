@echo off
rem Finds Python 3.11 or later, or offers to install it for this user alone, and hands over to run.py.
setlocal
chcp 65001 >nul
title tts-bridge
if not exist "%~dp0run.py" goto still_zipped

call :find_python
if defined PYTHON goto run
echo tts-bridge needs Python 3.11 or later. Install it now? That needs no administrator rights.
echo Python 3.11 이상이 필요합니다. 지금 설치할까요? 관리자 권한은 필요 없습니다.
choice /c YN
if errorlevel 2 goto no_python
winget install --exact --id Python.Python.3.13 --source winget --scope user
call :find_python
if defined PYTHON goto run
start "" https://www.python.org/downloads/

:no_python
echo Install Python from https://www.python.org/downloads/ and start this again.
echo https://www.python.org/downloads/ 에서 Python을 설치한 뒤 다시 실행하세요.
pause
exit /b 2

:still_zipped
echo Extract the whole zip file first, then start this from the extracted folder.
echo 먼저 압축을 모두 푼 다음, 압축을 푼 폴더에서 실행하세요.
pause
exit /b 2

:run
%PYTHON% "%~dp0run.py" %*
set "STATUS=%errorlevel%"
if "%~1"=="" if not "%STATUS%"=="0" pause
exit /b %STATUS%

:find_python
set "PYTHON="
rem Some packages are not made for the newest Python yet, so that one comes last.
for %%V in (3.14 3.13 3.12 3.11 3) do call :try py -%%V
call :try python
rem A Python that was just installed is not on this window's PATH yet.
for /d %%F in ("%LOCALAPPDATA%\Programs\Python\Python3*") do call :try "%%~F\python.exe"
exit /b

:try
if defined PYTHON exit /b
rem Only a Python that really ran, and is new enough, ends with 42.
%* -c "import sys; sys.exit(1 if sys.version_info < (3, 11) else 42)" >nul 2>nul
if "%errorlevel%"=="42" set PYTHON=%*
exit /b
