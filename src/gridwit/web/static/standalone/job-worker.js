// Runs pickled jobs, one at a time. Its first message says that it is ready.

import { startPython } from "./python.js";

async function start() {
  const load = await startPython();
  const jobs = load("gridwit.server.standalone.jobs");
  const { bytes } = load("builtins");
  load("gridwit.server.play.jobs");
  addEventListener("message", ({ data }) => {
    const outcome = jobs.outcome_of(bytes(data));
    postMessage(outcome.toJs());
    outcome.destroy();
  });
  postMessage(null);
}

start().catch(reportError);
