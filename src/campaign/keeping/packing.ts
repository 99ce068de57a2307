// Packs a campaign's file on another thread, so that no order waits for it.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { builtPath } from "../../formats/file/shipped.ts";
import { StorageError } from "../store/database.ts";
import type { Packed } from "./parcel.ts";

const PACKER = builtPath("campaign/keeping/packer.js");

export async function packApart(path: string): Promise<Packed> {
  const worker = new Worker(PACKER, { workerData: path });
  const [[answer]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
  if (typeof answer === "string") throw new StorageError(answer);
  const { bytes, unpacked } = answer as Packed;
  // It crosses as a bare Uint8Array.
  return { bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), unpacked };
}
