// Runs the server's routes for one tab. Its first message says that it is ready, and whether it can save.

import { BlockStore, NoStore } from "./block-store.js";
import { Jobs } from "./jobs.js";
import { startPython } from "./python.js";

async function start() {
  // Each folder has its own games, as two copies of Gridwit on one host may differ in version.
  const store = new BlockStore(`gridwit ${new URL("../../../", import.meta.url).pathname}`);
  const canSave = await store.stamp().then(
    () => true,
    (error) => error.name === "VersionError",
  );
  const [load, jobs] = [await startPython(), new Jobs()];
  jobs.ready().catch(() => {});
  await new Promise((resume) => setTimeout(resume, 50)); // A worker starts only while its parent is idle.
  const post = (/** @type {object} */ message) => postMessage(message);
  const receive = load("gridwit.server.standalone.scripts").serve(canSave ? store : new NoStore(), jobs, post);
  addEventListener("message", ({ data }) => receive(data));
  postMessage({ canSave });
}

start().catch(reportError);
