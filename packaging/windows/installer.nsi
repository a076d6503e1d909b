; Installs for one user, with no administrator. package.sh gives it VERSION, FILES, ICON, REMOVALS and OUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parsmith"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\parsmith.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Parsmith will be removed from this folder. Your levels and settings will stay."

Name Parsmith
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Parsmith"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Section
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The editor starts among the user's documents, so that nothing is saved beside the program by accident.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Parsmith.lnk" "$INSTDIR\parsmith.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName Parsmith
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\parsmith.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed, by name. A folder stays if the user has put anything in it.
Section Uninstall
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Parsmith.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
