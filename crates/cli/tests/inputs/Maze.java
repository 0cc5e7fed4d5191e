public class Maze {
    static int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static char[][] grid = {
        {'#', '#', '#', '#', '#'},
        {'#', 'S', ' ', ' ', '#'},
        {'#', ' ', '#', ' ', 'A'},
        {'#', ' ', ' ', ' ', '#'},
        {'#', '#', 'E', '#', '#'}
    };
    public static void main(String[] args) {
        for (int i = 0; i < grid.length; i++) { System.out.println("Row " + i + ": " + new String(grid[i])); }
    }
}
