town = [
    [None, 'X', 'O', 'X', None, 'X', 'X', None],
    ['O', None, 'X', 'X', 'X', 'X', 'O', 'O'],
    ['X', 'O', 'O', 'X', None, 'O', 'X', 'X'],
    ['O', 'X', 'X', 'O', None, 'O', 'X', None],
    ['O', 'O', 'X', 'O', 'X', 'O', 'O', 'X'],
    ['O', 'O', 'O', 'O', 'X', 'O', 'O', None],
    ['O', 'X', 'X', None, 'O', 'X', 'O', 'X'],
    ['X', 'X', 'O', None, None, 'O', 'O', 'X'],
]
