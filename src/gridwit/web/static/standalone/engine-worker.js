// Runs the server's routes for one tab. Its first message but for `RemoteJobs` says that it is ready,
// and whether it can save.

import { BlockStore, NoStore } from "./block-store.js";
import { startPython } from "./python.js";
import { RemoteJobs } from "./remote-jobs.js";

async function start() {
  // Each folder has its own games, as two copies of Gridwit on one host may differ in version.
  const store = new BlockStore(`gridwit ${new URL("../../../", import.meta.url).pathname}`);
  const canSave = await store.stamp().then(
    () => true,
    (error) => error.name === "VersionError",
  );
  const [load, jobs] = [await startPython(), new RemoteJobs()];
  jobs.ready().catch(() => {});
  const post = (/** @type {object} */ message) => postMessage(message);
  const receive = load("gridwit.server.standalone.scripts").serve(canSave ? store : new NoStore(), jobs, post);
  addEventListener("message", ({ data }) => (data.type === "job" ? jobs.receive(data) : receive(data)));
  postMessage({ canSave });
}

start().catch(reportError);
