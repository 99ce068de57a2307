import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

/** Tries each port in turn. Gives the one that it got, or else why the last was refused. */
export async function listenOn(
  server: Server,
  host: string,
  ports: readonly number[],
): Promise<{ port: number } | { code: string | undefined }> {
  let code: string | undefined;
  for (const port of ports) {
    try {
      await once(server.listen(port, host), "listening");
      return { port: (server.address() as AddressInfo).port };
    } catch (error) {
      ({ code } = error as NodeJS.ErrnoException);
    }
  }
  return { code };
}
