@echo off
rem Starts dnet. DNET_JAVA_OPTS adds options for Java, such as -Xmx8g.
setlocal
set "DNET_JAVA="
if defined JAVA_HOME (set "DNET_JAVA=%JAVA_HOME%\bin\java.exe") else for %%J in (java.exe) do set "DNET_JAVA=%%~$PATH:J"
if not exist "%DNET_JAVA%" (
  echo dnet needs Java 17 or later, and found none. Install a JDK, then put java on PATH or set JAVA_HOME. 1>&2
  exit /b 1
)
"%DNET_JAVA%" -XX:-UsePerfData -XX:+UseParallelGC -XX:MaxRAMPercentage=50 -Xss8m %JAVA_OPTS% %DNET_JAVA_OPTS% -jar "%~dp0..\lib\dnet.jar" %*
exit /b %ERRORLEVEL%
