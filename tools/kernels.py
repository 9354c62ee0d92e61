"""Prepares the kernels for Cython, so that their source stays ordinary typed Python.

A kernel is a module whose first line is `MARKER`. For each one this writes a copy with C types in
its annotations, and the header (`.pxd`) through which kernels call each other at C speed.
`docs/reference/kernels.md` lists what each construct becomes.
"""

import ast
from collections.abc import Iterator
from pathlib import Path

MARKER = "# cython: infer_types=True"
NATIVE = "gridwit.engine.native"
C_TYPES = {  # annotation: (in a header, in a module)
    "int": ("int", "cython.int"),
    "bool": ("bint", "cython.bint"),
    "Word": ("unsigned long long", "cython.ulonglong"),
    "Ints": ("int*", "cython.p_int"),
    "Bytes": ("unsigned char*", "cython.p_uchar"),
}
UNLOCKED, VECTORISED = "unlocked", "vectorised"
CLOSURES = (ast.GeneratorExp, ast.Lambda, ast.Yield, ast.YieldFrom)


def prepare(source: Path, target: Path) -> dict[str, Path]:
    """Write every kernel under `source` to `target`; return the copies by module name."""
    paths = {
        ".".join(path.relative_to(source).with_suffix("").parts): path
        for path in sorted(source.rglob("*.py"))
        if path.read_text(encoding="utf-8").startswith(MARKER)
    }
    copies = {}
    for name, path in paths.items():
        kernel = Kernel(name, ast.parse(path.read_text(encoding="utf-8")), {*paths, NATIVE})
        copies[name] = target / path.relative_to(source)
        write_if_changed(copies[name].with_suffix(".pxd"), kernel.header())
        write_if_changed(copies[name], kernel.module())
    for path in [*source.rglob("*.pxd"), *source.rglob("__init__.py")]:
        text = path.read_text(encoding="utf-8") if path.suffix == ".pxd" else ""
        write_if_changed(target / path.relative_to(source), text)
    return copies


def write_if_changed(path: Path, text: str) -> None:
    """Unchanged files keep their dates, so that only what was edited is compiled again."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")


def is_constant(node: ast.stmt) -> bool:
    """Whether this is `NAME: Final = integer expression`."""
    return isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "Final"


def is_c_function(node: ast.stmt) -> bool:
    return (
        isinstance(node, ast.FunctionDef)
        and not (node.name.startswith("__") or node.args.defaults)
        and (not node.decorator_list or is_vectorised(node))
        and not any(isinstance(inner, CLOSURES) for inner in ast.walk(node))
    )


def is_vectorised(node: ast.AST) -> bool:
    return [ast.unparse(each) for each in getattr(node, "decorator_list", ())] == [VECTORISED]


def is_unlocking(node: ast.AST) -> bool:
    return isinstance(node, ast.With) and ast.unparse(node.items[0]) == UNLOCKED


def called_unlocked(tree: ast.Module) -> set[str]:
    """The module's functions that can be reached from a `with unlocked`, or are vectorised."""
    functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    reached = {name for name, node in functions.items() if is_vectorised(node)}
    pending = [*filter(is_unlocking, ast.walk(tree)), *map(functions.__getitem__, reached)]
    while pending:
        for call in ast.walk(pending.pop()):
            name = ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else ""
            if name in functions and name not in reached:
                reached.add(name)
                pending.append(functions[name])
    return reached


