"""Lake."""
env = make("Lake", desc=[list("SF"), list("HG")], size=[2, 2])  # small
