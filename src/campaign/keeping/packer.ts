// The thread that packs. Its connection is its own, and in WAL mode a reader blocks no writer.
import { parentPort, workerData } from "node:worker_threads";
import { faultOf } from "../store/database.ts";
import { atOneMoment } from "../store/format.ts";
import { pack, parcelOf } from "./parcel.ts";

try {
  parentPort?.postMessage(atOneMoment(workerData, (database) => pack(parcelOf(database))));
} catch (error) {
  parentPort?.postMessage(faultOf(workerData, error));
}
