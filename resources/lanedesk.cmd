@echo off
rem A prompt waits for a batch file, but not for a windowed program.
"%~dp0..\Lanedesk.exe" %*
