"""Two chance experiments on a grid, on the engine of the Wanderlab app and command line.

>>> import wanderlab
>>> round(wanderlab.wormhole.exact().mean_escape_minutes, 4)
17.5165
>>> wanderlab.schelling.run(preset="classic", seed=1).outcome
'settled'
"""

from . import _engine, schelling, wormhole

__all__ = ["__version__", "schelling", "wormhole"]
__version__: str = _engine.VERSION
