//! Writes a grid in each accepted form.

/// What comes before the rows, before a row, around and between cells, after a row, between rows, and last.
pub struct Form {
    head: &'static str,
    row: (&'static str, &'static str),
    cell: (&'static str, &'static str),
    between_cells: &'static str,
    between_rows: &'static str,
    tail: &'static str,
}

impl Form {
    pub fn write(&self, rows: &[Vec<char>]) -> String {
        let cell = |letter: &char| format!("{}{letter}{}", self.cell.0, self.cell.1);
        let row = |row: &Vec<char>| {
            let cells: Vec<_> = row.iter().map(cell).collect();
            format!("{}{}{}", self.row.0, cells.join(self.between_cells), self.row.1)
        };
        let rows: Vec<_> = rows.iter().map(row).collect();
        format!("{}{}{}", self.head, rows.join(self.between_rows), self.tail)
    }
}

const DOUBLE: (&str, &str) = ("\"", "\"");
const SINGLE: (&str, &str) = ("'", "'");
const PLAIN: Form =
    Form { head: "", row: ("", ""), cell: ("", ""), between_cells: "", between_rows: "\n", tail: "\n" };
const LISTS: Form =
    Form { head: "[", row: ("[", "]"), cell: DOUBLE, between_cells: ", ", between_rows: ",\n", tail: "]" };
const BRACES: Form = Form { head: "{", row: ("{", "}"), tail: "};\n", ..LISTS };
const STRINGS: Form = Form { row: DOUBLE, cell: ("", ""), between_cells: "", ..LISTS };

pub const FORMS: &[Form] = &[
    PLAIN,
    Form { between_rows: "\r", tail: "", ..PLAIN },
    Form { head: "\u{FEFF}\r\n", row: ("\t  ", " "), between_rows: "\r\n\r\n", ..PLAIN },
    Form { row: DOUBLE, ..PLAIN },
    Form { between_cells: " ", ..PLAIN },
    Form { between_cells: "\u{A0}", row: ("\u{A0}", ""), ..PLAIN },
    Form { between_cells: "\t", row: ("", "\t\t"), ..PLAIN },
    Form { between_cells: ",", ..PLAIN },
    Form { between_cells: ",\t", cell: SINGLE, ..PLAIN },
    Form { between_cells: " ", cell: ("“", "”"), ..PLAIN },
    Form { between_cells: ",", row: (",", ",\"\""), cell: DOUBLE, ..PLAIN },
    Form { head: "sep=;\r\n;;;\r\n", between_cells: ";", row: ("", ";;"), tail: "\r\n;;;\r\n", ..PLAIN },
    LISTS,
    Form { between_cells: ",", between_rows: ",", ..LISTS },
    Form { head: "[\n", row: ("  [\n    ", "\n  ]"), between_cells: ",\n    ", tail: "\n]\n", ..LISTS },
    Form { head: "{\"name\": \"Easy\", \"map\": [", tail: "], \"size\": [3, 4], \"by\": \"Ada\"}", ..LISTS },
    Form { head: "import numpy as np\n\ngrid = np.array([", cell: SINGLE, tail: "], dtype='U1')", ..LISTS },
    Form { cell: ("‘", "’"), ..LISTS },
    Form { cell: SINGLE, between_cells: " ", between_rows: "\n ", ..LISTS },
    Form { head: "GRID = (\n", row: ("(", ",)"), cell: SINGLE, tail: ",\n)", ..LISTS },
    STRINGS,
    Form {
        head: "# Ada's [\"map\"]\nrows = [  # top\n",
        row: SINGLE,
        tail: ",  # it's done\n]\n",
        ..STRINGS
    },
    Form { head: "grid = [list(row) for row in [", tail: "]]", ..STRINGS },
    Form { head: "grid = [", row: ("list(\"", "\")"), ..STRINGS },
    Form { head: "String[] map = {", tail: "};", ..STRINGS },
    Form { head: "char[][] map = {", row: ("\"", "\".toCharArray()"), tail: "};", ..STRINGS },
    Form { head: "var map = List.of(", tail: ");", ..STRINGS },
    Form { head: "#include <stdio.h>\nconst char *map[3] = { /* \"a\" */", tail: "};", ..STRINGS },
    Form {
        head: "static char map[ROWS][4 + 1] =\n{",
        cell: SINGLE,
        between_rows: ", // it's {a} row\n",
        ..BRACES
    },
    Form {
        head: "class A {\n  void f() {\n char[][] m = new char[][] {",
        cell: SINGLE,
        tail: "};\n}\n}",
        ..BRACES
    },
    Form { head: "char[,] map = new char[3, 4] {", cell: SINGLE, ..BRACES },
    Form { head: "var map = new[] {", row: ("new char[] {", "}"), cell: SINGLE, ..BRACES },
    Form {
        head: "Dim map(,) As Char = { _\n",
        cell: ("\"", "\"c"),
        between_rows: ", _\r\n",
        tail: "}",
        ..BRACES
    },
    Form { head: "Dim map = New Char(2, 3) {", cell: ("“", "”"), tail: "}", ..BRACES },
    Form { head: "Dim map()() As Char = {", row: ("New Char() {", "}"), tail: "}", ..BRACES },
    Form {
        head: "Module Ship\n''' <summary>Ada's map</summary>\n' {\"Q\"}\nDim map(,) As Char = { ' the ship's \"home\"\n",
        between_rows: ", 'it's a row\n",
        tail: "} REM done\nEnd Module\n",
        ..BRACES
    },
];
