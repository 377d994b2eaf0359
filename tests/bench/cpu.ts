/** The CPU time of workerd's own thread, which Linux counts in nanoseconds. */
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** The ids of the workerd processes that this one has started. */
export function workerdProcesses() {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim();
  const isWorkerd = (id) => readFileSync(`/proc/${id}/comm`, "utf8").startsWith("workerd");
  return children.split(" ").filter(isWorkerd);
}

export async function cpuMilliseconds(id) {
  // The count is brought up to date when the thread goes idle.
  await sleep(3);
  return Number(readFileSync(`/proc/${id}/schedstat`, "utf8").split(" ")[0]) / 1e6;
}
