// Starts Python in a worker, with Gridwit and its libraries on its path.

const TOP = new URL("../../", import.meta.url);
const UNPACKING = `
import marshal, os, sys
from compression import zstd

for name, content in marshal.loads(zstd.decompress(packed.to_bytes())).items():
    os.makedirs(os.path.dirname(f"/packages/{name}"), exist_ok=True)
    with open(f"/packages/{name}", "wb") as file:
        file.write(content)
del packed
sys.path.append("/packages")
# Pyodide started on only a part of these packages.
for name, module in list(sys.modules.items()):
    if os.path.isdir(rest := "/packages/" + name.replace(".", "/")):
        module.__path__.append(rest)

from gridwit.server.standalone import stand_ins
stand_ins.install()
`;

/** @returns {Promise<(module: string) => any>} What imports a module. */
export async function startPython() {
  const [python, packed] = await Promise.all([
    import(`${TOP}python/pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: `${TOP}python/` })),
    fetch(`${TOP}python/packages.zst`).then((answer) => answer.arrayBuffer()),
  ]);
  python.globals.set("packed", packed);
  python.runPython(UNPACKING);
  return (module) => python.pyimport(module);
}
