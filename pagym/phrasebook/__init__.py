"""Typed statements and their wordings. Generators write from them, and the solvers' reader is compiled from them."""
