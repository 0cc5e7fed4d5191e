"""The same tasks, as a user of each peer would write them."""

import random
import time
from collections.abc import Sequence
from typing import Any

import cvxopt
import cvxopt.cholmod
import mesa
import numba
import numpy as np
import scipy.sparse
import scipy.sparse.linalg
from mesa.discrete_space import CellAgent, OrthogonalMooreGrid
from numpy.typing import NDArray

OPEN, WALL, EXIT, ANTIMATTER = range(4)


class GridResident(mesa.Agent):
    """On Mesa's older grid."""

    def step(self) -> None:
        town = self.model
        neighbours = town.grid.iter_neighbors(self.pos, True, radius=town.radius)
        if sum(1 for neighbour in neighbours if neighbour.colour == self.colour) < town.wanted:
            town.grid.move_to_empty(self)
            town.moves += 1


class CellResident(CellAgent):
    """On Mesa's newer cell space."""

    cell: Any

    def step(self) -> None:
        town = self.model
        neighbours = self.cell.get_neighborhood(radius=town.radius).agents
        if sum(1 for neighbour in neighbours if neighbour.colour == self.colour) < town.wanted:
            self.cell = town.grid.select_random_empty_cell()
            town.moves += 1


def mesa_schelling(size: int, agents: int, radius: int, wanted: int, seed: int, uses_cells: bool) -> tuple[float, int]:
    """The seconds and the moves of the ABM Frameworks Comparison's task: set-up, then 20 passes."""
    began = time.perf_counter()
    town: Any = mesa.Model(seed=seed)
    town.radius, town.wanted, town.moves = radius, wanted, 0
    if uses_cells:
        town.grid = OrthogonalMooreGrid((size, size), torus=False, capacity=1, random=town.random)
    else:
        town.grid = mesa.space.SingleGrid(size, size, torus=False)
    for index, place in enumerate(town.random.sample(range(size * size), agents)):
        resident: Any = CellResident(town) if uses_cells else GridResident(town)
        resident.colour = index % 2
        if uses_cells:
            resident.cell = town.grid[divmod(place, size)]
        else:
            town.grid.place_agent(resident, divmod(place, size))
    for _ in range(20):
        town.agents.shuffle_do("step")
    return time.perf_counter() - began, town.moves


@numba.njit
def numba_fleet(cells: NDArray[np.int8], width: int, start: int, ships: int, seed: int) -> int:
    """The moves of a fleet, by the plain loop. `cells` is the map row after row, within a border of walls.

    This form is over twice as fast as one with a row and a column, so it is the fairer peer.
    """
    random.seed(seed)
    steps = np.array([-width, width, -1, 1])
    moves = 0
    for _ in range(ships):
        at = start
        while cells[at] == OPEN:
            to = at + steps[random.getrandbits(2)]
            moves += 1
            at = at if cells[to] == WALL else to
    return moves


@numba.njit
def numba_fleet_drifting(
    bounds: NDArray[np.float64], cells: NDArray[np.int8], width: int, start: int, ships: int, seed: int
) -> int:
    """The same, where `bounds` are the running sums of the directions' chances. It counts them without a branch."""
    random.seed(seed)
    steps = np.array([-width, width, -1, 1])
    moves = 0
    for _ in range(ships):
        at = start
        while cells[at] == OPEN:
            drawn = random.random()
            to = at + steps[int(drawn >= bounds[0]) + int(drawn >= bounds[1]) + int(drawn >= bounds[2])]
            moves += 1
            at = at if cells[to] == WALL else to
    return moves


@numba.njit
def numba_fleet_redrawing(cells: NDArray[np.int8], width: int, start: int, ships: int, seed: int) -> int:
    """The same, where a blocked move is drawn again and does not count."""
    random.seed(seed)
    steps = np.array([-width, width, -1, 1])
    moves = 0
    for _ in range(ships):
        at = start
        while cells[at] == OPEN:
            to = at + steps[random.getrandbits(2)]
            moves += cells[to] != WALL
            at = at if cells[to] == WALL else to
    return moves


def open_square(weights: Sequence[float], side: int) -> Any:
    """I - Q for an open square with S and E at opposite corners, given the weights of up, down, left and right."""

    def line(back: float, on: float) -> Any:
        moves = scipy.sparse.diags([back / sum(weights), on / sum(weights)], [-1, 1], (side, side))
        return scipy.sparse.diags(np.ravel(moves.sum(axis=1))) - moves

    return scipy.sparse.kronsum(line(*weights[2:]), line(*weights[:2]), format="csc")[:-1, :-1]


def scipy_exact(weights: Sequence[float], side: int) -> tuple[float, float]:
    """The seconds to factorise and solve, and the mean moves. Building the matrix is not timed."""
    matrix = open_square(weights, side)
    began = time.perf_counter()
    options = {"SymmetricMode": True}
    factor = scipy.sparse.linalg.splu(matrix, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0.0, options=options)
    moves = factor.solve(np.ones(matrix.shape[0]))
    return time.perf_counter() - began, float(moves[0])


def cholmod_exact(side: int) -> tuple[float, float]:
    """The same for four equal directions. There is one solve, with no refinement."""
    lower = scipy.sparse.tril(open_square([1, 1, 1, 1], side), format="coo")
    matrix = cvxopt.spmatrix(lower.data.tolist(), lower.row.tolist(), lower.col.tolist())
    moves = cvxopt.matrix(1.0, (lower.shape[0], 1))
    began = time.perf_counter()
    cvxopt.cholmod.linsolve(matrix, moves)
    return time.perf_counter() - began, float(moves[0])
