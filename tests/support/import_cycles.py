"""An import-linter contract. Its own for cycles misses one through a package's ``__init__``."""

from importlinter import Contract, ContractCheck, output


class NoCycles(Contract):
    def check(self, graph, verbose):
        cycles = sorted(
            (module, imported)
            for module in graph.modules
            for imported in graph.find_modules_directly_imported_by(module)
            if graph.chain_exists(imported, module)
        )
        return ContractCheck(kept=not cycles, metadata={"cycles": cycles})

    def render_broken_contract(self, check):
        for module, imported in check.metadata["cycles"]:
            output.print_error(f"{module} imports {imported}, which leads back to it")
