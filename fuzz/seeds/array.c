/* map */ int f() { char m[2][2] = {{'S', '.'}, // top
{'A', 'E'}}; return 0; }
