const char *maze =
    "#####\n"
    "#S  #\n"
    "# # A\n"
    "#   #\n"
    "##E##\n";
