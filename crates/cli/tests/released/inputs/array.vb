Module M
Dim m(,) As Char = { _
{"S"c, "."c}, ' top
New Char() {"A", "E"}} REM map
End Module
