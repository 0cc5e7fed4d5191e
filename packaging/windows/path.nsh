; Puts $INSTDIR on the user's PATH, or takes it off, and leaves the rest as it was to the letter.
; An NSIS string holds 1,024 characters and a PATH may hold more, so the text stays in memory of its own.
!include LogicLib.nsh
!include WinMessages.nsh

!define /math PATH_BYTES 64 * 1024
; Room for the folder and its semicolons too.
!define /math PATH_BUFFER ${PATH_BYTES} + 8192

; IS_WANTED is 1 or 0. It changes $0 to $7.
!macro SetOnPath IS_WANTED
  ; $1 is the key, $2 the buffer, $3 the PATH within it, and $4 its type. The number is HKEY_CURRENT_USER.
  System::Call 'advapi32::RegCreateKeyExW(p -2147483647, w "Environment", i 0, p 0, i 0, i 3, p 0, *p .r1, p 0)'
  System::Alloc ${PATH_BUFFER}
  Pop $2
  IntPtrOp $3 $2 + 2
  System::Call 'kernel32::lstrcpyW(p r2, w ";")'
  System::Call 'advapi32::RegQueryValueExW(p r1, w "Path", p 0, *i .r4, p r3, *i ${PATH_BYTES}) i .r0'
  ${If} $0 = 2
    ; There is no PATH yet.
    StrCpy $0 0
    StrCpy $4 2
  ${EndIf}
  ${If} $0 = 0
  ${AndIf} $4 >= 1
  ${AndIf} $4 <= 2
    ; With a semicolon on each side of every entry, only a whole entry matches.
    System::Call 'kernel32::lstrlenW(p r3) i .r0'
    ${If} $0 > 0
      System::Call 'kernel32::lstrcatW(p r2, w ";")'
    ${EndIf}
    StrCpy $5 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r2, w r5) p .r6'
    StrCpy $7 changed
    ${If} $6 P= 0
    ${AndIf} ${IS_WANTED} = 1
      StrCpy $5 "$INSTDIR;"
      System::Call 'kernel32::lstrcatW(p r2, w r5)'
    ${ElseIf} $6 P<> 0
    ${AndIf} ${IS_WANTED} = 0
      StrLen $0 ";$INSTDIR"
      IntOp $0 $0 * 2
      IntPtrOp $5 $6 + $0
      System::Call 'kernel32::lstrlenW(p r5) i .r0'
      IntOp $0 $0 * 2
      IntOp $0 $0 + 2
      System::Call 'kernel32::RtlMoveMemory(p r6, p r5, p r0)'
    ${Else}
      StrCpy $7 ""
    ${EndIf}
    ${If} $7 == changed
      System::Call 'kernel32::lstrlenW(p r3) i .r0'
      ${If} $0 = 0
        DeleteRegValue HKCU Environment Path
      ${Else}
        ; The last semicolon becomes the end of the text.
        IntOp $0 $0 * 2
        IntPtrOp $5 $2 + $0
        System::Call 'kernel32::lstrcpyW(p r5, w "")'
        System::Call 'advapi32::RegSetValueExW(p r1, w "Path", i 0, i r4, p r3, i r0)'
      ${EndIf}
      SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${EndIf}
  ${Else}
    DetailPrint "Your PATH could not be read, and was left as it is."
  ${EndIf}
  System::Free $2
  System::Call 'advapi32::RegCloseKey(p r1)'
!macroend
