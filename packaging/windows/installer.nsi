; Built by packaging/windows.sh, which passes VERSION, FILES (the folder to install) and OUT.
Target amd64-unicode
!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!include Sections.nsh
!include path.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wanderlab"
Name "Wanderlab"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
; The LZMA module would pack tighter, but it brings another licence into the installer.
SetCompressor /SOLID zlib
InstallDir "$LOCALAPPDATA\Programs\Wanderlab"
; An upgrade goes where the last version went.
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Wanderlab ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Wanderlab"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Wanderlab installer"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "wanderlab.ico"
!define MUI_UNICON "wanderlab.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs Wanderlab ${VERSION} for you alone, so it needs no administrator.$\r$\n$\r$\nWanderlab is a lab for two chance experiments: a starship lost in a wormhole, and Schelling's model of segregation."
!define MUI_FINISHPAGE_RUN "$INSTDIR\wanderlab-app.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Wanderlab will be removed. Your own files and settings will stay."
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_COMPONENTSPAGE_TEXT_TOP "With Wanderlab on your PATH, you can type the manual's commands, such as wanderlab wormhole fleet, in any new terminal."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be replaced or removed, and half the job would be worse than none.
!macro RequireClosed PROGRAM
  ${Do}
    ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Please close Wanderlab first." /SD IDCANCEL IDRETRY +2
    Abort "Wanderlab is still running."
  ${Loop}
!macroend

; Users edit the examples and save them under the same names. So each one's time of writing is recorded,
; and only those that still have it are ours to replace or remove.
!macro RemoveUntouchedExamples
  StrCpy $1 0
  ${Do}
    EnumRegValue $0 HKCU "${KEY}\Examples" $1
    ${IfThen} $0 == "" ${|} ${Break} ${|}
    ReadRegStr $2 HKCU "${KEY}\Examples" $0
    GetFileTime "$INSTDIR\examples\$0" $3 $4
    ${IfThen} $2 == "$3 $4" ${|} Delete "$INSTDIR\examples\$0" ${|}
    IntOp $1 $1 + 1
  ${Loop}
  DeleteRegKey HKCU "${KEY}\Examples"
!macroend

Function InstallExamples
  InitPluginsDir
  SetOutPath "$PLUGINSDIR\examples"
  File "${FILES}/examples/*"
  CreateDirectory "$INSTDIR\examples"
  FindFirst $1 $0 "$PLUGINSDIR\examples\*"
  ${DoWhile} $0 != ""
    ${IfNot} ${FileExists} "$INSTDIR\examples\$0"
      CopyFiles /SILENT "$PLUGINSDIR\examples\$0" "$INSTDIR\examples\$0"
      GetFileTime "$INSTDIR\examples\$0" $3 $4
      WriteRegStr HKCU "${KEY}\Examples" $0 "$3 $4"
    ${EndIf}
    FindNext $1 $0
  ${Loop}
  FindClose $1
FunctionEnd

Section "Wanderlab, its manual and examples"
  SectionIn RO
  !insertmacro RequireClosed wanderlab-app.exe
  !insertmacro RequireClosed wanderlab.exe
  !insertmacro RemoveUntouchedExamples
  Call InstallExamples
  SetOutPath $INSTDIR
  File "${FILES}/wanderlab-app.exe" "${FILES}/wanderlab.exe" "${FILES}/manual.html" "${FILES}/THIRD-PARTY-NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The shortcut starts here, so that file dialogs first offer the user's own folder.
  SetOutPath $DOCUMENTS
  CreateShortcut "$SMPROGRAMS\Wanderlab.lnk" "$INSTDIR\wanderlab-app.exe"
  CreateShortcut "$SMPROGRAMS\Wanderlab manual.lnk" "$INSTDIR\manual.html"
  CreateShortcut "$SMPROGRAMS\Wanderlab examples.lnk" "$INSTDIR\examples"
  WriteRegStr HKCU "${KEY}" DisplayName "Wanderlab"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\wanderlab-app.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section "Put the command line on my PATH" ON_PATH
SectionEnd

; This runs either way, so that an upgrade can also take it off.
Section
  SectionGetFlags ${ON_PATH} $8
  IntOp $8 $8 & ${SF_SELECTED}
  !insertmacro SetOnPath $8
  WriteRegDWORD HKCU "${KEY}" OnPath $8
SectionEnd

; The box starts as the user last left it, or clear after /NOPATH.
Function .onInit
  ReadRegDWORD $0 HKCU "${KEY}" OnPath
  ${GetParameters} $1
  ClearErrors
  ${GetOptions} $1 /NOPATH $2
  ${IfNot} ${Errors}
  ${OrIf} $0 == 0
    !insertmacro UnselectSection ${ON_PATH}
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RequireClosed wanderlab-app.exe
  !insertmacro RequireClosed wanderlab.exe
  !insertmacro RemoveUntouchedExamples
  !insertmacro SetOnPath 0
  Delete "$SMPROGRAMS\Wanderlab.lnk"
  Delete "$SMPROGRAMS\Wanderlab examples.lnk"
  Delete "$SMPROGRAMS\Wanderlab manual.lnk"
  Delete "$INSTDIR\wanderlab-app.exe"
  Delete "$INSTDIR\wanderlab.exe"
  Delete "$INSTDIR\manual.html"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  ; Without /r, these leave any folder that still holds something.
  RMDir "$INSTDIR\examples"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${KEY}"
SectionEnd
