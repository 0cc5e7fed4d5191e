#include <string>
#include <vector>
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
char names[] = {'N', 'S', 'E', 'W'};
int main() {
    std::vector<std::string> maze = {
        "#####",
        "#S  #",
        "# # A",
        "#   #",
        "##E##",
    };
    return maze[1][1] == 'S' ? 0 : 1;
}