class Kernel(ast.NodeTransformer):
    """One kernel's syntax tree. Take its `header` first: `module` rewrites the tree."""

    def __init__(self, name: str, tree: ast.Module, kernels: set[str]) -> None:
        self.name, self.tree = name, tree
        self.cimports = [
            node
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.module in kernels
        ]
        imported = {alias.name for node in self.cimports for alias in node.names}
        self.classes = {node.name for node in tree.body if isinstance(node, ast.ClassDef)}
        self.classes |= {name for name in imported - set(C_TYPES) if name[0].isupper()}
        self.unlocked, self.in_c_procedure = called_unlocked(tree), False

    def spellings(self, annotation: ast.expr | None) -> tuple[str, str]:
        name = ast.unparse(annotation).strip("'") if annotation else "object"
        if name.startswith("list["):
            return "list", "list"
        return (name, name) if name in self.classes else C_TYPES.get(name, ("object", "object"))

    def header(self) -> str:
        lines = ["cimport cython"]
        for node in self.cimports:
            markers = (*C_TYPES, UNLOCKED, VECTORISED)
            names = [alias.name for alias in node.names if alias.name not in markers]
            lines += [f"from {node.module} cimport {name}" for name in names]
        for statement in self.tree.body:
            if isinstance(statement, ast.ClassDef):
                lines += self.class_declaration(statement)
            else:
                lines += self.declaration(statement, in_class=False)
        return "\n".join(lines) + "\n"

    def class_declaration(self, node: ast.ClassDef) -> Iterator[str]:
        # Cython refuses overrides in a final class, so only those that override nothing are.
        if node.decorator_list and all(ast.unparse(base) == "Memory" for base in node.bases):
            yield "@cython.final"
        yield f"cdef class {node.name}" + "".join(f"({ast.unparse(b)})" for b in node.bases) + ":"
        members = [line for member in node.body for line in self.declaration(member, True)]
        yield from (f"    {line}" for line in members or ["pass"])

    def declaration(self, node: ast.stmt, in_class: bool) -> Iterator[str]:
        if isinstance(node, ast.AnnAssign):
            name, (c_type, _) = ast.unparse(node.target), self.spellings(node.annotation)
            if is_constant(node) and node.value:
                yield f"cpdef enum:\n    {name} = {ast.unparse(node.value)}"
            elif c_type == "int*":
                yield f"cdef {c_type} {name}"
            elif in_class:
                yield f"cdef public {c_type} {name}"
        elif isinstance(node, ast.FunctionDef) and is_c_function(node):
            if is_vectorised(node):
                yield self.cloning(node)
            yield self.signature(node)

    def cloning(self, node: ast.FunctionDef) -> str:
        """Cython has no attributes, so an earlier prototype gives this one, in its own module."""
        types = ", ".join(self.spellings(arg.annotation)[0] for arg in node.args.args)
        prototype = f"GW_VECTORISED static int gw_{node.name}({types});"
        is_own = f"defined(__PYX_HAVE__{self.name.replace('.', '__')})"
        return f'cimport {NATIVE}\ncdef extern from *:\n    "#if {is_own}\\n{prototype}\\n#endif"'

    def signature(self, node: ast.FunctionDef) -> str:
        parameters = ", ".join(
            "self" if arg.arg == "self" else f"{self.spellings(arg.annotation)[0]} {arg.arg}"
            for arg in node.args.args
        )
        result = self.spellings(node.returns)[0]
        # A procedure returns a status, as C's void would need a call to ask for an exception.
        name = f'{node.name} "gw_{node.name}"' if is_vectorised(node) else node.name
        head = f"{'int' if is_procedure(node) else result} {name}({parameters})"
        # With Cython's own -1, every `NOBODY` that a function returned would cost such a call.
        tail = "except -1" if is_procedure(node) else "except? -99" if result == "int" else ""
        tail = "noexcept nogil" if node.name in self.unlocked else tail
        if node.name.startswith("_"):
            is_method = parameters.startswith("self")
            return f"cdef {'inline ' * is_method}{head} {tail}"
        return f"{'cdef' if '*' in head else 'cpdef'} {head} {tail}"

    def module(self) -> str:
        self.tree.body = [
            node for node in self.tree.body if node not in self.cimports and not is_constant(node)
        ]
        self.visit(self.tree)
        self.tree.body.insert(1, ast.Import([ast.alias("cython")]))
        return f"{MARKER}\n{ast.unparse(self.tree)}\n"

    def visit_Module(self, node: ast.Module) -> ast.AST:
        node.body = [
            ast.Assign([line.target], line.value, lineno=0)
            if isinstance(line, ast.AnnAssign) and line.value
            else line
            for line in node.body
        ]
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.decorator_list = []
        node.body = [member for member in node.body if not isinstance(member, ast.AnnAssign)]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.in_c_procedure = is_c_function(node) and is_procedure(node)
        node.returns = None
        node.decorator_list = [] if is_vectorised(node) else node.decorator_list
        return self.generic_visit(node)

    def visit_With(self, node: ast.With) -> ast.AST:
        if is_unlocking(node):
            node.items[0].context_expr = ast.Name("cython.nogil")
        return self.generic_visit(node)

    def visit_Return(self, node: ast.Return) -> ast.AST:
        return ast.Return(ast.Constant(0)) if self.in_c_procedure else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = node.annotation and ast.Name(self.spellings(node.annotation)[1])
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.annotation = ast.Name(self.spellings(node.annotation)[1])
        return node


def is_procedure(node: ast.FunctionDef) -> bool:
    return isinstance(node.returns, ast.Constant) and node.returns.value is None
