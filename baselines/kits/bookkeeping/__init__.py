"""Reading a firm's books through the tools, and handing in a review. The accounting solvers share it."""
