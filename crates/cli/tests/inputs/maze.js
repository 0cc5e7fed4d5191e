// Level one
const level = `
    #####
    #S  #
    # # A
    #   #
    ##E##
`;
console.log(level.trim().split("\n"));
