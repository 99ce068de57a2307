import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import type { Source } from "../../campaign/commands.ts";
import { Button } from "../ui/Button.tsx";
import { sourceOf } from "./files.ts";

/** A file dropped anywhere, on any screen, begins a new campaign. */
export function FileDrop({ onSource }: { onSource: (source: Source) => void }): ReactElement | null {
  const [over, setOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const take = useEffectEvent(async (file: File) => {
    const source = await sourceOf(file);
    if (typeof source === "string") setRefusal(source);
    else if (source) onSource(source);
  });
  useEffect(() => {
    const listening = new AbortController();
    const on = (name: "dragover" | "dragleave" | "drop", then: (event: DragEvent) => void): void =>
      window.addEventListener(
        name,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          then(event);
        },
        { signal: listening.signal },
      );
    on("dragover", () => setOver(true));
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", ({ dataTransfer }) => {
      setOver(false);
      const file = dataTransfer?.files[0];
      if (file) void take(file);
    });
    return () => listening.abort();
  }, []);

  if (over) return <p className="file-drop">Drop it to begin a campaign</p>;
  return refusal === undefined ? null : (
    <div className="notice warning" role="alert">
      {refusal} <Button onClick={() => setRefusal(undefined)}>OK</Button>
    </div>
  );
}
