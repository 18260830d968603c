; The Windows installer. It installs for one user, and so needs no administrator. packaging/bundle defines the capitals.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10

!define PROGRAM "$INSTDIR\tumblegrid.exe"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tumblegrid"

Name Tumblegrid
OutFile "${OUTPUT}"
BrandingText "Tumblegrid ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tumblegrid"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Tumblegrid
VIAddVersionKey FileDescription "Tumblegrid installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Tumblegrid authors"

!include FileFunc.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Tumblegrid will be removed. Your games, jigsaws and settings are kept."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows cannot replace or delete a program that is running, and half of an upgrade would not start.
!macro AwaitClosedGame
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    FileClose $0
    ${IfNotThen} ${Errors} ${|} ${Break} ${|}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Tumblegrid first." /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AddFileType extension description
  WriteRegStr HKCU "${CLASSES}\.${extension}" "" "Tumblegrid.${extension}"
  WriteRegStr HKCU "${CLASSES}\Tumblegrid.${extension}" "" "${description}"
  WriteRegStr HKCU "${CLASSES}\Tumblegrid.${extension}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Tumblegrid.${extension}\shell\open\command" "" '"${PROGRAM}" --from-desktop "%1"'
!macroend

!macro RemoveFileType extension
  DeleteRegKey HKCU "${CLASSES}\Tumblegrid.${extension}"
  ReadRegStr $0 HKCU "${CLASSES}\.${extension}" ""
  ${If} $0 == "Tumblegrid.${extension}"
    DeleteRegKey HKCU "${CLASSES}\.${extension}"
  ${EndIf}
!macroend

Section
  !insertmacro AwaitClosedGame
  ; An earlier version takes its own files away, since it alone knows their names.
  ${If} ${FileExists} "${PROGRAM}"
  ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath $INSTDIR
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tumblegrid.lnk" "${PROGRAM}"
  !insertmacro AddFileType tumble "Tumblegrid replay"
  !insertmacro AddFileType tumblejig "Tumblegrid jigsaw"
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName Tumblegrid
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" Publisher "The Tumblegrid authors"
  WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro AwaitClosedGame
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  Delete "$SMPROGRAMS\Tumblegrid.lnk"
  !insertmacro RemoveFileType tumble
  !insertmacro RemoveFileType tumblejig
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
